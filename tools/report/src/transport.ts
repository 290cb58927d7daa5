// The controls that choose the moment and the pawn.

import { button, element, setText } from "./dom";
import type { Keys } from "./keys";
import { countUpTo } from "./numbers";
import type { Replay } from "./replay";

function bindKeys(replay: Replay, keys: Keys): void {
  const { playback, run, zoom } = replay;
  const step = (direction: number) => (shift: boolean) =>
    playback.pauseAt(playback.tick + direction * (shift ? run.tickRate : 1));
  const eventsUpTo = (tick: number): number =>
    countUpTo(replay.events, tick, (event) => event.tick);
  const goToEvent = (index: number): void =>
    playback.pauseAt(replay.events[index]?.tick ?? playback.tick);

  keys.bind("play", [" ", () => playback.toggle()]);
  keys.bind("tick (Shift: second)", ["ArrowLeft", step(-1)], ["ArrowRight", step(1)]);
  keys.bind(
    "event",
    ["[", () => goToEvent(eventsUpTo(playback.tick - 1) - 1)],
    ["]", () => goToEvent(eventsUpTo(playback.tick))],
  );
  keys.bind(
    "ends",
    ["Home", () => playback.pauseAt(0)],
    ["End", () => playback.pauseAt(playback.lastTick)],
  );
  keys.bind("speed", ["-", () => playback.changeSpeed(-1)], ["+", () => playback.changeSpeed(1)]);
  keys.bind(
    "zoom the timeline (or wheel)",
    ["I", () => zoom.scale(0.5, playback.tick)],
    ["O", () => zoom.scale(2, playback.tick)],
  );
  const { divergence } = run;
  if (divergence) keys.bind("divergence", ["D", () => playback.pauseAt(divergence.tick)]);
}

export function transport(replay: Replay, keys: Keys): HTMLElement {
  const { playback } = replay;
  bindKeys(replay, keys);

  const play = button("Play", "Play or pause", () => playback.toggle());
  play.className = "play";
  const scrubber = element("input", "");
  scrubber.type = "range";
  scrubber.max = String(playback.lastTick);
  scrubber.ariaLabel = "Tick";
  scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
  const tick = element("b", "tick");
  const time = element("span", "time");
  const speed = element("span", "speed");
  // Reserves room for the longest label, or the scrubber would resize under the pointer.
  tick.style.minWidth = `${`tick ${playback.lastTick}`.length}ch`;

  replay.onChange(() => {
    scrubber.valueAsNumber = playback.tick;
    setText(play, playback.playing ? "Pause" : "Play");
    setText(tick, `tick ${playback.tick}`);
    setText(time, replay.timeOf(playback.tick));
    setText(speed, `${playback.speed}×`);
  });
  return element(
    "div",
    "transport",
    play,
    button("‹", "Previous tick", () => playback.pauseAt(playback.tick - 1)),
    button("›", "Next tick", () => playback.pauseAt(playback.tick + 1)),
    scrubber,
    tick,
    time,
    button("−", "Slower", () => playback.changeSpeed(-1)),
    speed,
    button("+", "Faster", () => playback.changeSpeed(1)),
    button("⊕", "Zoom in on the timeline", () => replay.zoom.scale(0.5, playback.tick)),
    button("⊖", "Zoom out", () => replay.zoom.scale(2, playback.tick)),
  );
}

export function pawnChooser(replay: Replay): HTMLElement {
  const select = element("select", "", ...replay.pawns.map((pawn) => element("option", "", pawn)));
  select.addEventListener("change", () => {
    replay.follow(replay.pawns[select.selectedIndex]);
    select.blur();
  });
  replay.onChange(() => {
    const index = replay.pawns.indexOf(replay.pawn ?? "");
    if (select.selectedIndex !== index) select.selectedIndex = index;
  });
  return element("label", "follow", "Follow ", select);
}
