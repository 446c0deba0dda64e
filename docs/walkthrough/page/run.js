// Has the Rust, as WebAssembly, make a run. That happens in a worker, so nothing can freeze the page.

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
/** @typedef {{scenery: never, steps: Step[]}} Run */
/** @typedef {{error: string}} Refusal */
/**
 * @typedef {object} Exports Those of `src/exports.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => void} frames_make_room
 * @property {() => number} frames_address
 * @property {() => number} frames_answer
 */

const PATIENCE = 700;
/** How long a question may still keep the worker once it is overtaken. */
const GRACE = 50;
const TOO_SLOW = "This input takes too long for the page. Try a shorter one.";
const NO_WORKER = "This browser or site does not let the page make new runs.";

/** All that the worker does. Its first message is the module, and each later one a question. */
function serve() {
  /** @type {Exports} */
  let rust;
  onmessage = async ({ data }) => {
    try {
      if (typeof data !== "string") {
        rust = /** @type {never} */ ((await WebAssembly.instantiate(data)).instance.exports);
        return postMessage("{}");
      }
      const question = new TextEncoder().encode(data);
      rust.frames_make_room(question.length);
      new Uint8Array(rust.memory.buffer, rust.frames_address()).set(question);
      const length = rust.frames_answer();
      const answer = new Uint8Array(rust.memory.buffer, rust.frames_address(), length);
      postMessage(new TextDecoder().decode(answer));
    } catch {
      postMessage(null);
    }
  };
}

/** Stops waiting for the answer to the question that was sent last. */
let giveUp = () => {};

/**
 * The worker's answer, or null if it has failed or has taken too long.
 * @param {Worker} worker
 * @param {string | Uint8Array} message
 * @param {number} patience
 * @returns {Promise<string | null>}
 */
function send(worker, message, patience) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
    setTimeout(resolve, patience, null);
    if (typeof message === "string") giveUp = () => resolve(null);
    worker.postMessage(message);
  });
}

async function startWorker() {
  try {
    const text = atob(document.querySelector("#module")?.textContent ?? "");
    const worker = new Worker(URL.createObjectURL(new Blob([`(${serve})()`])));
    const module = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return (await send(worker, module, 30_000)) ? worker : null;
  } catch {
    return null;
  }
}

/** A worker that is free for the next question. */
let idle = startWorker();
let asked = 0;

/**
 * Asks in turn. A question that another has overtaken while it waited gets null.
 * @param {string} question
 * @returns {Promise<never | null>}
 */
function ask(question) {
  const [number, before] = [++asked, idle];
  setTimeout(giveUp, GRACE);
  const answered = before.then(async (worker) => {
    if (number !== asked) return { worker, answer: null };
    if (!worker) return { worker, answer: { error: NO_WORKER } };
    const text = await send(worker, question, PATIENCE);
    if (text) return { worker, answer: JSON.parse(text) };
    worker.terminate();
    return { worker: startWorker(), answer: { error: TOO_SLOW } };
  });
  idle = answered.then(({ worker }) => worker);
  return answered.then(({ answer }) => /** @type {never} */ (number === asked ? answer : null));
}

/**
 * The run, or why there is none; or null if something else has been asked for since.
 * @param {string} problem
 * @param {string} input
 * @returns {Promise<Run | Refusal | null>}
 */
export function makeRun(problem, input) {
  return ask(`${problem}\n${input}`);
}

/**
 * The rolls of a fresh duel in the 100 game, in the same way.
 * @returns {Promise<{input: string} | Refusal | null>}
 */
export function newDice() {
  return ask(`rolls\n${crypto.getRandomValues(new Uint32Array(1))[0]}`);
}
