// A quest is some chains of puzzles. Each puzzle's prize solves the next in its chain, and the last prize is a treasure.
// An item is used up only by the puzzle that needs it, and nothing can be left out of reach, so the quest is sound.
import { makeRandom } from "@kit/core";
import { makeDice, requireObject, requireWhole } from "@kit/core/internal";
import { directions, type GameMap } from "@kit/mapfile";
import { generateMap } from "./map.js";
import { JOB_VERBS, KEY_ADJECTIVES, TREASURES } from "./props.js";
import { type Closet, Puzzles, type Site } from "./puzzles.js";

/** Options for `generateStory`. */
export interface StoryOptions {
  readonly seed: string | number;
  /** 2 to 1,000. */
  readonly rooms: number;
  /** How many puzzles there are: 1 to 40. */
  readonly steps: number;
  /** How many of them are open at a time: 1 to 8. */
  readonly breadth: number;
}

const MAX_ROOMS = 1000;

function closetsAmong(sites: readonly Site[], start: string): Closet[] {
  const byId = new Map(sites.map((site) => [site.id, site]));
  return sites.flatMap((outside) =>
    directions.flatMap((direction) => {
      const room = byId.get(outside.exits[direction]?.to ?? "");
      return room && room.id !== start && Object.keys(room.exits).length === 1 ? { room, outside, direction } : [];
    }),
  );
}

function listed(treasures: readonly string[]): string {
  const named = treasures.map((treasure) => `the ${treasure}`);
  return [named.slice(0, -1).join(", "), named.at(-1)].filter(Boolean).join(" and ");
}

/** A story with a task, and a clue and a score for each puzzle. It is always sound. The same options give the same story. */
export function generateStory(options: StoryOptions): GameMap {
  requireObject("options", options);
  const { seed, rooms, steps, breadth } = options;
  requireWhole("rooms", rooms, 2, MAX_ROOMS);
  requireWhole("steps", steps, 1, KEY_ADJECTIVES.length);
  requireWhole("breadth", breadth, 1, TREASURES.length);
  const dice = makeDice(makeRandom(`${seed} quest`));
  const { start, rooms: plan } = generateMap({ seed: `${seed} quest`, rooms, locks: 0 });
  const sites = plan.map(
    ({ id, name, description, exits }): Site => ({
      id,
      name,
      description,
      exits: { ...exits },
      contents: [],
      details: [],
    }),
  );
  const closets = closetsAmong(sites, start);
  const halls = sites.filter((site) => !closets.some(({ room }) => room === site));
  const puzzles = new Puzzles(dice, halls, dice.shuffle(closets));

  const treasures = dice.shuffle(TREASURES).slice(0, Math.min(breadth, steps));
  // Each chain is built from its end, so this holds what each needs first.
  const needs: string[] = [...treasures];
  for (let step = 0; step < steps; step++) needs.push(puzzles.guard(needs.shift() ?? ""));
  for (const item of needs) dice.pick(halls).contents.push(item);

  return {
    title: `Quest ${seed}`,
    intro: `Find ${listed(treasures)}, and carry ${treasures.length > 1 ? "them" : "it"} to the ${start}.`,
    start,
    rooms: sites.map(({ details, ...room }) => (details.length > 0 ? { ...room, details } : room)),
    items: [...treasures.map((id) => ({ id, name: id })), ...puzzles.items],
    ...(puzzles.people.length > 0 && { people: puzzles.people }),
    rules: puzzles.rules,
    verbs: JOB_VERBS,
    goal: { if: [{ in: start }, ...treasures.map((carrying) => ({ carrying }))], say: "Your quest is done." },
  };
}
