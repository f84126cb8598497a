const SIDE = 16;

/** A value for each tile of a world with no edge, made when it is first asked for. Near tiles share one array. */
export class Plane<Value extends object> {
  private readonly rows = new Map<number, Map<number, (Value | undefined)[]>>();
  private last: (Value | undefined)[] = [];
  private lastColumn = Number.NaN;
  private lastRow = Number.NaN;

  constructor(private readonly make: (x: number, y: number) => Value) {}

  at(x: number, y: number): Value {
    const column = Math.floor(x / SIDE);
    const row = Math.floor(y / SIDE);
    if (column !== this.lastColumn || row !== this.lastRow) this.open(column, row);
    const index = indexOf(x, y);
    this.last[index] ??= this.make(x, y);
    return this.last[index];
  }

  /** The value, if it has been made. */
  peek(x: number, y: number): Value | undefined {
    return this.rows.get(Math.floor(y / SIDE))?.get(Math.floor(x / SIDE))?.[indexOf(x, y)];
  }

  private open(column: number, row: number): void {
    const chunks = this.rows.get(row) ?? new Map<number, (Value | undefined)[]>();
    this.last = chunks.get(column) ?? new Array(SIDE * SIDE);
    this.lastColumn = column;
    this.lastRow = row;
    chunks.set(column, this.last);
    this.rows.set(row, chunks);
  }
}

const indexOf = (x: number, y: number): number => (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
