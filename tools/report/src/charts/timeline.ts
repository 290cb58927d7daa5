// Modes, events and the time axis.

import { FAILURE_COLOR, modeColor, MUTED_COLOR } from "../colors";
import type { Track } from "../data/tracks";
import type { Run } from "../format";
import type { Surface } from "./strip";

const AXIS_STEPS_SECONDS: number[] = [0.1, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600];
const AXIS_LABEL_PIXELS = 56;

export function paintModes({ context, height, xOf }: Surface, track: Track | undefined): void {
  if (!track) return;
  const { modes, samples } = track.path;
  const spans = modes.map(([tick, mode], index) => {
    const end = modes[index + 1]?.[0] ?? track.tickOf(samples);
    return { mode, left: xOf(tick), width: xOf(end) - xOf(tick) };
  });
  // Paints the shortest spans last and at least a pixel wide, so that a brief fall stays visible.
  for (const { mode, left, width } of spans.sort((a, b) => b.width - a.width)) {
    if (mode === "") continue;
    context.fillStyle = modeColor(mode);
    context.fillRect(left, 0, Math.max(1, width), height);
    context.fillStyle = "#14202e";
    if (context.measureText(mode).width + 8 < width)
      context.fillText(mode, left + 4, height / 2 + 1);
  }
}

export function paintEvents({ context, height, xOf }: Surface, run: Run): void {
  context.fillStyle = MUTED_COLOR;
  for (const x of new Set(run.events.map(([tick]) => Math.floor(xOf(tick))))) {
    context.fillRect(x, 3, 1, height - 6);
  }
  context.fillStyle = FAILURE_COLOR;
  for (const { tick } of run.problems) {
    if (tick === undefined) continue;
    context.beginPath();
    context.arc(xOf(tick), height / 2, 4, 0, 2 * Math.PI);
    context.fill();
  }
}

export function paintAxis({ context, width, height, xOf }: Surface, run: Run): void {
  const duration = run.ticks / run.tickRate;
  const roomy = (seconds: number): boolean => xOf(seconds * run.tickRate) >= AXIS_LABEL_PIXELS;
  const step = AXIS_STEPS_SECONDS.find(roomy) ?? duration;
  context.fillStyle = MUTED_COLOR;
  for (let count = 1; count * step < duration; count++) {
    const seconds = Number((count * step).toFixed(1));
    const x = Math.round(xOf(seconds * run.tickRate));
    if (x > width - AXIS_LABEL_PIXELS / 3) break;
    context.fillRect(x, 0, 1, 3);
    context.textAlign = "center";
    context.fillText(step < 60 ? `${seconds} s` : `${seconds / 60} min`, x, height - 4);
  }
}
