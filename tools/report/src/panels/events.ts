// The events just before and after the current tick.

import { element, fill, row } from "../dom";
import { countUpTo } from "../numbers";
import type { Replay } from "../replay";

const EARLIER_EVENTS = 4;
const LATER_EVENTS = 12;

export function eventsPanel(replay: Replay): HTMLElement {
  const { events } = replay.run;
  if (events.length === 0) return element("p", "hint", "This run has no events.");
  const body = element("tbody", "");
  let shownRange: string = "";

  replay.onChange(() => {
    const now = replay.playback.tick;
    const before = countUpTo(events, now - 1, ([tick]) => tick);
    const upToNow = countUpTo(events, now, ([tick]) => tick);
    if (shownRange === `${before} ${upToNow}`) return;
    shownRange = `${before} ${upToNow}`;
    const near = events.slice(Math.max(0, before - EARLIER_EVENTS), upToNow + LATER_EVENTS);
    const rows = near.map(([tick, type, text]) => {
      const line = row("td", replay.linkTo(tick, String(tick)), type, text);
      line.className = tick === now ? "current" : tick > now ? "later" : "";
      return line;
    });
    fill(body, rows);
  });
  return element("table", "events", element("thead", "", row("th", "tick", "event", "")), body);
}
