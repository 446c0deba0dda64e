// The puzzle with its operators, and a row for each call with the tries that it has made.
import { BOLD, SMALL, SOFT, at, box, canvas, label, move, shape, widthOf } from "./draw.js";

/**
 * A value of null is too far. A try that is over has worked, or has failed with so many below it.
 * @typedef {[sign: string, value: number | null, fate?: true | number]} Try
 */
/** @typedef {[current: number, ...tries: Try[]]} Call */
/**
 * @typedef {object} Searching
 * @property {Call[]} calls
 * @property {number} waiting How many calls come before those.
 * @property {number} depth The cursor of the innermost call that is running, or 0.
 * @property {number[]} numbers Some of the `count`, from the index `first`.
 * @property {number} first
 * @property {number} count
 * @property {string} c The operators between those numbers, as each language has them now.
 * @property {string} rust
 * @property {number} target
 */

const [TOP, LEVEL, GAP] = [68, 39, 21];
const MONO = { "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" };

/** @param {number} number */
function operand(number) {
  return number < 0 ? `(${number})` : String(number);
}

/**
 * As many numbers as fit, around the deepest call, with the operators being tried.
 * @param {Searching} now
 */
function puzzle({ numbers, first, count, rust, target, calls, waiting }) {
  const words = numbers.map((number, n) => (first + n ? operand(number) : String(number)));
  const goal = `target ${target}`;
  const goalWidth = widthOf(goal, 14, BOLD);
  const focus = waiting + calls.length - 1 - first;
  let [start, end] = [0, words.length];
  const shown = () => [
    ...(first + start > 0 ? ["… "] : []),
    ...words.slice(start, end).flatMap((word, n) => (n ? [start + n - 1, word] : [word])),
    ...(first + end < count ? [" …"] : []),
  ];
  /** @param {string | number} part A word, or the index of a gap. */
  const width = (part) => (typeof part === "number" ? GAP : widthOf(part, 14, BOLD));
  const total = () => shown().reduce((/** @type {number} */ sum, part) => sum + width(part), 0);
  while (total() > 358 - goalWidth && end - start > 1) {
    if (end - 1 > focus + 1 || start >= focus) end--;
    else start++;
  }
  let left = 6;
  const row = shown().flatMap((part) => {
    const x = left + width(part) / 2;
    left += width(part);
    if (typeof part === "string") return [label(x, 14, part, 14, BOLD)];
    const look = rust[part] ? { fill: "mark", stroke: "gold" } : { fill: "tile", stroke: "line" };
    const gap = box(x, 14, GAP - 5, 20, { rx: 3, ...look });
    return rust[part] ? [gap, label(x, 14, rust[part], 14, BOLD)] : [gap];
  });
  return [...row, label(374 - goalWidth / 2, 14, goal, 14, { ...BOLD, fill: "green" })];
}

/**
 * What each language has in `operations`.
 * @param {Searching} now
 */
function contents({ c, rust, first, count, numbers }) {
  const [before, after] = [first > 0, first + numbers.length < count].map((it) => (it ? "…" : ""));
  const inRust = `[${before}${rust}${rust.length === c.length ? after : ""}]`;
  /** @type {[string, import("./draw.js").Attributes][]} */
  const parts = [
    ["operations", SOFT],
    ["C", { ...BOLD, fill: "blue" }],
    [`"${before}${c}${after}"`, MONO],
    ["Rust", { ...BOLD, fill: "orange" }],
    [inRust, MONO],
  ];
  let left = 6;
  return parts.map(([words, look]) => {
    const width = widthOf(words, SMALL, look);
    left += width + 6;
    return label(left - 6 - width / 2, 38, words, SMALL, look);
  });
}

/** @param {string} sign */
function columnOf(sign) {
  return 145 + 94 * "+-*".indexOf(sign);
}

/**
 * One try, around the origin.
 * @param {Try} tried
 * @param {number} number
 */
function tryOf([sign, value, fate], number) {
  const isLive = value !== null && typeof fate !== "number";
  const colour = fate === true ? "green" : "blue";
  const look = isLive ? { ...BOLD, fill: "card" } : {};
  const [start, end] = [`${sign} ${operand(number)}`, value === null ? "" : ` = ${value}`];
  const fits = widthOf(start + end, SMALL, look) <= 86;
  const why = value === null ? "too far" : fate ? `${Number(fate) + 1} failed` : "dead end";
  const lines =
    isLive && fits
      ? [label(0, 0, start + end, 14, look, 86)]
      : [
          label(0, -7.5, fits ? start + end : start, SMALL, look, 86),
          label(0, 7.5, isLive ? end.trim() : why, SMALL, isLive ? look : { fill: "red" }, 86),
        ];
  const tile = box(0, 0, 90, 32, isLive ? { fill: colour } : { fill: "tile", stroke: "line" });
  return shape("g", {}, tile, ...lines);
}

/**
 * A call and its tries. The last row has room for only one line.
 * @param {Searching} now
 * @param {number} level
 * @param {Searching | undefined} before
 */
function callRow({ calls, waiting, depth, numbers, first, count, target }, level, before) {
  const [[current, ...tries], cursor, y] = [calls[level], waiting + level + 1, TOP + LEVEL * level];
  const look =
    cursor === depth
      ? { fill: "mark", stroke: "gold" }
      : { fill: cursor < depth ? "tile" : "card", stroke: "line" };
  if (cursor === count || level === 5) {
    const verdict = cursor < count ? "" : current === target ? ": the target" : `: not ${target}`;
    return [
      box(190, y - 7, 376, 18, look),
      label(190, y - 7, `cursor ${cursor}, current ${current}${verdict}`, SMALL, BOLD, 370),
    ];
  }
  const old = before?.calls[cursor - 1 - before.waiting];
  const nodes = tries.map((tried, n) => {
    const places = [0.3, 1].map((scale) => `${at([columnOf(tried[0]), y])} scale(${scale})`);
    return move(tryOf(tried, numbers[cursor - first]), places, old?.length === n + 1);
  });
  const isShort = widthOf(`current ${current}`, SMALL, BOLD) <= 90;
  return [
    box(49, y, 94, 32, look),
    label(49, y - 7.5, `cursor ${cursor}`, SMALL),
    label(49, y + 7.5, isShort ? `current ${current}` : current, SMALL, BOLD, 90),
    ...nodes,
  ];
}

/**
 * @param {Searching} now
 * @param {unknown} _scenery
 * @param {Searching | undefined} before The frame that the picture is to move on from.
 */
export function drawFindOperations(now, _scenery, before) {
  // Each call but the last leads, by its latest try, to the next.
  const edges = now.calls.slice(0, -1).map(([, ...tries], level) => {
    const [[sign, , fate], y] = [tries[tries.length - 1], TOP + LEVEL * level];
    const d = `M${columnOf(sign)} ${y + 16}v3.5H49v3.5`;
    const stroke = fate === true ? "green" : "blue";
    return shape("path", { d, fill: "none", stroke, "stroke-width": 2 });
  });
  const rows = now.calls.flatMap((_, level) => callRow(now, level, before));
  return [canvas(...puzzle(now), ...contents(now), ...edges, ...rows)];
}
