// The row of squares, the pawn and the five dice.
import { BOLD, SMALL, SOFT, at, box, canvas, face, label, move, shape } from "./draw.js";

/** @typedef {{squares: number[], length: number, dice: number[]}} Track */
/**
 * @typedef {object} Walk
 * @property {number} pawn It is on `from` or on `to`, the ends of an arc.
 * @property {number} from
 * @property {number} to
 * @property {number} die The one in use, counted from 1.
 * @property {number[]} lost Those that have been thrown away.
 */

/** @type {Record<number, string[]>} Each square's colour, and its two words. */
const LOOKS = {
  9: ["soft"],
  1: ["purple", "lose", "a die"],
  2: ["red", "two", "back"],
  3: ["green", "one", "on"],
};
const [MOST_SQUARES, PITCH] = [8, 46];
const PAWN = "M-12 0C-12-9-5-12-4-21A8.5 8.5 0 1 1 4-21C5-12 12-9 12 0Z";
const PLAIN_SQUARE = 9;

/**
 * One square, with its index below it and then two words about what it does.
 * @param {number} index
 * @param {number} x
 * @param {Walk} now
 * @param {Track} track
 */
function mapSquare(index, x, { pawn }, { squares, length }) {
  const square = squares[index];
  const [colour, ...effect] = LOOKS[square];
  const hasPawn = index === pawn;
  const isLast = index === length - 1;

  const ownStroke = square === PLAIN_SQUARE ? "line" : colour;
  const look = hasPawn ? { fill: "mark", stroke: "gold" } : { fill: "tile", stroke: ownStroke };
  const words = isLast ? ["the", "end"] : effect;
  const wordLook = { fill: isLast ? "ink" : colour };
  return [
    box(x, 109, PITCH - 4, 42, { ...look, "stroke-width": 2 }),
    label(x, 109, square, 24, { ...BOLD, fill: hasPawn ? "ink" : colour }),
    label(x, 142, index, 14, hasPawn ? BOLD : SOFT),
    ...words.map((word, line) => label(x, 160 + 16 * line, word, SMALL, wordLook)),
  ];
}

/**
 * The squares around the arc, with the pawn above them.
 * @param {Walk} now
 * @param {Track} track
 * @param {Walk | undefined} before
 */
function nearSquares(now, track, before) {
  // Scroll just far enough to show one square after the arc.
  const count = Math.min(track.length, MOST_SQUARES);
  const end = Math.min(Math.max(now.from, now.to) + 2, track.length);
  const first = Math.max(0, end - count);
  const xOf = (/** @type {number} */ index) => 190 + PITCH * (index - first - (count - 1) / 2);

  const row = [];
  for (let index = first; index < first + count; index++) {
    row.push(...mapSquare(index, xOf(index), now, track));
  }

  const [from, to, here] = [now.from, now.to, now.pawn].map(xOf);
  const arc = shape("path", {
    d: `M${from} 84Q${(from + to) / 2} 30 ${to} 84`,
    fill: "none",
    stroke: from === to ? "none" : "gold",
    "stroke-width": 2.5,
    "stroke-dasharray": "5 5",
  });
  const hop = [at([from, 86]), at([(from + to) / 2, 68]), at([here, 86])];
  const pawn = shape("path", { d: PAWN, fill: "blue", stroke: "card" });
  return [...row, arc, move(pawn, hop, !!before && before.pawn !== now.pawn)];
}

/**
 * The whole map in small, as far as there is room.
 * @param {Walk} now
 * @param {Track} track
 */
function wholeMap({ pawn }, { squares, length }) {
  const dot = Math.min(14, 360 / squares.length);
  const dots = squares.map((square, index) => {
    const [colour] = square === PLAIN_SQUARE ? ["line"] : LOOKS[square];
    const fill = index === pawn ? "blue" : colour;
    const x = 190 + dot * (index + 0.5 - squares.length / 2);
    return box(x, 32, dot - 2, index === pawn ? 15 : 8, { fill, rx: 2 });
  });
  const rest = length > squares.length ? `, of which the first ${squares.length}` : "";
  return [label(190, 12, `map_len = ${length}${rest}`, 13, SOFT), ...dots];
}

/**
 * @param {Walk} now
 * @param {Track} track
 */
function fiveDice(now, { dice }) {
  return dice.flatMap((value, index) => {
    const number = index + 1;
    const x = 46 + 72 * index;
    const isInUse = number === now.die;
    const isUsed = number < now.die;

    const die = shape("g", { opacity: isUsed ? 0.4 : 1 });
    die.append(face(value, 42, isInUse ? "#ffe48a" : undefined));
    move(die, [at([x, isInUse ? 216 : 222])], false);

    if (now.lost.includes(number)) {
      const cross = { d: "M-23-23 23 23M23-23-23 23", stroke: "red", "stroke-width": 4 };
      die.append(shape("path", cross));
      return [die, label(x, 257, "lost", 13, { fill: "red" })];
    }
    return [die, label(x, 257, isUsed ? "used" : `die ${number}`, 13, isInUse ? BOLD : SOFT)];
  });
}

/**
 * @param {Walk} now
 * @param {Track} track
 * @param {Walk | undefined} before The frame that the picture is to move on from.
 */
export function drawDiceMap(now, track, before) {
  return [
    canvas(...wholeMap(now, track), ...nearSquares(now, track, before), ...fiveDice(now, track)),
  ];
}
