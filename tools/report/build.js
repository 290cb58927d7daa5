// Bundles the page into src/harness/report/page.html. With --check, only says whether that is current.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";
import { buildSync } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function bundle(entry) {
  const options = { bundle: true, minify: true, lineLimit: 100, target: "es2022", write: false };
  return buildSync({ ...options, entryPoints: [here(entry)] }).outputFiles[0].text;
}

function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

// The replacements are functions, since a "$" in a replacement string has a meaning.
const page = readFileSync(here("src/page.html"), "utf8")
  .replace("<!--STYLE-->", () => `<style>\n${bundle("src/styles/all.css")}</style>`)
  .replace("<!--SCRIPT-->", () => `<script>\n${bundle("src/main.ts")}</script>`);

if (page.match(/<!--(THREE|DATA)-->/g)?.join("") !== "<!--THREE--><!--DATA-->") {
  fail("The page must have the markers THREE and DATA once each, in that order.");
}

const target = here("../../src/harness/report/page.html");
if (!process.argv.includes("--check")) {
  writeFileSync(target, page);
} else if (!existsSync(target) || readFileSync(target, "utf8") !== page) {
  fail("src/harness/report/page.html is out of date: run `npm run build` in tools/report.");
}
