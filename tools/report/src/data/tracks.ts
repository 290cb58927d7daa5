// A pawn's path over the whole run, in metres.

import type { Path, Vector } from "../format";
import { countUpTo } from "../numbers";
import { expand } from "./columns";

const MILLIMETRE = 1e-3;

export class Track {
  readonly feet: [Float64Array, Float64Array, Float64Array];
  readonly head: Float64Array;
  readonly speed: Float64Array;
  /** From 0 to 1. */
  readonly input: Float64Array[];

  constructor(readonly path: Path) {
    const metres = (column: number[]): Float64Array => expand(column, path.samples, MILLIMETRE);
    this.feet = [metres(path.feet[0]), metres(path.feet[1]), metres(path.feet[2])];
    this.head = metres(path.head);
    this.speed = metres(path.speed);
    this.input = path.input.map((lane) => expand(lane, path.samples, 0.01));
  }

  tickOf(sample: number): number {
    return this.path.firstTick + sample * this.path.stride;
  }

  /** The index of the tick's sample, which may be outside the path. */
  sampleAt(tick: number): number {
    return Math.floor((tick - this.path.firstTick) / this.path.stride);
  }

  /** Whether the pawn is there in that sample. */
  has(sample: number): boolean {
    if (sample < 0 || sample >= this.path.samples) return false;
    const { modes } = this.path;
    return Boolean(modes[countUpTo(modes, this.tickOf(sample), ([tick]) => tick) - 1]?.[1]);
  }

  feetAt(sample: number): Vector {
    return [this.feet[0][sample] ?? 0, this.feet[1][sample] ?? 0, this.feet[2][sample] ?? 0];
  }
}
