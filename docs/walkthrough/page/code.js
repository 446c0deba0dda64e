// Shows C or Rust in colour, with some lines marked, and the note on it.
import { create, find } from "./dom.js";

/** @typedef {{lines: string[], marked: number[]}} Listing */
/** @typedef {{heading: string, note: string, c: Listing, rust: Listing}} Spot */

/** A pane with room for fewer lines shows only the marked ones. */
const FEWEST_LINES = 10;
const KEYWORDS = `as bool break case char const continue default else enum false fn for i32 i64 if
  impl in int let long loop match mut pub return self size_t static struct switch true typedef u8
  usize void while`.split(/\s+/);

/** @param {string} token */
function kindOf(token) {
  if (/^\/[/*]/.test(token)) return "comment";
  if (/^b?["']|\\$|"$/.test(token)) return "string";
  if (/^\d/.test(token)) return "number";
  if (KEYWORDS.includes(token)) return "keyword";
  return /^[A-Z]/.test(token) ? "name" : "";
}

/** @param {Listing} listing */
function colouredLines({ lines, marked }) {
  let isInString = false;
  return lines.map((line, index) => {
    // A Rust string goes on in the next line after a backslash.
    const rest = isInString ? (line.match(/^[^"]*"?/) ?? []) : [];
    const tokens = line.slice(rest[0]?.length).match(/\/[/*].*|"[^"]*"?|b?'\\?.'|\w+|./g) ?? [];
    isInString = line.endsWith("\\");
    const parts = [...rest, ...tokens].map((token) => {
      const kind = kindOf(token);
      return kind ? create("span", kind, token) : token;
    });
    const row = create("div", marked.includes(index) ? "marked" : "", ...parts);
    row.normalize();
    return row;
  });
}

/**
 * Brings all the marked lines into view: by scrolling, or else by folding the others away.
 * @param {string} pane
 * @param {Listing} listing
 */
function showListing(pane, listing) {
  const [pre, rows] = [find(`${pane} pre`), colouredLines(listing)];
  pre.replaceChildren(...rows);
  pre.classList.remove("folded");
  // With the lines between them folded away, two marks would read as one piece of code.
  for (const index of listing.marked.slice(1)) {
    if (!listing.marked.includes(index - 1)) rows[index].before(create("p", "gap", "…"));
  }

  const [first, last] = [Math.min, Math.max].map((end) => rows[end(...listing.marked)]);
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  const line = parseFloat(getComputedStyle(pre).lineHeight);
  const isTight = pre.clientHeight < Math.max(bottom - top, FEWEST_LINES * line);
  pre.scrollTop = Math.min(top, bottom + line - pre.clientHeight);
  pre.classList.toggle("folded", isTight && !pre.closest(".unfolded"));
}

/** @param {Spot} spot */
export function showCode({ heading, note, c, rust }) {
  find("#note").innerHTML = `<b>${heading}.</b> ${note}`; // from our own pages, never from the input
  showListing("#c", c);
  showListing("#rust", rust);
}
