// What the library writes into a page: the other side of src/harness/report.
//
// The element #index holds an Index as JSON. The element #blob-N holds the base64 of zlib-compressed
// JSON, and is unpacked only when it is needed. Every string may be a user's text.

/** The N of an element #blob-N that unpacks to a T. */
export type Blob<T> = number & { readonly holds?: T };

/** Delta-encoded whole numbers. Deltas that are left off the end are 0. */
export type Column = number[];

export type Vector = [x: number, y: number, z: number];

export interface Index {
  title: string;
  /** Failures first. A page with one entry that has a run opens that run. */
  entries: Entry[];
}

export interface Entry {
  name: string;
  /** A map shows where the findings are, and is not one itself. */
  outcome: "map" | "failed" | "error" | "blessed" | "passed";
  /** What the command printed about it: a few lines, laid out for a fixed-width font. */
  summary: string;
  run?: Blob<Run>;
}

export interface Run {
  tickRate: number;
  /** Ticks are numbered from 0 to one less than this. */
  ticks: number;
  /** Where the page opens, unless its address has a tick. */
  opensAt: number;
  /** Of the run and of the ghost beside it, such as "now" and "baseline". */
  name: string;
  ghostName?: string;
  /** One of the two runs is a compact baseline, which has few fields, and rounds and blends them. */
  partialGhost?: boolean;
  problems: Problem[];
  notes: string[];
  divergence?: Divergence;
  /** Absent for a run that was read from a file; empty if the view never moved unasked. */
  comfort?: Comfort[];
  /** Scenery that stays where it is. */
  fixed: FixedShape[];
  paths: Path[];
  /** In order. Absent for a run from a file that keeps none. */
  events?: RunEvent[];
  ghostEvents?: RunEvent[];
  /** What the colours of this run's shapes stand for. */
  legend: [color: number, text: string][];
  /** In order, and together they cover every tick. */
  chunks: { firstTick: number; ticks: number; data: Blob<Chunk> }[];
  /** From `explore`: the places that were reached. Such a run may have no ticks at all. */
  reached?: Reached;
}

/** An unmet expectation, a broken invariant, a finding, or a stretch that differs. */
export interface Problem {
  text: string;
  tick?: number;
  position?: Vector;
  seconds?: [from: number, to: number];
  /** The name of the entry that replays it. */
  entry?: string;
}

/** The subject is such as "player 0, floor", and the value has its unit or is empty. */
export type RunEvent = [tick: number, type: string, subject: string, value: string];

export type Difference = [field: string, ghost: string, run: string];

export interface Divergence {
  tick: number;
  reason: string;
  fields: Difference[];
  /** What differs between the two runs' scenes: the likely cause. */
  scene: Difference[];
  /** Those that only one run has, with their times, such as "1.250 s". */
  events: Difference[];
}

/** View motion that a player neither made nor asked for. The cause "all" is the sum of the rest. */
export interface Comfort {
  player: number;
  cause: string;
  /** In m/s and m. */
  translation: [peak: number, total: number];
  /** In m/s² and m/s. */
  acceleration: [peak: number, total: number];
  /** In degrees/s and degrees. */
  rotation: [peak: number, total: number];
  /** The worst first. */
  moments: { tick: number; metres: number; degrees: number }[];
}

export interface Appearance {
  /** Such as "player0/head". Not unique. */
  label: string;
  /**
   * A sphere, box, capsule or cylinder is centred on its position, has its size as its whole extent,
   * and has its axis along its Y. A line goes from its position to its size, in its own frame. A mesh
   * is two-sided and ignores its size.
   */
  kind: "sphere" | "box" | "capsule" | "cylinder" | "line" | "mesh";
  /** 0xRRGGBBAA. */
  color: number;
  mesh?: Blob<Mesh>;
}

export interface Mesh {
  /** In the shape's frame, and relative to `centre`, since a level may lie kilometres out. */
  vertices: number[];
  centre: Vector;
  indices: number[];
}

export interface FixedShape extends Appearance {
  /** Position, rotation (x, y, z, w) and size. */
  values: number[];
  /** The first tick at which it is no longer there. */
  until?: number;
}

/** One pawn over the whole run, at every `stride` ticks from `firstTick`, in millimetres. */
export interface Path {
  pawn: string;
  ghost: boolean;
  firstTick: number;
  stride: number;
  samples: number;
  feet: [Column, Column, Column];
  /** The head's Y in the world. */
  head: Column;
  /** Of the feet: the greatest within the stride, in mm/s. */
  speed: Column;
  /**
   * Its player's input, from 0 to 100: the greatest within the stride. The lanes are the left hand's
   * stick, grip, trigger, buttons and lost tracking, the same for the right, and the head's lost
   * tracking. An inferred pose is 50. Empty for a run from a file.
   */
  input: Column[];
  /** Each lasts until the next. The mode "" is a pawn that is not there. */
  modes: [tick: number, mode: string][];
}

/** Sample i is of tick firstTick + i * stride. A long run has coarser chunks away from its failures. */
export interface Chunk {
  stride: number;
  samples: number;
  /** What a 1 in a column stands for: 1e-6, 1e-4 or 1e-3. */
  unit: number;
  shapes: MovingShape[];
  fields: Field[];
  /** The ghost's fields, under the same names. */
  ghostFields: Field[];
  /** What a field's value is the index of, under its name, and names such as "drones[0].name". */
  labels: Field[];
  /** Each player's summary and input, such as "0.mode" and "0.left.grip". */
  players: Field[];
}

/** A pawn's head is labelled "<pawn>/head" and looks along its -Z: the first-person camera. */
export interface MovingShape extends Appearance {
  ghost: boolean;
  /** 1 in the samples where it is there, and else 0. */
  present: Column;
  /** Position, rotation and size, as for a fixed shape, in the chunk's units. */
  values: Column[];
}

export interface Field {
  /** Such as "pawns[0].body.feet.y". */
  name: string;
  present: Column;
  /** In units or, with `texts`, indices into that. */
  values: Column;
  texts?: string[];
}

export interface Reached {
  /** The side of a cell, in metres. */
  cell: number;
  modes: string[];
  /** Where the pawn's feet first were in each cell, the index of its mode, and how often it came. */
  cells: [x: number, y: number, z: number, mode: number, visits: number][];
}
