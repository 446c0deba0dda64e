// Starts the browser. Each test gets a fresh tab, and fails if that throws or asks the network.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, beforeEach } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const [program, pages] = process.argv.slice(2);
export const folder = pages;
export const isChromium = program === "chromium";
export const [PROJECTOR, PHONE, FRAME] = [
  { width: 1280, height: 720 },
  { width: 400, height: 660 },
  { width: 1000, height: 400 },
];
/** @type {{problem: string, name: string, input: string, output: string}[]} */
export const examples = JSON.parse(readFileSync(join(folder, "examples.json"), "utf8"));

const browser = await puppeteer.launch({
  browser: isChromium ? "chrome" : "firefox",
  executablePath: (process.env.PATH ?? "")
    .split(delimiter)
    .map((it) => join(it, program))
    .find(existsSync),
  args: isChromium && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});
after(() => browser.close());

/** @type {import("puppeteer-core").Page} */
export let page;
/** @type {string[]} */
const complaints = [];
beforeEach(async () => {
  page = await browser.newPage();
  await page.setViewport(PROJECTOR);
  // Firefox reports here what a site's policy or sandbox refuses.
  page.on("pageerror", (error) => /Security/.test(`${error}`) || complaints.push(`${error}`));
  page.on(
    "request",
    (it) => /^(file|data|blob|about):/.test(it.url()) || complaints.push(it.url()),
  );
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints.splice(0), []);
});

/** @param {string} address Such as `code.html#dice_map/3`. */
export async function open(address) {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(folder)}/${address}`);
}

/** @typedef {import("puppeteer-core").Page | import("puppeteer-core").Frame} Within */

/**
 * An element's text or a box's value, and null if it is not shown.
 * @param {string} selector
 * @param {Within} within
 */
export function read(selector, within = page) {
  return within.evaluate((selector) => {
    const found = document.querySelector(selector);
    if (!found?.checkVisibility()) return null;
    return found instanceof HTMLTextAreaElement ? found.value : found.textContent;
  }, selector);
}

/** The part of the page's address from the `#` on. */
export function hash() {
  return page.evaluate(() => location.hash);
}

/**
 * Waits until something is as expected.
 * @param {string | (() => Promise<string>)} what A selector to read, or a way to get the text.
 * @param {string | RegExp} expected
 * @param {Within} within
 */
export async function see(what, expected, within = page) {
  for (const end = Date.now() + 10_000; ;) {
    const text = typeof what === "string" ? await read(what, within) : await what();
    if (expected instanceof RegExp ? text !== null && expected.test(text) : text === expected)
      return;
    assert.ok(Date.now() < end, `${what} is ${JSON.stringify(text)}, and not ${expected}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/**
 * Replaces the input at once.
 * @param {string} text
 * @param {Within} within
 */
export function paste(text, within = page) {
  return within.$eval(
    "textarea",
    (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")),
    text,
  );
}
