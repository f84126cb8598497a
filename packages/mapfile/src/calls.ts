import { conditionalsOf } from "./conditionals.js";
import { conditionsIn } from "./language/conditions.js";
import { effectsOf } from "./language/rule.js";
import type { GameMap } from "./map.js";

/** A place where a story calls a program's function. */
export interface Call {
  readonly name: string;
  readonly as: "condition" | "effect";
  readonly path: string;
}

/** A story with any of these plays only in a game from `defineAdventure` that has those functions. */
export function callsOf(map: GameMap): readonly Call[] {
  const conditions = conditionalsOf(map).flatMap(({ path, conditions }) =>
    conditionsIn(conditions).flatMap((one): Call[] =>
      one.kind === "call" ? [{ name: one.call, as: "condition", path }] : [],
    ),
  );
  const effects = (map.rules ?? []).flatMap((rule, i) =>
    (rule.do ?? []).flatMap((written, j) =>
      effectsOf([{ do: [written] }]).flatMap((one): Call[] =>
        one.kind === "call" ? [{ name: one.call, as: "effect", path: `rules[${i}].do[${j}]` }] : [],
      ),
    ),
  );
  return [...conditions, ...effects];
}
