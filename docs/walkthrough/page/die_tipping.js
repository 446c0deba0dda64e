// The grid with the die's square and the view, and the die close up.
import { BOLD, SMALL, SOFT, at, box, canvas, face, label, move, shape } from "./draw.js";

/**
 * @typedef {object} Tipping
 * @property {"" | "centre" | "all" | "view"} lit The squares that the step is about.
 * @property {string} grid
 * @property {number} row From 0, like `column`. The labels count from 1.
 * @property {number} column
 * @property {number} heading In quarter turns from north, like the index into `sides`.
 * @property {number} up
 * @property {number[]} sides
 * @property {boolean} isTipping
 * @property {string} view Its nine symbols, in the steps that are about it.
 */

/** @typedef {{row: number, column: number}} Square */

const [CELL_WIDTH, CELL_HEIGHT] = [20, 19];
/** The turn that takes a cube's upper face to the north, the east, the south and the west. */
const TOWARDS = [
  [90, 0],
  [0, 90],
  [-90, 0],
  [0, -90],
];

/** @param {number[]} angles */
function turned([x, y]) {
  return `rotateX(${x}deg) rotateY(${y}deg)`;
}

/** @param {number} length */
function units(length) {
  return `calc(${length} * var(--u))`;
}

/**
 * Between the grid and its labels there is room for one more square.
 * @param {Square} square
 */
function middleOf({ row, column }) {
  return [52 + CELL_WIDTH * column, 48 + CELL_HEIGHT * row];
}

/**
 * The die as a cube, seen from the south and above.
 * @param {Tipping} now
 * @param {number[]} middle
 * @param {number} size
 * @param {boolean} isTipping
 */
function cube(now, [x, y], size, isTipping) {
  const [stage, camera, body] = [0, 1, 2].map(() => document.createElement("div"));
  const faces = [now.up, ...now.sides].map((value, index) => {
    const side = shape(
      "svg",
      { viewBox: "-50 -50 100 100" },
      box(0, 0, 100, 100, { rx: 0, style: "fill: #b9b4a6" }),
      face(value, 99, index === 0 ? "#fffdf7" : index % 2 ? "#e6e2d6" : "#d3cec0"),
    );
    const place = `${turned(TOWARDS[index - 1] ?? [0, 0])} translateZ(${units(size / 2)})`;
    return move(side, [place], false);
  });
  body.append(...faces);
  const lean = TOWARDS[now.heading].map((angle) => -angle);
  camera.append(move(body, [lean, lean.map((angle) => angle / 2), [0, 0]].map(turned), isTipping));
  stage.append(move(camera, ["rotateX(36deg) rotateZ(20deg)"], false));
  stage.className = "stage";
  const [left, top, width] = [x - size / 2, y - size / 2, size].map(units);
  Object.assign(stage.style, { left, top, width, height: width });
  return stage;
}

/**
 * How many squares apart two are, if a diagonal step counts as one.
 * @param {Square} one
 * @param {Square} other
 */
function distanceBetween(one, other) {
  return Math.max(Math.abs(one.row - other.row), Math.abs(one.column - other.column));
}

/**
 * What a square shows: its digit, or off the grid the view's X, or else nothing.
 * @param {Square} square
 * @param {Tipping} now
 * @param {number} size
 */
function symbolIn(square, now, size) {
  const { row, column } = square;
  const isOnGrid = row >= 0 && row < size && column >= 0 && column < size;
  if (isOnGrid) return now.grid[size * row + column];
  if (distanceBetween(square, now) > 1) return undefined;

  const rowInView = row - now.row + 1;
  const columnInView = column - now.column + 1;
  return now.view[3 * rowInView + columnInView];
}

/**
 * Whether the step is about this square.
 * @param {Square} square
 * @param {Tipping} now
 * @param {number} size
 */
function isSquareLit(square, now, size) {
  const middle = (size - 1) / 2;
  if (now.lit === "centre") return distanceBetween(square, { row: middle, column: middle }) <= 1;
  if (now.lit === "view") return distanceBetween(square, now) <= 1;
  return now.lit === "all";
}

/**
 * The colour of a square's tile, and the look of its symbol.
 * @param {Square} square
 * @param {string} symbol
 * @param {Tipping} now
 * @param {number} size
 */
