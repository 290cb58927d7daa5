// Every event of the run, scrolled to the current tick.

import type { ListedEvent } from "../data/events";
import { element, fill, row, setText } from "../dom";
import { filterBox } from "../filter";
import { countUpTo } from "../numbers";
import type { Replay } from "../replay";
import { Pager } from "./pager";

function eventRow(replay: Replay, { tick, type, subject, value, ghost }: ListedEvent): HTMLElement {
  const note = ghost && element("em", "", ` (only in ${replay.ghostName})`);
  const about = element("span", "", subject, note);
  const line = row(
    "td",
    replay.linkTo(tick, String(tick)),
    replay.timeOf(tick),
    type,
    about,
    value,
  );
  line.classList.toggle("of-ghost", ghost);
  return line;
}

export function eventsPanel(replay: Replay): HTMLElement {
  if (replay.allEvents.length === 0) {
    const unknown = "Traces, and baselines from release 0.1, do not keep their events.";
    return element("p", "hint", replay.run.events ? "This run has no events." : unknown);
  }
  const body = element("tbody", "");
  const status = element("span", "status");
  const pager = new Pager(() => list());
  let listed: ListedEvent[] | undefined;
  let marked: Element[] = [];
  let markedAt: string = "";

  function list(): void {
    listed = replay.events;
    markedAt = "";
    fill(
      body,
      pager.slice(listed).map((event) => eventRow(replay, event)),
    );
    setText(status, `${listed.length} of ${replay.allEvents.length}`);
  }

  replay.onChange(() => {
    if (!body.isConnected) return void (markedAt = "");
    const { events, playback } = replay;
    const before = countUpTo(events, playback.tick - 1, ({ tick }) => tick);
    const upToNow = countUpTo(events, playback.tick, ({ tick }) => tick);
    if (listed === events && markedAt === `${before} ${upToNow}`) return;
    const nearest = Math.max(0, Math.min(before, events.length - 1));
    if (pager.turnTo(nearest) || listed !== events) list();
    markedAt = `${before} ${upToNow}`;
    for (const line of marked) line.classList.remove("current", "next");
    marked = [...body.rows].slice(
      before - pager.first,
      Math.max(upToNow, before + 1) - pager.first,
    );
    for (const line of marked) line.classList.add(upToNow > before ? "current" : "next");
    body.rows[nearest - pager.first]?.scrollIntoView({ block: "nearest" });
  });

  const filter = filterBox("Filter events", (query) => replay.filterEvents(query));
  const head = element("thead", "", row("th", "tick", "time", "event", "", "value"));
  return element(
    "div",
    "",
    element("div", "filter", filter, status, pager.element),
    element("table", "events", head, body),
  );
}
