// What a developer with a failing test looks for: the input, the players, items, events and stretches.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { labelAt, picture } from "./picture.js";
import { cells, expectTick, playspace, report, scratch, shownTick } from "./support.js";
import { visit, walk, writeScratch } from "./support.js";

const FLOOR = "spawns {} actors { name: 'floor' box: [80, 1, 80] position: [0, -0.5, 0] }";
const openTab = (page, name) => page.getByRole("button", { name }).click();
const stripOf = (page, label) => page.locator(`.label:has-text("${label}") + .strip`).first();

/** How blue a strip is at fractions of its width and height, from 0 to 255. */
function blueAt(strip, across, down) {
  return strip.locator("canvas").evaluate(
    (canvas, [x, y]) => {
      const at = [x * canvas.width, y * canvas.height];
      const [red, , blue, alpha] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
      return ((blue - red) * alpha) / 255;
    },
    [across, down],
  );
}

test("the input is shown at the tick and on the timeline", () => {
  const rows = [
    "time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw,left_stick_y,right_grip",
  ];
  for (let i = 0; i <= 40; i++) rows.push(`${i / 10},0,1.7,0,0,0,0,1,${i < 20 ? 0 : 0.75},0.5`);
  const input = writeScratch("late.csv", rows.join("\n"));
  return visit(
    `${report(0, "run", writeScratch("floor.txtpb", FLOOR), input).url}#tick=270`,
    async (page) => {
      await expectTick(page, 270);
      assert.deepEqual(
        (await cells(page.locator(".players tbody tr"))).map((row) => row.join("|")),
        [
          "Player 0: walking, health 100, head tracked",
          "left|–|0, 0.75|0|0|–|lost",
          "right|–|0, 0|0.5|0|–|lost",
        ],
      );
      const left = stripOf(page, "Left input");
      assert.ok((await blueAt(left, 0.25, 0.1)) < 20 && (await blueAt(left, 0.75, 0.1)) > 60);
    },
  );
});

test("the state names its indices and is filtered by value, and a value of 0 is shown", () =>
  visit(`${report(0, "run", "replays/rifle").url}#tick=600`, async (page) => {
    await expectTick(page, 600);
    assert.match(await page.textContent(".players"), /rifle/);
    assert.ok((await page.locator(".fields tbody tr").count()) > 400);
    const matching = async (words) => {
      await page.getByLabel("Filter fields").fill(words);
      return cells(page.locator(".fields tbody tr"));
    };
    assert.deepEqual(await matching("walking player0].mode"), [
      ["pawns[0 player0].mode", "walking"],
    ]);
    assert.deepEqual(await matching("items[0].kind"), [["items[0 rifle].kind", "0 (rifle)"]]);
    await openTab(page, "Events");
    await page.waitForSelector('.events tr:has(:text("item.detent")) td:text-is("value 0")');
  }));

test("an item has a ghost, and a missing event is shown when it should have come", () => {
  const { url } = report(1, "verify", "replays/throw", "--set", "gravity=0,-3,0");
  return visit(url, async (page) => {
    const missing = page
      .locator(".lone-events li", { hasText: /missing: item.impact, ball/ })
      .first();
    await missing.locator("a").click();
    await openTab(page, "Events");
    await page.getByLabel("Filter events").fill("ball only in baseline");
    await page.waitForSelector(".events .current.of-ghost");
    await page.keyboard.press("Tab");
    await page.keyboard.press("End");
    await page.keyboard.press("F");
    await openTab(page, "State");
    assert.match(await page.locator(".differs").first().textContent(), /items\[\d ball\]/);
    assert.ok((await picture(page)).ghost > 0);
  });
});

test("all events are listed with their units, and the timeline zooms", () =>
  visit(report(0, "run", "replays/showcase").url, async (page) => {
    await openTab(page, "Events");
    await page.waitForSelector(".events tbody tr");
    const all = await cells(page.locator(".events tbody tr"));
    assert.ok(all.length > 100);
    assert.ok(all.some(([, , type, , value]) => type === "pawn.landed" && value.endsWith(" m/s")));
    await page.getByLabel("Filter events").fill("pawn. !footstep");
    await page.waitForSelector(`.filter .status:not(:text("${all.length} of"))`);
    for (const [, , type] of await cells(page.locator(".events tbody tr")))
      assert.match(type, /^pawn\.(?!footstep)/);

    const strip = stripOf(page, "Speed");
    const { width } = await strip.boundingBox();
    const tickAt = async (share) => {
      await strip.click({ position: { x: width * share, y: 9 } });
      await picture(page);
      return shownTick(page);
    };
    const whole = (await tickAt(0.75)) - (await tickAt(0.25));
    await page.getByTitle("Zoom in").click();
    assert.ok(Math.abs(((await tickAt(0.75)) - (await tickAt(0.25))) / whole - 0.5) < 0.02);
  }));

