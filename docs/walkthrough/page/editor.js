// Shows the input box, with its examples and its error.
import { find } from "./dom.js";

/** @type {import("./tab.js").Problem | undefined} */
let problemInEditor;

/** @param {import("./tab.js").Tab} tab */
export function showEditor({ problem, text, error }) {
  const [input, examples] = [find("#input"), find("#examples")];
  if (problem !== problemInEditor) {
    problemInEditor = problem;
    const own = Object.assign(new Option("Your own", ""), { disabled: true });
    const named = problem.examples.map((example) => new Option(example.name, example.input));
    examples.replaceChildren(...named, own);
    input.placeholder = problem.input ? "" : "This run's input is too long to show. Type another.";
    find("#dice").hidden = problem.name !== "hundred_game";
  }
  const exampleInBox = problem.examples.find((example) => example.input.trim() === text.trim());
  examples.value = exampleInBox?.input ?? "";
  if (input.value !== text) input.value = text;
  input.ariaInvalid = String(error !== "");
  if (find("#error").textContent !== error) find("#error").textContent = error;
}
