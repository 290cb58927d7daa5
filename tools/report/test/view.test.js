// The 3D view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { labelAt, picture } from "./picture.js";
import { expectTick, report, visit, walk, writeScratch } from "./support.js";

const ROOM = `
  actors { name: "floor" box: [12, 1, 12] position: [5000, -0.5, 5000] }
  actors { name: "ceiling" box: [12, 0.2, 12] position: [5000, 2.6, 5000] }
  actors { name: "far wall" box: [12, 2.5, 0.2] position: [5000, 1.25, 4994] }
  spawns { position: [5000, 0, 5000] }`;

test("each camera, the tick, a drag and the wheel all change the picture", () =>
  visit(report(0, "run", "replays/stairs/scene.txtpb", walk(3)).url, async (page) => {
    const opening = await picture(page);
    assert.ok(opening.sky < 0.7);
    assert.equal(opening.ghost, 0);
    const seen = new Set([opening.checksum]);
    async function expectNewPicture(after) {
      const { checksum } = await picture(page);
      assert.ok(!seen.has(checksum), after);
      seen.add(checksum);
    }
    await page.keyboard.press("Shift+ArrowRight");
    await expectTick(page, 90);
    await expectNewPicture("a second");
    await page.mouse.move(300, 200);
    await page.mouse.down();
    await page.mouse.move(380, 220);
    await page.mouse.up();
    await expectNewPicture("a drag");
    await page.mouse.wheel(0, 300);
    await expectNewPicture("the wheel");
    for (const key of ["2", "3", "f"]) {
      await page.keyboard.press(key);
      await expectNewPicture(key);
    }
  }));

test("the pawn is seen under a ceiling 7 km out, and does not see its own head", () =>
  visit(report(0, "run", writeScratch("room.txtpb", ROOM), walk(1, 0)).url, async (page) => {
    await page.keyboard.press("End");
    await page.getByRole("button", { name: "Top" }).click();
    assert.match(await labelAt(page, 0.5, 0.5), /^player0\//);
    assert.match(await labelAt(page, 0.7, 0.7), /floor/);
    await page.getByRole("button", { name: "Cut away" }).click();
    assert.match(await labelAt(page, 0.5, 0.5), /ceiling/);
    await page.getByRole("button", { name: "First person" }).click();
    assert.match(await labelAt(page, 0.52, 0.52), /far wall/);
  }));

test("the camera follows the chosen pawn", () => {
  const files = ["scene.txtpb", "input.psrec"].map((name) => `replays/players/${name}`);
  return visit(`${report(0, "run", ...files).url}#tick=150`, async (page) => {
    await expectTick(page, 150);
    await page.keyboard.press("2");
    for (const pawn of ["player0", "player1"]) {
      await page.getByLabel("Follow").selectOption(pawn);
      assert.match(await labelAt(page, 0.5, 0.5), new RegExp(`^${pawn}/`));
    }
  });
});

test("explore opens on a map of what it reached", () => {
  const yard = writeScratch(
    "yard.txtpb",
    `actors { box: [8, 1, 8] position: [0, -0.5, 0] }
     actors { box: [8, 9, 1] position: [0, 4, 4] } actors { box: [8, 9, 1] position: [0, 4, -4] }
     actors { box: [1, 9, 8] position: [4, 4, 0] } actors { box: [1, 9, 8] position: [-4, 4, 0] }`,
  );
  return visit(report(0, "explore", yard, "--ticks", "20000").url, async (page) => {
    assert.equal(await page.locator(".transport").count(), 0);
    assert.equal(await page.textContent('.joined [aria-pressed="true"]'), "Top");
    const byMode = await picture(page);
    assert.ok(byMode.green > 0.02 && byMode.sky > 0.2, JSON.stringify(byMode));
    await page.locator(".layer", { hasText: /walking/i }).click();
    assert.ok((await picture(page)).green < 0.001);
    await page.locator(".layer", { hasText: /walking/i }).click();
    await page.getByRole("button", { name: "Colour by visits" }).click();
    assert.notEqual((await picture(page)).checksum, byMode.checksum);
  });
});

test("the map marks a finding where it happened", () => {
  const raft = writeScratch(
    "raft.txtpb",
    `actors { box: [4, 1, 4] position: [0, -0.5, 0] }
     volumes { name: "vault" size: [1, 2, 1] position: [1, 1, 1] forbidden: true }`,
  );
  return visit(report(1, "explore", raft, "--ticks", "20000").url, async (page) => {
    await page.locator(".entry a", { hasText: "map of" }).click();
    const marker = page.locator(".marker:visible").first();
    const problem = page.locator(".problems li").nth((await marker.textContent()) - 1);
    const name = await problem.locator("a").textContent();
    assert.equal(await problem.textContent(), `${name}: ${await marker.getAttribute("title")}`);
  });
});
