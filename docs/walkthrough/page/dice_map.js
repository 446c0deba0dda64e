// The row of squares, the pawn and the five dice.
import { BOLD, SOFT, at, box, canvas, face, label, move, pawn, shape } from "./draw.js";

/** @typedef {{squares: number[], length: number, dice: number[]}} Track */
/** @typedef {{pawn: number, from: number | null, die: number, lost: boolean[]}} Walk */

/** @type {Record<number, string[]>} */
const LOOKS = {
  9: ["soft", ""],
  1: ["purple", "lose a die"],
  2: ["red", "two back"],
  3: ["green", "one on"],
};

/**
 * @param {Walk} now
 * @param {Track} track
 * @param {Walk | undefined} before The frame that the picture is to move on from.
 */
export function drawDiceMap(now, { squares, length, dice }, before) {
  const [shown, width] = [Math.min(length, 8), 56];
  /** How far the row is shifted, to keep the pawn in sight. @param {Walk} walk */
  const shift = (walk) =>
    240 + width * (0.5 - shown / 2 - Math.max(0, Math.min(walk.pawn - 5, length - shown)));
  const row = squares.flatMap((square, index) => {
    const [[colour, words], x, isLast] = [LOOKS[square], width * index, index === length - 1];
    const stroke = index === now.pawn ? "gold" : square === 9 ? "line" : colour;
    return [
      box(x, 160, 51, 56, {
        fill: index === now.pawn ? "mark" : "tile",
        stroke,
        "stroke-width": 2,
      }),
      label(x, 160, square, 28, { ...BOLD, fill: colour }),
      label(x, 203, index, 16, index === now.pawn ? BOLD : SOFT),
      label(x, 222, isLast ? "the end" : words, 11, { fill: isLast ? "ink" : colour }),
    ];
  });
  const [from, to] = [width * (now.from ?? now.pawn), width * now.pawn];
  const d = `M${from} 126Q${(from + to) / 2} 60 ${to} 126`;
  const arc = shape("path", {
    d,
    fill: "none",
    stroke: from === to ? "none" : "gold",
    "stroke-width": 2.5,
    "stroke-dasharray": "5 5",
  });
  const hop =
    from === to
      ? [[to, 130]]
      : [
          [from, 130],
          [(from + to) / 2, 98],
          [to, 130],
        ];
  const group = shape("g", {}, ...row, arc, move(pawn("blue", 50), hop.map(at), !!before));

  // The whole map in small, as far as there is room.
  const dot = Math.min(16, 400 / squares.length);
  const whole = squares.map((square, index) => {
    const fill = index === now.pawn ? "blue" : square === 9 ? "line" : LOOKS[square][0];
    return box(
      240 + dot * (index + 0.5 - squares.length / 2),
      46,
      dot - 2,
      index === now.pawn ? 18 : 9,
      { fill, rx: 2 },
    );
  });
  const thrown = dice.flatMap((value, index) => {
    const [x, isNow, isLost] = [80 + 80 * index, index + 1 === now.die, now.lost[index]];
    const die = shape(
      "g",
      { opacity: index + 1 < now.die ? 0.35 : 1 },
      face(value, 54, isNow ? "#ffe48a" : undefined),
    );
    if (isLost)
      die.append(
        shape("path", { d: "M-31-31 31 31M31-31-31 31", stroke: "red", "stroke-width": 5 }),
      );
    const words = isLost ? "thrown away" : index + 1 < now.die ? "used" : `die ${index + 1}`;
    return [
      move(die, [at([x, isNow ? 296 : 310])], false),
      label(x, 358, words, 13, isLost ? { fill: "red" } : isNow ? BOLD : SOFT),
    ];
  });
  const title = `map_len = ${length}${length > squares.length ? `, of which the first ${squares.length}` : ""}`;
  const slide = [before ?? now, now].map((walk) => at([shift(walk), 0]));
  return [
    canvas(label(240, 20, title, 14, SOFT), ...whole, move(group, slide, !!before), ...thrown),
  ];
}