function lookOfSquare(square, symbol, now, size) {
  const hasDie = distanceBetween(square, now) === 0;
  if (hasDie) return { fill: "ink", text: { ...BOLD, fill: "card" } };
  if (isSquareLit(square, now, size)) return { fill: "mark", text: { ...BOLD, fill: "ink" } };
  return { fill: "tile", text: symbol === "1" ? SOFT : { ...BOLD, fill: "blue" } };
}

/**
 * The tiles and the labels of the grid, and of a view's squares that are off it.
 * @param {Tipping} now
 * @param {number} size
 */
function gridOf(now, size) {
  const tiles = [];
  const labels = [];
  for (let row = -1; row <= size; row++) {
    for (let column = -1; column <= size; column++) {
      const square = { row, column };
      const symbol = symbolIn(square, now, size);
      if (!symbol) continue;

      const [x, y] = middleOf(square);
      const { fill, text } = lookOfSquare(square, symbol, now, size);
      tiles.push(box(x, y, CELL_WIDTH - 1.5, CELL_HEIGHT - 1.5, { rx: 3, fill }));
      labels.push(label(x, y, symbol, 13, text));
    }
  }

  // The numbers of the columns and the rows.
  for (let n = 0; n < size; n++) {
    const [x, y] = middleOf({ row: n, column: n });
    labels.push(label(x, 9, n + 1, SMALL, n === now.column ? BOLD : SOFT));
    labels.push(label(11, y, n + 1, SMALL, n === now.row ? BOLD : SOFT));
  }
  return [...tiles, ...labels];
}

/**
 * An arrow along the die's heading.
 * @param {string} outline The path of an arrow that points north.
 * @param {number[][]} way The point that it comes from, and the one that it goes to.
 * @param {Tipping} now
 * @param {Tipping | undefined} before
 */
function headingArrow(outline, [from, to], now, before) {
  // It turns the short way round, so it starts from two quarters behind to one quarter ahead.
  const oldHeading = (before ?? now).heading;
  const quartersAhead = ((oldHeading - now.heading + 6) % 4) - 2;
  const start = `${at(from)} rotate(${90 * (now.heading + quartersAhead)}deg)`;
  const end = `${at(to)} rotate(${90 * now.heading}deg)`;
  return move(shape("path", { d: outline, fill: "red" }), [start, end], !!before);
}

/**
 * A table of what each face of the die shows.
 * @param {Tipping} now
 */
function tableOfFaces({ up, sides }) {
  const values = [up, ...sides];
  return ["top", "north", "east", "south", "west"].flatMap((name, n) => [
    label(320, 102 + 18 * n, name, 13, name === "top" ? BOLD : SOFT),
    label(358, 102 + 18 * n, values[n], 14, BOLD),
  ]);
}

/**
 * @param {Tipping} now
 * @param {{size: number}} scenery
 * @param {Tipping | undefined} before The frame that the picture is to move on from.
 */
export function drawDieTipping(now, { size }, before) {
  // A die that wraps around does not slide across the whole grid.
  const old = before ?? now;
  const hasWrapped = Math.abs(old.row - now.row) + Math.abs(old.column - now.column) > 1;
  const way = [middleOf(hasWrapped ? now : old), middleOf(now)];

  const viewOutline = box(0, 0, 3 * CELL_WIDTH, 3 * CELL_HEIGHT, {
    fill: "none",
    stroke: "gold",
    "stroke-width": now.lit === "view" ? 3 : 1.5,
  });
  const compass = [332, 238];
  const picture = canvas(
    ...gridOf(now, size),
    move(viewOutline, way.map(at), !!before),
    headingArrow("M0-14 7-8H-7Z", way, now, before),
    ...tableOfFaces(now),
    label(compass[0], 200, "heading", 13, SOFT),
    shape("circle", { cx: compass[0], cy: compass[1], r: 26, fill: "tile" }),
    headingArrow("M0-21 12-3H4V18H-4V-3H-12Z", [compass, compass], now, before),
  );
  picture.append(cube(now, [332, 46], 46, !!before && now.isTipping));
  return [picture];
}
