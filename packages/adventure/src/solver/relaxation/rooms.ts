// Sets of rooms. The mechanics are run once for all the rooms that they do not tell apart.
import { addTo, entryOf } from "../../collections.js";

/** Some of a set's rooms, and the entry that they all have in a table. */
export interface Part<Value> {
  readonly rooms: Rooms;
  readonly value: Value | undefined;
}

/** Makes sets, so that equal ones are one object. The later stages of a turn have sets of their own. */
export class RoomSets {
  private readonly known = new Map<string, Rooms>();

  constructor(
    readonly count: number,
    readonly isMidTurn: boolean,
  ) {}

  of(listed: readonly number[], isInverse = false): Rooms {
    const sorted = listed.toSorted((a, b) => a - b);
    return entryOf(this.known, `${isInverse} ${sorted}`, () => new Rooms(this, new Set(sorted), isInverse));
  }
}

export class Rooms {
  /** Its room, if it lists just one. */
  readonly only: number | undefined;
  private readonly splits = new Map<ReadonlyMap<number, unknown>, readonly Part<unknown>[]>();

  constructor(
    readonly family: RoomSets,
    readonly listed: ReadonlySet<number>,
    /** Whether it is all the rooms but those listed. */
    readonly isInverse: boolean,
  ) {
    this.only = listed.size === 1 && !isInverse ? [...listed][0] : undefined;
  }

  get isEmpty(): boolean {
    return this.listed.size === (this.isInverse ? this.family.count : 0);
  }

  /** A place that is no room is in no set. */
  has(place: number): boolean {
    return place >= 0 && place < this.family.count && this.listed.has(place) !== this.isInverse;
  }

  list(): number[] {
    return this.isInverse ? [...Array(this.family.count).keys()].filter((room) => this.has(room)) : [...this.listed];
  }

  /** At least the rooms that are in both. */
  meeting(other: Rooms): Rooms {
    if (this.isInverse && other.isInverse) return this;
    const [few, many] = this.isInverse ? [other, this] : [this, other];
    return this.family.of(few.list().filter((room) => many.has(room)));
  }

  /** The rooms, by their entries in a table. */
  split<Value>(byRoom: ReadonlyMap<number, Value>): readonly Part<Value>[] {
    // Each table's parts hold that table's values.
    return entryOf(this.splits, byRoom, () => this.partsOf(byRoom)) as readonly Part<Value>[];
  }

  private partsOf<Value>(byRoom: ReadonlyMap<number, Value>): Part<Value>[] {
    const groups = new Map<Value | undefined, number[]>();
    const named = this.isInverse ? [...byRoom.keys()].filter((room) => this.has(room)) : this.list();
    for (const room of named) addTo(groups, byRoom.get(room), room);
    const parts = [...groups].map(([value, rooms]) => ({ value, rooms: this.family.of(rooms) }));
    if (this.isInverse) parts.push({ value: undefined, rooms: this.family.of([...this.listed, ...named], true) });
    return parts.filter(({ rooms }) => !rooms.isEmpty);
  }
}
