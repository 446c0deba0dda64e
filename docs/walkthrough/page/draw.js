// What all pictures are made of. A picture is 380 by 270 units, and a unit is about a pixel
// on a phone.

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

/**
 * A whole picture.
 * @param {Node[]} children
 */
export function canvas(...children) {
  const scene = Object.assign(document.createElement("div"), { className: "scene" });
  scene.append(shape("svg", { viewBox: "0 0 380 270" }, ...children));
  return scene;
}

/** The least size of any text. */
export const SMALL = 12.5;
const SANS = "system-ui, sans-serif";
const RULER = document.createElement("canvas").getContext("2d");

/**
 * How wide a label would be.
 * @param {string | number} words
 * @param {number} size
 * @param {Attributes} [more]
 */
export function widthOf(words, size, more = {}) {
  if (!RULER) return 0.7 * size * String(words).length;
  RULER.font = `${more["font-weight"] ?? 400} 100px ${more["font-family"] ?? SANS}`;
  return (RULER.measureText(String(words)).width * size) / 100;
}

/**
 * Text around a point. If it would be wider than `most`, it shrinks to `SMALL`, and is then cut.
 * @param {number} x
 * @param {number} y
 * @param {string | number} words
 * @param {number} size
 * @param {Attributes} [more]
 * @param {number} [most]
 */
export function label(x, y, words, size, more = {}, most = Infinity) {
  let text = String(words);
  if (most < Infinity) {
    size = Math.max(SMALL, Math.min(size, most / widthOf(text, 1, more)));
    while (text.length > 2 && widthOf(text, size, more) > most + 0.5)
      text = `${text.slice(0, -2)}…`;
  }
  const look = { "font-size": size, "font-family": SANS, fill: "ink", ...more };
  return shape("text", { x, y, ...look }, text);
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
