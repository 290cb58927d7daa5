// The list of a page's cases, a line for each.

import { entryLink } from "./address";
import { element, fill } from "./dom";
import { filterBox, matcher } from "./filter";
import type { Entry, Index } from "./format";

const COUNTED: Entry["outcome"][] = ["failed", "error", "blessed", "passed"];

export function badge(outcome: Entry["outcome"], text: string = outcome): HTMLElement {
  return element("span", `badge ${outcome}`, text);
}

/** The line that says most: for a failure, that is not one of its notes. */
function gist({ summary, outcome }: Entry): string {
  const lines = summary.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
  if (outcome === "map") return lines.filter((line) => /^(reached|findings)/.test(line)).join("; ");
  return lines.find((line) => line && !line.startsWith("note:")) ?? lines[0] ?? "";
}

function line(entry: Entry): HTMLElement {
  const name = entry.run !== undefined ? entryLink(entry.name) : entry.name;
  const parts = [
    badge(entry.outcome),
    element("b", "", name),
    element("span", "gist", gist(entry)),
  ];
  const summary = entry.summary.trimEnd();
  const content = summary
    ? element("details", "", element("summary", "", ...parts), element("pre", "", summary))
    : element("div", "", ...parts);
  return element("li", `entry ${entry.outcome}`, content);
}

/** It is made once, so that it keeps its filter and its place while a case is looked at. */
export class IndexPage {
  private readonly element: HTMLElement;
  private readonly lines = new Map<Entry, HTMLElement>();
  private scroll: number = 0;

  constructor({ title, entries }: Index) {
    for (const entry of entries) this.lines.set(entry, line(entry));
    const totals = COUNTED.map((outcome) => {
      const count = entries.filter((entry) => entry.outcome === outcome).length;
      return count > 0 && badge(outcome, `${count} ${outcome}`);
    });
    const filter = filterBox("Filter cases", (query) => {
      const matches = matcher(query);
      for (const [{ name, outcome, summary }, item] of this.lines)
        item.hidden = !matches(`${name} ${outcome} ${summary}`);
    });
    this.element = element(
      "main",
      "index",
      element("header", "", element("h1", "", title), filter, ...totals),
      fill(element("ol", ""), [...this.lines.values()]),
      entries.length === 0 && element("p", "message", "There are no cases."),
    );
  }

  /** Call it before the page shows that entry instead. */
  leaveFor(entry: Entry): void {
    if (this.element.isConnected) this.scroll = scrollY;
    for (const [each, item] of this.lines) item.classList.toggle("visited", each === entry);
  }

  showIn(app: HTMLElement): void {
    app.replaceChildren(this.element);
    scrollTo(0, this.scroll);
    this.element.querySelector(".visited")?.scrollIntoView({ block: "nearest" });
  }
}
