// The address: `#problem/step` or `#problem/task`, then `?input=…` unless the page opens on that input.

/** @typedef {{name: string, place: string, input: string | null}} Address */

/** Browsers refuse an address that changes as often as a held key repeats. */
const ADDRESS_DELAY = 150;
let addressTimer = 0;

/**
 * @param {string} url
 * @returns {Address}
 */
export function readAddress(url) {
  const [, name = "", place = "", query] = url.match(/#([^/?]*)\/?([^?]*)(.*)/) ?? [];
  return { name, place, input: new URLSearchParams(query).get("input") };
}

/**
 * Puts it in the address bar soon, and gives it as a link.
 * @param {Address} address
 */
export function writeAddress({ name, place, input }) {
  const query = input === null ? "" : `?${new URLSearchParams({ input })}`;
  // In a `srcdoc` frame, a bare `#…` would mean the page around the frame.
  const url = `${location.href.split("#")[0]}#${name}/${place}${query}`;
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => {
    try {
      history.replaceState(null, "", url);
    } catch {
      // Some frames may not change their address, and nobody sees it there.
    }
  }, ADDRESS_DELAY);
  return url;
}
