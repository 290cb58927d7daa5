import { formatAddress } from "./address";
import { element, fill } from "./dom";
import type { Entry, Index } from "./format";

const OUTCOMES: Entry["outcome"][] = ["failed", "error", "blessed", "passed"];

export function badge(outcome: Entry["outcome"], text: string = outcome): HTMLElement {
  return element("span", `badge ${outcome}`, text);
}

function card(entry: Entry): HTMLElement {
  let name: HTMLElement | string = entry.name;
  if (entry.run !== undefined) {
    const link = element("a", "", entry.name);
    link.href = formatAddress({ name: entry.name });
    name = link;
  }
  const heading = element("h2", "", badge(entry.outcome), name);
  const summary = element("pre", "", entry.summary.trimEnd());
  return element("li", `entry ${entry.outcome}`, heading, summary);
}

export function indexPage({ title, entries }: Index): HTMLElement {
  const totals = OUTCOMES.map((outcome) => {
    const count = entries.filter((entry) => entry.outcome === outcome).length;
    return count > 0 && badge(outcome, `${count} ${outcome}`);
  });
  return element(
    "main",
    "index",
    element("header", "", element("h1", "", title), ...totals),
    fill(element("ol", ""), entries.map(card)),
    entries.length === 0 && element("p", "message", "There are no cases."),
  );
}
