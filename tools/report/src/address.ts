// The part of the address after "#", which names a case and a tick.

export interface Address {
  name?: string;
  tick?: number;
}

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_INTERVAL_MS = 350;

export function readAddress(): Address {
  const parts = new URLSearchParams(location.hash.slice(1));
  const tick = parts.get("tick") ?? "";
  return { name: parts.get("case") ?? undefined, tick: /^\d+$/.test(tick) ? +tick : undefined };
}

export function formatAddress({ name, tick }: Address): string {
  const parts: string[] = [];
  if (name !== undefined) parts.push(`case=${encodeURIComponent(name)}`);
  if (tick !== undefined) parts.push(`tick=${tick}`);
  return `#${parts.join("&")}`;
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
