// What one command comes to, and the ways to make that.
import { printable } from "@kit/core";
import type { Action, Step } from "../action.js";
import { series } from "../phrase.js";
import { topicsOf } from "../rules/conditions.js";
import { lockedWays } from "../rules/exits.js";
import { step } from "../rules/step.js";
import type { State } from "../state.js";
import { narrate } from "../text/narrate.js";
import { nameOf, worldOf } from "../world.js";

/** A question put to the player. Each answer has the action that it stands for. */
export type Question = readonly { readonly name: string; readonly action: Action }[];

export interface Reply {
  readonly state: State;
  readonly output: string;
  readonly actions: readonly Action[];
  /** False stops the rest of the line. */
  readonly ok: boolean;
  /** The id that `it` now means. */
  readonly it?: string;
  readonly question?: Question;
  readonly quit?: boolean;
}

export const shown = (state: State, output: string): Reply => ({ state, output, actions: [], ok: true });
export const declined = (state: State, output: string): Reply => ({
  state,
  output: printable(output),
  actions: [],
  ok: false,
});
export const refused = (outcome: Step): Reply => declined(outcome.state, narrate(outcome));

export function unlockQuestion(ways: ReturnType<typeof lockedWays>): Question {
  return ways.map((direction) => ({ name: direction, action: { type: "unlock", direction } }));
}

function topicsLine(state: State, person: string): string {
  const world = worldOf(state.map);
  const topics = state.story.status === "playing" ? topicsOf(state, world, person) : [];
  return topics.length === 0 ? "" : printable(`\nYou can ask ${nameOf(world, person)} about: ${topics.join(", ")}.`);
}

export function perform(state: State, action: Action): Reply {
  const outcome = step(state, action);
  const it =
    "person" in action ? action.person : "item" in action ? action.item : "thing" in action ? action.thing : undefined;
  const code = outcome.ok ? undefined : outcome.refusal.code;
  const prompted = action.type === "talk" && (action.topic === undefined || code === "no-effect");
  const output = narrate(outcome) + (prompted ? topicsLine(outcome.state, action.person) : "");
  if (outcome.ok) return { state: outcome.state, output, actions: [action], ok: true, it };
  const question = code === "which-exit" ? unlockQuestion(lockedWays(state, it)) : undefined;
  return { state, output, actions: [], ok: action.type === "examine" && code === "no-effect", it, question };
}

/** Acts on the one thing meant, or asks which of several. */
export function performOn(
  state: State,
  ids: readonly string[],
  make: (id: string) => Action,
  missing: (state: State) => Step,
): Reply {
  if (ids.length > 1 && state.story.status === "playing") {
    const question = ids.map((id) => ({ name: nameOf(worldOf(state.map), id), action: make(id) }));
    return asking(state, question);
  }
  return ids[0] === undefined ? refused(missing(state)) : perform(state, make(ids[0]));
}

export function asking(state: State, question: Question): Reply {
  return {
    ...declined(
      state,
      `Which do you mean: ${series(
        question.map(({ name }) => name),
        "or",
      )}?`,
    ),
    question,
  };
}

/** Does one thing for each value in turn, until one is refused or the game ends. */
export function inTurn<Value>(
  state: State,
  values: readonly Value[],
  act: (state: State, value: Value, index: number) => Reply,
): Reply {
  let last = shown(state, "");
  const outputs: string[] = [];
  const actions: Action[] = [];
  for (const [index, value] of values.entries()) {
    last = act(last.state, value, index);
    if (last.output !== "") outputs.push(last.output);
    for (const action of last.actions) actions.push(action);
    if (!last.ok || last.state.story.status !== "playing") break;
  }
  return { ...last, output: outputs.join("\n"), actions };
}
