// One chart along the run's ticks: its canvas, its cursor, and seeking by the pointer.

import { FAILURE_COLOR } from "../colors";
import { element, onResize, wheelPixels } from "../dom";
import type { Replay } from "../replay";

export interface Surface {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  xOf: (tick: number) => number;
  /** The ticks at its two edges. */
  first: number;
  last: number;
}

export const CHART_FONT = "10px system-ui, sans-serif";
const ZOOM_PER_PIXEL = 0.002;

function markDivergence({ context, height, xOf }: Surface, tick: number): void {
  context.fillStyle = FAILURE_COLOR;
  for (let y = 0; y < height; y += 6) context.fillRect(Math.round(xOf(tick)) - 1, y, 2, 4);
}

export function tickUnder({ clientX }: MouseEvent, holder: HTMLElement, { zoom }: Replay): number {
  const { left, width } = holder.getBoundingClientRect();
  return zoom.tickAt((clientX - left) / width);
}

/** Paints only when what it shows changes: play moves nothing but the cursor. */
export function strip(replay: Replay, height: number, paint: (on: Surface) => void): HTMLElement {
  const { playback, run, zoom } = replay;
  const canvas = element("canvas", "");
  const cursor = element("div", "cursor");
  const holder = element("div", "strip", canvas, cursor);
  holder.style.height = `${height}px`;
  const inputs = (): unknown[] => [replay.pawn, replay.events, zoom.first, zoom.span];
  let painted: unknown[] = [];

  function repaint(): void {
    const width = holder.clientWidth;
    // The option keeps the painting off the GPU, which is slow to start on a machine without one.
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context || width === 0) return;
    painted = inputs();
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = CHART_FONT;
    context.textBaseline = "middle";
    const xOf = (tick: number): number => zoom.shareOf(tick) * width;
    const surface: Surface = {
      context,
      width,
      height,
      xOf,
      first: zoom.first,
      last: zoom.tickAt(1),
    };
    paint(surface);
    if (run.divergence) markDivergence(surface, run.divergence.tick);
  }

  function seek(event: PointerEvent): void {
    playback.seek(tickUnder(event, holder, replay));
  }

  holder.addEventListener("wheel", (event) => {
    event.preventDefault();
    const [right, down] = wheelPixels(event);
    if (event.shiftKey || Math.abs(right) > Math.abs(down))
      zoom.pan((right + down) / holder.clientWidth);
    else zoom.scale(Math.exp(down * ZOOM_PER_PIXEL), tickUnder(event, holder, replay));
  });
  holder.addEventListener("pointerdown", (event) => {
    holder.setPointerCapture(event.pointerId);
    seek(event);
  });
  holder.addEventListener("pointermove", (event) => {
    if (holder.hasPointerCapture(event.pointerId)) seek(event);
  });
  onResize(holder, replay.closed, repaint);
  replay.onChange(() => {
    if (inputs().some((input, index) => input !== painted[index])) repaint();
    const share = zoom.shareOf(playback.tick);
    cursor.hidden = share < 0 || share > 1;
    cursor.style.left = `${100 * share}%`;
  });
  return holder;
}
