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
/** The row that has no room for tries. */
const LAST_LEVEL = 5;
/** The room for words in a try's tile. */
const TRY_WIDTH = 86;
const MONO = { "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" };

/** @param {number} number */
function operand(number) {
  return number < 0 ? `(${number})` : String(number);
}

/** @typedef {{words: string} | {gap: number}} RowPart Some text, or the index of a gap. */

/**
 * The numbers from `start` up to `end` with their gaps, and a `…` where the puzzle has more.
 * @param {Searching} now
 * @param {number} start
 * @param {number} end
 */
function partsOfRow({ numbers, first, count }, start, end) {
  /** @type {RowPart[]} */
  const parts = [];
  if (first + start > 0) parts.push({ words: "… " });
  for (let index = start; index < end; index++) {
    if (index > start) parts.push({ gap: index - 1 });
    const beginsPuzzle = first + index === 0;
    parts.push({ words: beginsPuzzle ? String(numbers[index]) : operand(numbers[index]) });
  }
  if (first + end < count) parts.push({ words: " …" });
  return parts;
}

/** @param {RowPart} part */
function widthOfPart(part) {
  return "gap" in part ? GAP : widthOf(part.words, 14, BOLD);
}

/**
 * As much of the puzzle as fits a width, around the number that the deepest call has just used.
 * @param {Searching} now
 * @param {number} room
 */
function partsThatFit(now, room) {
  const focus = now.waiting + now.calls.length - 1 - now.first;
  let start = 0;
  let end = now.numbers.length;
  for (;;) {
    const parts = partsOfRow(now, start, end);
    const width = parts.reduce((sum, part) => sum + widthOfPart(part), 0);
    if (width <= room || end - start <= 1) return parts;

    // First drop the numbers after the focus and its successor, and then those before it.
    const hasSpareAtEnd = end - 1 > focus + 1;
    if (hasSpareAtEnd || start >= focus) end--;
    else start++;
  }
}

/**
 * The top line: the numbers with the operators being tried, and the target.
 * @param {Searching} now
 */
function puzzle(now) {
  const goal = `target ${now.target}`;
  const goalWidth = widthOf(goal, 14, BOLD);

  const row = [];
  let left = 6;
  for (const part of partsThatFit(now, 358 - goalWidth)) {
    const width = widthOfPart(part);
    const x = left + width / 2;
    left += width;

    if ("words" in part) {
      row.push(label(x, 14, part.words, 14, BOLD));
    } else if (now.rust[part.gap]) {
      row.push(box(x, 14, GAP - 5, 20, { rx: 3, fill: "mark", stroke: "gold" }));
      row.push(label(x, 14, now.rust[part.gap], 14, BOLD));
    } else {
      row.push(box(x, 14, GAP - 5, 20, { rx: 3, fill: "tile", stroke: "line" }));
    }
  }
  return [...row, label(374 - goalWidth / 2, 14, goal, 14, { ...BOLD, fill: "green" })];
}

/**
 * What each language has in `operations`.
 * @param {Searching} now
 */
