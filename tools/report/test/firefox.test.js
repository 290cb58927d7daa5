// The page in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.
/* global document */

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { readPicture } from "./picture.js";
import { findProgram, report, STEP_TOO_LOW } from "./support.js";

test("a failure can be found, stepped through, zoomed and linked to in Firefox", async () => {
  const { url, output } = report(1, "verify", "replays/stairs", "replays/throw", ...STEP_TOO_LOW);
  const failure = Number(/first differs at tick (\d+)/.exec(output)[1]);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    // Without a display it has no WebGL. `tools/dev page` gives it one.
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    const textOf = (selector) => page.$eval(selector, (found) => found.textContent);
    const waitForText = (selector, pattern) =>
      page.waitForFunction(
        (where, source) => new RegExp(source).test(document.querySelector(where)?.textContent),
        {},
        selector,
        pattern.source,
      );
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(url);
    await page.locator(".entry.failed a").click();
    await waitForText(".tick", new RegExp(`^tick ${failure}$`));
    assert.match(await textOf(".cause"), /pawn\.step_height/);
    assert.match(await textOf(".players"), /walking/);

    await page.keyboard.down("Shift");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.up("Shift");
    await waitForText(".tick", new RegExp(`^tick ${failure + 90}$`));
    const seen = await page.$eval(".view canvas", readPicture);
    assert.ok(seen.ghost > 0 && seen.sky < 0.9);

    const cursorAt = () => page.$eval(".cursor", (cursor) => cursor.style.left);
    const before = await cursorAt();
    const { x, y } = await (await page.$(".strip")).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.wheel({ deltaY: -100 });
    await page.keyboard.press("2");
    await page.waitForFunction("location.hash.includes('camera=1_')");
    assert.ok(parseFloat(await cursorAt()) > parseFloat(before));

    await page.locator(".tabs button::-p-text(Events)").click();
    await waitForText(".events", /pawn\.footstep/);
    await page.click(".back");
    await page.waitForSelector(".entry.visited");
    assert.deepEqual([complaints, await page.$(".broken")], [[], null]);
  } finally {
    await browser.close();
  }
});
