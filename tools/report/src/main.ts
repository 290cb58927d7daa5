// Shows the index or a run, whichever the address names.

import { readAddress } from "./address";
import { readIndex, unpack } from "./data/blobs";
import { showError } from "./dom";
import type { Entry, Index } from "./format";
import { IndexPage } from "./index_page";
import { Replay } from "./replay";
import { runPage } from "./run_page";

function start(app: HTMLElement, index: Index): void {
  const several: boolean = index.entries.length > 1;
  const list = new IndexPage(index);
  // The index puts itself back where it was.
  history.scrollRestoration = "manual";
  let closer = new AbortController();
  let open: { entry: Entry; replay: Replay } | undefined;

  async function route(): Promise<void> {
    const address = readAddress();
    const { name } = address;
    const entry = several ? index.entries.find((each) => each.name === name) : index.entries[0];
    if (open && open.entry === entry) return open.replay.goTo(address);
    closer.abort();
    closer = new AbortController();
    open = undefined;
    if (entry?.run === undefined) {
      document.title = index.title;
      return list.showIn(app);
    }
    list.leaveFor(entry);
    const closed: AbortSignal = closer.signal;
    const run = await unpack(entry.run);
    if (closed.aborted) return;
    const replay = new Replay(run, several ? entry.name : undefined, closed);
    open = { entry, replay };
    document.title = `${entry.name}: ${entry.outcome}`;
    app.replaceChildren(runPage(index, entry, replay));
    replay.goTo(address);
  }

  addEventListener("hashchange", () => void route().catch(showError));
  route().catch(showError);
}

try {
  start(document.getElementById("app") ?? document.body, readIndex());
} catch (error) {
  showError(error);
}
