// Stories that are written in a program, and adventures whose stories call its functions.

import type { Versioned } from "@kit/core";
import { badArgument, cached, requireObject, versionOf } from "@kit/core/internal";
import { checkMap, type GameMap, type WrittenWorld } from "@kit/mapfile";
import { expand } from "@kit/mapfile/language";
import { requireState } from "../state/check.js";
import type { State } from "../state/state.js";
import { codeByMap } from "../story/code.js";
import { storyOf } from "../story/story.js";
import { codeFor, type Functions } from "./functions.js";
import { type AdventureGame, adventure, lackedBy, parserWith } from "./game.js";

/** A story that is written as an object, with the fields of a story file. A mistake is a `RangeError` that gives its path. */
export function defineWorld(world: WrittenWorld): GameMap {
  const checked = checkMap(world);
  if (checked._tag === "Right") return checked.right;
  const lines = checked.left.map((problem) =>
    problem.path && !problem.message.includes(problem.path) ? `${problem.path}: ${problem.message}` : problem.message,
  );
  throw new RangeError(lines.join("\n"));
}

/** What `defineAdventure` takes. */
export interface AdventureDefinition extends Versioned, Functions {
  /** Names the game in its saves. */
  readonly id: string;
}

/** An adventure whose stories may use `{ call: NAME, with?: JSON }` as a condition or an effect. */
export function defineAdventure(definition: AdventureDefinition): AdventureGame {
  requireObject("definition", definition);
  const { id } = definition;
  if (typeof id !== "string" || id === "" || id === adventure.id)
    badArgument("id", "the game's own, since saves go by it", id);
  const functions = { conditions: { ...definition.conditions }, effects: { ...definition.effects } };
  for (const [kind, table] of Object.entries(functions))
    for (const [name, value] of Object.entries(table))
      if (typeof value !== "function") badArgument(`${kind}.${name}`, "a function", value);
  const code = codeFor(functions);

  /** A copy, since another game may play the same story by other functions. */
  const withCode = cached((map: GameMap): GameMap => {
    if (codeByMap.get(storyOf(map).map) === code) return map;
    const [lacked] = lackedBy(functions, map);
    if (lacked) throw new RangeError(`${lacked.path}: ${lacked.message}`);
    const copy = { ...map };
    codeByMap.set(expand(copy), code);
    return copy;
  });

  /** A state that has been through JSON has lost its functions. */
  function own(state: State): State {
    requireState(state);
    const map = withCode(state.map);
    return map === state.map ? state : { ...state, map };
  }

  const { upgrade: _, ...rules } = adventure;
  return {
    ...rules,
    ...versionOf(definition),
    id,
    start: (map) => adventure.start(withCode(map)),
    step(state, action) {
      const step = adventure.step(own(state), action);
      return step.ok ? step : { ...step, state };
    },
    actions: (state) => adventure.actions(own(state)),
    view: (state) => adventure.view(own(state)),
    parseSetup: parserWith(functions, withCode),
  };
}
