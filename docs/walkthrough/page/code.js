// Shows C or Rust in colour, with some lines marked.

/** @typedef {{lines: string[], marked: number[]}} Listing */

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

/**
 * @param {HTMLElement} pre
 * @param {Listing} listing
 */
export function showCode(pre, { lines, marked }) {
  let isInString = false;
  const rows = lines.map((line, index) => {
    const row = document.createElement("div");
    row.className = marked.includes(index) ? "marked" : "";
    // A Rust string goes on in the next line after a backslash.
    const rest = isInString ? (line.match(/^[^"]*"?/) ?? []) : [];
    const tokens = line.slice(rest[0]?.length).match(/\/[/*].*|"[^"]*"?|b?'\\?.'|\w+|./g) ?? [];
    isInString = line.endsWith("\\");
    for (const token of [...rest, ...tokens]) {
      const span = row.appendChild(document.createElement("span"));
      Object.assign(span, { className: kindOf(token), textContent: token });
    }
    return row;
  });
  pre.replaceChildren(...rows);
  const [first, last] = [Math.min(...marked), Math.max(...marked)].map((index) => rows[index]);
  const below = last.offsetTop + 2 * last.offsetHeight - pre.clientHeight;
  pre.scrollTop = Math.min(first.offsetTop, below);
}
