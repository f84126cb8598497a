// Results by three whole numbers. A `Map` would need a text for each key, which is many times slower.

export const MISSING = -1;

const SLOT = 4;
const FEWEST_SLOTS = 2 ** 7;
/** 64 MB. A cache that is full starts again, which costs time and changes no result. */
const MOST_SLOTS = 2 ** 22;

export class Cache {
  private cells = new Int32Array(FEWEST_SLOTS * SLOT);
  private count = 0;

  /** The first key must not be 0, which marks a free slot. */
  get(a: number, b: number, c: number): number {
    const at = this.find(a, b, c);
    return this.cells[at] === 0 ? MISSING : (this.cells[at + 3] ?? MISSING);
  }

  set(a: number, b: number, c: number, result: number): number {
    if (++this.count * 2 * SLOT > this.cells.length) this.grow();
    const at = this.find(a, b, c);
    this.cells[at] = a;
    this.cells[at + 1] = b;
    this.cells[at + 2] = c;
    this.cells[at + 3] = result;
    return result;
  }

  private find(a: number, b: number, c: number): number {
    const { cells } = this;
    const mask = cells.length - SLOT;
    const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    let at = ((hash ^ (hash >>> 15)) * SLOT) & mask;
    while (cells[at] !== 0 && (cells[at] !== a || cells[at + 1] !== b || cells[at + 2] !== c)) at = (at + SLOT) & mask;
    return at;
  }

  private grow(): void {
    const old = this.cells;
    this.count = 1;
    if (old.length >= MOST_SLOTS * SLOT) {
      old.fill(0);
      return;
    }
    this.cells = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at] !== 0) this.set(old[at] ?? 0, old[at + 1] ?? 0, old[at + 2] ?? 0, old[at + 3] ?? 0);
  }
}
