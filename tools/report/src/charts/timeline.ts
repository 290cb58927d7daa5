// Modes, events, problems and the time axis.

import { FAILURE_COLOR, GHOST_COLOR, modeColor, MUTED_COLOR } from "../colors";
import type { ListedEvent } from "../data/events";
import type { Track } from "../data/tracks";
import type { Run } from "../format";
import { countUpTo } from "../numbers";
import type { Surface } from "./strip";

const AXIS_STEPS_SECONDS: number[] = [
  0.02, 0.1, 0.5, 1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600,
];
const AXIS_LABEL_PIXELS = 56;
const MARK_PIXELS = 6;
const LABEL_PIXELS = 11;
const LEAST_PIXELS_PER_STEP = 40;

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
    const start = Math.max(left, 0);
    if (start + context.measureText(mode).width + 8 < left + width)
      context.fillText(mode, start + 4, height / 2 + 1);
  }
}

/** Marks each event, and names those that have room before the next mark. */
export function paintEvents(surface: Surface, events: ListedEvent[]): void {
  const { context, width, height, xOf, first, last } = surface;
  const tickOf = ({ tick }: ListedEvent): number => tick;
  const shown = events.slice(countUpTo(events, first - 1, tickOf), countUpTo(events, last, tickOf));
  let markedX = -1;
  const labelEnds: number[] = [0, 0];
  for (const { tick, type, ghost } of shown) {
    const x = Math.floor(xOf(tick));
    context.fillStyle = ghost ? GHOST_COLOR : MUTED_COLOR;
    if (x !== markedX || ghost) context.fillRect(x, height - MARK_PIXELS, 1, MARK_PIXELS);
    markedX = x;
    const line = labelEnds.findIndex((end) => end <= x);
    // Footsteps and pulses are many, and would crowd out the rest.
    const crowds = /footstep|haptic/.test(type) && shown.length * LEAST_PIXELS_PER_STEP > width;
    if (line < 0 || crowds) continue;
    const y = height - MARK_PIXELS - LABEL_PIXELS * (line + 0.5);
    context.fillRect(x, y, 1, height - y);
    context.fillText(type, x + 3, y);
    labelEnds[line] = x + context.measureText(type).width + 8;
  }
}

/** A band for each stretch that differs, and a dot where each problem begins. */
export function paintProblems(
  { context, height, xOf }: Surface,
  { problems, tickRate }: Run,
): void {
  problems.forEach(({ tick, seconds }, index) => {
    const [left = 0, right = 0] = seconds?.map((time) => xOf(time * tickRate)) ?? [];
    context.fillStyle = `${FAILURE_COLOR}30`;
    if (seconds) context.fillRect(left, 0, Math.max(1, right - left - 1), height);
    if (tick === undefined) return;
    context.fillStyle = FAILURE_COLOR;
    context.beginPath();
    context.arc(xOf(tick), height / 2, 6.5, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = "white";
    context.textAlign = "center";
    context.fillText(String(index + 1), xOf(tick), height / 2 + 1);
  });
}

export function paintAxis({ context, width, height, xOf, first, last }: Surface, run: Run): void {
  const roomy = (seconds: number): boolean =>
    xOf(first + seconds * run.tickRate) >= AXIS_LABEL_PIXELS;
  const step = AXIS_STEPS_SECONDS.find(roomy) ?? last / run.tickRate;
  context.fillStyle = MUTED_COLOR;
  context.textAlign = "center";
  for (let count = Math.floor(first / run.tickRate / step) + 1; step > 0; count++) {
    const seconds = Number((count * step).toFixed(2));
    const x = Math.round(xOf(seconds * run.tickRate));
    if (x > width - AXIS_LABEL_PIXELS / 3) break;
    context.fillRect(x, 0, 1, 3);
    context.fillText(step < 60 ? `${seconds} s` : `${seconds / 60} min`, x, height - 4);
  }
}
