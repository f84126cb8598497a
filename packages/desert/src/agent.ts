/** @module @kit/desert/agent */

import type { Game } from "@kit/core";
import type { GameOptions, Spaces } from "@kit/core/agent";
import { directions } from "@kit/core/grid";
import { cached, requireObject } from "@kit/core/internal";
import type { Action, VariantEvent } from "./action.js";
import type { Config } from "./config.js";
import { narrate } from "./hud.js";
import type { Position } from "./position.js";
import { hint } from "./solver/hint.js";
import type { State } from "./state.js";
import type { View } from "./view.js";
import { legendOf } from "./view.js";

const OUT_OF_REACH = -1;

function spacesLike(opening: View<string>): Spaces<Action, View<string>> {
  const { sight, maxWater } = opening;
  const side = 2 * sight + 1;
  const values = ["unseen", ...legendOf(opening).map(({ name }) => name)];
  const codes = new Map(values.map((name, code) => [name, code]));
  return {
    size: directions.length,
    actionAt: (index) => ({ type: "move", direction: directions[index] ?? "up" }),
    indexOf: ({ direction }) => directions.indexOf(direction),
    features: {
      tiles: { shape: [side, side], low: 0, high: values.length - 1, values },
      water: { shape: [1], low: 0, high: maxWater },
      treasures: { shape: [1], low: 0, high: null },
      closest: { shape: [3], low: OUT_OF_REACH, high: null },
    },
    observe(seen) {
      const { position, water, treasures, closest } = seen;
      const tiles = new Array<number>(side * side).fill(0);
      const show = ({ x, y }: Position, name: string): void => {
        tiles[(y - position.y + sight) * side + x - position.x + sight] = codes.get(name) ?? 0;
      };
      for (const place of seen.tiles) show(place, place.tile);
      for (const place of seen.worms) show(place, "worm");
      for (const place of seen.creatures ?? []) show(place, place.creature);
      const distances = [closest.water, closest.treasure, closest.portal].map((steps) => steps ?? OUT_OF_REACH);
      return { tiles, water: [water], treasures: [treasures], closest: distances };
    },
  };
}

/** What `openAgent` needs to serve the desert or a variant: its text, its hints, and what a learner sees. */
export function agentOptions<
  Setup extends Config,
  Now extends State,
  Event extends VariantEvent,
  Seen extends View<string>,
>(game: Game<Setup, Now, Action, Event, Seen>): GameOptions<Setup, Now, Action, Event, Seen> {
  requireObject("game", game);
  const withHud = (news: string | null, { hud }: Seen): string => [news, ...hud].filter(Boolean).join("\n");
  return {
    withSeed: (config, seed) => ({ ...config, seed }),
    describe({ state }) {
      const view = game.view(state);
      return withHud(view.ending, view);
    },
    narrate: (step) => (step.ok ? withHud(narrate(step), game.view(step.state)) : narrate(step)),
    spaces: cached((config: Setup) => spacesLike(game.view(game.start(config)))),
    hint({ state }) {
      const advice = hint(state, { game });
      return {
        action: advice.type === "next" ? { type: "move", direction: advice.direction } : null,
        message: advice.message,
      };
    },
  };
}
