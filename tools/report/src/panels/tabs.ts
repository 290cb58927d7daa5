import { button, element, setPressed } from "../dom";

export type Tab = [name: string, content: HTMLElement];

/** A panel that is not shown need not keep up. `shown` is called when one comes back. */
export function tabs(pages: Tab[], shown: () => void): HTMLElement {
  const body = element("div", "tab-body");
  const buttons = pages.map(([name], index) => button(name, "", () => choose(index)));
  function choose(chosen: number): void {
    buttons.forEach((each, index) => setPressed(each, index === chosen));
    body.replaceChildren(pages[chosen]?.[1] ?? "");
    shown();
  }
  choose(0);
  return element("section", "tabs", element("nav", "", ...buttons), body);
}
