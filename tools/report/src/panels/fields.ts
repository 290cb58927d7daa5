// The state's fields at the current tick, beside the ghost's.

import type { Frame } from "../data/chunk";
import { element, row, setText } from "../dom";
import { filterBox, matcher } from "../filter";
import type { Run } from "../format";
import type { Replay } from "../replay";
import { Pager } from "./pager";

/** Laying out a large state on every tick would make play stutter. */
const PLAYING_MS_PER_ROW = 0.25;
/** What a compact baseline's rounding and blending may do to a value that has not changed. */
const COMPACT_ERROR = 0.02;
const ABSENT = "–";

interface Comparison {
  name: string;
  ghost: string;
  run: string;
  differs: boolean;
}

/** Turns "items[3].kind" into "items[3 ball].kind". */
function withNames(path: string, ...tables: Map<string, string>[]): string {
  return path.replace(/\]/g, (bracket, at: number) => {
    const key = `${path.slice(0, at + 1)}.name`;
    const name = tables.find((table) => table.has(key))?.get(key);
    return name && key !== path ? ` ${name}]` : bracket;
  });
}

/** Pairs each field with the ghost's. The fields that differ come first. */
function compare(frame: Frame, { divergence, partialGhost, problems }: Run): Comparison[] {
  const fields = frame.table("fields");
  const ghostFields = frame.table("ghostFields");
  const labels = frame.table("labels");
  // Columns are rounded, which can make a difference before the divergence and hide one at it.
  const parted = problems.some(({ seconds }) => seconds) ? 0 : (divergence?.tick ?? Infinity);
  const diverged: boolean = ghostFields.size > 0 && frame.tick >= parted;
  const exact = divergence?.tick === frame.tick && !partialGhost ? divergence.fields : [];
  const knownToDiffer = new Set(exact.map(([name]) => name));
  const differ = (a: string, b: string): boolean =>
    a !== b &&
    !(partialGhost && (a === ABSENT || b === ABSENT || Math.abs(+a - +b) < COMPACT_ERROR));
  return [...new Set([...fields.keys(), ...ghostFields.keys()])]
    .filter((name) => fields.has(name) || !labels.has(name))
    .map((name): Comparison => {
      const run = fields.get(name) ?? ABSENT;
      const ghost = ghostFields.get(name) ?? ABSENT;
      const label = labels.get(name) ? ` (${labels.get(name)})` : "";
      return {
        name: withNames(name, labels, fields, ghostFields),
        ghost: ghost + (ghost === run ? label : ""),
        run: run + label,
        differs: (diverged && differ(run, ghost)) || knownToDiffer.has(name),
      };
    })
    .sort((a, b) => Number(b.differs) - Number(a.differs));
}

/** Keeps the rows, and changes only their text. */
function showRows(body: HTMLTableSectionElement, shown: Comparison[], hasGhost: boolean): void {
  while (body.rows.length > shown.length) body.deleteRow(-1);
  shown.forEach(({ name, ghost, run, differs }, index) => {
    const line = body.rows[index] ?? body.insertRow();
    line.classList.toggle("differs", differs);
    const texts = hasGhost ? [name, ghost, run] : [name, run];
    texts.forEach((text, column) => setText(line.cells[column] ?? line.insertCell(), text));
  });
}

export function fieldsPanel(replay: Replay): HTMLElement {
  const { ghostName, name } = replay.run;
  const hasGhost: boolean = ghostName !== undefined;
  const filter = filterBox("Filter fields", () => update());
  const pager = new Pager(() => update());
  const status = element("span", "status");
  const none = element("p", "hint");
  const body = element("tbody", "");
  let restUntil = 0;

  function update(): void {
    const { frame, playback } = replay;
    const matches = matcher(filter.value);
    const all = frame ? compare(frame, replay.run) : [];
    // A path matches with the names in it, and without.
    const matching = all.filter(({ name, ghost, run }) =>
      matches(`${name} ${name.replace(/(\[\d+) [^\]]*/g, "$1")} ${ghost} ${run}`),
    );
    showRows(body, pager.slice(matching), hasGhost);
    restUntil = performance.now() + all.length * PLAYING_MS_PER_ROW;

    const parts: string[] = [`tick ${frame?.tick ?? playback.tick}`];
    if (frame && frame.stride > 1) parts.push(`1 in ${frame.stride} kept`);
    if (hasGhost) parts.push(`${all.filter((field) => field.differs).length} differ`);
    setText(status, parts.join(" · "));
    setText(none, matching.length === 0 ? "No fields." : "");
  }
  replay.onChange(() => {
    if (body.isConnected && !(replay.playback.playing && performance.now() < restUntil)) update();
  });

  const heads = hasGhost ? row("th", "field", ghostName, name) : row("th", "field", "value");
  const table = element("table", "values", element("thead", "", heads), body);
  table.classList.toggle("compared", hasGhost);
  const top = element("div", "filter", filter, status, pager.element);
  return element("div", "fields", top, table, none);
}
