// Where and why a run failed, with the likely cause first.

import { entryLink } from "../address";
import { type Child, element, fill, row } from "../dom";
import type { Difference, Divergence, Problem } from "../format";
import { formatNumber } from "../numbers";
import type { Replay } from "../replay";

/** Further fields are folded away, so that the problems stay on the first screen. */
const LEADING_FIELDS = 4;

/** Rounds long decimals, unless the difference is in what would be lost. */
function shorten([field, ghost, run]: Difference): Difference {
  const round = (text: string): string =>
    /^-?\d+\.\d{7,}$/.test(text) ? formatNumber(Number(text), 6) : text;
  return round(ghost) === round(run) ? [field, ghost, run] : [field, round(ghost), round(run)];
}

function differences(replay: Replay, heading: string, list: Difference[]): HTMLElement {
  const head = element("thead", "", row("th", heading, replay.ghostName, replay.run.name));
  const rows = list.map((difference) => row("td", ...shorten(difference)));
  return element("table", "values compared", head, fill(element("tbody", ""), rows));
}

function firstDifferences(replay: Replay, fields: Difference[]): HTMLElement {
  const rest = fields.slice(LEADING_FIELDS);
  const summary = element("summary", "", `${rest.length} more`);
  return element(
    "div",
    "first-differences",
    differences(replay, "first to differ", fields.slice(0, LEADING_FIELDS)),
    rest.length > 0 && element("details", "", summary, differences(replay, "field", rest)),
  );
}

function loneEvents(replay: Replay, events: Difference[]): HTMLElement {
  const items = events.map(([text, ghost, run]) => {
    const missing: boolean = run === "(absent)";
    const tick = Math.round(parseFloat(missing ? ghost : run) * replay.run.tickRate);
    const when = replay.linkTo(tick, replay.timeOf(tick));
    return element("li", "", when, ` ${missing ? "missing" : "new"}: ${text}`);
  });
  const title = element("h3", "", `Events that differ from ${replay.ghostName}`);
  return element("div", "lone-events", title, fill(element("ul", ""), items));
}

function divergenceParts(replay: Replay, divergence: Divergence): Child[] {
  const { tick, reason, scene, fields } = divergence;
  const where = replay.linkTo(tick);
  return [
    element("h2", "", `Parted from ${replay.ghostName} at `, where, ` (${replay.timeOf(tick)})`),
    element("p", "reason", reason),
    scene.length > 0 &&
      element(
        "div",
        "cause",
        element("h3", "", "Likely cause: the scene changed"),
        differences(replay, "setting", scene),
      ),
    fields.length > 0 && firstDifferences(replay, fields),
  ];
}

function problemItem(replay: Replay, { text, tick, entry }: Problem): HTMLElement {
  const linked = tick !== undefined && tick < replay.run.ticks;
  const link = entry !== undefined ? entryLink(entry) : linked && replay.linkTo(tick);
  return element("li", "", link, link && ": ", text);
}

export function failurePanel(replay: Replay): HTMLElement | undefined {
  const { divergence, problems, notes } = replay.run;
  const failed: boolean = divergence !== undefined || problems.length > 0;
  if (!failed && notes.length === 0) return undefined;

  const parts: Child[] = divergence ? divergenceParts(replay, divergence) : [];
  if (problems.length > 0) {
    const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
    const items = problems.map((problem) => problemItem(replay, problem));
    parts.push(
      element(divergence ? "h3" : "h2", "", count),
      fill(element("ol", "problems"), items),
    );
  }
  if (divergence?.events.length) parts.push(loneEvents(replay, divergence.events));
  if (notes.length > 0) {
    const items = notes.map((note) => element("li", "", note));
    parts.push(element("h3", "", "Notes"), fill(element("ul", "notes"), items));
  }
  return element("section", failed ? "findings failure" : "findings", ...parts);
}
