// What the page remembers of one problem: the text in its box, the run of that text, and the step.
// A tab never holds the run of another text, so the page cannot show one.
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

export const LONGEST_INPUT = 1 << 16;
const TOO_LONG = "This input is too long for the page, which takes 65,536 characters.";
const TOO_SLOW = "This input takes too long for the page. Try a shorter one.";

// A run gets little time at each key. If it needs more, it gets that in a pause of the typing.
// All three are in milliseconds.
const PATIENCE_AT_A_KEY = 40;
const PAUSE = 400;
const PATIENCE_IN_A_PAUSE = 700;

export class Tab {
  #pauseTimer = 0;

  /**
   * @param {Problem} problem
   * @param {() => void} onLateAnswer It is called when a slow run is ready, or is refused.
   */
  constructor(problem, onLateAnswer) {
    this.problem = problem;
    this.onLateAnswer = onLateAnswer;
    /** What the box holds. */
    this.text = problem.input;
    /** @type {Run | null} That of this text. */
    this.run = problem.run;
    /** Why there is no run. It is empty while one is still being made. */
    this.error = "";
    /** What the user typed last, or null. An example or new dice in the box leave it alone. */
    this.ownText = this.example ? null : problem.input;
    /** The number of the step to show. It may lie beyond a run that is being typed. */
    this.wanted = 1;
  }

  /** The named example that the box holds, if it holds one. */
  get example() {
    return this.problem.examples.find(({ input }) => input.trim() === this.text.trim());
  }

  get steps() {
    return this.run?.steps ?? [];
  }

  /** Each step's number in the whole run, which also counts the steps that are left out. */
  get numbers() {
    let number = 0;
    return this.steps.map((step) => (number += step.leftOut + 1));
  }

  get index() {
    const found = this.numbers.findIndex((number) => number >= this.wanted);
    return found < 0 ? this.steps.length - 1 : found;
  }

  /** Whoever goes to the last step stays on the last, and sees the answer follow the input. */
  set index(index) {
    if (!this.run) return;
    this.wanted = index < this.steps.length - 1 ? this.numbers[Math.max(0, index)] : Infinity;
  }

  get isAtEnd() {
    return this.index === this.steps.length - 1;
  }

  /**
   * Takes a new text. Its run or its error is there at once, or else after a pause.
   * @param {string} text
   */
  enter(text) {
    if (text === this.text) return;
    clearTimeout(this.#pauseTimer);
    this.text = text;

    const answer = this.#answerWithin(PATIENCE_AT_A_KEY);
    this.#take(answer ?? { error: "" });
    if (answer) return;

    this.#pauseTimer = window.setTimeout(() => {
      this.#take(this.#answerWithin(PATIENCE_IN_A_PAUSE) ?? { error: TOO_SLOW });
      this.onLateAnswer();
    }, PAUSE);
  }

  /** @param {number} patience */
  #answerWithin(patience) {
    if (this.text === this.problem.input) return this.problem.run;
    if (this.text.length > LONGEST_INPUT) return { error: TOO_LONG };
    return makeRun(this.problem.name, this.text, patience);
  }

  /** @param {Run | import("./run.js").Refusal} answer */
  #take(answer) {
    this.run = "error" in answer ? null : answer;
    this.error = "error" in answer ? answer.error : "";
  }
}
