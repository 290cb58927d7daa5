// Makes reports with the real command, and opens them from disk in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL, URL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const STEP_TOO_LOW = ["--set", "pawn.step_height=0.1"];

const COMMAND = resolve(process.env.PLAYSPACE ?? join(ROOT, "build/release/bin/playspace"));
const BROWSER_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

export const scratch = mkdtempSync(join(tmpdir(), "playspace-report-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function playspace(status, ...args) {
  const result = spawnSync(COMMAND, args, { cwd: ROOT, encoding: "utf8" });
  assert.ifError(result.error);
  assert.equal(result.status, status, result.stdout + result.stderr);
  return result.stdout;
}

/** Runs the command, which must exit with `status`, and gives the report's address and its output. */
export function report(status, ...args) {
  const file = join(mkdtempSync(join(scratch, "page-")), "report.html");
  const output = playspace(status, ...args, "--report", file);
  return { url: pathToFileURL(file).href, output };
}

export function writeScratch(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** A pose CSV of a standing player who holds the stick at `forward`. */
export function walk(seconds, forward = 1) {
  const rows = ["time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw,left_stick_y"];
  for (let i = 0; i <= seconds * 10; i++) rows.push(`${i / 10},0,1.7,0,0,0,0,1,${forward}`);
  return writeScratch(`walk-${seconds}-${forward}.csv`, `${rows.join("\n")}\n`);
}

/** The first of these that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`There is no ${names[0]} on PATH.`);
}

/** Gives `story` the page, and then fails if the page used the network or logged an error. */
export async function visit(url, story, flags = []) {
  const args = [...BROWSER_FLAGS, ...flags];
  const browser = await chromium.launch({ executablePath: findProgram("chromium"), args });
  try {
    const context = await browser.newContext({ offline: true });
    const page = await context.newPage();
    await page.setViewportSize({ width: 1280, height: 800 });
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    page.on("request", (request) => {
      const asked = request.url();
      if (asked.split("#")[0] !== url.split("#")[0]) complaints.push(`requested ${asked}`);
    });
    await page.goto(url);
    await page.waitForSelector("main");
    await story(page);
    assert.deepEqual([...complaints, ...(await page.locator(".broken").allTextContents())], []);
  } finally {
    await browser.close();
  }
}

export async function expectTick(page, tick) {
  await page.waitForSelector(`.tick:text-is("tick ${tick}")`);
}

export async function shownTick(page) {
  return Number((await page.textContent(".tick:not(:empty)")).replace("tick ", ""));
}

/** The texts of the cells of each row. */
export function cells(rows) {
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((c) => c.textContent)));
}
