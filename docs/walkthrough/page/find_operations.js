// The puzzle with its operators, and the tree of tries beside the stack of calls.
import { BOLD, SOFT, at, box, canvas, label, move, shape } from "./draw.js";

/** @typedef {[sign: string, value: number | null, fate: string, below: number]} Try */
/** @typedef {{cursor: number, current: number, number: number | null, tries: Try[]}} Call */
/**
 * @typedef {object} Searching
 * @property {Call[]} calls
 * @property {number} depth The cursor of the innermost call that is running.
 * @property {number[]} numbers Those that the calls have, out of `count`.
 * @property {number} count
 * @property {string} operations
 * @property {number} target
 */

/** @type {Record<string, string>} */
const FATES = { open: "blue", works: "green", failed: "soft", far: "red" };
const [TOP, LEVEL] = [100, 53];

/** @param {Searching} now */
function puzzle({ numbers, operations, target, count, calls }) {
  const first = calls[0].cursor - 1;
  const words = [
    ...(first > 0 ? ["…"] : []),
    ...numbers,
    ...(first + numbers.length < count ? ["…"] : []),
  ];
  const width = Math.min(68, 400 / words.length);
  const left = 205 - (width * (words.length - 1)) / 2;
  const gaps = numbers.slice(1).flatMap((_, n) => {
    const [x, sign] = [left + width * (n + 0.5 + Number(first > 0)), operations[n]?.trim()];
    return [
      box(x, 24, 22, 28, { fill: sign ? "mark" : "tile", stroke: sign ? "gold" : "line" }),
      label(x, 24, sign ?? "", 20, BOLD),
    ];
  });
  const string = `operations = "${first > 0 ? "…" : ""}${operations.padEnd(numbers.length - 1)}"`;
  return [
    ...words.map((word, n) => label(left + width * n, 24, word, 21, BOLD, width - 24)),
    ...gaps,
    label(440, 24, `= ${target}`, 21, { ...BOLD, fill: "green" }, 72),
    label(160, 60, string, 14, { ...SOFT, style: "font-family: var(--mono); white-space: pre" }),
  ];
}

/**
 * @param {Searching} now
 * @param {unknown} _scenery
 * @param {Searching | undefined} before The frame that the picture is to move on from.
 */
export function drawFindOperations(now, _scenery, before) {
  /** @type {SVGElement[][]} */
  const [edges, nodes, stack] = [[], [], []];
  let parent = 160;
  nodes.push(
    box(parent, TOP, 56, 26, { rx: 13, fill: "ink" }),
    label(parent, TOP, now.calls[0].current, 16, { ...BOLD, fill: "card" }, 44),
  );

  now.calls.forEach(({ cursor, current, number, tries }, level) => {
    const y = TOP + LEVEL * level;
    if (cursor <= now.depth) {
      const isInnermost = cursor === now.depth;
      const card = shape(
        "g",
        {},
        box(0, 0, 138, 44, {
          fill: isInnermost ? "mark" : "tile",
          stroke: isInnermost ? "gold" : "line",
        }),
        label(0, -10, `cursor ${cursor}`, 13, SOFT),
        label(0, 9, `current ${current}`, 15, BOLD, 130),
      );
      stack.push(
        move(
          card,
          [at([402, y - LEVEL]), at([402, y])],
          !!before && isInnermost && before.depth < now.depth,
        ),
      );
    }
    // A deeper call's tries have no room, and those of a call that has failed are counted.
    const shown = level < 5 ? tries : [];
    shown.forEach(([sign, value, fate, below], n) => {
      const [x, colour, isLive] = [56 + 104 * n, FATES[fate], fate === "open" || fate === "works"];
      const d = `M${parent} ${y + 13}C${parent} ${y + 36} ${x} ${y + 18} ${x} ${y + LEVEL - 13}`;
      edges.push(
        shape("path", {
          d,
          fill: "none",
          stroke: isLive ? colour : "line",
          "stroke-width": isLive ? 3 : 2,
        }),
      );
      const node = shape(
        "g",
        {},
        box(0, 0, 98, 26, {
          rx: 13,
          fill: isLive ? colour : "tile",
          stroke: isLive ? colour : "line",
        }),
        label(
          0,
          0,
          `${sign}${number} ${value === null ? "too far" : `= ${value}`}`,
          14,
          isLive ? { ...BOLD, fill: "card" } : { fill: colour },
          84,
        ),
      );
      if (fate === "failed")
        node.append(
          label(0, 21, below ? `${below} tries failed` : "dead end", 10.5, { fill: "red" }),
        );
      const isNew =
        !!before && before.calls.find((call) => call.cursor === cursor)?.tries.length === n;
      nodes.push(
        move(node, [`${at([parent, y])} scale(0.3)`, `${at([x, y + LEVEL])} scale(1)`], isNew),
      );
    });
    parent = 56 + 104 * (tries.length - 1);
  });
  const waiting = now.calls[0].cursor - 1;
  const title = label(
    402,
    62,
    waiting ? `${waiting} more calls wait` : "calls of search",
    13,
    SOFT,
  );
  return [canvas(...puzzle(now), ...edges, ...nodes, title, ...stack)];
}
