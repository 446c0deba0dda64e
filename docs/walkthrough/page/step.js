// Shows a tab's step: the sentence, the picture, the code, the output and the place in the run.
import { showCode } from "./code.js";
import { drawDiceMap } from "./dice_map.js";
import { drawDieTipping } from "./die_tipping.js";
import { create, find } from "./dom.js";
import { drawFindOperations } from "./find_operations.js";
import { drawHundredGame } from "./hundred_game.js";
import { showOutput } from "./output.js";

const DRAW = {
  dice_map: drawDiceMap,
  die_tipping: drawDieTipping,
  find_operations: drawFindOperations,
  hundred_game: drawHundredGame,
};

const WHAT_TO_DO = "Change the input in its box, or choose an example there.";

/** @type {import("./run.js").Step | undefined} */
let stepInView;

/** @param {import("./tab.js").Tab} tab */
export function showTab(tab) {
  if (tab.run) showStep(tab, tab.run);
  else showNoRun(tab.error);
  showControls(tab);
}

/**
 * Takes the earlier run off the screen, and says why there is none for the text in the box.
 * @param {string} error
 */
function showNoRun(error) {
  stepInView = undefined;
  const heading = create("mark", "", error ? "This input has no run." : "Working on this input…");
  find("#sentence").replaceChildren(create("span", "", heading, " ", error));
  for (const pane of document.querySelectorAll("#picture, #note, main pre")) pane.replaceChildren();
  if (error) find("#picture").append(create("p", "", WHAT_TO_DO));
}

/**
 * @param {import("./tab.js").Tab} tab
 * @param {import("./run.js").Run} run
 */
function showStep({ problem, index }, { scenery, steps }) {
  const step = steps[index];
  const mayMove =
    stepInView === steps[index - 1] &&
    !step.leftOut &&
    !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const before = mayMove ? stepInView?.picture : undefined;
  stepInView = step;

  const count = step.leftOut === 1 ? "1 step is" : `${step.leftOut.toLocaleString("en")} steps are`;
  const gap = step.leftOut ? [create("mark", "", `${count} left out`), " "] : [];
  find("#sentence").replaceChildren(create("span", "", ...gap, step.sentence));
  const picture = DRAW[problem.name](step.picture, scenery, before, problem.spots !== null);
  find("#picture").replaceChildren(...picture);
  if (problem.spots) showCode(problem.spots[step.spot]);
  showOutput(steps, index);
}

/** @param {import("./tab.js").Tab} tab */
function showControls({ run, steps, index, numbers, isAtEnd }) {
  const place = run ? `Step ${numbers[index]} of ${numbers.at(-1)}` : "No steps";
  find("#place").textContent = place;
  const slider = { max: steps.length - 1, value: index, ariaValueText: place, disabled: !run };
  Object.assign(find("#slider"), slider);

  find("#back").ariaDisabled = String(index <= 0);
  find("#next").ariaDisabled = String(isAtEnd);
  find("#play").ariaDisabled = String(!run);
  find("#answer").ariaDisabled = String(!steps.some(({ isAnswer }) => isAnswer));
  find("#deepest").hidden = !steps.some(({ depth }) => depth > 0);
}
