// Searches in ordered lists of whole numbers.

/** The index of the first value that is at least `least`. */
export function indexFrom(values: readonly number[], least: number): number {
  let first = 0;
  let last = values.length;
  while (first < last) {
    const middle = (first + last) >> 1;
    if ((values[middle] ?? Infinity) < least) first = middle + 1;
    else last = middle;
  }
  return first;
}

/** Thresholds cut a counter's values into ranges, each known by its lowest value. This gives the one for a value. */
export const thresholdOf = (thresholds: readonly number[], value: number): number | undefined =>
  thresholds[indexFrom(thresholds, value + 1) - 1];

/** The thresholds whose ranges have some value from `low` to `high`. */
export function thresholdsAcross(thresholds: readonly number[], low: number, high: number): number[] {
  const first = Math.max(indexFrom(thresholds, low + 1) - 1, 0);
  return thresholds.slice(first, indexFrom(thresholds, high + 1));
}
