// Typing, links, keys and buttons.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples, hash, open, page, paste, read, see } from "./driver.js";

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
  const shown = () => Promise.all(["#input", "#sentence", "#place"].map((it) => read(it)));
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
  await see("#message", /</);
  assert.equal(await page.$("main b:not(#note b)"), null);
});

test("a link with no input opens the first example, and a broken one does no harm", async () => {
  await open("code.html#hundred_game/30");
  await see("#place", /^Step 30 of/);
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
    await see(hash, /^#dice_map\/[^?]+(\?input=[^<]*)?$/);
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
  await see("#place", /^Step 2 of/);
  await page.keyboard.press(" ");
  await see("#play", "Pause");
  await see("#place", /^Step [4-9] of/);
  await page.click("#dice");
  await see(hash, /^#hundred_game\/1\?input=[1-6]\+/);
  await see("#play", "Play");
  // Whoever reaches a button with the keyboard presses it with Space.
  await page.focus("#next");
  await page.keyboard.press(" ");
  await see("#place", /^Step 2 of/);
  await see("#play", "Play");
});

test("the task has an address, and its picture", async () => {
  await open("no-code.html#die_tipping/4");
  assert.deepEqual([await read("#blocked"), await read("#task-die_tipping")], [null, null]);
  await page.click("#task");
  await see(hash, "#die_tipping/task");
  await page.keyboard.press("r");
  await see("#place", /^Step 4 of/);
  await open("no-code.html#die_tipping/task");
  await see("#task-die_tipping", /The rules/);
  assert.ok(await page.$eval("#task-die_tipping img", (it) => it.naturalWidth > 0));
});

test("the browser's Back leaves the task, for the step and the input that were there", async () => {
  await open("code.html#find_operations");
  await paste("2 3\n6");
  await page.click("#next");
  await page.click("#task");
  await see(hash, /task/);
  await page.goBack();
  await see("#place", /^Step 2 of/);
  await see("#input", "2 3\n6");
  await page.goForward();
  await see("#task-find_operations", /./);
});

test("one button copies the link, and says that a file's link works only here", async () => {
  await open("code.html#find_operations");
  await paste("2 3\n6");
  await page.click("#next");
  await page.click("#copy");
  await see("#copied", /is copied.*only on this computer/);

  await page.$eval("textarea", (it) => (it.focus(), it.select()));
  await page.keyboard.down("Control");
  await page.keyboard.press("v");
  await see("#input", /^file:.*code.html#find_operations\/2\?input=2\+3%0A6$/);
  assert.equal(await read("#copied"), null);
});

test("the last picture of a duel shows who has won", async () => {
  const [short, long] = ["6 6 4 5 5 2 6 ", "5 6 2 6 4 5 5 2 6 "];
  await open("code.html#hundred_game/Infinity");
  for (const [rolls, words, colour] of [
    [short + long, "Player 1wins", "blue"],
    [long + short, "Player 2wins", "purple"],
    [short + short, "It isa draw", "ink"],
  ]) {
    await paste(rolls);
    await see("#picture", new RegExp(words));
    const pawn = await page.$eval('#picture rect[rx="11"]', (it) => it.getAttribute("style"));
    assert.match(pawn ?? "", new RegExp(colour));
  }
});

test("only the page with code has the search's row about C and Rust", async () => {
  await open("code.html#find_operations/60");
  await see("#picture", /Rust.*\d tries/);
  await open("no-code.html#find_operations/60");
  await see("#picture", /\d tries/);
  assert.doesNotMatch((await read("#picture")) ?? "", /Rust/);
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
