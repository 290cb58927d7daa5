// The comfort audit, by cause.

import { element, row } from "../dom";
import type { Comfort } from "../format";
import { formatNumber } from "../numbers";
import type { Replay } from "../replay";

function peakAndTotal(
  [peak, total]: [number, number],
  peakUnit: string,
  totalUnit: string,
): HTMLElement {
  return element(
    "div",
    "",
    element("div", "", `${formatNumber(peak, 2)} ${peakUnit}`),
    element("div", "total", `${formatNumber(total, 3)} ${totalUnit}`),
  );
}

function causeRows(replay: Replay, comfort: Comfort, namePlayer: boolean): HTMLElement {
  const totals = row(
    "td",
    namePlayer ? `player ${comfort.player}: ${comfort.cause}` : comfort.cause,
    peakAndTotal(comfort.translation, "m/s", "m"),
    peakAndTotal(comfort.acceleration, "m/s²", "m/s"),
    peakAndTotal(comfort.rotation, "°/s", "°"),
  );
  const links = comfort.moments.map(({ tick, metres, degrees }) => {
    const turn = degrees > 0 ? `, ${formatNumber(degrees, 1)}°` : "";
    return replay.linkTo(tick, `${replay.timeOf(tick)} (${formatNumber(metres, 3)} m${turn})`);
  });
  const moments = element("td", "moments", "Worst:", ...links);
  moments.colSpan = totals.cells.length;
  return element("tbody", "", totals, links.length > 0 && element("tr", "", moments));
}

export function comfortPanel(replay: Replay, causes: Comfort[]): HTMLElement {
  const caveat = element("p", "hint", "These are kinematic figures, and make no medical claim.");
  if (causes.length === 0) {
    return element("div", "", element("p", "hint", "The view never moved unasked."), caveat);
  }
  const namePlayer: boolean = causes.some((comfort) => comfort.player > 0);
  return element(
    "div",
    "",
    element(
      "p",
      "hint",
      "View motion that the player neither made nor asked for: peak, then total.",
    ),
    element(
      "table",
      "comfort",
      element("thead", "", row("th", "cause", "translation", "acceleration", "rotation")),
      ...causes.map((comfort) => causeRows(replay, comfort, namePlayer)),
    ),
    caveat,
  );
}
