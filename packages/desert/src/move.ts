import { accept, gameOver } from "@kit/core";
import { badArgument, withEntry } from "@kit/core/internal";
import type { Event, Step } from "./action.js";
import { DIRECTIONS, type Direction, keyOf, stepFrom } from "./position.js";
import { isCollected, type State } from "./state.js";
import { terrainOf } from "./terrain.js";
import { hasWorm, moveWorms, newWorm, surfacing } from "./worms.js";

/** One step, for one water, and then the worms' turn. */
export function move(state: State, direction: Direction): Step {
  if (!DIRECTIONS.includes(direction)) badArgument("direction", "up, down, left or right", direction);
  if (state.ending !== null) return gameOver(state);
  const { config } = state;
  let { treasures, collected, worms } = state;
  const terrain = terrainOf(config);
  const position = stepFrom(state.position, direction);
  const turn = state.turn + 1;
  const tile = terrain.at(position.x, position.y);
  const events: Event[] = [{ type: "moved", position }];
  let water = state.water - 1;
  let ending: State["ending"] = hasWorm(worms, position) ? "worm" : tile === "lava" || tile === "portal" ? tile : null;

  if (ending === null && tile === "water") {
    water = config.maxWater;
    events.push({ type: "drank" });
  } else if (ending === null && tile === "treasure" && !isCollected(state, position.x, position.y)) {
    treasures++;
    collected = withEntry(collected, keyOf(position.x, position.y), true);
    events.push({ type: "found-treasure" });
  }
  if (ending === null && water === 0) ending = "thirst";

  if (ending === null) {
    worms = moveWorms(worms, config, terrain, turn);
    if (hasWorm(worms, position)) ending = "worm";
  }
  const surfaced = ending === null ? surfacing(worms, config, terrain, turn, position) : undefined;
  if (surfaced) {
    worms = [...worms, newWorm(surfaced)];
    events.push({ type: "worm-surfaced", position: surfaced });
  }

  if (ending !== null) events.push(ending === "portal" ? { type: "won", treasures } : { type: "lost", cause: ending });
  return accept({ config, position, water, treasures, collected, worms, turn, ending }, events);
}
