// Copies the link to a step, and says who can open it.
import { create, find } from "./dom.js";

const ONLY_HERE =
  " This page is a file, so the link works only on this computer." +
  " To share links, put the page on a website.";
const NO_ADDRESS =
  "Inside this site, the page has no address to link to. Open it in a tab of its own.";

/** @param {(Node | string)[]} words */
function tell(...words) {
  find("#copied").togglePopover(true);
  find("#copied").replaceChildren(...words);
}

/** @param {string} url */
export async function copyLink(url) {
  if (!/^(https?|file):/.test(url)) return tell(NO_ADDRESS);

  const limit = url.startsWith("file:") ? ONLY_HERE : "";
  try {
    await navigator.clipboard.writeText(url);
    tell("The link to this step is copied.", limit);
  } catch {
    const link = create("code", "", url);
    tell("The browser does not let the page copy, so copy this link yourself.", limit, link);
  }
}
