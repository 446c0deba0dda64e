// What the page remembers of one problem: the text in its box, its last good run, and the step.
import { makeRun } from "./run.js";

/** @typedef {import("./run.js").Run} Run */
/**
 * @typedef {object} Problem As `src/page.rs` writes it.
 * @property {"dice_map" | "die_tipping" | "find_operations" | "hundred_game"} name
 * @property {string} title
 * @property {{name: string, input: string}[]} examples
 * @property {string} input What the page opens on. It is empty if it was too long for the box.
 * @property {Run} run That of this input.
 * @property {import("./code.js").Spot[] | null} spots Null in a page with no code.
 */

const LONGEST_INPUT = 1 << 16;
const TOO_LONG = "This input is too long for the page, which takes 65,536 characters.";

export class Tab {
  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    /** What the box holds. */
    this.text = problem.input;
    /** Why that text has no run. */
    this.error = "";
    /** The last text that had a run. */
    this.input = problem.input;
    this.run = problem.run;
    /** The number of the step to show. It may lie beyond a run that is being typed. */
    this.wanted = 1;
  }

  /** Each step's number in the whole run, which also counts the steps that are left out. */
  get numbers() {
    let number = 0;
    return this.run.steps.map((step) => (number += step.leftOut + 1));
  }

  get index() {
    const found = this.numbers.findIndex((number) => number >= this.wanted);
    return found < 0 ? this.run.steps.length - 1 : found;
  }

  /** Whoever goes to the last step stays on the last, and sees the answer follow the input. */
  set index(index) {
    this.wanted = index < this.run.steps.length - 1 ? this.numbers[Math.max(0, index)] : Infinity;
  }

  get isAtEnd() {
    return this.index === this.run.steps.length - 1;
  }

  /**
   * Takes a new text, and in time its run or its error.
   * @param {string} text
   */
  async enter(text) {
    this.text = text;
    const answer = await this.#answerTo(text);
    if (!answer || text !== this.text) return;
    if ("error" in answer) this.error = answer.error;
    else [this.error, this.input, this.run] = ["", text, answer];
  }

  /** @param {string} text */
  #answerTo(text) {
    if (text === this.input) return this.run;
    if (text === this.problem.input) return this.problem.run;
    return text.length > LONGEST_INPUT ? { error: TOO_LONG } : makeRun(this.problem.name, text);
  }
}
