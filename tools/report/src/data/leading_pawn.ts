import type { Vector } from "../format";
import type { Track } from "./tracks";

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

function scoreOf(track: Track, ghost: Track | undefined): { gap: number; travel: number } {
  let gap = 0;
  let travel = 0;
  track.speed.forEach((speed, sample) => {
    travel += speed;
    const other = ghost?.sampleAt(track.tickOf(sample)) ?? 0;
    if (!track.has(sample) || !ghost?.has(other)) return;
    gap = Math.max(gap, distance(track.feetAt(sample), ghost.feetAt(other)));
  });
  return { gap, travel };
}

/** The pawn to follow at first: the one that gets furthest from its ghost, or else moves most. */
export function leadingPawn(tracks: Track[]): string | undefined {
  const ghostOf = (pawn: string): Track | undefined =>
    tracks.find(({ path }) => path.ghost && path.pawn === pawn);
  const scores = tracks.map((track) => ({
    pawn: track.path.pawn,
    ...scoreOf(track, ghostOf(track.path.pawn)),
  }));
  return scores.sort((a, b) => b.gap - a.gap || b.travel - a.travel)[0]?.pawn;
}
