// The controls, and everything around the picture.
import { showCode } from "./code.js";
import { drawDiceMap } from "./dice_map.js";
import { drawDieTipping } from "./die_tipping.js";
import { drawFindOperations } from "./find_operations.js";
import { drawHundredGame } from "./hundred_game.js";

/** @typedef {import("./code.js").Listing} Code */
/** @typedef {{heading: string, note: string, c: Code, rust: Code}} Spot */
/**
 * @typedef {object} Step
 * @property {number} spot
 * @property {string} sentence
 * @property {never} picture Only the problem's own script looks into it.
 * @property {string} printed
 * @property {number} leftOut How many steps are left out just before this one.
 * @property {boolean} isAnswer
 * @property {number} depth That of a call which calls no further, and otherwise 0.
 */
/** @typedef {{name: keyof DRAW, title: string, spots: Spot[], scenery: never, steps: Step[]}} Film */

const DRAW = {
  dice_map: drawDiceMap,
  die_tipping: drawDieTipping,
  find_operations: drawFindOperations,
  hundred_game: drawHundredGame,
};
const PACE = 1400;

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLInputElement & HTMLAnchorElement} */ (document.querySelector(selector));
}

/** @type {Film[]} */
const films = JSON.parse(find("#data").textContent ?? "").map((it) => ({ ...it, ...it.run }));
let [film, index, timer] = [films[0], 0, 0];

/** @param {string} textContent */
function marked(textContent) {
  return Object.assign(document.createElement("mark"), { textContent });
}

/**
 * Each step's number in the whole run, which also counts the steps that are left out.
 * @param {Film} film
 */
function numbers({ steps }) {
  let number = 0;
  return steps.map((step) => (number += step.leftOut + 1));
}

/** @param {number} wanted */
function show(wanted) {
  const { name, steps, spots, scenery } = film;
  const target = Math.max(0, Math.min(wanted, steps.length - 1));
  const step = steps[target];
  const mayMove =
    target === index + 1 &&
    !step.leftOut &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
  index = target;

  find("#picture").replaceChildren(
    ...DRAW[name](step.picture, scenery, mayMove ? steps[index - 1].picture : undefined),
  );
  const gap = step.leftOut
    ? [marked(`${step.leftOut.toLocaleString("en")} steps are left out`)]
    : [];
  find("#sentence").replaceChildren(...gap, step.sentence);
  const { heading, note, c, rust } = spots[step.spot];
  find("#note").innerHTML = `<b>${heading}.</b> ${note}`; // from our own pages, never from the input
  showCode(find("#c pre"), c);
  showCode(find("#rust pre"), rust);
  const output = find("#output");
  output.replaceChildren(
    steps
      .slice(0, index)
      .map((it) => it.printed)
      .join(""),
    marked(step.printed),
  );
  output.classList.toggle("wide", /.{56}.*\s*$/.test(output.textContent?.slice(-200) ?? ""));
  output.scrollTop = output.scrollHeight;

  const all = numbers(film);
  const href = `#${name}/${all[index]}`;
  Object.assign(find("#slider"), {
    max: steps.length - 1,
    value: index,
    ariaValueText: `step ${all[index]}`,
  });
  Object.assign(find("#link"), { href, textContent: `Step ${all[index]} of ${all.at(-1)}` });
  find("#back").ariaDisabled = String(index === 0);
  find("#next").ariaDisabled = String(index === steps.length - 1);
  find("#deepest").hidden = steps.every((it) => !it.depth);
  [...find("#problems").children].forEach(
    (tab, n) => (tab.ariaCurrent = films[n] === film ? "page" : null),
  );
  history.replaceState(null, "", href);
  if (index === steps.length - 1) play(false);
}

/** @param {boolean} isOn */
function play(isOn) {
  clearInterval(timer);
  timer = isOn ? window.setInterval(() => show(index + 1), PACE) : 0;
  find("#play").textContent = isOn ? "Pause" : "Play";
  if (isOn) show((index + 1) % film.steps.length);
}

/** @param {number} wanted */
function go(wanted) {
  play(false);
  show(wanted);
}

/**
 * Goes to the next step of a kind. After the last comes the first again.
 * @param {(step: Step) => boolean} isWanted
 */
function skipTo(isWanted) {
  const found = film.steps.flatMap((step, at) => (isWanted(step) ? [at] : []));
  go(found.find((at) => at > index) ?? found[0] ?? index);
}

function followLink() {
  const [name, number] = location.hash.slice(1).split("/");
  film = films.find((it) => it.name === name) ?? film;
  index = Math.max(
    0,
    numbers(film).findIndex((it) => it >= Number(number)),
  );
  go(index);
}

const ACTIONS = {
  back: () => go(index - 1),
  next: () => go(index + 1),
  play: () => play(!timer),
  answer: () => skipTo((step) => step.isAnswer),
  deepest: () => skipTo((step) => step.depth > 0),
  theme: () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  },
};
/** @type {Record<string, () => void>} Page Up and Page Down are what a presenter's clicker sends. */
const KEYS = {
  arrowleft: ACTIONS.back,
  pageup: ACTIONS.back,
  arrowright: ACTIONS.next,
  pagedown: ACTIONS.next,
  " ": ACTIONS.play,
  a: ACTIONS.answer,
  d: ACTIONS.deepest,
  t: ACTIONS.theme,
  home: () => go(0),
  end: () => go(Infinity),
};

films.forEach(({ name, title }, n) => {
  find("#problems").append(
    Object.assign(document.createElement("a"), { href: `#${name}`, textContent: title }),
  );
  KEYS[n + 1] = () => (location.hash = name);
});
for (const [id, action] of Object.entries(ACTIONS))
  find(`#${id}`).addEventListener("click", action);
find("#slider").addEventListener("input", () => go(Number(find("#slider").value)));
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const isForAButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (action && !isForAButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
followLink();
