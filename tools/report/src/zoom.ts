// The part of the run that the timeline shows.

import { clamp } from "./numbers";

const FEWEST_TICKS = 20;

export class Zoom {
  first: number = 0;
  span: number;
  private readonly whole: number;
  private followed: number | undefined;

  constructor(
    lastTick: number,
    private readonly changed: () => void,
  ) {
    this.span = this.whole = Math.max(1, lastTick);
  }

  /** Where a tick is, from 0 at the left to 1 at the right. */
  shareOf(tick: number): number {
    return (tick - this.first) / this.span;
  }

  tickAt(share: number): number {
    return this.first + share * this.span;
  }

  /** A factor under 1 zooms in. The tick stays where it is. */
  scale(factor: number, about: number): void {
    const share = clamp(this.shareOf(about), 0, 1);
    this.span = clamp(this.span * factor, Math.min(FEWEST_TICKS, this.whole), this.whole);
    this.moveTo(about - share * this.span);
    this.changed();
  }

  pan(share: number): void {
    this.moveTo(this.tickAt(share));
    this.changed();
  }

  /** Brings the current tick back into view when it moves out. */
  follow(tick: number): void {
    const share = this.shareOf(tick);
    if (tick !== this.followed && (share < 0 || share > 1)) this.moveTo(tick - this.span / 4);
    this.followed = tick;
  }

  private moveTo(first: number): void {
    this.first = clamp(first, 0, this.whole - this.span);
  }
}
