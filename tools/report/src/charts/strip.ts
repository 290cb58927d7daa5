// One chart along the run's ticks: its canvas, its cursor, and seeking by the pointer.

import { FAILURE_COLOR } from "../colors";
import { element, onResize } from "../dom";
import type { Replay } from "../replay";

export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  xOf: (tick: number) => number;
}

export const CHART_FONT = "10px system-ui, sans-serif";

function markDivergence({ context, height, xOf }: Surface, tick: number): void {
  context.fillStyle = FAILURE_COLOR;
  for (let y = 0; y < height; y += 6) context.fillRect(Math.round(xOf(tick)) - 1, y, 2, 4);
}

/** Paints only when the size or the followed pawn changes: play moves nothing but the cursor. */
export function strip(replay: Replay, height: number, paint: (on: Surface) => void): HTMLElement {
  const { playback, run } = replay;
  const span: number = Math.max(1, playback.lastTick);
  const canvas = element("canvas", "");
  const cursor = element("div", "cursor");
  const holder = element("div", "strip", canvas, cursor);
  holder.style.height = `${height}px`;
  let paintedPawn: string | undefined;

  function repaint(): void {
    const width = holder.clientWidth;
    // The option keeps the painting off the GPU, which is slow to start on a machine without one.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context || width === 0) return;
    paintedPawn = replay.pawn;
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = CHART_FONT;
    context.textBaseline = "middle";
    const surface: Surface = { context, width, height, xOf: (tick) => (tick / span) * width };
    paint(surface);
    if (run.divergence) markDivergence(surface, run.divergence.tick);
  }

  function seek(event: PointerEvent): void {
    const { left, width } = holder.getBoundingClientRect();
    playback.seek(((event.clientX - left) / width) * span);
  }

  holder.addEventListener("pointerdown", (event) => {
    holder.setPointerCapture(event.pointerId);
    seek(event);
  });
  holder.addEventListener("pointermove", (event) => {
    if (holder.hasPointerCapture(event.pointerId)) seek(event);
  });
  onResize(holder, replay.closed, repaint);
  replay.onChange(() => {
    if (paintedPawn !== replay.pawn) repaint();
    cursor.style.left = `${(100 * playback.tick) / span}%`;
  });
  return holder;
}
