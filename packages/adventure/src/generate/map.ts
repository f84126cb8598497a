// A generated map is a chain of wings, each behind a lock whose key lies in an earlier wing. Every exit has a way back
// and no key is used up, so it is sound; the goal is at the far end, so every lock is needed.
import { type Dice, makeDice, requireWhole } from "@kit/core/internal";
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

/** A map that is always sound and needs every lock opened. The same options give the same map. */
export function generateMap({ seed, rooms, locks }: GenerateOptions): GameMap {
  requireWhole("rooms", rooms, 2, MAX_ROOMS);
  requireWhole("locks", locks, 0, rooms - 1);
  const dice = makeDice(seed);
  const names = roomNames(dice, rooms);
  const keys = keyNames(dice, locks);
  const sites = new Map<string, Site>();
  const build = (spot: Spot, wing: number): Site => {
    const site: Site = { id: names[sites.size] ?? "", spot, wing, exits: {}, contents: [] };
    sites.set(String(spot), site);
    return site;
  };
  let floors = 0;
  /** Adds a room beside one of these, or on a new floor above the latest when they are hemmed in. */
  const grow = (from: readonly Site[], wing: number, key?: string, ways: typeof STEPS = STEPS): Site => {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const origin = dice.pick(from);
      const [direction, step] = dice.pick(ways);
      if (sites.has(String(beside(origin.spot, step)))) continue;
      const site = build(beside(origin.spot, step), wing);
      join(origin, direction, site, key);
      return site;
    }
    const site = build([0, 0, ++floors], wing);
    join(from.findLast(({ exits }) => !exits.up) ?? dice.pick(from), "up", site, key);
    return site;
  };

  const start = build([0, 0, 0], 0);
  const hideouts: Site[] = [];
  let wing = [start];
  let goal = start;
  let sideRoom: Site | undefined;
  for (const [number, size] of wingSizes(dice, rooms, locks).entries()) {
    const key = keys[number - 1];
    if (key !== undefined) dice.pick(hideouts.slice(-wing.length - 2)).contents.push(key);
    if (number > 0) wing = [grow(wing, number, key)];
    if (number === 0 && size > FIRST_LOOP.length) {
      for (const direction of FIRST_LOOP)
        wing.push(
          grow(
            wing.slice(-1),
            0,
            undefined,
            STEPS.filter(([way]) => way === direction),
          ),
        );
      join(wing.at(-1) ?? start, "west", start);
      if (size > wing.length) sideRoom = grow(wing, 0);
    }
    while (wing.length + (number === 0 && sideRoom ? 1 : 0) < size) wing.push(grow(wing, number));
    hideouts.push(...(number === 0 && sideRoom ? [sideRoom] : []), ...wing.slice(-TRIES));
    if (number === locks) goal = size === 0 ? (wing[0] ?? start) : grow(wing, number);
  }

  for (const site of sites.values()) {
    for (const [direction, step] of STEPS) {
      const other = sites.get(String(beside(site.spot, step)));
      const apart = [site, other].some((end) => end === goal || end === sideRoom);
      if (other?.wing === site.wing && !apart && !site.exits[direction] && dice.below(2 * LOOP_ODDS) === 0)
        join(site, direction, other);
    }
    if (site !== goal && dice.below(TRINKET_ODDS) === 0) site.contents.push(dice.pick(TRINKETS));
  }
  return {
    intro: `Find your way to the ${goal.id}.`,
    start: start.id,
    rooms: [...sites.values()].map(({ id, exits, contents }) => ({
      id,
      name: id,
      description: dice.pick(SIGHTS),
      exits,
      contents,
    })),
    goal: { room: goal.id },
  };
}
