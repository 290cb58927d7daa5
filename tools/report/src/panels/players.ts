// Each player at the current tick: how they are, what they hold, and what their devices say.

import { element, fill, row } from "../dom";
import { clamp, formatNumber } from "../numbers";
import type { Replay } from "../replay";

type Read = (field: string) => string;

const STICK_TRAVEL_PIXELS = 5;

function stick(x: number, y: number): HTMLElement {
  const dot = element("b", "");
  const [right, down] = [x, -y].map((tilt) => clamp(tilt, -1, 1) * STICK_TRAVEL_PIXELS);
  dot.style.transform = `translate(${right}px, ${down}px)`;
  const text = `${formatNumber(x, 2)}, ${formatNumber(y, 2)}`;
  return element("span", "", element("i", "stick", dot), text);
}

function squeeze(amount: number): HTMLElement {
  const bar = element("span", "squeeze", formatNumber(amount, 2));
  bar.style.backgroundSize = `${100 * clamp(amount, 0, 1)}% 100%`;
  return bar;
}

function tracking(text: string): HTMLElement {
  return element("span", text === "tracked" || text === "bare" ? "" : "untracked", text);
}

function handRow(side: string, read: Read): HTMLElement {
  const of = (field: string): string => read(`${side}.${field}`);
  return row(
    "td",
    side,
    of("holds") || "–",
    stick(+of("stick.x"), +of("stick.y")),
    squeeze(+of("grip")),
    squeeze(+of("trigger")),
    of("buttons") || "–",
    tracking(of("tracking")),
  );
}

function playerRows(player: string, read: Read): HTMLElement {
  const pawn = read("pawn") === `player${player}` ? "" : ` as ${read("pawn")}`;
  const state = `: ${read("mode")}, health ${formatNumber(+read("health"), 1)}, head `;
  const summary = element("td", "summary", element("b", "", `Player ${player}${pawn}`), state);
  summary.append(tracking(read("head.tracking")));
  summary.colSpan = 7;
  const hands = ["left", "right"].map((side) => handRow(side, read));
  return element("tbody", "", element("tr", "", summary), ...hands);
}

export function playersPanel(replay: Replay): HTMLElement {
  const names = ["hand", "holds", "stick", "grip", "trigger", "buttons", "tracking"];
  const head = element("thead", "", row("th", ...names));
  const table = element("table", "");
  const panel = element("section", "players", table);
  replay.onChange(() => {
    const fields = replay.frame?.table("players") ?? new Map<string, string>();
    const players = [...fields.keys()].flatMap((name) => /^(\d+)\.mode$/.exec(name)?.[1] ?? []);
    panel.hidden = players.length === 0;
    const bodies = players.map((id) => playerRows(id, (name) => fields.get(`${id}.${name}`) ?? ""));
    fill(table, [head, ...bodies]);
  });
  return panel;
}
