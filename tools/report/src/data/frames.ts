// Finds the frame for a tick, unpacking only the chunks that are looked at.

import type { Run } from "../format";
import { countUpTo } from "../numbers";
import { unpack } from "./blobs";
import { ExpandedChunk, type Frame } from "./chunk";

const CACHED_CHUNKS = 8;

export class Frames {
  /** The least recently used first. */
  private readonly cache = new Map<number, Promise<ExpandedChunk>>();

  constructor(private readonly chunks: Run["chunks"]) {}

  async at(tick: number): Promise<Frame | undefined> {
    return (await this.load(this.indexOf(tick)))?.frameAt(tick);
  }

  prefetchAfter(tick: number): void {
    // Prefetches the next chunk. If it is damaged, that is reported when play reaches it.
    this.load(this.indexOf(tick) + 1)?.catch(() => undefined);
  }

  private indexOf(tick: number): number {
    return countUpTo(this.chunks, tick, (chunk) => chunk.firstTick) - 1;
  }

  private load(index: number): Promise<ExpandedChunk> | undefined {
    const stored = this.chunks[index];
    if (!stored) return undefined;
    const loading =
      this.cache.get(index) ??
      unpack(stored.data).then((chunk) => new ExpandedChunk(chunk, stored.firstTick));
    this.cache.delete(index);
    this.cache.set(index, loading);
    for (const oldest of this.cache.keys()) {
      if (this.cache.size > CACHED_CHUNKS) this.cache.delete(oldest);
    }
    return loading;
  }
}
