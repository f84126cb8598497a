// A generated map is a chain of wings, each behind a lock whose key lies in an earlier wing. Every exit has a way back
// and no key is used up, so it is sound; the goal is at the far end, so every lock is needed.
import { type Dice, makeDice, requireObject, requireWhole } from "@kit/core/internal";
import { type Direction, type Exit, type GameMap, opposite } from "@kit/mapfile";
import { keyNames, roomNames, SIGHTS, TRINKETS } from "./place-names.js";

/** Options for `generateMap`. */
export interface GenerateOptions {
  readonly seed: string | number;
  /** 2 to 200,000. */
  readonly rooms: number;
  /** Fewer than `rooms`. With six rooms more than locks, the map has a loop and a side room. */
  readonly locks: number;
}

type Spot = readonly [x: number, y: number, floor: number];

interface Site {
  readonly id: string;
  readonly spot: Spot;
  readonly wing: number;
  readonly exits: Partial<Record<Direction, Exit>>;
  readonly contents: string[];
}

const MAX_ROOMS = 200_000;
const STEPS: readonly (readonly [Direction, Spot])[] = [
  ["north", [0, -1, 0]],
  ["east", [1, 0, 0]],
  ["south", [0, 1, 0]],
  ["west", [-1, 0, 0]],
];
const FIRST_LOOP: readonly Direction[] = ["north", "east", "south"];
const TRIES = 12;
const LOOP_ODDS = 3;
const TRINKET_ODDS = 4;

const beside = ([x, y, floor]: Spot, [dx, dy]: Spot): Spot => [x + dx, y + dy, floor];

function join(from: Site, direction: Direction, to: Site, key?: string): void {
  from.exits[direction] = key === undefined ? { to: to.id } : { to: to.id, key };
  to.exits[opposite(direction)] = { to: from.id };
}

/** How many rooms each wing has, the goal aside. The last may have none: then its lock is the goal's own door. */
function wingSizes(dice: Dice, rooms: number, locks: number): number[] {
  const sizes = Array.from({ length: locks + 1 }, (_, wing): number => (wing < Math.max(locks, 1) ? 1 : 0));
  for (let dealt = 0; dealt < rooms - 1 - Math.max(locks, 1); dealt++) {
    const wing = dealt <= FIRST_LOOP.length ? 0 : dice.below(locks + 1);
    sizes[wing] = (sizes[wing] ?? 0) + 1;
  }
  return sizes;
}

/** The rooms built so far, each at a spot of its own. */
class Building {
  readonly start: Site;
  private readonly dice: Dice;
  private readonly names: readonly string[];
  private readonly bySpot = new Map<string, Site>();
  private topFloor = 0;

  constructor(dice: Dice, names: readonly string[]) {
    this.dice = dice;
    this.names = names;
    this.start = this.build([0, 0, 0], 0);
  }

  get sites(): Site[] {
    return [...this.bySpot.values()];
  }

  siteAt(spot: Spot): Site | undefined {
    return this.bySpot.get(String(spot));
  }

  /** Adds a room beside one of these, or on a new floor above the latest when they are hemmed in. */
  grow(from: readonly Site[], wing: number, key?: string, ways: typeof STEPS = STEPS): Site {
    const { dice } = this;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const origin = dice.pick(from);
      const [direction, step] = dice.pick(ways);
      const spot = beside(origin.spot, step);
      if (this.siteAt(spot)) continue;
      const site = this.build(spot, wing);
      join(origin, direction, site, key);
      return site;
    }
    this.topFloor++;
    const site = this.build([0, 0, this.topFloor], wing);
    const below = from.findLast(({ exits }) => !exits.up) ?? dice.pick(from);
    join(below, "up", site, key);
    return site;
  }

  private build(spot: Spot, wing: number): Site {
    const site: Site = { id: this.names[this.bySpot.size] ?? "", spot, wing, exits: {}, contents: [] };
    this.bySpot.set(String(spot), site);
    return site;
  }
}

/** The first wing starts with a loop of four rooms and then a side room, as far as its size allows. */
function buildFirstWing(building: Building, size: number): { readonly wing: Site[]; readonly sideRooms: Site[] } {
  const { start } = building;
  const wing = [start];
  const sideRooms: Site[] = [];
  if (size > FIRST_LOOP.length) {
    for (const direction of FIRST_LOOP) {
      const onlyWay = STEPS.filter(([way]) => way === direction);
      wing.push(building.grow(wing.slice(-1), 0, undefined, onlyWay));
    }
    join(wing.at(-1) ?? start, "west", start);
    if (size > wing.length) sideRooms.push(building.grow(wing, 0));
  }
  while (wing.length + sideRooms.length < size) wing.push(building.grow(wing, 0));
  return { wing, sideRooms };
}

interface Wings {
  readonly goal: Site;
  readonly sideRooms: readonly Site[];
}

/** Builds each wing behind its lock, and hides the key in one of the rooms built just before. */
function buildWings(building: Building, dice: Dice, sizes: readonly number[], keys: readonly string[]): Wings {
  const first = buildFirstWing(building, sizes[0] ?? 0);
  const { sideRooms } = first;
  let { wing } = first;
  const hideouts = [...sideRooms, ...wing.slice(-TRIES)];
  for (const [index, key] of keys.entries()) {
    const number = index + 1;
    const hideout = dice.pick(hideouts.slice(-wing.length - 2));
    hideout.contents.push(key);
    wing = [building.grow(wing, number, key)];
    while (wing.length < (sizes[number] ?? 0)) wing.push(building.grow(wing, number));
    hideouts.push(...wing.slice(-TRIES));
  }
  const isLastWingEmpty = sizes.at(-1) === 0;
  const goal = isLastWingEmpty ? (wing[0] ?? building.start) : building.grow(wing, keys.length);
  return { goal, sideRooms };
}

/** Joins some neighbours within each wing, and scatters trinkets. The goal and the side room keep their one exit. */
function addLoopsAndTrinkets(building: Building, dice: Dice, { goal, sideRooms }: Wings): void {
  const deadEnds = new Set([goal, ...sideRooms]);
  for (const site of building.sites) {
    for (const [direction, step] of STEPS) {
      const other = building.siteAt(beside(site.spot, step));
      if (other?.wing !== site.wing || site.exits[direction]) continue;
      if (deadEnds.has(site) || deadEnds.has(other)) continue;
      if (dice.below(2 * LOOP_ODDS) === 0) join(site, direction, other);
    }
    if (site !== goal && dice.below(TRINKET_ODDS) === 0) site.contents.push(dice.pick(TRINKETS));
  }
}

/** A map that is always sound and needs every lock opened. The same options give the same map. */
export function generateMap(options: GenerateOptions): GameMap {
  requireObject("options", options);
  const { seed, rooms, locks } = options;
  requireWhole("rooms", rooms, 2, MAX_ROOMS);
  requireWhole("locks", locks, 0, rooms - 1);
  // A seed keeps its map only while the dice are thrown in this order.
  const dice = makeDice(seed);
  const building = new Building(dice, roomNames(dice, rooms));
  const keys = keyNames(dice, locks);
  const wings = buildWings(building, dice, wingSizes(dice, rooms, locks), keys);
  addLoopsAndTrinkets(building, dice, wings);
  return {
    intro: `Find your way to the ${wings.goal.id}.`,
    start: building.start.id,
    rooms: building.sites.map(({ id, exits, contents }) => ({
      id,
      name: id,
      description: dice.pick(SIGHTS),
      exits,
      contents,
    })),
    goal: { room: wings.goal.id },
  };
}
