// What the controls do.
import { linkTo, pushAddress, readAddress, replaceAddress } from "./address.js";
import { copyLink } from "./copy.js";
import { create, find } from "./dom.js";
import { keepMessageInView, OWN_TEXT, showEditor } from "./editor.js";
import { listenToKeys } from "./keys.js";
import { newDice } from "./run.js";
import { showTab } from "./step.js";
import { Tab } from "./tab.js";

const PACE = 1400;

/** @type {import("./tab.js").Problem[]} */
const problems = JSON.parse(find("#data").textContent ?? "");
const tabs = problems.map((problem) => new Tab(problem, showLateAnswer));
let openTab = tabs[0];
let isOnTask = false;
let playTimer = 0;

function showPage() {
  document.title = `${openTab.problem.title}, step by step`;
  tabs.forEach((tab, n) => {
    const isOpen = tab === openTab;
    find("#problems").children[n].ariaCurrent = isOpen ? "page" : null;
    find(`#task-${tab.problem.name}`).hidden = !(isOnTask && isOpen);
  });
  find("#task").ariaPressed = String(isOnTask);
  find("main").hidden = find("footer").hidden = isOnTask;
  find("#copied").togglePopover(false);
  replaceAddress(linkTo(openTab, isOnTask));
  if (isOnTask) return;
  showEditor(openTab);
  showTab(openTab);
}

function showLateAnswer() {
  showPage();
  keepMessageInView();
}

/** @param {boolean} isOn */
function setPlaying(isOn) {
  clearTimeout(playTimer);
  playTimer = isOn ? window.setTimeout(playOn, PACE) : 0;
  find("#play").textContent = isOn ? "Pause" : "Play";
}

function playOn() {
  goToStep(openTab.isAtEnd ? 0 : openTab.index + 1);
  setPlaying(!openTab.isAtEnd);
}

/** @param {number} index */
function goToStep(index) {
  setPlaying(false);
  openTab.index = index;
  showPage();
}

/**
 * Goes to the next step of a kind. After the last comes the first again.
 * @param {(step: import("./run.js").Step) => boolean} isWanted
 */
function skipTo(isWanted) {
  const { steps, index } = openTab;
  const found = steps.flatMap((step, at) => (isWanted(step) ? [at] : []));
  goToStep(found.find((at) => at > index) ?? found[0] ?? index);
}

/** @param {Tab} tab */
function chooseTab(tab) {
  setPlaying(false);
  openTab = tab;
  showPage();
}

function followTyping() {
  openTab.ownText = find("#input").value;
  openTab.enter(openTab.ownText);
  chooseTab(openTab);
  keepMessageInView();
}

/**
 * Puts a text in the box, and goes to its first step.
 * @param {string} text
 */
function startOn(text) {
  openTab.enter(text);
  openTab.wanted = 1;
  chooseTab(openTab);
}

function chooseExample() {
  const choice = find("#examples").value;
  startOn(choice === OWN_TEXT ? (openTab.ownText ?? "") : choice);
}

/** @param {string} url */
function followLink(url) {
  const { name, place, input } = readAddress(url);
  isOnTask = place === "task";
  const tab = tabs.find(({ problem }) => problem.name === name);
  if (!tab) return chooseTab(openTab);

  const text = input ?? tab.problem.input;
  if (text !== tab.text) {
    tab.enter(text);
    if (input !== null && !tab.example) tab.ownText = text;
  }
  if (!isOnTask) tab.wanted = Number(place) || 1;
  chooseTab(tab);
}

/**
 * On a phone, whoever has typed is scrolled down to the box, and would step unseen. Someone who has
 * unfolded the code has scrolled there to read it.
 * @param {Event} event
 */
function scrollToStep({ target }) {
  if (target !== find("#copy") && !find("main").classList.contains("unfolded")) scrollTo(0, 0);
}

function toggleFolding() {
  const isUnfolded = find("main").classList.toggle("unfolded");
  for (const button of document.querySelectorAll(".code button"))
    button.textContent = isUnfolded ? "Less" : "More";
  showPage();
}

/** By the id of their button. */
const ACTIONS = {
  back: () => goToStep(openTab.index - 1),
  next: () => goToStep(openTab.index + 1),
  play: () => (playTimer ? setPlaying(false) : playOn()),
  answer: () => skipTo((step) => step.isAnswer),
  deepest: () => skipTo((step) => step.depth > 0),
  dice: () => {
    const dice = newDice();
    if ("input" in dice) startOn(dice.input);
    else find("#message").textContent = dice.error;
  },
  copy: () => {
    setPlaying(false);
    copyLink(linkTo(openTab, false));
  },
  task: () => {
    pushAddress(linkTo(openTab, isOnTask), linkTo(openTab, !isOnTask));
    isOnTask = !isOnTask;
    chooseTab(openTab);
  },
  theme: () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
  },
};
/** @type {Record<string, () => void>} */
const PAGE_KEYS = { r: ACTIONS.task, t: ACTIONS.theme };
/** @type {Record<string, () => void>} Page Up and Page Down are what a presenter's clicker sends. */
const STEP_KEYS = {
  arrowleft: ACTIONS.back,
  pageup: ACTIONS.back,
  arrowright: ACTIONS.next,
  pagedown: ACTIONS.next,
  " ": ACTIONS.play,
  a: ACTIONS.answer,
  d: ACTIONS.deepest,
  home: () => goToStep(0),
  end: () => goToStep(Infinity),
};

tabs.forEach((tab, n) => {
  const button = find("#problems").appendChild(create("button", "", tab.problem.title));
  button.onclick = PAGE_KEYS[n + 1] = () => chooseTab(tab);
});
for (const [id, action] of Object.entries(ACTIONS)) find(`#${id}`).onclick = action;
find("#c button").onclick = find("#rust button").onclick = toggleFolding;
find("#slider").oninput = () => goToStep(Number(find("#slider").value));
find("footer").onclick = find("footer").oninput = scrollToStep;
find("#input").oninput = followTyping;
find("#examples").onchange = chooseExample;
listenToKeys((key) => PAGE_KEYS[key] ?? (isOnTask ? undefined : STEP_KEYS[key]));
addEventListener("hashchange", ({ newURL }) => followLink(newURL));
addEventListener("resize", showPage);
visualViewport?.addEventListener("resize", keepMessageInView);

if (!problems[0].spots) {
  for (const element of document.querySelectorAll(".code, #note")) element.remove();
}
find("main").className = problems[0].spots ? "with-code" : "";
find("#blocked").remove();
find("header").hidden = false;
followLink(location.href);
