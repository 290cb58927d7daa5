// The part of the address after "#", which names a case, a tick and a view.

import { element } from "./dom";

export interface Address {
  name?: string;
  tick?: number;
  pawn?: string;
  /** As View writes it. */
  camera?: string;
}

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

export function readAddress(): Address {
  const parts = new URLSearchParams(location.hash.slice(1));
  const tick = parts.get("tick") ?? "";
  const [name, pawn, camera] = ["case", "pawn", "camera"].map((key) => parts.get(key) ?? undefined);
  return { name, tick: /^\d+$/.test(tick) ? +tick : undefined, pawn, camera };
}

export function formatAddress({ name, tick, pawn, camera }: Address): string {
  const parts: string[] = [];
  if (name !== undefined) parts.push(`case=${encodeURIComponent(name)}`);
  if (tick !== undefined) parts.push(`tick=${tick}`);
  if (pawn !== undefined) parts.push(`pawn=${encodeURIComponent(pawn)}`);
  if (camera !== undefined) parts.push(`camera=${encodeURIComponent(camera)}`);
  return `#${parts.join("&")}`;
}

export function entryLink(name: string): HTMLAnchorElement {
  const link = element("a", "", name);
  link.href = formatAddress({ name });
  return link;
}

/** Returns a function to call whenever `current` has changed. The last change is always written. */
export function addressWriter(current: () => Address, closed: AbortSignal): () => void {
  let known: string = location.hash;
  let timer: number | undefined;
  let writtenAt = -Infinity;
  addEventListener("hashchange", () => (known = location.hash), { signal: closed });

  function write(): void {
    timer = undefined;
    // Does not overwrite an address that the reader has just gone to, before its hashchange.
    if (closed.aborted || location.hash !== known) return;
    history.replaceState(null, "", formatAddress(current()));
    known = location.hash;
    writtenAt = performance.now();
  }
  return () => {
    timer ??= setTimeout(write, writtenAt + WRITE_INTERVAL_MS - performance.now());
  };
}
