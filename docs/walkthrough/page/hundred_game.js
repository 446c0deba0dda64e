// The board with its snakes and stairs, and the stack of calls.
import { BOLD, SOFT, at, box, canvas, face, label, move, pawn, shape } from "./draw.js";

/** @typedef {{kind: string, text: string, row: number, column: number, to: number}} Block */
/**
 * @typedef {object} Playing
 * @property {number} player
 * @property {number} pawn
 * @property {number[]} way The squares that a move began on, landed on and ended on.
 * @property {number[][]} calls Each call's number and, if it moves, its roll and two squares.
 * @property {number[]} counts Those of the games that are over.
 * @property {boolean} isMoving
 * @property {boolean} isReturning
 */

/** @type {Record<string, string>} */
const KINDS = { snake: "red", stairs: "green", boost: "blue", trap: "orange", penalty: "purple" };
const PLAYERS = ["blue", "purple"];
const SQUARE = 35;

/**
 * A snake or stairs from one point to another.
 * @param {string} kind
 * @param {number[]} start
 * @param {number[]} end
 * @param {boolean} isUsed
 */
function link(kind, [x, y], [endX, endY], isUsed) {
  const length = Math.hypot(endX - x, endY - y) - 10;
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`;
  const pen = { fill: "none", stroke: KINDS[kind], "stroke-linecap": "round" };
  const group = shape("g", { transform, opacity: isUsed ? 1 : 0.4 });
  if (kind === "stairs") {
    const rungs = Array.from(
      { length: Math.floor((length - 10) / 8) },
      (_, n) => `M${14 + 8 * n}-4v8`,
    );
    group.append(
      shape("path", {
        ...pen,
        "stroke-width": 1.8,
        d: `M10-4H${length}M10 4H${length}${rungs.join("")}`,
      }),
    );
  } else {
    const bends = Math.max(2, Math.round(length / 22));
    const bend = (length - 12) / bends;
    const d = `M12 0q${bend / 2} 8 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}`;
    group.append(
      shape("path", { ...pen, "stroke-width": 3.5, d }),
      shape("ellipse", { cx: 12, rx: 5.5, ry: 4, fill: "red" }),
    );
  }
  return group;
}

/**
 * @param {Playing} now
 * @param {Playing | undefined} before
 */
function callStack({ calls, isReturning }, before) {
  const cards = calls.map(([number, roll, from, to], n) => {
    const isTop = n === calls.length - 1;
    const [fill, stroke] = !isTop
      ? ["tile", "line"]
      : isReturning
        ? ["mark", "green"]
        : ["mark", "gold"];
    const card = shape(
      "g",
      {},
      box(0, 0, 108, 22, { fill, stroke }),
      label(-41, 0, number, 11, SOFT, 22),
    );
    card.append(
      label(roll ? 18 : 10, 0, roll ? `${from} → ${to}` : "finished", 13, isTop ? BOLD : {}, 78),
    );
    if (roll) card.append(move(face(roll, 15), [at([-21, 0])], false));
    const isNew = !!before && isTop && (before.calls.at(-1)?.[0] ?? 0) < number;
    return move(card, [at([420, 340 - 24 * n]), at([420, 360 - 24 * n])], isNew);
  });
  const waiting = (calls[0]?.[0] ?? 1) - 1;
  return [
    label(420, 16, "calls of play_single", 11.5, SOFT),
    ...cards,
    label(420, 384, waiting ? `${waiting} more wait` : "", 12, SOFT),
  ];
}

/**
 * @param {Playing} now
 * @param {{blocks: Block[]}} scenery
 * @param {Playing | undefined} before The frame that the picture is to move on from.
 */
export function drawHundredGame(now, { blocks }, before) {
  /** A roll past the last square is shown just beyond it. @param {number} square */
  const middle = (square) => {
    const { row, column } = blocks[Math.min(square, blocks.length) - 1];
    return [25 + SQUARE * (column + (square > blocks.length ? 0.6 : 0)), 25 + SQUARE * row];
  };
  const squares = blocks.flatMap(({ kind, text }, index) => {
    const [[x, y], colour, isLit] = [middle(index + 1), KINDS[kind], now.way.includes(index + 1)];
    const tile = box(x, y, SQUARE - 2, SQUARE - 2, {
      rx: 3,
      fill: isLit ? "mark" : "tile",
      stroke: isLit ? "gold" : "none",
    });
    if (!colour)
      return [
        tile,
        label(x, y, index + 1, 13, {
          stroke: isLit ? "mark" : "tile",
          "stroke-width": 3,
          "paint-order": "stroke",
        }),
      ];
    const tint = box(x, y, SQUARE - 2, SQUARE - 2, { rx: 3, fill: colour, opacity: 0.14 });
    return [
      tile,
      tint,
      label(x - 8, y - 10, index + 1, 9, SOFT),
      label(x, y + 3, text[0], 15, { ...BOLD, fill: colour }),
    ];
  });
  const links = blocks.flatMap(({ kind, to }, index) =>
    kind === "snake" || kind === "stairs"
      ? [link(kind, middle(index + 1), middle(to), now.way[1] === index + 1)]
      : [],
  );
  const way = now.isMoving
    ? [...now.way].filter((square, n) => square !== now.way[n - 1])
    : [now.pawn];
  const piece = move(
    pawn(PLAYERS[now.player], 29),
    way.map(middle).map(([x, y]) => at([x + 7, y + 14])),
    !!before,
  );
  const scores = PLAYERS.map((fill, n) => {
    const state =
      n < now.counts.length ? `${now.counts[n]} moves` : n === now.player ? "playing" : "waiting";
    return label(
      95 + 175 * n,
      381,
      `Player ${n + 1}: ${state}`,
      15,
      n <= now.player ? { ...BOLD, fill } : SOFT,
    );
  });
  const [words, tiles] = ["text", "rect"].map((tag) => squares.filter((it) => it.tagName === tag));
  return [canvas(...tiles, ...links, ...words, piece, ...scores, ...callStack(now, before))];
}
