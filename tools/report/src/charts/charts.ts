// The stack of charts under the view, for the followed pawn.

import { describe } from "../data/events";
import type { Track } from "../data/tracks";
import { element, setText } from "../dom";
import type { Replay } from "../replay";
import { LANE_PIXELS, LANES, paintLanes } from "./input";
import { paintPlot, type Series } from "./plot";
import { strip, type Surface, tickUnder } from "./strip";
import { paintAxis, paintEvents, paintModes, paintProblems } from "./timeline";

const HOVER_PIXELS = 3;
const MOST_HOVERED_EVENTS = 12;

type Columns = (track: Track) => Float64Array[];

function readout(replay: Replay, ghost: boolean, columns: Columns): HTMLElement {
  const made = element("div", ghost ? "readout of-ghost" : "readout of-run");
  replay.onChange(() => {
    const track = replay.followed(ghost);
    const sample = track?.sampleAt(replay.playback.tick) ?? 0;
    const values = track?.has(sample) ? columns(track) : [];
    setText(made, values.map((column) => column[sample]?.toFixed(2)).join(", "));
  });
  return made;
}

function nameEventsOnHover(replay: Replay, holder: HTMLElement): void {
  holder.addEventListener("pointermove", (event) => {
    const at = tickUnder(event, holder, replay);
    const reach = (HOVER_PIXELS / holder.clientWidth) * replay.zoom.span;
    holder.title = replay.events
      .filter(({ tick }) => Math.abs(tick - at) <= reach)
      .slice(0, MOST_HOVERED_EVENTS)
      .map((near) => `${replay.timeOf(near.tick)}: ${describe(near)}`)
      .join("\n");
  });
}

export function charts(replay: Replay): HTMLElement {
  const { run } = replay;
  const grid = element("div", "charts");

  function add(
    label: (string | Node)[],
    height: number,
    paint: (on: Surface) => void,
  ): HTMLElement {
    const made = strip(replay, height, paint);
    grid.append(element("div", "label", ...label), made);
    return made;
  }

  function addPlot(title: string, height: number, columns: Columns): void {
    const series = (track: Track | undefined): Series[] =>
      track ? columns(track).map((values) => ({ track, values })) : [];
    add([title, readout(replay, false, columns), readout(replay, true, columns)], height, (on) =>
      paintPlot(on, [...series(replay.followed(true)), ...series(replay.followed(false))]),
    );
  }

  const hasGhost: boolean = run.paths.some((path) => path.ghost);
  add([hasGhost ? `Mode: ${run.name}` : "Mode"], 15, (on) =>
    paintModes(on, replay.followed(false)),
  );
  if (hasGhost)
    add([`Mode: ${replay.ghostName}`], 15, (on) => paintModes(on, replay.followed(true)));
  if (run.problems.length > 0) add(["Problems"], 15, (on) => paintProblems(on, run));
  nameEventsOnHover(
    replay,
    add(["Events"], 29, (on) => paintEvents(on, replay.events)),
  );
  for (const [title, lanes] of run.paths.some((path) => path.input.length > 0) ? LANES : []) {
    const names = element("div", "lanes", ...lanes.map(({ name }) => element("div", "", name)));
    add([names, title], lanes.length * LANE_PIXELS, (on) =>
      paintLanes(on, replay.followed(false), lanes),
    );
  }
  addPlot("Feet, head (m)", 52, (track) => [track.feet[1], track.head]);
  addPlot("Speed (m/s)", 45, (track) => [track.speed]);
  add([], 14, (on) => paintAxis(on, run));
  return grid;
}
