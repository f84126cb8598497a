import { type Step as AnyStep, accept, gameOver, refuse } from "@kit/core";
import { directions, stepFrom } from "@kit/core/grid";
import { badArgument, withEntry } from "@kit/core/internal";
import type { Step, VariantEvent, VariantRefusalCode } from "./action.js";
import { creatureAt, creaturesTurn } from "./creatures.js";
import { type Direction, keyOf } from "./position.js";
import { CLASSIC, type Rules } from "./rules.js";
import { sightFrom } from "./sight.js";
import { type Fate, isCollected, type State } from "./state.js";
import { requireOwnState } from "./state-check.js";
import { terrainOf } from "./terrain.js";
import type { Kind } from "./tiles.js";
import { hasWorm, moveWorms, newWorm, surfacing } from "./worms.js";

/** The flask after a step onto a tile. */
export const waterAfter = (kind: Kind, water: number, maxWater: number): number =>
  kind.water === 0 ? water - 1 : Math.max(0, Math.min(maxWater, water - 1 + kind.water));

export function moveBy(
  rules: Rules,
  state: State,
  direction: Direction,
): AnyStep<State, VariantEvent, VariantRefusalCode> {
  if (!directions.includes(direction)) badArgument("direction", "up, down, left or right", direction);
  requireOwnState(rules, state);
  if (state.ending !== null) return gameOver(state);
  const { config, variant } = state;
  let { treasures, collected, worms } = state;
  const terrain = terrainOf(rules, config);
  const position = stepFrom(state.position, direction);
  const kind = terrain.at(position.x, position.y);
  const tile = kind.name;
  if (kind.solid) return refuse(state, "blocked", `The ${tile} blocks the way.`);
  const turn = state.turn + 1;
  const events: VariantEvent[] = [{ type: "moved", position }];
  let creatures = variant?.creatures;
  let water = state.water - 1;
  let ending = hasWorm(worms, position) ? "worm" : ((creatures && creatureAt(creatures, position)?.creature) ?? null);
  let fate: Fate = "caught";

  if (ending === null) {
    water = waterAfter(kind, state.water, config.maxWater);
    if (kind.water !== 0) {
      const amount = Math.abs(water - (state.water - 1));
      events.push(kind.added ? { type: kind.water > 0 ? "drank" : "drained", tile, amount } : { type: "drank" });
    }
    if (kind.treasure > 0 && !isCollected(state, position.x, position.y)) {
      treasures += kind.treasure;
      collected = withEntry(collected, keyOf(position.x, position.y), true);
      events.push(kind.added ? { type: "found-treasure", tile, amount: kind.treasure } : { type: "found-treasure" });
    }
    if (kind.ends !== null || water === 0) {
      ending = kind.ends === null ? "thirst" : tile;
      fate = kind.ends ?? "thirst";
    }
  }

  if (ending === null) {
    worms = moveWorms(worms, config, terrain, turn);
    if (hasWorm(worms, position)) ending = "worm";
  }
  const surfaced = ending === null ? surfacing(worms, config, terrain, turn, position) : undefined;
  if (surfaced) {
    worms = [...worms, newWorm(surfaced)];
    events.push({ type: "worm-surfaced", position: surfaced });
  }
  if (ending === null && creatures && rules.creatures.size > 0) {
    const { all, appeared } = creaturesTurn(rules, terrain, creatures, { config, position, worms, turn });
    creatures = all;
    ending = creatureAt(all, position)?.creature ?? null;
    const seen = appeared.length === 0 ? appeared : appeared.filter(sightFrom(terrain, [position], config.sight));
    for (const { creature, x, y } of seen) events.push({ type: "creature-appeared", creature, position: { x, y } });
  }

  if (ending !== null) events.push(fate === "won" ? { type: "won", treasures } : { type: "lost", cause: ending });
  const after: State = { config, position, water, treasures, collected, worms, turn, ending };
  if (!variant || !creatures) return accept(after, events);
  return accept({ ...after, variant: { id: variant.id, creatures, fate: ending === null ? null : fate } }, events);
}

/** One step, for one water, and then the worms' turn. */
export function move(state: State, direction: Direction): Step {
  // With nothing added, no wider event or refusal can arise.
  return moveBy(CLASSIC, state, direction) as Step;
}
