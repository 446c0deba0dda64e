// The address: `#problem/step` or `#problem/task`, then `?input=…` unless the page opens on that input.
import { LONGEST_INPUT } from "./tab.js";

/** @typedef {{name: string, place: string, input: string | null}} Address */

/** Browsers refuse an address that changes as often as a held key repeats. */
const ADDRESS_DELAY = 150;
let addressTimer = 0;

/**
 * @param {string} url
 * @returns {Address}
 */
export function readAddress(url) {
  const [, name = "", place = "", query] = url.match(/#([^/?]*)\/?([^?]*)(.*)/) ?? [];
  return { name, place, input: new URLSearchParams(query).get("input") };
}

/**
 * The link to what a tab shows.
 * @param {import("./tab.js").Tab} tab
 * @param {boolean} isOnTask
 */
export function linkTo({ problem, text, numbers, index, wanted }, isOnTask) {
  // Without a run, "the last step" has no number.
  const step = numbers[index] ?? (wanted === Infinity ? 1 : wanted);
  const place = isOnTask ? "task" : step;
  // Browsers refuse a huge address. The start of a text that is too long gets the same message.
  const input = text.slice(0, LONGEST_INPUT + 1);
  const query = text === problem.input ? "" : `?${new URLSearchParams({ input })}`;
  // In a `srcdoc` frame, a bare `#…` would mean the page around the frame.
  return `${location.href.split("#")[0]}#${problem.name}/${place}${query}`;
}

/**
 * @param {"replaceState" | "pushState"} how
 * @param {string} url
 */
function writeAddress(how, url) {
  clearTimeout(addressTimer);
  try {
    history[how](null, "", url);
  } catch {
    // Some frames may not change their address, and nobody sees it there.
  }
}

/**
 * Puts a link in the address bar soon.
 * @param {string} url
 */
export function replaceAddress(url) {
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => writeAddress("replaceState", url), ADDRESS_DELAY);
}

/**
 * Goes from one link to another, so that the browser's Back button returns to the first.
 * @param {string} oldUrl
 * @param {string} newUrl
 */
export function pushAddress(oldUrl, newUrl) {
  writeAddress("replaceState", oldUrl);
  writeAddress("pushState", newUrl);
}
