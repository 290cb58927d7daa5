// The controls that choose the moment and the pawn.

import { button, element, setText } from "./dom";
import type { Keys } from "./keys";
import { countUpTo } from "./numbers";
import type { Replay } from "./replay";

function bindKeys({ playback, run }: Replay, keys: Keys): void {
  const step = (direction: number) => (shift: boolean) =>
    playback.pauseAt(playback.tick + direction * (shift ? run.tickRate : 1));
  const eventsUpTo = (tick: number): number => countUpTo(run.events, tick, ([at]) => at);
  const goToEvent = (index: number): void =>
    playback.pauseAt(run.events[index]?.[0] ?? playback.tick);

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
  );
}

export function pawnChooser(replay: Replay): HTMLElement {
  const select = element("select", "", ...replay.pawns.map((pawn) => element("option", "", pawn)));
  select.addEventListener("change", () => replay.follow(replay.pawns[select.selectedIndex]));
  replay.onChange(() => {
    const index = replay.pawns.indexOf(replay.pawn ?? "");
    if (select.selectedIndex !== index) select.selectedIndex = index;
  });
  return element("label", "follow", "Follow ", select);
}
