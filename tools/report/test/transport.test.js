// Moving through a run, by keys, mouse and address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { expectTick, report, shownTick, visit, walk } from "./support.js";

const { url } = report(0, "run", "replays/stairs/scene.txtpb", walk(4));
const lastTick = async (page) => Number(await page.getByLabel("Tick").getAttribute("max"));

test("keys step, and stop at the ends", () =>
  visit(`${url}#tick=10`, async (page) => {
    await expectTick(page, 10);
    const last = await lastTick(page);
    for (const [key, tick] of [
      ["ArrowRight", 11],
      ["Shift+ArrowRight", 101],
      ["ArrowLeft", 100],
      ["End", last],
      ["ArrowRight", last],
      ["ArrowLeft", last - 1],
      ["Home", 0],
      ["Shift+ArrowLeft", 0],
      ["ArrowRight", 1],
    ]) {
      await page.keyboard.press(key);
      await expectTick(page, tick);
    }
  }));

test("it plays to the end, and can be paused", () =>
  visit(url, async (page) => {
    await page.getByTitle("Faster").click();
    await page.waitForSelector('.speed:text-is("2×")');
    await page.keyboard.press("Space");
    await expectTick(page, await lastTick(page));
    await page.waitForSelector('.play:text-is("Play")');

    for (let i = 0; i < 5; i++) await page.keyboard.press("-");
    await page.click(".play");
    await page.waitForSelector('.play:text-is("Pause")');
    await page.keyboard.press("Space");
    await page.waitForSelector('.play:text-is("Play")');
    assert.ok((await shownTick(page)) < (await lastTick(page)));
  }));

test("the scrubber, the charts and the step buttons take the mouse", () =>
  visit(url, async (page) => {
    const last = await lastTick(page);
    const targets = [page.getByLabel("Tick"), ...(await page.locator(".strip").all())];
    for (const [index, target] of targets.entries()) {
      const before = await shownTick(page);
      const share = index % 2 ? 0.2 : 0.8;
      const { width, height } = await target.boundingBox();
      await target.click({ position: { x: width * share, y: height / 2 } });
      await page.waitForSelector(`.tick:not(:text-is("tick ${before}"))`);
      assert.ok(Math.abs((await shownTick(page)) / last - share) < 0.03);
    }
    const before = await shownTick(page);
    await page.getByTitle("Next tick").click();
    await expectTick(page, before + 1);
  }));

test("the address keeps the moment", () =>
  visit(url, async (page) => {
    await expectTick(page, 0);
    for (let i = 0; i < 25; i++) await page.keyboard.press("ArrowRight");
    await page.waitForURL(/\.html#tick=25$/);
    await page.reload();
    await expectTick(page, 25);
    await page.goto(`${url}#tick=300`);
    await expectTick(page, 300);
    await page.goto(`${url}#tick=99999999`);
    await expectTick(page, await lastTick(page));
    await page.goto(`${url}#tick=%E0%A4&case`);
    await expectTick(page, 0);
  }));

test("events and the worst moments for comfort lead to their ticks", () =>
  visit(`${url}#tick=60`, async (page) => {
    await expectTick(page, 60);
    await page.getByRole("button", { name: "Events" }).click();
    await page.keyboard.press("]");
    await page.waitForSelector('.tick:not(:text-is("tick 60"))');
    const current = await page.locator(".events .current a").first().textContent();
    assert.ok(current > 60);
    await expectTick(page, current);

    await page.getByRole("button", { name: "Comfort" }).click();
    assert.match(await page.textContent(".tab-body"), /step[^]*no medical claim/);
    const moment = page.locator(".moments a").first();
    await moment.click();
    await expectTick(page, (await moment.getAttribute("href")).replace("#tick=", ""));
  }));
