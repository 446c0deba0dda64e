// Finds and makes the page's elements.

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLInputElement & HTMLAnchorElement} */ (document.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children A string stays text, whatever it holds.
 */
export function create(tag, className, ...children) {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}
