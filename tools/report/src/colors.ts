// The colours that the 3D view, the charts and their legends share.

export const RUN_COLOR = "#1f6fd6";
export const GHOST_COLOR = "#c231c9";
export const FAILURE_COLOR = "#c9302c";
export const MUTED_COLOR = "#5f6b7a";
export const RULE_COLOR = "#dde2e8";
export const SKY_COLOR = "#eef2f7";

const MODE_COLORS = new Map<string, string>([
  ["waiting", "#b4bcc6"],
  ["walking", "#63b98a"],
  ["falling", "#f0a03c"],
  ["climbing", "#58aee8"],
  ["floating", "#a596ec"],
  ["vaulting", "#e88a9a"],
  ["seated", "#d8c350"],
  ["roped", "#c39a72"],
  ["custom", "#4fc4c4"],
]);
const SPARE_COLORS: string[] = ["#a9c94f", "#c9824f"];

/** A mode has the same colour in every report, even one that this page has not heard of. */
export function modeColor(mode: string): string {
  const sum = [...mode].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const spare = SPARE_COLORS[sum % SPARE_COLORS.length] ?? MUTED_COLOR;
  return MODE_COLORS.get(mode.toLowerCase()) ?? spare;
}
