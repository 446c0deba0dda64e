// Every step of every example can be seen and read, on every screen, light and dark.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples, FRAME, open, page, PHONE, PROJECTOR, read, see } from "./driver.js";
import { faults } from "./faults.js";

/**
 * Runs inside the page, from the first step to the last. It gives each fault once, with a step.
 * @param {typeof faults} faults
 */
function walk(faults) {
  const [next, place] = ["next", "place"].map((id) => document.getElementById(id));
  const found = new Map();
  dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  for (; ; next?.click()) {
    for (const fault of faults()) found.set(fault, `${place?.textContent}: ${fault}`);
    if (next?.ariaDisabled === "true") return [...found.values()];
  }
}

/**
 * @param {string} file
 * @param {typeof examples} chosen
 */
async function walkThrough(file, chosen) {
  await open(file);
  await page.evaluate(`document.documentElement.style.colorScheme = "light"`);
  const found = [];
  for (const { problem, name, input, output } of chosen) {
    await page.evaluate(`location.hash = "${problem}/Infinity"`);
    await see(() => page.evaluate(() => location.hash), new RegExp(`${problem}/\\d+$`));
    await page.select("#examples", input);
    await page.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { key: "End" }))`);
    await see("#output", output);
    const its = /** @type {string[]} */ (await page.evaluate(`(${walk})(${faults})`));
    found.push(...its.map((fault) => `${problem}, ${name}. ${fault}`));
    assert.equal(await read("#output"), output);
  }
  assert.ok(found.length === 0, found.join("\n"));
}

for (const size of [PROJECTOR, PHONE, FRAME]) {
  test(`every step at ${size.width} by ${size.height}`, async () => {
    await page.setViewport(size);
    await walkThrough("code.html", examples);
  });
  test(`with no code at ${size.width} by ${size.height}`, async () => {
    await page.setViewport(size);
    const firsts = examples.filter((it, n) => it.problem !== examples[n - 1]?.problem);
    await walkThrough("no-code.html", firsts);
  });
}

test("each check can fail", async () => {
  await page.setViewport(PHONE);
  await open("code.html#hundred_game/5");
  const look = async () => (await page.evaluate(faults)).join("\n");
  for (const [style, fault] of Object.entries({
    "#rust { position: relative; top: 400px }": "out of view in #rust",
    "#c pre { height: 5px; align-self: start }": "out of view in #c",
    ".marked { display: none }": "out of view in #c",
    "#picture { translate: 50px }": "out of view in #picture",
    "#sentence { height: 5px; min-height: 0 }": "cut off in #sentence",
    "#rust pre { white-space: pre; width: 100px }": "cut off in #rust",
    ".gap { display: none }": "no gap in #c",
    "#picture text { translate: 200px }": "cut off in #picture",
    "#next { min-height: 0; height: 40px }": "small control in #next",
    "#place { font-size: 11px }": "small text in #place",
    "#picture { width: 300px }": "small text in #picture",
    "#sentence { color: light-dark(#999, #fff) }": "faint text in #sentence.*light",
    "#picture text { fill: #000 !important }": "faint text in #picture.*dark",
    "#picture rect { fill: var(--ink) !important }": "faint text in #picture",
  })) {
    assert.doesNotMatch(await look(), new RegExp(fault));
    const sheet = await page.addStyleTag({ content: style });
    assert.match(await look(), new RegExp(fault));
    await sheet.evaluate((it) => it.remove());
  }
  await page.$$eval("#c .marked", (lines) => lines.forEach((line) => line.remove()));
  assert.match(await look(), /no mark in #c/);

  await page.keyboard.press("Home");
  assert.doesNotMatch(await look(), /in #output/);
  await page.addStyleTag({ content: "#output .table { white-space: pre-wrap }" });
  assert.match(await look(), /wrapped in #output/);
  await page.addStyleTag({ content: "#console { translate: 0 300px }" });
  assert.match(await look(), /out of view in #output/);
});

test("on a projector, both recursions are in view from their first line to their last", async () => {
  for (const address of ["hundred_game/31", "find_operations/4"]) {
    await open(`code.html#${address}`);
    await see("#rust pre", /^pub fn (play_single|search)/);
    for (const pane of ["#c pre", "#rust pre"]) {
      assert.equal(await page.$(`${pane}.folded`), null);
      assert.ok(await page.$eval(pane, (it) => it.scrollHeight <= it.clientHeight), address);
    }
  }
});

test("on a phone, the rest of the code and the note are a tap away", async () => {
  await page.setViewport(PHONE);
  await open("code.html#hundred_game/5");
  assert.deepEqual([await read("#c pre > :not(.marked)"), await read("#note")], [null, null]);
  await page.click("#rust button");
  await see("#c pre > :not(.marked)", /./);
  await see("#note", /./);
  assert.ok(await page.$eval("#c pre", (it) => it.scrollHeight <= it.clientHeight + 1));
});

test("text grows with the zoom, and with a large window", async () => {
  await open("code.html");
  /** In the screen's own pixels. Zoom leaves a window fewer of the page's. */
  const sizeAt = async (/** @type {number} */ width, zoom = 1) => {
    await page.setViewport({ width: width / zoom, height: (width * 9) / 16 / zoom });
    return zoom * (await page.$eval("html", (it) => parseFloat(getComputedStyle(it).fontSize)));
  };
  assert.equal(await sizeAt(1280, 2), 2 * (await sizeAt(1280)));
  assert.ok((await sizeAt(1920)) >= 1.2 * (await sizeAt(1280)));
  assert.ok((await sizeAt(1920, 1.25)) >= 1.09 * (await sizeAt(1920)));
});
