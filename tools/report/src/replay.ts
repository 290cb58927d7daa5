// An open run: what every part of its page reads, and listens to.

import { type Address, formatAddress } from "./address";
import type { Frame } from "./data/chunk";
import { describe, type ListedEvent, listEvents } from "./data/events";
import { Frames } from "./data/frames";
import { leadingPawn } from "./data/leading_pawn";
import { Track } from "./data/tracks";
import { element, showError } from "./dom";
import { matcher } from "./filter";
import type { Run } from "./format";
import { formatTime } from "./numbers";
import { Playback } from "./playback";
import { Zoom } from "./zoom";

export class Replay {
  readonly playback: Playback;
  readonly tracks: Track[];
  readonly pawns: string[];
  readonly ghostName: string;
  /** The pawn that the cameras and the charts follow. */
  pawn: string | undefined;
  /** Lags behind the playback while a chunk is unpacked. */
  frame: Frame | undefined;
  /** The camera as text. Undefined until the reader has moved it. */
  camera: string | undefined;
  readonly zoom: Zoom;
  readonly allEvents: ListedEvent[];
  /** Those that pass the filter. */
  events: ListedEvent[];

  private readonly leadingPawn: string | undefined;
  private readonly frames: Frames;
  private readonly listeners: (() => void)[] = [];
  private updating: boolean = false;
  private stale: boolean = false;

  /** `caseName` is what the address calls this run, on a page with several. */
  constructor(
    readonly run: Run,
    readonly caseName: string | undefined,
    readonly closed: AbortSignal,
  ) {
    this.playback = new Playback(Math.max(0, run.ticks - 1), run.tickRate, () => this.changed());
    this.frames = new Frames(run.chunks);
    this.tracks = run.paths.map((path) => new Track(path));
    this.pawns = [...new Set(run.paths.map((path) => path.pawn))];
    this.pawn = this.leadingPawn = leadingPawn(this.tracks);
    this.zoom = new Zoom(this.playback.lastTick, () => this.changed());
    this.events = this.allEvents = listEvents(run);
    this.ghostName = run.ghostName ?? "ghost";
    closed.addEventListener("abort", () => this.playback.pause());
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  follow(pawn: string | undefined): void {
    this.pawn = pawn;
    this.changed();
  }

  setCamera(camera: string): void {
    this.camera = camera;
    this.changed();
  }

  filterEvents(query: string): void {
    const matches = matcher(query);
    this.events = this.allEvents.filter((event) =>
      matches(`${describe(event)} ${event.ghost ? `only in ${this.ghostName}` : ""}`),
    );
    this.changed();
  }

  address(): Address {
    const tick = this.run.ticks > 0 ? this.playback.tick : undefined;
    const pawn = this.pawn === this.leadingPawn ? undefined : this.pawn;
    return { name: this.caseName, tick, pawn, camera: this.camera };
  }

  goTo({ tick, pawn, camera }: Address): void {
    if (pawn !== undefined && this.pawns.includes(pawn)) this.pawn = pawn;
    this.camera = camera ?? this.camera;
    this.playback.pauseAt(tick ?? this.run.opensAt);
  }

  /** The followed pawn's track, or its ghost's. */
  followed(ghost: boolean): Track | undefined {
    return this.tracks.find(({ path }) => path.pawn === this.pawn && path.ghost === ghost);
  }

  timeOf(tick: number): string {
    return formatTime(tick / this.run.tickRate);
  }

  linkTo(tick: number, text: string = `tick ${tick}`): HTMLAnchorElement {
    const link = element("a", "", text);
    link.href = formatAddress({ name: this.caseName, tick });
    // So that a link that is copied, or opened in another tab, has the view as it is by then.
    for (const type of ["pointerdown", "focus"])
      link.addEventListener(type, () => (link.href = formatAddress({ ...this.address(), tick })));
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.playback.pauseAt(tick);
    });
    return link;
  }

  /** Has every part of the page bring itself up to date. */
  changed(): void {
    this.stale = true;
    if (!this.updating) this.update().catch(showError);
  }

  /** Waits for one chunk at a time, so that scrubbing never queues up those that it passes. */
  private async update(): Promise<void> {
    this.updating = true;
    try {
      while (this.stale && !this.closed.aborted) {
        this.stale = false;
        const { tick, playing } = this.playback;
        this.frame = (await this.frames.at(tick).catch(showError)) ?? undefined;
        if (this.closed.aborted) return;
        if (playing) this.frames.prefetchAfter(tick);
        this.zoom.follow(tick);
        for (const listener of this.listeners) listener();
      }
    } finally {
      this.updating = false;
    }
  }
}
