// The current tick, and the clock that moves it.

import { clamp } from "./numbers";

const SPEEDS: number[] = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Playback {
  playing: boolean = false;
  speed: number = 1;
  /** In ticks, with the fraction that slow play needs. */
  private position: number = 0;
  private request: number = 0;

  constructor(
    readonly lastTick: number,
    private readonly tickRate: number,
    private readonly changed: () => void,
  ) {}

  get tick(): number {
    return Math.floor(this.position);
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), 0, this.lastTick);
    this.changed();
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.playing = false;
    this.changed();
  }

  pauseAt(tick: number): void {
    this.seek(tick);
    this.pause();
  }

  toggle(): void {
    if (this.playing) return this.pause();
    this.playing = true;
    this.seek(this.tick === this.lastTick ? 0 : this.tick);
    this.advanceFrom(performance.now());
  }

  changeSpeed(steps: number): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed;
    this.changed();
  }

  private advanceFrom(before: number): void {
    this.request = requestAnimationFrame((now) => {
      const seconds = clamp((now - before) / 1000, 0, LONGEST_FRAME_SECONDS);
      this.position += seconds * this.speed * this.tickRate;
      if (this.position >= this.lastTick) return this.pauseAt(this.lastTick);
      this.changed();
      this.advanceFrom(now);
    });
  }
}
