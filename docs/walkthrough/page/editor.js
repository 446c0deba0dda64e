// Shows the input box, with its examples, and its error or note.
import { find } from "./dom.js";

// In the list of examples, an example's value is its input. These are the two other values.
export const OWN_TEXT = "own";
const NEW_DICE = "dice";

/** @type {import("./tab.js").Problem | undefined} */
let problemInEditor;

/** @param {import("./tab.js").Problem} problem */
function setUpEditor({ name, examples, input }) {
  const options = examples.map((example) => new Option(example.name, example.input));
  options.push(new Option("Your own", OWN_TEXT));
  // This one only names what is in the box. The button makes the dice.
  const dice = Object.assign(new Option("New dice", NEW_DICE), { disabled: true, hidden: true });

  const hasDice = name === "hundred_game";
  if (hasDice) options.push(dice);
  find("#dice").hidden = !hasDice;
  find("#examples").replaceChildren(...options);
  find("#input").placeholder = input ? "" : "This run's input is too long to show. Type another.";
}

/** @param {import("./tab.js").Tab} tab */
export function showEditor({ problem, text, ownText, example, run, error }) {
  if (problem !== problemInEditor) setUpEditor(problem);
  problemInEditor = problem;

  find(`#examples [value="${OWN_TEXT}"]`).disabled = ownText === null;
  find("#examples").value = example?.input ?? (text === ownText ? OWN_TEXT : NEW_DICE);

  const input = find("#input");
  if (input.value !== text) input.value = text;
  input.ariaInvalid = String(error !== "");

  // A screen reader would read out a message that is written again.
  const message = run ? (run.note ?? "") : error || "Working on this input…";
  if (find("#message").textContent !== message) find("#message").textContent = message;
}

/** Whoever types must see the message, even if a keyboard has taken half of the screen. */
export function keepMessageInView() {
  const isTyping = document.activeElement === find("#input");
  if (!isTyping || !find("#message").textContent) return;
  find("#editor").scrollIntoView({ block: "nearest" });
  find("#message").scrollIntoView({ block: "nearest" });
}
