// Someone lowers pawn.step_height, and the pawn no longer gets up the stairs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { picture } from "./picture.js";
import { cells, expectTick, report, shownTick, STEP_TOO_LOW, visit } from "./support.js";

const { url, output } = report(1, "verify", "replays/stairs", ...STEP_TOO_LOW);
const divergence = Number(/tick (\d+)/.exec(output)[1]);

test("the first screen says where the run parted, and why", () =>
  visit(url, async (page) => {
    await expectTick(page, divergence);
    assert.match(await page.textContent(".failure h2"), new RegExp(`tick ${divergence}\\b`));
    const [[setting, before, after]] = await cells(page.locator(".cause tbody tr"));
    assert.match(setting, /step_height/);
    assert.equal(after, "0.1");
    assert.notEqual(before, after);
    const fields = await cells(page.locator(".first-differences tbody tr"));
    assert.ok(fields.some(([name]) => name.includes("feet")));

    for (const width of [1280, 900]) {
      await page.setViewportSize({ width, height: 800 });
      for (const part of [".cause", ".first-differences", ".transport", ".charts", "footer"]) {
        const box = await page.locator(part).boundingBox();
        assert.ok(box.x + box.width <= width && box.y + box.height <= 800, `${part} at ${width}`);
      }
    }
  }));

test("the fields that differ come first, and can be filtered", () =>
  visit(`${url}#tick=${divergence - 1}`, async (page) => {
    await expectTick(page, divergence - 1);
    const before = await cells(page.locator(".fields tbody tr"));
    assert.ok(before.length > 0);
    assert.deepEqual(
      before.filter(([, baseline, now]) => baseline !== now),
      [],
    );
    assert.equal(await page.locator(".differs").count(), 0);

    await page.goto(`${url}#tick=180`);
    await expectTick(page, 180);
    const rows = page.locator(".fields tbody tr");
    const differing = await cells(page.locator(".differs"));
    assert.deepEqual((await cells(rows)).slice(0, differing.length), differing);

    await page.locator(".filter input").pressSequentially("body.feet.y");
    const [[, baseline, now], ...others] = await cells(rows);
    assert.deepEqual(others, []);
    assert.ok(Math.abs(baseline - 1.2) < 0.03 && Math.abs(now) < 0.1, `${baseline} and ${now}`);
    // The "d" that was typed did not go to the divergence.
    assert.equal(await shownTick(page), 180);
  }));

test("a problem links to its tick, where the ghost can be seen", () =>
  visit(url, async (page) => {
    const link = page.locator(".problems li", { hasText: "climbs at full speed" }).locator("a");
    await link.click();
    await expectTick(page, (await link.textContent()).replace("tick ", ""));
    assert.ok((await picture(page)).ghost > 0.005);
    assert.match(await page.textContent(".legend"), /baseline/);
  }));

test("without WebGL it says so, and the rest works", () =>
  visit(
    url,
    async (page) => {
      assert.match(await page.textContent(".view"), /WebGL is not available/);
      await expectTick(page, divergence);
      await page.keyboard.press("ArrowRight");
      await expectTick(page, divergence + 1);
      assert.ok((await page.locator(".differs").count()) > 0);
    },
    ["--disable-3d-apis"],
  ));
