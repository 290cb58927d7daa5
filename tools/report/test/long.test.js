// A run that is too long for the page to keep every tick.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, expectTick, report, visit, writeScratch } from "./support.js";

/** Motion that compresses badly, from a fixed seed. */
function restlessPlayers(players, seconds) {
  let seed = 1;
  const shake = () => (seed = (seed * 48271) % 2147483647) / 2147483647 / 5;
  const pose = (height) => [shake(), height + shake(), shake(), shake(), shake(), shake(), 0.98];
  const columns = (device) => "px py pz qx qy qz qw".split(" ").map((c) => `${device}_${c}`);
  const rows = [["time", "player", ...["head", "left", "right"].flatMap(columns)]];
  for (let frame = 0; frame <= seconds * 25; frame++) {
    for (let player = 0; player < players; player++) {
      const values = [1.6, 1.1, 1.1].flatMap(pose).map((value) => value.toFixed(3));
      rows.push([frame / 25, player, ...values]);
    }
  }
  return writeScratch("restless.csv", `${rows.join("\n")}\n`);
}

test("a coarse stretch says which tick it shows", () => {
  const { url } = report(0, "run", "replays/stairs/scene.txtpb", restlessPlayers(5, 600));
  return visit(url, async (page) => {
    let coarse = 0;
    // More chunks than the page keeps unpacked, and then the first again.
    for (const tick of [...Array(10).keys(), 0].map((i) => 1001 + 5000 * i)) {
      await page.goto(`${url}#tick=${tick}`);
      await expectTick(page, tick);
      const notice = /tick (\d+): 1 in (\d+)/.exec(await page.textContent(".stride"));
      const [shown, stride] = notice?.slice(1).map(Number) ?? [tick, 1];
      assert.ok(shown <= tick && tick < shown + stride);
      const fields = new Map(await cells(page.locator(".fields tbody tr")));
      assert.equal(Number(fields.get("tick")), shown);
      if (shown < tick) coarse++;
    }
    assert.ok(coarse > 0);
  });
});
