// What all pictures are made of. A picture is 480 by 400 units.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * An SVG element. A colour such as `fill: "blue"` is one of the page's own, light or dark.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "fill" || name === "stroke") element.style[name] = `var(--${value}, ${value})`;
    else element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {Node[]} children */
export function canvas(...children) {
  return shape("svg", { viewBox: "0 0 480 400" }, ...children);
}

/**
 * Text around a point. It is squeezed if it would be wider than `most`.
 * @param {number} x
 * @param {number} y
 * @param {string | number} words
 * @param {number} size
 * @param {Attributes} [more]
 * @param {number} [most]
 */
export function label(x, y, words, size, more = {}, most = Infinity) {
  const fitting = Math.min(size, most / (0.62 * String(words).length));
  return shape("text", { x, y, "font-size": fitting, fill: "ink", ...more }, String(words));
}

/**
 * A rounded box around a point.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {Attributes} more
 */
export function box(x, y, width, height, more) {
  return shape("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 5, ...more });
}

export const BOLD = { "font-weight": 700 };
export const SOFT = { fill: "soft" };

/**
 * One face of a die, around the origin.
 * @param {number} value
 * @param {number} size
 * @param {string} [colour]
 */
export function face(value, size, colour = "#fffdf7") {
  const places = ["", "4", "26", "246", "0268", "02468", "023568"][value];
  const pips = [...places].map(Number).map((place) => {
    const [cx, cy] = [place % 3, Math.floor(place / 3)].map((n) => (n - 1) * size * 0.27);
    return shape("circle", { cx, cy, r: size * 0.095, style: "fill: #20242c" });
  });
  const style = `fill: ${colour}; stroke: #6b7280; stroke-width: ${size / 45}`;
  return shape("g", {}, box(0, 0, size, size, { rx: size / 9, style }), ...pips);
}

/**
 * A pawn that stands on the origin.
 * @param {string} fill
 * @param {number} height
 */
export function pawn(fill, height) {
  const d = "M-9 0C-9-7-4-9-3-16A6.5 6.5 0 1 1 3-16C4-9 9-7 9 0Z";
  return shape(
    "g",
    {},
    shape("path", { d, fill, stroke: "card", transform: `scale(${height / 28})` }),
  );
}

/**
 * Gives the element the last of these transforms. If `isMoving`, it goes through them all.
 * @template {SVGElement | HTMLElement} Moved
 * @param {Moved} element
 * @param {string[]} transforms
 * @param {boolean} isMoving
 */
export function move(element, transforms, isMoving) {
  element.style.transform = transforms[transforms.length - 1];
  if (isMoving && transforms.length > 1) {
    const frames = transforms.map((transform) => ({ transform, easing: "ease-in-out" }));
    element.animate(frames, 250 + 250 * (transforms.length - 1));
  }
  return element;
}

/** @param {number[]} point */
export function at([x, y]) {
  return `translate(${x}px, ${y}px)`;
}
