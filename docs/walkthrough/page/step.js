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

/** @type {import("./run.js").Step | undefined} */
let stepInView;

/** @param {import("./tab.js").Tab} tab */
export function showStep({ problem, run: { scenery, steps }, index, numbers, isAtEnd }) {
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
  find("#picture").replaceChildren(...DRAW[problem.name](step.picture, scenery, before));
  if (problem.spots) showCode(problem.spots[step.spot]);
  showOutput(steps, index);

  const ariaValueText = `Step ${numbers[index]} of ${numbers.at(-1)}`;
  Object.assign(find("#slider"), { max: steps.length - 1, value: index, ariaValueText });
  find("#link").textContent = ariaValueText;
  find("#back").ariaDisabled = String(index === 0);
  find("#next").ariaDisabled = String(isAtEnd);
  find("#deepest").hidden = steps.every(({ depth }) => !depth);
}
