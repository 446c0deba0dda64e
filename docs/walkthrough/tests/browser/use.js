// Typing, links, keys and buttons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples, open, page, paste, read, see } from "./driver.js";

const hash = () => page.evaluate(() => location.hash);

test("the run follows the typing, and its address opens it again", async () => {
  await open("code.html#find_operations");
  await page.keyboard.press("End");
  await page.click("#input");
  await page.$eval("textarea", (it) => it.select());
  await page.keyboard.type("1 2 3\n9");
  await see("#output", "+*\n");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await see(hash, "#find_operations/2?input=1+2+3%0A9");
  const shown = () => Promise.all(["#input", "#sentence", "#link"].map((it) => read(it)));
  const before = await shown();
  await open(`code.html${await hash()}`);
  await see(async () => String(await shown()), String(before));
});

test("keys typed in the box do not step, and typed text stays text", async () => {
  await open("code.html#die_tipping/5");
  await paste("135 165 115 ");
  await page.focus("#input");
  await page.keyboard.type("<b>dart</b> 2");
  await page.keyboard.press("ArrowLeft");
  await see(hash, /^#die_tipping\/5\?.*\+2$/);
  await see("#sentence", /<b>dart<\/b>/);
  await paste("<b>");
  await see("#error", /</);
  assert.equal(await page.$("main b:not(#note b)"), null);
});

test("bad input gets the program's message, and keeps the last good run", async () => {
  await open("code.html#dice_map/3");
  const sentence = await read("#sentence");
  await paste("1 9 1 1 1 1 7");
  await see("#error", "line 1: expected a die from 1 to 6, found 7");
  assert.equal(await read("#sentence"), sentence);
  await paste("9 ".repeat(40_000));
  await see("#error", /too long/);
  await paste("1 9 1 1 1 1 1");
  await see("#error", "");
  for (const key of /** @type {const} */ (["1", "2", "3", "4"])) {
    await page.keyboard.press(key);
    await paste("");
    await see("#error", /./);
  }
});

test("slow inputs are answered or refused, and the page goes on", async (t) => {
  await open("code.html#find_operations");
  const numbers = Array.from({ length: 60 }, (_, n) => 2e9 - ((n ** 5 * 7919) % 1e8)).join(" ");
  await paste(`${numbers}\n7\n`.repeat(20));
  await page.click("#next");
  await see("#link", /^Step 2 of/);
  await paste(`${numbers}\n8\n`.repeat(20));
  const start = Date.now();
  await see("#error", /./);
  t.diagnostic(`refused after ${Date.now() - start} ms`);
  assert.ok(Date.now() - start < 3000, "a second, and room for a busy machine");
  await paste("2 3\n6");
  await page.keyboard.press("End");
  await see("#output", "*\n");
});

test("a link with no input opens the first example, and a broken one does no harm", async () => {
  await open("code.html#hundred_game/30");
  await see("#link", /^Step 30 of/);
  await see("#input", examples.find((it) => it.problem === "hundred_game")?.input ?? "");
  for (const broken of [
    "__proto__/1",
    "%E0%A4%A/?/?",
    "dice_map/-4",
    "dice_map/NaN?input",
    "dice_map/1e999?input=%ff%00%",
    "dice_map/2?input=<img src=x onerror=alert(1)>",
  ]) {
    await open(`code.html#${broken}`);
    await see(hash, /^#dice_map\/\d+$/);
    await see("#sentence", /./);
    assert.equal(await page.$("main img"), null);
  }
});

test("each problem remembers its input and its step", async () => {
  await open("code.html#dice_map/3");
  await paste("7 9 9 9 9 9 9 9 1 1 1 1 1");
  await page.click("nav :nth-child(4)");
  await see(hash, "#hundred_game/1");
  await page.keyboard.press("1");
  await see(hash, /^#dice_map\/3\?input=7\+9/);
  await see("#input", /^7 9/);
});

test("the skips, the slider, new dice, and Space after a click", async () => {
  await open("code.html#hundred_game/5");
  await page.keyboard.press("d");
  await see("#sentence", /\b17\b/);
  await page.click("#answer");
  await see("#output", /finished in 16 moves/);
  await page.click("#slider", { offset: { x: 1, y: 15 } });
  await page.click("#next");
  await see("#link", /^Step 2 of/);
  await page.keyboard.press(" ");
  await see("#play", "Pause");
  await see("#link", /^Step [4-9] of/);
  await page.click("#dice");
  await see(hash, /^#hundred_game\/1\?input=[1-6]\+/);
  await see("#play", "Play");
  // Whoever reaches a button with the keyboard presses it with Space.
  await page.focus("#next");
  await page.keyboard.press(" ");
  await see("#link", /^Step 2 of/);
  await see("#play", "Play");
});

test("the task has an address, and its picture", async () => {
  await open("no-code.html#die_tipping/4");
  assert.deepEqual([await read("#blocked"), await read("#task-die_tipping")], [null, null]);
  await page.click("#task");
  await see(hash, "#die_tipping/task");
  await page.keyboard.press("r");
  await see("#link", /^Step 4 of/);
  await open("no-code.html#die_tipping/task");
  await see("#task-die_tipping", /The rules/);
  assert.ok(await page.$eval("#task-die_tipping img", (it) => it.naturalWidth > 0));
});

test("with no code, the picture gets the room", async () => {
  const width = () => page.$eval("#picture", (it) => it.clientWidth);
  await open("code.html");
  const beside = await width();
  await open("no-code.html");
  assert.ok((await width()) > 1.3 * beside);
  assert.equal(await page.$(".code, #note"), null);
  assert.doesNotMatch(await page.title(), /Rust/);
});

test("a page of one long run, whose input is too long for the box", async () => {
  await open("long.html#die_tipping/5");
  await see("#sentence", /<\/script><b>/);
  await see("#input:placeholder-shown", "");
  await page.keyboard.press("End");
  await page.$eval("button#back", (back) => {
    while (!document.querySelector("#sentence mark") && back.ariaDisabled !== "true") back.click();
  });
  await see("#sentence", /^[\d,]+ steps are left out/);
});
