// Lays out the page of one run.

import { addressWriter } from "./address";
import { charts } from "./charts/charts";
import { element } from "./dom";
import type { Entry, Index } from "./format";
import { badge } from "./index_page";
import { Keys } from "./keys";
import { comfortPanel } from "./panels/comfort";
import { eventsPanel } from "./panels/events";
import { failurePanel } from "./panels/failure";
import { fieldsPanel } from "./panels/fields";
import { playersPanel } from "./panels/players";
import { type Tab, tabs } from "./panels/tabs";
import type { Replay } from "./replay";
import { pawnChooser, transport } from "./transport";
import { viewPanel } from "./view/view_panel";

function header(index: Index, entry: Entry, replay: Replay): HTMLElement {
  const back = element("a", "back", "← All cases");
  back.href = "#";
  const { ticks, tickRate } = replay.run;
  const about: string[] = entry.name.includes(index.title) ? [] : [index.title];
  if (ticks > 0) about.push(`${ticks.toLocaleString("en")} ticks at ${tickRate} Hz`);
  return element(
    "header",
    "",
    replay.caseName !== undefined && back,
    badge(entry.outcome),
    element("h1", "", entry.name),
    replay.pawns.length > 1 && pawnChooser(replay),
    element("span", "about", about.join(" · ")),
  );
}

function details(entry: Entry, replay: Replay): HTMLElement {
  const { ticks, comfort } = replay.run;
  const pages: Tab[] = [];
  if (ticks > 0) pages.push(["State", fieldsPanel(replay)], ["Events", eventsPanel(replay)]);
  if (ticks > 0 && comfort) pages.push(["Comfort", comfortPanel(replay, comfort)]);
  pages.push(["Output", element("pre", "", entry.summary)]);
  return tabs(pages, () => replay.changed());
}

export function runPage(index: Index, entry: Entry, replay: Replay): HTMLElement {
  const keys = new Keys(replay.closed);
  const hasTicks: boolean = replay.run.ticks > 0;
  replay.onChange(addressWriter(() => replay.address(), replay.closed));
  const controls = hasTicks && transport(replay, keys);
  const stage = element("div", "stage", viewPanel(replay, keys), controls);
  if (hasTicks) stage.append(charts(replay));
  const side = element(
    "aside",
    "",
    failurePanel(replay),
    playersPanel(replay),
    details(entry, replay),
  );
  return element("main", "run", header(index, entry, replay), stage, side, keys.help);
}
