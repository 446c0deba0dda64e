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
    output.append(
      create("div", /^.{60}/m.test(printed) ? "wide" : "", create("span", "", printed)),
    );
  }
  // To the end, or to the start of what this step printed if that is more than fits.
  output.scrollTop = find("#output > :last-child").offsetTop;
}
