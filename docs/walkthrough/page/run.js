// Has the Rust, as WebAssembly, make a run. Some sites allow no worker, so that happens right here,
// and the page stands still meanwhile. A run that takes too long is therefore broken off.

/**
 * @typedef {object} Step
 * @property {number} spot Which of the problem's spots it marks.
 * @property {string} sentence
 * @property {never} picture Only the problem's own script looks into it.
 * @property {string} printed
 * @property {number} leftOut How many steps are left out just before this one.
 * @property {boolean} isAnswer
 * @property {number} depth That of a call which calls no further, and otherwise 0.
 */
/** @typedef {{scenery: never, steps: Step[], note: string | null}} Run */
/** @typedef {{error: string}} Refusal */
/**
 * @typedef {object} Exports Those of `src/exports.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} frames_make_room
 * @property {() => number} frames_address
 * @property {() => number} frames_answer
 */

const BLOCKED =
  "This browser or site does not let the page make new runs. Save the page, and open that file.";

/** @type {WebAssembly.Module | undefined} */
let compiledRust;
/** @type {Exports | null} */
let rust = null;
let deadline = 0;

/** The Rust calls this now and then. */
function stopIfTooSlow() {
  if (performance.now() > deadline) throw new Error("too slow");
}

/** The Rust's functions, or null if the site forbids WebAssembly. */
function startRust() {
  try {
    if (!compiledRust) {
      const text = atob(document.querySelector("#module")?.textContent ?? "");
      compiledRust = new WebAssembly.Module(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
    }
    const imports = { page: { stop_if_too_slow: stopIfTooSlow } };
    return /** @type {Exports} */ (new WebAssembly.Instance(compiledRust, imports).exports);
  } catch {
    return null;
  }
}

/**
 * The Rust's answer, or null if it was broken off.
 * @param {string} question
 * @param {number} patience In milliseconds.
 */
function ask(question, patience) {
  rust ??= startRust();
  if (!rust) return { error: BLOCKED };

  deadline = performance.now() + patience;
  try {
    const bytes = new TextEncoder().encode(question);
    rust.frames_make_room(bytes.length);
    new Uint8Array(rust.memory.buffer, rust.frames_address()).set(bytes);
    const length = rust.frames_answer();
    const answer = new Uint8Array(rust.memory.buffer, rust.frames_address(), length);
    return JSON.parse(new TextDecoder().decode(answer));
  } catch {
    // Its memory is left in the middle of the work, so the next question starts it afresh.
    rust = null;
    return null;
  }
}

/**
 * The run, or why there is none; or null if it takes longer than `patience`.
 * @param {string} problem
 * @param {string} input
 * @param {number} patience In milliseconds.
 * @returns {Run | Refusal | null}
 */
export function makeRun(problem, input, patience) {
  return ask(`${problem}\n${input}`, patience);
}

/**
 * The rolls of a fresh duel in the 100 game.
 * @returns {{input: string} | Refusal}
 */
export function newDice() {
  return ask(`rolls\n${crypto.getRandomValues(new Uint32Array(1))[0]}`, Infinity);
}