function contents({ c, rust, first, count, numbers }) {
  const before = first > 0 ? "…" : "";
  const after = first + numbers.length < count ? "…" : "";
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
 * The tile of a try that is being searched, or that works. Its value may need a second line.
 * @param {string} operation Such as `+ 3`.
 * @param {number} value
 * @param {string} colour
 */
function liveTry(operation, value, colour) {
  const tile = box(0, 0, 90, 32, { fill: colour });
  const look = { ...BOLD, fill: "card" };
  const whole = `${operation} = ${value}`;
  if (widthOf(whole, SMALL, look) <= TRY_WIDTH) {
    return shape("g", {}, tile, label(0, 0, whole, 14, look, TRY_WIDTH));
  }

  const upper = label(0, -7.5, operation, SMALL, look, TRY_WIDTH);
  const lower = label(0, 7.5, `= ${value}`, SMALL, look, TRY_WIDTH);
  return shape("g", {}, tile, upper, lower);
}

/**
 * The tile of a try that has failed, with the reason in its second line.
 * @param {string} words
 * @param {string} reason
 */
function failedTry(words, reason) {
  const tile = box(0, 0, 90, 32, { fill: "tile", stroke: "line" });
  const upper = label(0, -7.5, words, SMALL, {}, TRY_WIDTH);
  const lower = label(0, 7.5, reason, SMALL, { fill: "red" }, TRY_WIDTH);
  return shape("g", {}, tile, upper, lower);
}

/**
 * One try, around the origin.
 * @param {Try} tried
 * @param {number} number
 */
function tryOf([sign, value, fate], number) {
  const operation = `${sign} ${operand(number)}`;
  if (value === null) return failedTry(operation, "too far");
  if (fate === undefined) return liveTry(operation, value, "blue");
  if (fate === true) return liveTry(operation, value, "green");

  const triesBelow = fate;
  const whole = `${operation} = ${value}`;
  const words = widthOf(whole, SMALL) <= TRY_WIDTH ? whole : operation;
  if (triesBelow === 0) return failedTry(words, "dead end");

  const tries = `${triesBelow + 1} tries`;
  const hasRoomForMore = widthOf(`${tries} failed`, SMALL) <= TRY_WIDTH;
  return failedTry(words, hasRoomForMore ? `${tries} failed` : tries);
}

/**
 * The look of a call's box: it is running, it is waiting for a deeper one, or it has returned.
 * @param {number} cursor
 * @param {number} depth
 */
function lookOfCall(cursor, depth) {
  if (cursor === depth) return { fill: "mark", stroke: "gold" };
  return { fill: cursor < depth ? "tile" : "card", stroke: "line" };
}

/**
 * A call and its tries. The last row has room for only one line.
 * @param {Searching} now
 * @param {number} level
 * @param {Searching | undefined} before
 */
function callRow({ calls, waiting, depth, numbers, first, count, target }, level, before) {
  const [current, ...tries] = calls[level];
  const cursor = waiting + level + 1;
  const y = TOP + LEVEL * level;
  const look = lookOfCall(cursor, depth);

  const hasNoNumberLeft = cursor === count;
  if (hasNoNumberLeft || level === LAST_LEVEL) {
    let words = `cursor ${cursor}, current ${current}`;
    if (hasNoNumberLeft) words += current === target ? ": the target" : `: not ${target}`;
    return [box(190, y - 7, 376, 18, look), label(190, y - 7, words, SMALL, BOLD, 370)];
  }

  // A try that the frame before did not have grows into its place.
  const oldTries = before?.calls[cursor - 1 - before.waiting]?.slice(1);
  const nodes = tries.map((tried, n) => {
    const [sign] = tried;
    const places = [0.3, 1].map((scale) => `${at([columnOf(sign), y])} scale(${scale})`);
    const isNew = n === oldTries?.length;
    return move(tryOf(tried, numbers[cursor - first]), places, isNew);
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
 * @param {boolean} hasCode Whether the page shows the C and the Rust.
 */
export function drawFindOperations(now, _scenery, before, hasCode) {
  // Each call but the last leads, by its latest try, to the next.
  const edges = now.calls.slice(0, -1).map(([, ...tries], level) => {
    const [[sign, , fate], y] = [tries[tries.length - 1], TOP + LEVEL * level];
    const d = `M${columnOf(sign)} ${y + 16}v3.5H49v3.5`;
    const stroke = fate === true ? "green" : "blue";
    return shape("path", { d, fill: "none", stroke, "stroke-width": 2 });
  });
  const rows = now.calls.flatMap((_, level) => callRow(now, level, before));
  const inEachLanguage = hasCode ? contents(now) : [];
  return [canvas(...puzzle(now), ...inEachLanguage, ...edges, ...rows)];
}
