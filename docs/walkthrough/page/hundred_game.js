// The board with its snakes and stairs, and the stack of calls.
import { BOLD, SMALL, SOFT, at, box, canvas, face, label, move, shape } from "./draw.js";

/** @typedef {{kind: string, text: string, row: number, column: number, to: number}} Block */
/**
 * @typedef {object} Playing
 * @property {number} player
 * @property {number[]} way The squares of a move so far. The pawn is on the last.
 * @property {number} hops How many of the last of them the pawn goes over in this step.
 * @property {number[][]} calls Each call's number and, as far as known, its roll and two squares.
 * @property {number[]} counts Those of the games that are over.
 * @property {boolean} isReturning
 * @property {number[]} winners The player who has won, both in a draw, or none before the end.
 */

/** @type {Record<string, string>} */
const KINDS = { snake: "red", stairs: "green", boost: "blue", trap: "orange", penalty: "purple" };
const PLAYERS = ["blue", "purple"];
const [SQUARE_WIDTH, SQUARE_HEIGHT] = [26, 24.5];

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
  const group = shape("g", { transform, opacity: isUsed ? 1 : 0.35 });
  if (kind === "stairs") {
    const rungs = Array.from(
      { length: Math.floor((length - 10) / 8) },
      (_, n) => `M${14 + 8 * n}-3v6`,
    );
    group.append(
      shape("path", {
        ...pen,
        "stroke-width": 1.5,
        d: `M10-3H${length}M10 3H${length}${rungs.join("")}`,
      }),
    );
  } else {
    const bends = Math.max(2, Math.round(length / 22));
    const bend = (length - 12) / bends;
    const d = `M12 0q${bend / 2} 8 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}`;
    group.append(
      shape("path", { ...pen, "stroke-width": 2.5, d }),
      shape("ellipse", { cx: 12, rx: 4, ry: 3, fill: "red" }),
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
    const stroke = !isTop ? "line" : isReturning ? "green" : "gold";
    const withoutRoll = isReturning ? "finished" : "no roll";
    const card = shape(
      "g",
      {},
      box(0, 0, 112, 19, { fill: isTop ? "mark" : "tile", stroke }),
      label(-40, 0, number, SMALL, isTop ? BOLD : SOFT),
      label(roll ? 25 : 17, 0, roll ? `${from}→${to ?? "?"}` : withoutRoll, SMALL),
    );
    if (roll) card.append(move(face(roll, 15), [at([-14, 0])], false));
    const isNew = !!before && isTop && (before.calls.at(-1)?.[0] ?? 0) < number;
    return move(card, [at([322, 212 - 20.5 * n]), at([322, 220 - 20.5 * n])], isNew);
  });
  const waiting = (calls[0]?.[0] ?? 1) - 1;
  const more = waiting ? [label(322, 239, `${waiting} more below`, SMALL, SOFT)] : [];
  return [label(322, 13, "the calls", SMALL, SOFT), ...cards, ...more];
}

/**
 * A pawn around the origin.
 * @param {string} colour
 * @param {number} square
 */
function pawnOn(colour, square) {
  const body = box(0, 0, SQUARE_WIDTH + 2, SQUARE_HEIGHT, { rx: 11, fill: colour });
  return shape("g", {}, body, label(0, 0, square, SMALL, { fill: "card" }));
}

/**
 * Who has won, in the place of the calls.
 * @param {number[]} winners
 * @param {string} colour
 */
function result(winners, colour) {
  const [upper, lower] =
    winners.length > 1 ? ["It is", "a draw"] : [`Player ${winners[0] + 1}`, "wins"];
  const look = { ...BOLD, fill: "card" };
  return [
    box(322, 125, 104, 70, { fill: colour }),
    label(322, 112, upper, 20, look),
    label(322, 138, lower, 20, look),
  ];
}

/**
 * The colour of the player who moves, and in the end that of the winner.
 * @param {Playing} now
 */
function colourOfPawn({ player, winners }) {
  if (winners.length > 1) return "ink";
  return PLAYERS[winners[0] ?? player];
}

/** @param {Playing} now */
function scores({ counts, player }) {
  return PLAYERS.map((fill, n) => {
    const state = n < counts.length ? `${counts[n]} moves` : n === player ? "playing" : "waiting";
    const look = n <= player ? { ...BOLD, fill } : SOFT;
    return label(95 + 190 * n, 259, `Player ${n + 1}: ${state}`, 13, look);
  });
}

/**
 * The middle of a square. A roll past the last square goes just beyond that one.
 * @param {number} square
 * @param {Block[]} blocks
 */
function middleOfSquare(square, blocks) {
  const { row, column } = blocks[Math.min(square, blocks.length) - 1];
  const overhang = square > blocks.length ? 0.6 : 0;
  return [16 + SQUARE_WIDTH * (column + overhang), 15 + SQUARE_HEIGHT * row];
}

/**
 * The squares, the snakes and stairs over them, and over those the squares' words.
 * @param {Playing} now
 * @param {Block[]} blocks
 */
function boardOf({ way }, blocks) {
  const [, landedOn] = way;
  const pawnSquare = way.at(-1);
  const tiles = [];
  const links = [];
  const words = [];

  for (let square = 1; square <= blocks.length; square++) {
    const { kind, text, to } = blocks[square - 1];
    const [x, y] = middleOfSquare(square, blocks);
    const colour = KINDS[kind];
    const isLit = way.includes(square);
    const fill = isLit ? "mark" : "tile";
    const stroke = colour ?? (isLit ? "gold" : "none");
    tiles.push(box(x, y, SQUARE_WIDTH - 1.5, SQUARE_HEIGHT - 1.5, { rx: 3, fill, stroke }));

    const isLink = kind === "snake" || kind === "stairs";
    if (isLink) links.push(link(kind, [x, y], middleOfSquare(to, blocks), square === landedOn));

    if (square === pawnSquare) continue;
    // A rim in the tile's colour keeps the text clear of what passes under it.
    const rim = { stroke: fill, "stroke-width": 3, "paint-order": "stroke" };
    const showsLetter = colour && !isLink && !isLit;
    if (showsLetter) words.push(label(x, y, text, SMALL, { ...rim, ...BOLD, fill: colour }));
    else words.push(label(x, y, square, SMALL, rim));
  }
  return [...tiles, ...links, ...words];
}

/**
 * @param {Playing} now
 * @param {{blocks: Block[]}} scenery
 * @param {Playing | undefined} before The frame that the picture is to move on from.
 */
export function drawHundredGame(now, { blocks }, before) {
  const colour = colourOfPawn(now);
  const pawn = pawnOn(colour, now.way[now.way.length - 1]);
  const hops = now.way.slice(-now.hops).map((square) => at(middleOfSquare(square, blocks)));
  move(pawn, hops, !!before);

  const besideBoard = now.winners.length > 0 ? result(now.winners, colour) : callStack(now, before);
  return [canvas(...boardOf(now, blocks), pawn, ...scores(now), ...besideBoard)];
}
