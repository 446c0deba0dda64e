// Puts questions to page/frames.wasm, as the page does. `module.rs` starts this.
//
// Input: a JSON list of questions. Output: an answer on each line.
import { readFileSync } from "node:fs";

const neverStop = { page: { stop_if_too_slow() {} } };
const { instance } = await WebAssembly.instantiate(readFileSync("page/frames.wasm"), neverStop);
const rust = /** @type {import("../page/run.js").Exports} */ (
  /** @type {unknown} */ (instance.exports)
);
for (const question of JSON.parse(readFileSync(0, "utf8"))) {
  const bytes = Buffer.from(question);
  rust.frames_make_room(bytes.length);
  bytes.copy(Buffer.from(rust.memory.buffer, rust.frames_address()));
  const length = rust.frames_answer();
  console.log(Buffer.from(rust.memory.buffer, rust.frames_address(), length).toString());
}
