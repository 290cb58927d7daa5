// The buttons and keys that choose the camera.

import { button, element, setPressed } from "../dom";
import type { Keys } from "../keys";
import type { Replay } from "../replay";
import type { CameraKind } from "./cameras";
import type { View } from "./view";

const CAMERAS: [kind: CameraKind, name: string, hint: string][] = [
  ["orbit", "Orbit", "Drag to turn, Shift and drag to move, wheel to zoom"],
  ["top", "Top", "Drag to move, wheel to zoom"],
  ["first person", "First person", "What the followed pawn sees"],
];

export function toolbar(replay: Replay, view: View, keys: Keys): HTMLElement {
  const hasPawn: boolean = replay.run.ticks > 0 && replay.pawns.length > 0;
  const offered = CAMERAS.filter(([kind]) => hasPawn || kind !== "first person");
  const buttons = offered.map(([kind, name, hint]) => button(name, hint, () => choose(kind)));
  const cut = hasPawn
    ? button("Cut away", "Leave out the scenery above the followed head", toggleCut)
    : button("See through", "Show the reached cells through the scenery", toggleCut);

  function refresh(): void {
    buttons.forEach((each, index) => setPressed(each, offered[index]?.[0] === view.cameras.kind));
    setPressed(cut, view.cutAway);
  }
  function choose(kind: CameraKind): void {
    view.cameras.kind = kind;
    if (hasPawn) view.cameras.followAnchor();
    view.steered();
  }
  function toggleCut(): void {
    view.cutAway = !view.cutAway;
    view.steered();
  }
  function fit(): void {
    if (view.cameras.kind === "first person") view.cameras.kind = "orbit";
    view.frameEverything();
    view.steered();
  }

  keys.bind(
    "camera",
    ...offered.map(([kind], index): [string, () => void] => [`${index + 1}`, () => choose(kind)]),
  );
  keys.bind("fit", ["F", fit]);
  keys.bind(hasPawn ? "cut away" : "see through", ["C", toggleCut]);
  view.cameras.kind = hasPawn ? "orbit" : "top";
  refresh();
  replay.onChange(refresh);
  const cameras = element("div", "joined", ...buttons);
  return element("div", "toolbar", cameras, button("Fit", "Show the whole level", fit), cut);
}
