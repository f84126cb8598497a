import type { ScoredGame } from "@kit/core";
import { directions, stepFrom } from "@kit/core/grid";
import { badArgument, check, oneOf, tagged } from "@kit/core/internal";
import * as v from "valibot";
import type { Action, Event, RefusalCode, VariantEvent } from "./action.js";
import type { Config } from "./config.js";
import { stateKey } from "./key.js";
import { moveBy } from "./move.js";
import { configParser } from "./parse.js";
import { CLASSIC, type Rules } from "./rules.js";
import { type State, startBy, statusOf } from "./state.js";
import { requireOwnState } from "./state-check.js";
import { terrainOf } from "./terrain.js";
import { type View, viewOf } from "./view.js";

function actionsOf(rules: Rules, { ending, config, position }: State): readonly Action[] {
  if (ending !== null) return [];
  const open = rules.tiles.some(({ solid }) => solid)
    ? directions.filter((direction) => {
        const { x, y } = stepFrom(position, direction);
        return !terrainOf(rules, config).at(x, y).solid;
      })
    : directions;
  return open.map((direction) => ({ type: "move", direction }));
}

/** The view, without its words and colours. */
function summaryOf(rules: Rules, state: State): unknown {
  const { position, water, tiles, worms, creatures } = viewOf(rules, state);
  return { position, water, tiles, worms, creatures, ending: state.ending };
}

/** The game carries its rules, for the solver to read. */
export function gameOf(
  rules: Rules,
): ScoredGame<Config, State, Action, VariantEvent, View<string>> & { readonly key: (state: State) => string } {
  const actionSchema = tagged<Action>({ move: v.object({ type: v.literal("move"), direction: oneOf(directions) }) });
  const own = (state: State): State => {
    requireOwnState(rules, state);
    return state;
  };
  const game: ReturnType<typeof gameOf> & { readonly rules: Rules } = {
    id: rules.variant ?? "desert",
    version: 1,
    rules,
    start: (config) => startBy(rules, config),
    step: (state, { type, direction }) =>
      type === "move" ? moveBy(rules, state, direction) : badArgument("action.type", "move", type),
    actions: (state) => actionsOf(rules, own(state)),
    status: (state) => statusOf(own(state)),
    view: (state) => viewOf(rules, own(state)),
    score: (state) => own(state).treasures,
    key: (state) => stateKey(rules, own(state)),
    summary: (state) => summaryOf(rules, own(state)),
    parseSetup: configParser(rules),
    parseAction: (raw) => check(actionSchema, raw, "The action"),
  };
  return game;
}

/** The desert as a `Game`. Its setup is a config, and its score the treasures collected. */
export const desert: ScoredGame<Config, State, Action, Event, View, RefusalCode> & {
  readonly key: (state: State) => string;
} = /* @__PURE__ */ gameOf(CLASSIC) as typeof desert;
