// The state's fields at the current tick, beside the ghost's.

import type { Frame } from "../data/chunk";
import { element, row, setText } from "../dom";
import type { Divergence } from "../format";
import type { Replay } from "../replay";

/** Laying out more than this on every tick would make play stutter. */
const MOST_ROWS = 300;
const ABSENT = "–";

interface Comparison {
  name: string;
  ghost: string;
  run: string;
  differs: boolean;
}

/** Pairs each field with the ghost's. The fields that differ come first. */
function compare(frame: Frame, divergence: Divergence | undefined): Comparison[] {
  const fields = frame.fields();
  const ghostFields = frame.ghostFields();
  // Columns are rounded, which can make a difference before the divergence and hide one at it.
  const diverged: boolean = ghostFields.size > 0 && frame.tick >= (divergence?.tick ?? Infinity);
  const exact = divergence?.tick === frame.tick ? divergence.fields : [];
  const knownToDiffer = new Set(exact.map(([name]) => name));
  return [...new Set([...fields.keys(), ...ghostFields.keys()])]
    .map((name): Comparison => {
      const run = fields.get(name) ?? ABSENT;
      const ghost = ghostFields.get(name) ?? ABSENT;
      const differs = (diverged && run !== ghost) || knownToDiffer.has(name);
      return { name, ghost, run, differs };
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
  const { ghostName, name, divergence } = replay.run;
  const hasGhost: boolean = ghostName !== undefined;
  const filter = element("input", "");
  filter.type = "search";
  filter.placeholder = filter.ariaLabel = "Filter fields";
  const status = element("span", "status");
  const more = element("p", "hint");
  const body = element("tbody", "");

  function update(): void {
    const { frame, playback } = replay;
    const wanted = filter.value.trim().toLowerCase();
    const all = frame ? compare(frame, divergence) : [];
    const matching = all.filter((field) => field.name.toLowerCase().includes(wanted));
    showRows(body, matching.slice(0, MOST_ROWS), hasGhost);

    const parts: string[] = [`tick ${frame?.tick ?? playback.tick}`];
    if (frame && frame.stride > 1) parts.push(`1 in ${frame.stride} kept`);
    if (hasGhost) parts.push(`${all.filter((field) => field.differs).length} differ`);
    setText(status, parts.join(" · "));
    const left = matching.length - MOST_ROWS;
    setText(more, left > 0 ? `${left} more: filter to see them.` : "");
    if (matching.length === 0) setText(more, "No fields.");
  }
  filter.addEventListener("input", update);
  replay.onChange(update);

  const heads = hasGhost ? row("th", "field", ghostName, name) : row("th", "field", "value");
  const table = element("table", "values", element("thead", "", heads), body);
  table.classList.toggle("compared", hasGhost);
  return element("div", "fields", element("div", "filter", filter, status), table, more);
}
