// Drives the page in Chromium. `program.rs` starts this, with the page and the real outputs.
//
// Arguments: a folder that holds samples.html, words.html and each problem's NAME.out.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = process.argv[2];
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((it) => join(it, "chromium"))
  .find(existsSync);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
/** @type {string[]} */
const complaints = [];
page.on("console", (message) => complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on(
  "request",
  (request) => /^(file|data):/.test(request.url()) || complaints.push(request.url()),
);

/** @param {string} name @param {string} hash */
async function open(name, hash) {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(join(folder, name))}#${hash}`);
}

/** What a step shows, and whatever of it cannot be seen without scrolling. */
function look() {
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const isCut = (/** @type {Element} */ it) =>
    it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  const isOutside = (/** @type {Element} */ line) => {
    const [its, pane] = [line, line.parentElement ?? line].map((it) => it.getBoundingClientRect());
    return (
      its.top < pane.top - 1 || its.bottom > pane.bottom + 1 || line.scrollWidth > pane.width + 1
    );
  };
  return {
    hidden: [
      ...all("html, #note, #sentence").filter(isCut),
      ...all("pre .marked").filter(isOutside),
    ].map((it) => it.textContent?.slice(0, 80)),
    isMarked: ["#c", "#rust"].every((pane) => all(`${pane} .marked`).length > 0),
    output: all("#output")[0].textContent,
    step: all("#link")[0].textContent?.match(/\d+/g)?.map(Number) ?? [],
    animations: document.getAnimations().length,
  };
}

for (const name of ["dice_map", "die_tipping", "find_operations", "hundred_game"]) {
  await open("samples.html", name);
  const real = readFileSync(join(folder, `${name}.out`), "utf8");
  let [seen, animations] = [await page.evaluate(look), 0];
  for (let step = 1; step <= seen.step[1]; step++) {
    assert.deepEqual([seen.step[0], seen.hidden, seen.isMarked], [step, [], true], name);
    assert.ok(real.startsWith(seen.output ?? "?"), `${name}, step ${step}`);
    assert.ok(page.url().endsWith(`#${name}/${step}`));
    await page.keyboard.press("ArrowRight");
    seen = await page.evaluate(look);
    animations += seen.animations;
  }
  assert.equal(seen.output, real);
  assert.ok(animations > 0, `nothing moves in ${name}`);
}

// A link, the skips, the slider and the play button.
await open("samples.html", "hundred_game/5");
assert.equal((await page.evaluate(look)).step[0], 5);
await page.keyboard.press("d");
assert.match(await page.innerText("#sentence"), /^Call 17 is on 100/);
await page.click("#answer");
assert.match(await page.innerText("#sentence"), /player 1 needed 16 moves/);
await page.fill("#slider", "0");
await page.click("#play");
await page.waitForURL(/\/3$/);

await page.emulateMedia({ reducedMotion: "reduce" });
await page.setViewportSize({ width: 400, height: 800 });
await open("samples.html", "die_tipping/4");
await page.keyboard.press("ArrowRight");
assert.equal((await page.evaluate(look)).animations, 0);
const [c, rust] = await Promise.all(
  ["#c", "#rust"].map((pane) => page.locator(pane).boundingBox()),
);
assert.ok(c && rust && rust.y >= c.y + c.height && rust.x + rust.width <= 400);

await open("words.html", "die_tipping/2");
assert.match(await page.innerText("#sentence"), /<\/script><b>/);
await open("words.html", "die_tipping/301");
assert.match(await page.innerText("#sentence"), /^[\d,]+ steps are left out/);

assert.deepEqual(complaints, []);
await browser.close();
