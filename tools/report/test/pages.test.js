// The index, a comparison of traces, and names that look like markup.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { labelAt, picture } from "./picture.js";
import { expectTick, playspace, report, scratch, shownTick } from "./support.js";
import { STEP_TOO_LOW, visit, walk, writeScratch } from "./support.js";

const MARKUP = "</script><!--<img src=x onerror=alert(1)>";

test("the index has failures first, and leads to a run and back", () => {
  const { url } = report(1, "verify", "replays", ...STEP_TOO_LOW);
  return visit(url, async (page) => {
    const outcomes = await page.locator(".entry .badge").allTextContents();
    assert.match(outcomes.join(" "), /^(failed )+(passed ?)+$/);
    await page.locator(".entry a", { hasText: "stairs" }).click();
    await page.waitForSelector(".cause");
    const next = (await shownTick(page)) + 1;
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(new RegExp(`#case=[^&]*stairs&tick=${next}$`));
    await page.reload();
    await expectTick(page, next);

    await page.click(".back");
    await page.waitForSelector(".index");
    await page.goBack();
    await expectTick(page, next);
    await page.goto(`${url}#case=constructor`);
    await page.waitForSelector(".index");
  });
});

test("two traces are compared, one as the ghost", () => {
  const [a, b] = ["a.csv", "b.csv"].map((name) => join(scratch, name));
  playspace(0, "run", "replays/stairs/scene.txtpb", walk(2), "--trace", a);
  playspace(0, "run", "replays/stairs/scene.txtpb", walk(2), "--trace", b, ...STEP_TOO_LOW);
  const { url, output } = report(1, "diff", a, b);
  return visit(url, async (page) => {
    await expectTick(page, /tick (\d+)/.exec(output)[1]);
    assert.ok((await page.locator(".differs").count()) > 0);
    assert.ok((await picture(page)).ghost > 0);
  });
});

test("names from files and scenes stay text", () => {
  const scene = writeScratch(
    "named.txtpb",
    `actors { name: "${MARKUP}" tag: "${MARKUP}" box: [40, 1, 40] position: [0, -0.5, 0] }`,
  );
  const names = ["<img src=x onerror=alert(1)> a+b&tick=3#é%", "__proto__"];
  const cases = join(scratch, "cases");
  for (const name of names) playspace(0, "new", join(cases, name), scene, walk(2));

  return visit(report(1, "verify", cases, "--set", "pawn.walk_speed=1").url, async (page) => {
    for (const name of names) {
      await page.locator(".entry a", { hasText: name }).click();
      await page.waitForURL(/&tick=\d+$/);
      await page.reload();
      assert.ok((await page.textContent(".run h1")).endsWith(name));
      assert.ok((await labelAt(page, 0.8, 0.8)).includes(MARKUP));
      await page.getByRole("button", { name: "Events" }).click();
      assert.ok((await page.textContent(".events")).includes(MARKUP));
      assert.equal(await page.locator("img").count(), 0);
      await page.click(".back");
      await page.waitForSelector(".index");
      assert.equal(await page.locator("img").count(), 0);
    }
  });
});
