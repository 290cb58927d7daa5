// Keyboard shortcuts. Binding one also lists it, so the list on the page is always true.

import { element } from "./dom";

type Action = (shift: boolean) => void;

const KEY_CAPS = new Map<string, string>([
  [" ", "Space"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
]);

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return target.type !== "range";
  return key === " " && target instanceof Element && target.matches("button, summary, select");
}

export class Keys {
  readonly help: HTMLElement = element("footer", "");
  private readonly actions = new Map<string, Action>();

  constructor(closed: AbortSignal) {
    addEventListener("keydown", (event) => this.press(event), { signal: closed });
  }

  bind(meaning: string, ...bindings: [key: string, action: Action][]): void {
    const caps = bindings.map(([key]) => element("kbd", "", KEY_CAPS.get(key) ?? key));
    this.help.append(element("span", "", ...caps, meaning));
    for (const [key, action] of bindings) this.actions.set(key.toLowerCase(), action);
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    // On many keyboards "+" is Shift and "=".
    const action = this.actions.get(event.key === "=" ? "+" : event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action(event.shiftKey);
  }
}
