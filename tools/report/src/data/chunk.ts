// An unpacked chunk, and what it holds for one tick.

import type { Chunk, Field, MovingShape } from "../format";
import { clamp, formatNumber } from "../numbers";
import { expand } from "./columns";

export interface PlacedShape {
  /** The same object throughout a chunk. */
  appearance: MovingShape;
  /** Position, rotation and size. */
  values: number[];
}

export type TableName = "fields" | "ghostFields" | "labels" | "players";

export interface Frame {
  /** Earlier than the tick that was asked for, if the chunk does not have that. */
  tick: number;
  stride: number;
  shapes: PlacedShape[];
  table(name: TableName): Map<string, string>;
}

interface ExpandedField {
  field: Field;
  present: Float64Array;
  values: Float64Array;
}

export class ExpandedChunk {
  private readonly shapes: {
    appearance: MovingShape;
    present: Float64Array;
    values: Float64Array[];
  }[];
  /** Each is expanded when it is first looked at. */
  private readonly tables = new Map<TableName, ExpandedField[]>();

  constructor(
    private readonly chunk: Chunk,
    private readonly firstTick: number,
  ) {
    const { samples, unit } = chunk;
    this.shapes = chunk.shapes.map((appearance) => ({
      appearance,
      present: expand(appearance.present, samples),
      values: appearance.values.map((column) => expand(column, samples, unit)),
    }));
  }

  frameAt(tick: number): Frame {
    const { stride, samples } = this.chunk;
    const sample = clamp(Math.floor((tick - this.firstTick) / stride), 0, samples - 1);
    return {
      tick: this.firstTick + sample * stride,
      stride,
      shapes: this.shapes
        .filter(({ present }) => present[sample])
        .map(({ appearance, values }) => ({
          appearance,
          values: values.map((all) => all[sample] ?? 0),
        })),
      table: (name) => this.textsAt(this.expanded(name), sample),
    };
  }

  private expanded(name: TableName): ExpandedField[] {
    const { samples, unit } = this.chunk;
    const table =
      this.tables.get(name) ??
      this.chunk[name].map((field) => ({
        field,
        present: expand(field.present, samples),
        values: expand(field.values, samples, field.texts ? 1 : unit),
      }));
    this.tables.set(name, table);
    return table;
  }

  private textsAt(fields: ExpandedField[], sample: number): Map<string, string> {
    const decimals = Math.round(-Math.log10(this.chunk.unit));
    const texts = new Map<string, string>();
    for (const { field, present, values } of fields) {
      if (!present[sample]) continue;
      const value = values[sample] ?? 0;
      texts.set(field.name, field.texts?.[value] ?? formatNumber(value, decimals));
    }
    return texts;
  }
}
