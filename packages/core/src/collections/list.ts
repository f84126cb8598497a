// A persistent list that grows at its end. Appending touches only the short tail, fifteen times in sixteen.
import { type Slots, slotAt, withRoomForOneMore, withSlot } from "./slots.js";

export interface List<Value> {
  readonly length: number;
  readonly tail: readonly Value[];
  readonly chunks: Slots<readonly Value[]>;
  /** The size of `chunks`, which a truncated list does not fill. */
  readonly capacity: number;
}

const BITS = 4;
const CHUNK = 1 << BITS;

export const emptyList: List<never> = { length: 0, tail: [], chunks: null, capacity: 0 };

export function append<Value>(list: List<Value>, value: Value): List<Value> {
  const { length, tail, chunks, capacity } = list;
  if (tail.length < CHUNK) return { length: length + 1, tail: appended(tail, value), chunks, capacity };
  const index = (length >>> BITS) - 1;
  const grows = index === capacity;
  const size = grows ? capacity + 1 : capacity;
  const roomy = grows ? withRoomForOneMore(chunks, capacity) : chunks;
  return { length: length + 1, tail: [value], chunks: withSlot(roomy, size, index, tail), capacity: size };
}

/** `[...values, value]`, several times faster and without the spare room that a spread leaves. */
export function appended<Value>(values: readonly Value[], value: Value): Value[] {
  const longer = new Array<Value>(values.length + 1);
  for (let i = 0; i < values.length; i++) longer[i] = values[i] as Value;
  longer[values.length] = value;
  return longer;
}

function chunkOf<Value>(list: List<Value>, index: number): readonly Value[] {
  return index >= list.length - list.tail.length
    ? list.tail
    : (slotAt(list.chunks, list.capacity, index >>> BITS) ?? []);
}

export function listAt<Value>(list: List<Value>, index: number): Value | undefined {
  return index >= 0 && index < list.length ? chunkOf(list, index)[index % CHUNK] : undefined;
}

/** The first `length` values. */
export function truncate<Value>(list: List<Value>, length: number): List<Value> {
  if (length >= list.length) return list;
  if (length === 0) return emptyList;
  const tail = chunkOf(list, length - 1).slice(0, ((length - 1) % CHUNK) + 1);
  return { length, tail, chunks: list.chunks, capacity: list.capacity };
}

export function toArray<Value>(list: List<Value>): Value[] {
  const values: Value[] = [];
  while (values.length < list.length) values.push(...chunkOf(list, values.length));
  return values;
}
