// Decides whether a key is for the page, or for the control that has the focus.

/** @param {KeyboardEvent} event */
function isForAControl({ key, target }) {
  const controls = key === " " ? "textarea, select, button" : "textarea, select";
  return target instanceof Element && target.matches(controls);
}

/** @param {(key: string) => (() => void) | undefined} actionOf It gets the key in lower case. */
export function listenToKeys(actionOf) {
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true));
  // A control that was clicked would otherwise keep the focus, and take Space for another click.
  for (const [type, control] of Object.entries({ click: "button", change: "select" })) {
    addEventListener(type, ({ target }) => {
      if (isPointing && target instanceof Element)
        /** @type {HTMLElement | null} */ (target.closest(control))?.blur();
    });
  }
  addEventListener("keydown", (event) => {
    isPointing = false;
    if (event.key === "Escape" && event.target instanceof HTMLElement) event.target.blur();
    const action = actionOf(event.key.toLowerCase());
    if (action && !isForAControl(event) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
