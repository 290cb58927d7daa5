// The followed player's input, as a lane for each control. A darker lane is pushed further.

import { FAILURE_COLOR, MUTED_COLOR, RUN_COLOR } from "../colors";
import type { Track } from "../data/tracks";
import type { Surface } from "./strip";

export interface Lane {
  name: string;
  /** Its index in a path's input. */
  index: number;
}

export const LANE_PIXELS = 9;

const CONTROLS: string[] = ["stick", "grip", "trigger", "buttons"];

export const LANES: [title: string, lanes: Lane[]][] = [
  ["Left input", CONTROLS.map((name, index) => ({ name, index }))],
  ["Right input", CONTROLS.map((name, index) => ({ name, index: index + 5 }))],
  [
    "Tracking lost",
    [
      { name: "head", index: 10 },
      { name: "left", index: 4 },
      { name: "right", index: 9 },
    ],
  ],
];

export function paintLanes(surface: Surface, track: Track | undefined, lanes: Lane[]): void {
  const { context, width, first, last } = surface;
  const sampleAt = (x: number): number =>
    track?.sampleAt(first + ((last - first) * x) / width) ?? 0;
  lanes.forEach(({ name, index }, row) => {
    const top = row * LANE_PIXELS;
    const values = track?.input[index] ?? new Float64Array();
    context.globalAlpha = 0.07;
    context.fillStyle = MUTED_COLOR;
    context.fillRect(0, top, width, LANE_PIXELS - 1);
    context.fillStyle = CONTROLS.includes(name) ? RUN_COLOR : FAILURE_COLOR;
    for (let x = 0; x < width; x++) {
      const from = sampleAt(x);
      const within = values.subarray(Math.max(from, 0), Math.max(sampleAt(x + 1), from + 1, 0));
      context.globalAlpha = 0.7 * within.reduce((most, value) => Math.max(most, value), 0);
      context.fillRect(x, top, 1, LANE_PIXELS - 1);
    }
  });
}
