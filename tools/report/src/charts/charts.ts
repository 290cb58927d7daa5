// The stack of charts under the view, for the followed pawn.

import type { Track } from "../data/tracks";
import { element, setText } from "../dom";
import type { Replay } from "../replay";
import { paintPlot, type Series } from "./plot";
import { strip, type Surface } from "./strip";
import { paintAxis, paintEvents, paintModes } from "./timeline";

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

export function charts(replay: Replay): HTMLElement {
  const { run } = replay;
  const grid = element("div", "charts");

  function add(label: (string | Node)[], height: number, paint: (on: Surface) => void): void {
    grid.append(element("div", "label", ...label), strip(replay, height, paint));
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
  add(["Events"], 15, (on) => paintEvents(on, run));
  addPlot("Feet, head (m)", 76, (track) => [track.feet[1], track.head]);
  addPlot("Speed (m/s)", 50, (track) => [track.speed]);
  add([], 14, (on) => paintAxis(on, run));
  return grid;
}
