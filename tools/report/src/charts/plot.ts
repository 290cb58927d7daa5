// A line plot of some of a track's columns.

import { GHOST_COLOR, MUTED_COLOR, RULE_COLOR, RUN_COLOR } from "../colors";
import type { Track } from "../data/tracks";
import { formatNumber } from "../numbers";
import type { Surface } from "./strip";

export interface Series {
  track: Track;
  values: Float64Array;
}

const MARGIN_PIXELS = 7;
/** The least range of the Y axis, so that a millimetre of noise does not fill the plot. */
const LEAST_RANGE = 0.1;

/** The samples that are in view, with one more at each end. */
function samplesIn(
  { first, last }: Surface,
  { track, values }: Series,
): [from: number, to: number] {
  return [Math.max(0, track.sampleAt(first)), Math.min(values.length, track.sampleAt(last) + 2)];
}

function rangeOf(surface: Surface, all: Series[]): [low: number, high: number] {
  let low = Infinity;
  let high = -Infinity;
  for (const series of all) {
    const [from, to] = samplesIn(surface, series);
    for (let sample = from; sample < to; sample++) {
      if (!series.track.has(sample)) continue;
      low = Math.min(low, series.values[sample] ?? 0);
      high = Math.max(high, series.values[sample] ?? 0);
    }
  }
  return low > high ? [0, 1] : [low, Math.max(high, low + LEAST_RANGE)];
}

/** Makes the path of a series. Of the samples in one pixel it takes only the two extremes. */
function trace(surface: Surface, series: Series, yOf: (value: number) => number): void {
  const { context, xOf } = surface;
  const { track, values } = series;
  const [from, to] = samplesIn(surface, series);
  const pixelOf = (sample: number): number => Math.floor(xOf(track.tickOf(sample)));
  context.beginPath();
  for (let first = from, end = from + 1; first < to; first = end++) {
    if (!track.has(first)) continue;
    while (track.has(end) && pixelOf(end) === pixelOf(first)) end++;
    const within = values.subarray(first, end);
    const x = xOf(track.tickOf(first));
    if (!track.has(first - 1)) context.moveTo(x, yOf(values[first] ?? 0));
    const extremes = [Math.min(...within), Math.max(...within)];
    extremes.sort((a, b) => within.indexOf(a) - within.indexOf(b));
    for (const value of extremes) context.lineTo(x, yOf(value));
  }
}

export function paintPlot(surface: Surface, all: Series[]): void {
  const { context, width, height } = surface;
  const [low, high] = rangeOf(surface, all);
  const yOf = (value: number): number =>
    MARGIN_PIXELS + ((high - value) / (high - low)) * (height - 2 * MARGIN_PIXELS);

  context.fillStyle = RULE_COLOR;
  for (const value of [low, high]) context.fillRect(0, Math.round(yOf(value)), width, 1);

  context.lineJoin = "round";
  for (const series of all) {
    const { ghost } = series.track.path;
    // The ghost's line is wider, so that both show where they agree.
    context.strokeStyle = ghost ? `${GHOST_COLOR}80` : RUN_COLOR;
    context.lineWidth = ghost ? 3 : 1.25;
    trace(surface, series, yOf);
    context.stroke();
  }

  for (const value of [low, high]) {
    const text = formatNumber(value, 2);
    // The label gets a background, or a line that runs into it would read as a minus sign.
    context.fillStyle = "#ffffffe0";
    context.fillRect(0, yOf(value) - 6, context.measureText(text).width + 5, 12);
    context.fillStyle = MUTED_COLOR;
    context.fillText(text, 1, yOf(value));
  }
}
