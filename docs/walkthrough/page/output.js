// Shows what the program has printed so far.
import { create, find } from "./dom.js";

/** @type {import("./run.js").Step[] | undefined} */
let stepsInOutput;

/**
 * Each step has a block of its own, so a step costs no more at the end of a long run.
 * @param {import("./run.js").Step[]} steps
 * @param {number} index
 */
export function showOutput(steps, index) {
  const output = find("#output");
  if (steps !== stepsInOutput) output.replaceChildren();
  stepsInOutput = steps;
  for (let count = output.childElementCount; count > index + 1; count--) output.lastChild?.remove();
  for (const { printed } of steps.slice(output.childElementCount, index + 1)) {
    // Several long lines are a table, such as the 100 game's board, and must not wrap.
    const isTable = /^.{60,}\n./.test(printed);
    output.append(create("div", isTable ? "table" : "", create("span", "", printed)));
  }
  // To the end, or to the start of what this step printed if that is more than fits.
  output.scrollTo(0, find("#output > :last-child").offsetTop);
}