test("sitting down is not plotted as a speed", () => {
  const { url } = report(0, "run", "replays/seat");
  return visit(url, async (page) => {
    const fastest = await page.evaluate(async () => {
      /* global document, atob, Blob, DecompressionStream, Response */
      const id = JSON.parse(document.getElementById("index").textContent).entries[0].run;
      const bytes = Uint8Array.from(atob(document.getElementById(`blob-${id}`).textContent), (c) =>
        c.charCodeAt(0),
      );
      const run = await new Response(
        new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
      ).json();
      let speed = 0;
      return Math.max(...run.paths[0].speed.map((step) => (speed += step))) / 1000;
    });
    assert.ok(fastest > 1 && fastest < 8, `${fastest} m/s`);
  });
});

test("a stretch that differs is on the timeline and the map, with a compact baseline's ghost", () => {
  const folder = join(scratch, "long");
  playspace(0, "new", folder, writeScratch("floor.txtpb", FLOOR), walk(15), "--compact");
  const walled = writeScratch(
    "walled.txtpb",
    `${FLOOR} actors { box: [9, 4, 1] position: [0, 0, -17.7] }`,
  );
  return visit(
    report(1, "verify", folder, "--scene", walled, "--anchor", "5").url,
    async (page) => {
      assert.match(await page.textContent(".problems"), /^tick \d+: 5 to 10 s, from 8\.\d+ s/);
      assert.ok(Math.abs((await shownTick(page)) - 8.5 * 90) < 20);
      const strip = stripOf(page, "Problems");
      await picture(page);
      assert.ok((await blueAt(strip, 0.4, 0.5)) < -10 && (await blueAt(strip, 0.8, 0.5)) === 0);
      await page.waitForSelector(".marker:visible");
      await page.keyboard.press("Shift+ArrowRight");
      await page.keyboard.press("2");
      assert.ok((await picture(page)).ghost > 0);
    },
  );
});

test("the arrow keys still step after a pawn is chosen, and a link keeps the pawn and the camera", () =>
  visit(`${report(0, "run", "replays/players").url}#tick=50`, async (page) => {
    await expectTick(page, 50);
    const chooser = page.locator(".follow select");
    await chooser.focus();
    const other = (await chooser.inputValue()) === "player0" ? "player1" : "player0";
    await chooser.selectOption(other);
    for (const key of ["ArrowRight", "ArrowDown", "2"]) await page.keyboard.press(key);
    await page.waitForURL(new RegExp(`tick=51&pawn=${other}&camera=`));
    const { checksum } = await picture(page);
    await page.reload();
    await expectTick(page, 51);
    assert.equal(await chooser.inputValue(), other);
    await page.waitForSelector('button[aria-pressed="true"]:text("Top")');
    assert.equal((await picture(page)).checksum, checksum);
  }));

test("a hover label looks through a sentry's sight, follows the tick, and colours have a legend", () => {
  const sentry =
    "sentries { name: 'eye' position: [0, 0, -1] sweep_radius: 1 sight_radius: 2.5 damage: 0 }";
  const scene = writeScratch(
    "watched.txtpb",
    `${FLOOR} ${sentry} actors { name: 'rug' box: [9, 0.1, 2] position: [0, 0, -8] }`,
  );
  return visit(report(0, "run", scene, walk(4)).url, async (page) => {
    await page.keyboard.press("2");
    assert.equal(await labelAt(page, 0.55, 0.45), "floor");
    await page.keyboard.press("End");
    await page.waitForSelector('.hover:text-is("rug")');
    await page.click(".colors summary");
    assert.match(await page.textContent(".colors"), /scenery.*left hand.*sentry: searching/);
  });
});

test("the map's findings lead to their replays, and the index keeps its place", () => {
  const slab = (x, z, w, d) => `actors { box: [${w}, 1, ${d}] position: [${x}, -0.5, ${z}] }`;
  const holed = [
    "spawns { position: [0, 0, 3] }",
    slab(0, 3, 8, 2),
    slab(0, -3, 8, 2),
    slab(3, 0, 2, 4),
    slab(-3, 0, 2, 4),
  ];
  const { url } = report(
    1,
    "explore",
    writeScratch("holed.txtpb", holed.join("\n")),
    "--ticks",
    "30000",
  );
  return visit(url, async (page) => {
    const findings = await page.locator(".entry.failed").count();
    assert.equal(await page.textContent("header .badge"), `${findings} failed`);
    await page.setViewportSize({ width: 1280, height: 80 });
    await page.locator(".entry a").last().scrollIntoViewIfNeeded();
    const scroll = await page.evaluate("scrollY");
    await page.locator(".entry a").last().click();
    await page.waitForSelector(".run");
    await page.goBack();
    await page.waitForSelector(".entry.visited");
    assert.ok(scroll > 0 && Math.abs((await page.evaluate("scrollY")) - scroll) < 10);

    await page.setViewportSize({ width: 1280, height: 800 });
    for (const way of [".problems a", ".marker"]) {
      await page.goto(`${url}#`);
      await page.click(".entry.map a");
      await page.locator(way).first().click();
      await page.waitForSelector('h1:text("hole-")');
    }
  });
});
