import { badArgument, requireWhole } from "@kit/core/internal";
import { shareOf } from "./config.js";
import type { SeenCreature, Surroundings } from "./creature-kind.js";
import { isSamePlace, type Position } from "./position.js";
import type { Rules } from "./rules.js";
import type { State } from "./state.js";
import type { Terrain } from "./terrain.js";
import { hasWorm } from "./worms.js";

export const creatureAt = (all: readonly SeenCreature[], place: Position): SeenCreature | undefined =>
  all.find((creature) => isSamePlace(creature, place));

export const areSameCreatures = (a: readonly SeenCreature[], b: readonly SeenCreature[]): boolean =>
  a.length === b.length &&
  a.every(({ creature, x, y }, i) => creature === b[i]?.creature && x === b[i].x && y === b[i].y);

/** Checks what a creature's function returned. Adding 0 rids it of -0, which JSON would lose. */
function placed(creature: string, field: string, place: Position | undefined): SeenCreature | undefined {
  if (place === undefined || place === null) return undefined;
  if (!Number.isSafeInteger(place.x) || !Number.isSafeInteger(place.y))
    badArgument(`The result of creatures.${creature}.${field}`, "a whole x and y, or undefined", JSON.stringify(place));
  return { x: place.x + 0, y: place.y + 0, creature };
}

/** Each creature moves, the oldest first; then, unless one has reached the player, one of each kind may appear. */
export function creaturesTurn(
  rules: Rules,
  terrain: Terrain,
  before: readonly SeenCreature[],
  { config, position: player, worms, turn }: Pick<State, "config" | "position" | "worms" | "turn">,
): { all: readonly SeenCreature[]; appeared: readonly SeenCreature[] } {
  const now: (SeenCreature | undefined)[] = [...before];
  // The worms' draws count up from 0, so these count down.
  let draw = 0;
  const around: Surroundings<string> = {
    player,
    sight: config.sight,
    turn,
    creatures: before,
    tileAt: (x, y) => terrain.at(x, y).name,
    isFree: (place) =>
      !terrain.at(place.x, place.y).stops &&
      !hasWorm(worms, place) &&
      !now.some((other) => other && isSamePlace(other, place)),
    random(bound) {
      requireWhole("bound", bound, 1);
      return terrain.chance(turn, --draw, bound);
    },
  };
  for (const [i, { x, y, creature }] of before.entries()) {
    const to = placed(creature, "move", rules.creatures.get(creature)?.move({ x, y }, around));
    if (!to || !terrain.at(to.x, to.y).solid) now[i] = to;
  }
  const appeared: SeenCreature[] = [];
  const caught = now.some((creature) => creature && isSamePlace(creature, player));
  for (const [name, { appear }] of caught ? [] : rules.creatures) {
    if (around.random(100) >= shareOf(config.likelihood, name)) continue;
    const at = placed(name, "appear", appear(around));
    if (!at || isSamePlace(at, player) || terrain.at(at.x, at.y).solid) continue;
    now.push(at);
    appeared.push(at);
  }
  return { all: now.filter((creature) => creature !== undefined), appeared };
}
