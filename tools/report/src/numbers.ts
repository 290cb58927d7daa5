export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** How many items, in order of their ticks, are at or before `tick`. */
export function countUpTo<T>(items: T[], tick: number, tickOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(items[middle] as T) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** With at most `decimals` decimals, and no trailing zeros. */
export function formatNumber(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}

/** "1.25 s", or "12:01.25" from a minute on. */
export function formatTime(seconds: number): string {
  const hundredths = Math.round(seconds * 100);
  const rest = ((hundredths % 6000) / 100).toFixed(2);
  if (hundredths < 6000) return `${rest} s`;
  return `${Math.floor(hundredths / 6000)}:${rest.padStart(5, "0")}`;
}
