// What the controls do.
import { readAddress, writeAddress } from "./address.js";
import { create, find } from "./dom.js";
import { showEditor } from "./editor.js";
import { listenToKeys } from "./keys.js";
import { newDice } from "./run.js";
import { showStep } from "./step.js";
import { Tab } from "./tab.js";

const PACE = 1400;

/** @type {import("./tab.js").Problem[]} */
const problems = JSON.parse(find("#data").textContent ?? "");
const tabs = problems.map((problem) => new Tab(problem));
let [openTab, isOnTask, playTimer] = [tabs[0], false, 0];

function showPage() {
  const { problem, input, numbers, index } = openTab;
  document.title = `${problem.title}, step by step`;
  tabs.forEach((tab, n) => {
    const isOpen = tab === openTab;
    find("#problems").children[n].ariaCurrent = isOpen ? "page" : null;
    find(`#task-${tab.problem.name}`).hidden = !(isOnTask && isOpen);
  });
  find("#task").ariaPressed = String(isOnTask);
  find("main").hidden = find("footer").hidden = isOnTask;
  find("#link").href = writeAddress({
    name: problem.name,
    place: isOnTask ? "task" : String(numbers[index]),
    input: input === problem.input ? null : input,
  });
  if (isOnTask) return;
  showEditor(openTab);
  showStep(openTab);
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
  const { run, index } = openTab;
  const found = run.steps.flatMap((step, at) => (isWanted(step) ? [at] : []));
  goToStep(found.find((at) => at > index) ?? found[0] ?? index);
}

/**
 * @param {string} text
 * @param {number} [wanted] The number of the step to show.
 */
async function enterText(text, wanted = openTab.wanted) {
  setPlaying(false);
  openTab.wanted = wanted;
  await openTab.enter(text);
  showPage();
}

/** @param {Tab} tab */
function chooseTab(tab, text = tab.text, wanted = tab.wanted) {
  openTab = tab;
  enterText(text, wanted);
  showPage();
}

/** @param {string} url */
function followLink(url) {
  const { name, place, input } = readAddress(url);
  const tab = tabs.find(({ problem }) => problem.name === name);
  isOnTask = place === "task";
  if (tab) chooseTab(tab, input ?? tab.problem.input, Number(place) || 1);
  else chooseTab(openTab);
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
  dice: async () => {
    const [tab, dice] = [openTab, await newDice()];
    if (!dice || tab !== openTab) return;
    if ("input" in dice) enterText(dice.input, 1);
    else showEditor(Object.assign(tab, dice));
  },
  task: () => {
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
find("#input").oninput = () => enterText(find("#input").value);
find("#examples").onchange = () => enterText(find("#examples").value, 1);
listenToKeys((key) => PAGE_KEYS[key] ?? (isOnTask ? undefined : STEP_KEYS[key]));
addEventListener("hashchange", ({ newURL }) => followLink(newURL));
addEventListener("resize", showPage);

if (!problems[0].spots) {
  for (const element of document.querySelectorAll(".code, #note")) element.remove();
}
find("main").className = problems[0].spots ? "with-code" : "";
find("#blocked").remove();
find("header").hidden = false;
followLink(location.href);
