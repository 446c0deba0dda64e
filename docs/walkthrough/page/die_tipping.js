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
 * @param {{row: number, column: number}} square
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
 * The tiles and the labels of the grid, and of a view's squares that are off it.
 * @param {Tipping} now
 * @param {number} size
 */
function gridOf(now, size) {
  /** @type {SVGElement[][]} */
  const [tiles, labels] = [[], []];
  const centre = { row: (size - 1) / 2, column: (size - 1) / 2 };
  for (let row = -1; row <= size; row++) {
    for (let column = -1; column <= size; column++) {
      const away = (/** @type {typeof centre} */ from) =>
        Math.max(Math.abs(row - from.row), Math.abs(column - from.column));
      const isOnGrid = away(centre) <= centre.row;
      const inView = away(now) <= 1 && now.view[3 * (row - now.row + 1) + column - now.column + 1];
      const value = isOnGrid ? now.grid[size * row + column] : inView;
      if (!value) continue;
      const lit = { "": false, all: true, centre: away(centre) <= 1, view: away(now) <= 1 };
      const [[x, y], isLit] = [middleOf({ row, column }), lit[now.lit]];
      const fill = away(now) === 0 ? "ink" : isLit ? "mark" : "tile";
      const ink = away(now) === 0 ? "card" : isLit ? "ink" : value === "1" ? "soft" : "blue";
      tiles.push(box(x, y, CELL_WIDTH - 1.5, CELL_HEIGHT - 1.5, { rx: 3, fill }));
      labels.push(label(x, y, value, 13, { ...(ink === "soft" ? {} : BOLD), fill: ink }));
    }
  }
  for (let n = 0; n < size; n++) {
    const [x, y] = middleOf({ row: n, column: n });
    labels.push(label(x, 9, n + 1, SMALL, n === now.column ? BOLD : SOFT));
    labels.push(label(11, y, n + 1, SMALL, n === now.row ? BOLD : SOFT));
  }
  return [...tiles, ...labels];
}

/**
 * @param {Tipping} now
 * @param {{size: number}} scenery
 * @param {Tipping | undefined} before The frame that the picture is to move on from.
 */
export function drawDieTipping(now, { size }, before) {
  const old = before ?? now;
  const isNear = Math.abs(old.row - now.row) + Math.abs(old.column - now.column) <= 1;
  const way = [middleOf(isNear ? old : now), middleOf(now)];
  const outline = box(0, 0, 3 * CELL_WIDTH, 3 * CELL_HEIGHT, {
    fill: "none",
    stroke: "gold",
    "stroke-width": now.lit === "view" ? 3 : 1.5,
  });
  // An arrow turns the short way round.
  const quarters = [now.heading + (((old.heading - now.heading + 6) % 4) - 2), now.heading];
  /** @param {string} d @param {number[][]} places */
  const arrow = (d, places) =>
    move(
      shape("path", { d, fill: "red" }),
      places.map((place, n) => `${at(place)} rotate(${90 * quarters[n]}deg)`),
      !!before,
    );
  const faces = ["top", "north", "east", "south", "west"].flatMap((name, n) => [
    label(320, 102 + 18 * n, name, 13, n ? SOFT : BOLD),
    label(358, 102 + 18 * n, [now.up, ...now.sides][n], 14, BOLD),
  ]);
  const compass = [332, 238];
  const picture = canvas(
    ...gridOf(now, size),
    move(outline, way.map(at), !!before),
    arrow("M0-14 7-8H-7Z", way),
    ...faces,
    label(compass[0], 200, "heading", 13, SOFT),
    shape("circle", { cx: compass[0], cy: compass[1], r: 26, fill: "tile" }),
    arrow("M0-21 12-3H4V18H-4V-3H-12Z", [compass, compass]),
  );
  picture.append(cube(now, [332, 46], 46, !!before && now.isTipping));
  return [picture];
}
