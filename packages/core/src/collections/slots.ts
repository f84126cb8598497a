// A persistent array of fixed size, as a trie of plain JSON arrays. Empty parts are null and cost nothing.

/** The size is not stored: callers pass the same one each time. */
export type Slots<Value> = null | readonly (Slots<Value> | Value)[];

const BITS = 4;
const MASK = (1 << BITS) - 1;

/** How far an index is shifted to choose a branch at the root. */
function rootShift(size: number): number {
  return (31 - Math.clz32((size - 1) | 1)) & -BITS;
}

export function slotAt<Value>(slots: Slots<Value>, size: number, index: number): Value | null {
  let node = slots;
  for (let shift = rootShift(size); shift > 0 && node !== null; shift -= BITS) {
    node = node[(index >>> shift) & MASK] as Slots<Value>;
  }
  return node === null ? null : (node[index & MASK] as Value | null);
}

function copy<Value>(node: Slots<Value>): (Slots<Value> | Value)[] {
  // biome-ignore format: a literal is the fastest way to a packed array of sixteen
  return node === null ? [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null] : node.slice();
}

export function withSlot<Value>(slots: Slots<Value>, size: number, index: number, value: Value): Slots<Value> {
  const root = copy(slots);
  let node = root;
  for (let shift = rootShift(size); shift > 0; shift -= BITS) {
    const branch = (index >>> shift) & MASK;
    const child = copy(node[branch] as Slots<Value>);
    node[branch] = child;
    node = child;
  }
  node[index & MASK] = value;
  return root;
}

/** The same contents at a size one greater. */
export function withRoomForOneMore<Value>(slots: Slots<Value>, size: number): Slots<Value> {
  if (size === 0 || rootShift(size + 1) === rootShift(size)) return slots;
  const root = copy<Value>(null);
  root[0] = slots;
  return root;
}

/** Calls `visit` for each filled slot, in order. */
export function eachSlot<Value>(slots: Slots<Value>, size: number, visit: (value: Value, index: number) => void): void {
  const descend = (node: Slots<Value>, shift: number, first: number): void =>
    node?.forEach((child, branch) => {
      if (shift > 0) descend(child as Slots<Value>, shift - BITS, first + (branch << shift));
      else if (child !== null) visit(child as Value, first + branch);
    });
  descend(slots, rootShift(size), 0);
}
