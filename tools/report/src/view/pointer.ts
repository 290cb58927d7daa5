// Dragging, zooming and hovering in the 3D view.

import { element, wheelPixels } from "../dom";
import type { View } from "./view";

const ZOOM_PER_PIXEL = 0.0012;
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
    view.steered();
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    cameras.zoom(Math.exp(wheelPixels(event)[1] * ZOOM_PER_PIXEL));
    view.steered();
  });
}

/** Names the shape under the pointer. */
export function hoverLabel(canvas: HTMLCanvasElement, view: View, ghostName: string): HTMLElement {
  const label = element("div", "hover");
  let timer: number | undefined;

  let pointer: [x: number, y: number] | undefined;

  function show(x: number, y: number): void {
    const shape = view.shapeAt((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight);
    if (!shape) return;
    label.textContent = shape.appearance.label + (shape.style === "ghost" ? ` (${ghostName})` : "");
    label.style.left = `${Math.min(x + 12, canvas.clientWidth - label.offsetWidth)}px`;
    label.style.top = `${Math.min(y + 14, canvas.clientHeight - label.offsetHeight)}px`;
  }
  function pickAgain(at: typeof pointer): void {
    pointer = at;
    clearTimeout(timer);
    label.textContent = "";
    if (at) timer = setTimeout(() => show(...at), HOVER_DELAY_MS);
  }

  canvas.addEventListener("pointerleave", () => pickAgain(undefined));
  canvas.addEventListener("pointermove", ({ buttons, offsetX, offsetY }) =>
    pickAgain(buttons === 0 ? [offsetX, offsetY] : undefined),
  );
  // Something else may have come under the pointer.
  view.onDraw(() => pickAgain(pointer));
  return label;
}
