// The grid, the heading, the view's frame, and the die: once on the grid, and once close up.
import { BOLD, SOFT, at, box, canvas, face, label, move, shape } from "./draw.js";

/**
 * @typedef {object} Tipping
 * @property {string} phase
 * @property {string} grid
 * @property {number} row
 * @property {number} column
 * @property {number} heading In quarter turns from north, like the index into `sides`.
 * @property {number} up
 * @property {number[]} sides
 */

const CELL = 32;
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

/** @param {{row: number, column: number}} square */
function middleOf({ row, column }) {
  return [40 + CELL * column, 44 + CELL * row];
}

/**
 * A cube that is seen from above, through the transform `eye`.
 * @param {Tipping} now
 * @param {number[]} middle
 * @param {number} size
 * @param {string} eye
 * @param {boolean} isTipping
 */
function cube(now, [x, y], size, eye, isTipping) {
  const [stage, camera, body] = [0, 1, 2].map(() => document.createElement("div"));
  const faces = [now.up, ...now.sides].map((value, index) => {
    const side = shape(
      "svg",
      { viewBox: "-50 -50 100 100" },
      box(0, 0, 100, 100, { rx: 0, style: "fill: #b9b4a6" }),
    );
    side.append(face(value, 99, index === 0 ? "#fffdf7" : index % 2 ? "#e6e2d6" : "#d3cec0"));
    return move(
      side,
      [`${turned(TOWARDS[index - 1] ?? [0, 0])} translateZ(${units(size / 2)})`],
      false,
    );
  });
  body.append(...faces);
  const lean = TOWARDS[now.heading].map((angle) => -angle);
  camera.append(move(body, [lean, lean.map((angle) => angle / 2), [0, 0]].map(turned), isTipping));
  stage.append(move(camera, [eye], false));
  stage.className = "stage";
  Object.assign(stage.style, {
    left: units(x - size / 2),
    top: units(y - size / 2),
    width: units(size),
    height: units(size),
  });
  return stage;
}

/**
 * @param {Tipping} now
 * @param {{size: number}} scenery
 * @param {Tipping | undefined} before The frame that the picture is to move on from.
 */
export function drawDieTipping(now, { size }, before) {
  const [x, y] = middleOf(now);
  const squares = [...now.grid].flatMap((value, index) => {
    const square = { row: Math.floor(index / size), column: index % size };
    const [[left, top], away] = [
      middleOf(square),
      Math.max(Math.abs(square.row - now.row), Math.abs(square.column - now.column)),
    ];
    const isLit = now.phase === "view" ? away <= 1 : away === 0;
    const ink = value === "1" && !isLit ? SOFT : { ...BOLD, fill: isLit ? "ink" : "blue" };
    return [
      box(left, top, CELL - 2, CELL - 2, { rx: 3, fill: isLit ? "mark" : "tile" }),
      label(left, top, value, 17, ink),
    ];
  });
  const indexes = Array.from({ length: size }, (_, n) => [
    label(40 + CELL * n, 16, n, 11, SOFT),
    label(13, 44 + CELL * n, n, 11, SOFT),
  ]);

  const old = before ?? now;
  const isNear = Math.abs(old.row - now.row) + Math.abs(old.column - now.column) <= 1;
  const [way, isTipping] = [
    [middleOf(isNear ? old : now), [x, y]],
    !!before && now.phase === "tip",
  ];
  const outline = box(0, 0, 3 * CELL + 2, 3 * CELL + 2, {
    fill: "none",
    stroke: "gold",
    "stroke-width": now.phase === "view" ? 4 : 2,
  });
  // The arrow turns the short way round.
  const quarters = [now.heading + (((old.heading - now.heading + 6) % 4) - 2), now.heading];
  /** @param {string} d @param {number[][]} places */
  const arrow = (d, places) =>
    move(
      shape("path", { d, fill: "red" }),
      places.map((place, n) => `${at(place)} rotate(${90 * quarters[n]}deg)`),
      !!before,
    );

  // To show the square under it, the die is lifted away from where it is heading.
  const isLifted = (/** @type {Tipping} */ frame) => ["add", "turn", "view"].includes(frame.phase);
  const small = cube(now, [x, y], 27, "rotateX(10deg) rotateY(-10deg)", isTipping);
  const places = [old, now].map((frame, n) => {
    const lift = isLifted(frame) ? 16 : 0;
    return `translate(${units(way[n][0] - x + lift)}, ${units(way[n][1] - y - lift)}) scale(${lift ? 0.62 : 1})`;
  });
  const names = ["top", "north", "east", "south", "west"].flatMap((name, n) => [
    label(420, 168 + 21 * n, name, 14, n ? SOFT : BOLD),
    label(460, 168 + 21 * n, [now.up, ...now.sides][n], 15, BOLD),
  ]);
  const picture = canvas(
    ...squares,
    ...indexes.flat(),
    move(outline, way.map(at), !!before),
    arrow("M0-27 8-17H-8Z", way),
    ...names,
    label(430, 294, "heading", 14, SOFT),
    shape("circle", { cx: 430, cy: 342, r: 32, fill: "tile" }),
    arrow("M0-26 14-4H5V22H-5V-4H-14Z", [
      [430, 342],
      [430, 342],
    ]),
  );
  return [
    picture,
    move(small, places, !!before),
    cube(now, [428, 86], 55, "rotateX(36deg) rotateZ(20deg)", isTipping),
  ];
}
