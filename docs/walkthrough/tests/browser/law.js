// The law: what is on the screen belongs to the input in the box, or the page says that it has none.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, FRAME, hash, open, page, paste, PHONE, PROJECTOR, read, see } from "./driver.js";

/** @type {{problem: string, text: string, output: string, message: string, isRefused: boolean}[]} */
const keystrokes = JSON.parse(readFileSync(join(folder, "keystrokes.json"), "utf8"));

const HARD_NUMBERS = Array.from({ length: 60 }, (_, n) => 2e9 - ((n ** 5 * 7919) % 1e8));
const SLOW_INPUT = `${HARD_NUMBERS.join(" ")}\n7\n`.repeat(20);

/** Longer than the page takes to write its address. */
const ADDRESS_TIME = 400;

/** @param {string} input */
const query = (input) => `?${new URLSearchParams({ input })}`;

async function assertNoRunIsShown() {
  assert.match((await read("#sentence")) ?? "", /^(This input has no run|Working on this input)/);
  assert.equal(await page.$("#picture svg, main pre *"), null);
  await page.$eval("button#play", (play) => play.click());
  assert.deepEqual([await read("#play"), await read("#place")], ["Play", "No steps"]);
}

/**
 * Whether all of an element can be seen, with nothing on top of it.
 * @param {string} selector
 */
function isInView(selector) {
  return page.$eval(selector, (it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const middle = (left + right) / 2;
    return [top + 2, bottom - 2].every((y) => it.contains(document.elementFromPoint(middle, y)));
  });
}

test("after every key, the page shows what the program does with the text so far", async () => {
  for (const { problem, text, output, message, isRefused } of keystrokes) {
    if (text === "") {
      await open(`code.html#${problem}/Infinity`);
      await paste("");
      await page.focus("#input");
    } else {
      await page.keyboard.type(text.slice(-1));
    }

    await see("#message", message);
    // The page plays the rolls that there are.
    const isPartOfDuel = text !== "" && message.includes("ran out");
    if (isRefused && !isPartOfDuel) await assertNoRunIsShown();
    else assert.equal(await read("#output"), output, text);
  }
});

test("bad input takes the old run away, and goes into the link", async () => {
  const badInput = "10\n9 9 1 9 4 9 2 9 9 9\n2 3 4 1 2";
  await open("code.html#dice_map/3");
  await page.click("#play");
  await paste(badInput);
  await assertNoRunIsShown();
  await see("#message", /^line 2: .*found "?4/);
  await see(hash, `#dice_map/4${query(badInput)}`);

  await paste(badInput.replace("4", "9"));
  await see("#place", /^Step 4 of/);
  await see("#message", "");
});

test("an input that is too long is too long in its link too", async () => {
  await open("code.html");
  await paste("9 ".repeat(1_000_000));
  await assertNoRunIsShown();
  await see(async () => (await hash()).slice(0, 22), "#dice_map/1?input=9+9+");
  await open(`code.html${await hash()}`);
  await see("#message", /too long for the page/);
});

test("a slow input shows no run while it waits, and a later input wins", async () => {
  await open("code.html#find_operations/Infinity");
  const atOnce = await page.$eval(
    "textarea",
    (input, value) => {
      Object.assign(input, { value }).dispatchEvent(new Event("input"));
      return ["#message", "#output"].map((it) => document.querySelector(it)?.textContent);
    },
    SLOW_INPUT,
  );
  assert.deepEqual(atOnce, ["Working on this input…", ""]);
  await see("#message", /takes too long/);
  await assertNoRunIsShown();

  await paste(`${SLOW_INPUT} `);
  await paste("2 3\n6");
  await sleep(1500);
  assert.deepEqual([await read("#output"), await read("#message")], ["*\n", ""]);
});

test("a link never shows the example first, and keeps its address", async () => {
  await page.setViewport(PHONE);
  await page.evaluateOnNewDocument(() => {
    const note = () => (window.name += document.querySelector("#sentence")?.textContent ?? "");
    window.name = "";
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });

  for (const [input, expected] of [
    ["2 3\n6", /^Can 2 3 make 6/],
    ["2 3 x", /^This input has no run. line 1: /],
    [SLOW_INPUT, /^This input has no run. This input takes too long/],
  ]) {
    const link = `#find_operations/1${query(String(input))}`;
    await open(`code.html${link}`);
    await see("#sentence", expected);
    assert.ok(await isInView("#sentence"));
    assert.equal(await read("#input"), input);
    await sleep(ADDRESS_TIME);
    assert.equal(await hash(), link);

    const everShown = await page.evaluate(() => window.name);
    assert.match(everShown, /Can 2 3|this input/i);
    assert.doesNotMatch(everShown, /25 12/);
  }
});

test("whoever types sees the error or the note, also when a keyboard comes up", async () => {
  const zoomed = { width: 853, height: 480 };
  for (const file of ["code.html", "no-code.html"]) {
    for (const { width, height } of [
      PHONE,
      { width: 400, height: 800 },
      zoomed,
      FRAME,
      PROJECTOR,
    ]) {
      for (const text of ["135 165 11x", "135 165 115 1, 1, 3"]) {
        await page.setViewport({ width, height });
        await open(`${file}#die_tipping`);
        await paste(text.slice(0, -1));
        await page.$eval("textarea", (it) => it.focus({ preventScroll: true }));
        await page.keyboard.type(text.slice(-1));
        await see("#message", /^line 1/);
        assert.ok(await isInView("#message"), `${file} at ${width} by ${height}`);

        await page.setViewport({ width, height: Math.floor(height / 2) });
        await see(async () => `${await isInView("#message")} at ${width}`, `true at ${width}`);
      }
    }
  }
});

test("on a phone, stepping after typing brings the step back into view", async () => {
  await page.setViewport(PHONE);
  await open("code.html#hundred_game");
  for (const button of ["#play", "#next", "#answer"]) {
    await paste("6 6 4");
    await page.$eval("textarea", (it) => it.scrollIntoView());
    assert.ok(!(await isInView("#sentence")));
    await page.click(button);
    assert.ok((await isInView("#sentence")) && (await isInView("#picture")), button);
  }
});

test("the link to an input with no run has a plain step, also after End", async () => {
  await open("code.html#find_operations");
  await page.keyboard.press("End");
  await paste("1 2");
  await see(hash, "#find_operations/1?input=1+2");
});

test("what was typed stays under Your own", async () => {
  const chosen = () => page.$eval("select", (it) => it.selectedOptions[0].text);
  await open("code.html#hundred_game");
  assert.ok(await page.$('option[value="own"]:disabled'));

  for (const typed of ["3 4 2 6 1", "3 4 x"]) {
    await paste(typed);
    await page.select("#examples", "6 6 4 5 5 2 6\n6 6 4 5 5 2 6\n");
    await see(chosen, "A draw");
    await page.click("#dice");
    await see(chosen, "New dice");
    await page.click("#task");
    await page.goBack();
    await see("#input", /^[1-6 ]{20}/);
    await page.select("#examples", "own");
    await see("#input", typed);
  }
});
