// What a reader cannot see, read or tap in the step that is shown. This runs inside the page.

/** Each fault is its kind, the part of the page, and then details. It flips light and dark. */
export function faults() {
  /** @type {string[]} */
  const found = [];
  /** @param {string} selector */
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @param {string} kind @param {Element} it @param {string} [detail] */
  const report = (kind, it, detail = "") =>
    found.push(`${kind} in #${it.closest("[id]")?.id}: ${it.textContent?.slice(0, 50)} ${detail}`);
  /** @param {DOMRect} a @param {DOMRect} b */
  const holds = (a, b) =>
    b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  /** @param {Element} it */
  const boxOf = (it) => it.getBoundingClientRect();
  const root = document.documentElement;

  function checkView() {
    const view = new DOMRect(0, 0, root.clientWidth, boxOf(all("footer")[0]).top);
    view.height = Math.min(view.height, innerHeight);
    for (const pane of all(".code")) if (!pane.querySelector(".marked")) report("no mark", pane);
    for (const it of all("#sentence, #picture, .marked")) {
      const rooms = [view, boxOf(it.parentElement ?? it)];
      if (!it.checkVisibility() || !rooms.every((room) => holds(room, boxOf(it))))
        report("out of view", it);
    }
  }

  /** The first line that the step prints is in view, and each row of a table is one line. */
  function checkOutput() {
    const [printed] = all("#output > :last-child span");
    if (!printed.textContent) return;
    const [firstLine] = printed.getClientRects();
    const pane = boxOf(all("#output")[0]);
    const lowest = Math.min(pane.bottom, boxOf(all("footer")[0]).top, innerHeight);
    if (firstLine.top < pane.top - 2 || firstLine.bottom > lowest + 2)
      report("out of view", printed);

    const tops = new Set([...printed.getClientRects()].map((line) => Math.round(line.top)));
    const isBoard = printed.textContent.includes("(Start)");
    if (isBoard && tops.size > printed.textContent.split("\n").length) report("wrapped", printed);
  }

  /** Wherever lines are folded away between two marks, a `…` stands for them. */
  function checkGaps() {
    for (const it of all(".folded > .marked ~ div:not(.marked) + *:is(.marked, .gap)")) {
      if (it.textContent !== "…" || !it.checkVisibility()) report("no gap", it);
    }
  }

  function checkPanes() {
    if (root.scrollWidth > root.clientWidth) report("cut off", root);
    for (const it of all("main > :not(#picture), main pre, button, #place")) {
      const isTooTall = !it.matches("pre") && it.scrollHeight > it.clientHeight + 1;
      // Where the board has no room, it scrolls sideways.
      const mayScroll = it.matches("#output") && it.clientWidth < 550;
      const isTooWide = !mayScroll && it.scrollWidth > it.clientWidth + 1;
      if (isTooTall || isTooWide) report("cut off", it);
    }
  }

  function checkControls() {
    for (const it of all("button, select, input, textarea, a")) {
      const { width, height } = boxOf(it);
      if (it.checkVisibility() && Math.min(width, height) < 44) report("small control", it);
    }
  }

  /** @param {Element} it */
  const hasWords = (it) => [...it.childNodes].some((child) => child.nodeValue?.trim());
  // Most lines of a long output are out of sight, and all look alike.
  const texts = all(
    "body :not(script, option, .task *, #output *), #output > :nth-last-child(-n + 3) *",
  )
    .filter((it) => hasWords(it) || it.matches("select, textarea"))
    .filter((it) => it.checkVisibility({ visibilityProperty: true }));

  /** @param {Element} it */
  function checkText(it) {
    const matrix = it instanceof SVGGraphicsElement ? it.getScreenCTM() : null;
    const scale = matrix ? Math.hypot(matrix.c, matrix.d) : 1;
    const size = parseFloat(getComputedStyle(it).fontSize) * scale;
    if (size < 11.95) report("small text", it, `(${size.toFixed(1)} px)`);
    const frame = it.closest("svg");
    if (frame && ![frame, all("#picture")[0]].every((room) => holds(boxOf(room), boxOf(it))))
      report("cut off", it);
  }

  /**
   * What is painted under a text, nearest first.
   * @param {Element} it
   */
  function layersUnder(it) {
    const layers = [];
    if (it instanceof SVGElement) {
      const { x, y, width, height } = boxOf(it);
      const hit = document.elementsFromPoint(x + width / 2, y + height / 2);
      const below = hit.slice(hit.indexOf(it) + 1);
      layers.push(...below.filter((shape) => shape instanceof SVGGeometryElement));
    }
    for (let up = it; up.parentElement; up = up.parentElement)
      if (up instanceof HTMLElement) layers.push(up);
    return [...layers, root];
  }

  /** @param {number[]} colour */
  function luminance(colour) {
    const [r, g, b] = colour.map((it) =>
      it < 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  }

  /**
   * WCAG's ratio, which must be 4.5 for ordinary text.
   * @param {Element[][]} stacks Each text, and then its layers.
   */
  function checkContrast(stacks) {
    /** @type {Map<Element, number[]>} */
    const known = new Map();
    /** Red, green, blue and alpha, from 0 to 1. @param {Element} it @param {boolean} isText */
    const paint = (it, isText) => {
      const style = getComputedStyle(it);
      const isShape = it instanceof SVGElement;
      const colour = isShape ? style.fill : isText ? style.color : style.backgroundColor;
      const [r, g, b, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [0, 0, 0, 0];
      let opacity = alpha * Number(style.opacity) * (isShape ? Number(style.fillOpacity) : 1);
      for (let up = it.parentElement; up?.matches("g"); up = up.parentElement)
        opacity *= Number(getComputedStyle(up).opacity);
      return [...[r, g, b].map((part) => (colour.startsWith("rgb") ? part / 255 : part)), opacity];
    };
    /** @param {number[]} top @param {Element[]} layers @returns {number[]} */
    const over = (top, [next, ...rest]) => {
      if (top[3] === 1 || !next) return top;
      if (!known.has(next)) known.set(next, paint(next, false));
      const under = over(known.get(next) ?? [], rest);
      return [0, 1, 2].map((n) => top[n] * top[3] + under[n] * (1 - top[3]));
    };
    for (const [text, ...layers] of stacks) {
      const [a, b] = [paint(text, true), [0, 0, 0, 0]].map(
        (it) => luminance(over(it, layers)) + 0.05,
      );
      const ratio = Math.max(a / b, b / a);
      if (ratio < 4.5)
        report("faint text", text, `(${ratio.toFixed(1)}, ${root.style.colorScheme})`);
    }
  }

  for (const animation of document.getAnimations()) animation.finish();
  checkView();
  checkOutput();
  checkGaps();
  checkPanes();
  if (innerWidth <= 400) checkControls();
  texts.forEach(checkText);
  const stacks = texts.map((it) => [it, ...layersUnder(it)]);
  checkContrast(stacks);
  root.style.colorScheme = root.style.colorScheme === "dark" ? "light" : "dark";
  checkContrast(stacks);
  return found;
}
