import { button, element, setPressed } from "../dom";

export type Tab = [name: string, content: HTMLElement];

export function tabs(pages: Tab[]): HTMLElement {
  const body = element("div", "tab-body");
  const buttons = pages.map(([name], index) => button(name, "", () => choose(index)));
  function choose(chosen: number): void {
    buttons.forEach((each, index) => setPressed(each, index === chosen));
    body.replaceChildren(pages[chosen]?.[1] ?? "");
  }
  choose(0);
  return element("section", "tabs", element("nav", "", ...buttons), body);
}
