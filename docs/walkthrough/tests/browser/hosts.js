// The page in a course's site, and under a reader's own settings.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, isChromium, open, page, paste, read, see } from "./driver.js";

const html = readFileSync(join(folder, "code.html"), "utf8");
const srcdoc = `srcdoc="${html.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

/** @param {string} attributes */
async function openInFrame(attributes) {
  const site = `<!doctype html><meta charset="utf-8"><iframe width="1000" height="400" ${attributes}>`;
  writeFileSync(join(folder, "site.html"), `${site}</iframe>`);
  await open("site.html");
  return page.mainFrame().childFrames()[0];
}

/** @param {string} policy */
async function openUnder(policy) {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  writeFileSync(join(folder, "policy.html"), html.replace("<head>", `<head>${meta}`));
  await open("policy.html");
  return page;
}

for (const [name, attributes] of Object.entries({
  "a srcdoc frame": srcdoc,
  "a sandboxed frame": `sandbox="allow-scripts" src="code.html"`,
  "a sandboxed srcdoc frame": `sandbox="allow-scripts" ${srcdoc}`,
})) {
  test(`it steps and runs in ${name}`, async () => {
    const frame = await openInFrame(attributes);
    await see("#place", /^Step 1 of/, frame);
    for (const id of ["next", "copy", "task", "task", "next"])
      await frame.evaluate(
        `document.getElementById("${id}").click(); new Promise((it) => setTimeout(it, 200))`,
      );
    await see("#place", /^Step 3 of/, frame);
    await paste("7 9 9 9 9 9 9 9 1 1 1 1 1", frame);
    await frame.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { key: "End" }))`);
    await see("#output", "5\n", frame);
  });
}

test("with scripts blocked, it says so and shows the tasks", async () => {
  for (const block of [
    () => openInFrame(`sandbox ${srcdoc}`),
    () => openUnder("script-src 'none'"),
  ]) {
    const within = await block();
    await see("#blocked", /script has not run/, within);
    await see("#task-hundred_game", /The rules/, within);
    assert.equal(await read("main", within), null);
  }
});

test("it makes runs under Canvas's policy, which allows no worker", async () => {
  await openUnder("script-src 'self' 'unsafe-eval' 'unsafe-inline'");
  await page.keyboard.press("End");
  await paste("7 9 9 9 9 9 9 9 1 1 1 1 1");
  await see("#output", "5\n");
});

test("with WebAssembly blocked, it steps through its own run and says why it has no other", async () => {
  await openUnder("script-src 'unsafe-inline'");
  await page.click("#next");
  await see("#place", /^Step 2 of/);
  await paste("1 9 1 1 1 1 1");
  await see("#message", /does not let the page/);
  await see("#place", "No steps");
});

test("where the link cannot be copied, it says what to do", async () => {
  await open("code.html#dice_map/3");
  await page.evaluate(`navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))`);
  await page.click("#copy");
  await see("#copied", /copy this link yourself.*code.html#dice_map\/3$/);

  const frame = await openInFrame(srcdoc);
  await see("#place", /^Step 1 of/, frame);
  await frame.$eval("button#copy", (it) => it.click());
  await see("#copied", /no address/, frame);
});

test("it follows the reader's font, colours and motion", { skip: !isChromium }, async () => {
  const settings = await page.createCDPSession();
  for (const [standard, expected] of [
    [24, "24px"],
    [9, "16px"],
  ]) {
    await settings.send("Page.setFontSizes", { fontSizes: { standard: Number(standard) } });
    await open("code.html");
    assert.equal(await page.$eval("html", (it) => getComputedStyle(it).fontSize), expected);
    assert.ok(await page.$eval("html", (it) => it.scrollWidth <= it.clientWidth));
  }

  const colour = () => page.$eval("html", (it) => getComputedStyle(it).color);
  const light = await colour();
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert.notEqual(await colour(), light);
  await page.keyboard.press("t");
  assert.equal(await colour(), light);

  for (const value of ["no-preference", "reduce"]) {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
    for (const problem of ["dice_map", "die_tipping", "find_operations", "hundred_game"]) {
      await open(`code.html#${problem}`);
      const moves = await page.$eval("button#next", (next) =>
        Array.from({ length: 10 }, () => (next.click(), document.getAnimations().length)),
      );
      assert.equal(moves.some(Boolean), value !== "reduce", problem);
    }
  }
});
