// The 3D view with all that lies over it.

import { formatAddress } from "../address";
import { GHOST_COLOR, modeColor, RUN_COLOR } from "../colors";
import { button, element, setText, swatch } from "../dom";
import type { Run } from "../format";
import type { Keys } from "../keys";
import type { Replay } from "../replay";
import { hoverLabel, steerByPointer } from "./pointer";
import { toolbar } from "./toolbar";
import { View } from "./view";

const MOST_MARKERS = 200;
const TAG_ABOVE_HEAD = 0.2;

/** Pins a label to each problem's position, numbered as in the list of problems. */
function pinProblems(replay: Replay, view: View): void {
  replay.run.problems.slice(0, MOST_MARKERS).forEach(({ text, tick, position, entry }, index) => {
    if (!position) return;
    const point = new THREE.Vector3(...position);
    const marker = button(String(index + 1), text, () => {
      if (entry !== undefined) location.hash = formatAddress({ name: entry });
      else if (tick !== undefined) replay.playback.pauseAt(tick);
    });
    marker.className = "marker";
    view.pins.add(marker, () => point);
  });
}

/** Says which of the two pawns is which. */
function pinNames(replay: Replay, view: View): void {
  for (const ghost of [false, true]) {
    const name = ghost ? replay.ghostName : replay.run.name;
    view.pins.add(element("span", ghost ? "tag of-ghost" : "tag of-run", name), () => {
      const head = view.partOfPawn("head", ghost);
      if (!head?.visible) return undefined;
      return head.position.clone().addScaledVector(view.cameras.up, TAG_ABOVE_HEAD);
    });
  }
}

function colors({ legend: shapes, paths }: Run): HTMLElement {
  const hex = (rgba: number): string => `#${(rgba >>> 8).toString(16).padStart(6, "0")}`;
  const modes = new Set(paths.flatMap((path) => path.modes.map(([, mode]) => mode)));
  modes.delete("");
  const swatches = [
    ...shapes.map(([rgba, text]) => swatch(hex(rgba), text)),
    ...(paths.length > 0 ? [swatch(RUN_COLOR, "path of the feet")] : []),
    ...[...modes].map((mode) => swatch(modeColor(mode), `timeline: ${mode}`)),
  ];
  const summary = element("summary", "", "Colours");
  return element("details", "colors", summary, element("div", "", ...swatches));
}

function legend({ run, ghostName }: Replay, view: View): HTMLElement {
  return element(
    "div",
    "legend",
    run.ghostName !== undefined && swatch(RUN_COLOR, run.name),
    run.ghostName !== undefined && swatch(GHOST_COLOR, `${ghostName} (ghost)`),
    view.reached?.legend,
    colors(run),
  );
}

function strideNotice(replay: Replay): HTMLElement {
  const notice = element("div", "stride");
  replay.onChange(() => {
    const { tick = 0, stride = 1 } = replay.frame ?? {};
    setText(notice, stride > 1 ? `Showing tick ${tick}: 1 in ${stride} is kept here` : "");
  });
  return notice;
}

function noView(reason: string): HTMLElement {
  const text = `There is no 3D view, because ${reason}. The rest of the report works without it.`;
  return element("div", "view", element("p", "message", text));
}

export function viewPanel(replay: Replay, keys: Keys): HTMLElement {
  if (typeof THREE === "undefined") return noView("this page was written without three.js");
  const canvas = element("canvas", "");
  canvas.ariaLabel = "3D view of the run";
  // The kept buffer lets the browser's "Save image" and printing see the picture.
  const context = canvas.getContext("webgl", { alpha: false, preserveDrawingBuffer: true });
  if (!context) return noView("WebGL is not available in this browser");

  const view = new View(replay, canvas, context);
  steerByPointer(canvas, view);
  pinProblems(replay, view);
  if (replay.run.ghostName !== undefined) pinNames(replay, view);
  return element(
    "div",
    "view",
    canvas,
    view.pins.element,
    toolbar(replay, view, keys),
    legend(replay, view),
    strideNotice(replay),
    hoverLabel(canvas, view, replay.ghostName),
  );
}
