// Dragging, zooming and hovering in the 3D view.

import { element } from "../dom";
import type { View } from "./view";

const ZOOM_PER_PIXEL = 0.0012;
const PIXELS_PER_LINE = 30;
/** Picking tests every triangle, so it waits for the pointer to rest. */
const HOVER_DELAY_MS = 60;

export function steerByPointer(canvas: HTMLCanvasElement, view: View): void {
  const { cameras } = view;
  let last: PointerEvent | undefined;
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!last || !canvas.hasPointerCapture(event.pointerId)) return;
    if (cameras.kind === "first person") return;
    const right = event.clientX - last.clientX;
    const down = event.clientY - last.clientY;
    last = event;
    if (cameras.kind === "orbit" && event.buttons === 1 && !event.shiftKey)
      cameras.turn(right, down);
    else cameras.pan(right / canvas.clientHeight, down / canvas.clientHeight);
    view.redraw();
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const inPixels: boolean = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    cameras.zoom(Math.exp(event.deltaY * (inPixels ? 1 : PIXELS_PER_LINE) * ZOOM_PER_PIXEL));
    view.redraw();
  });
}

/** Names the shape under the pointer. */
export function hoverLabel(canvas: HTMLCanvasElement, view: View, ghostName: string): HTMLElement {
  const label = element("div", "hover");
  let timer: number | undefined;

  function hide(): void {
    clearTimeout(timer);
    label.textContent = "";
  }
  function show(x: number, y: number): void {
    const shape = view.shapeAt((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight);
    if (!shape) return;
    label.textContent = shape.appearance.label + (shape.style === "ghost" ? ` (${ghostName})` : "");
    label.style.left = `${Math.min(x + 12, canvas.clientWidth - label.offsetWidth)}px`;
    label.style.top = `${Math.min(y + 14, canvas.clientHeight - label.offsetHeight)}px`;
  }

  canvas.addEventListener("pointerleave", hide);
  canvas.addEventListener("pointermove", ({ buttons, offsetX, offsetY }) => {
    hide();
    if (buttons === 0) timer = setTimeout(() => show(offsetX, offsetY), HOVER_DELAY_MS);
  });
  return label;
}
