// The positions that a search goes through. Every step between them is taken by the game's own rules.
import type { Budget } from "@kit/core/internal";
import type { Action } from "../action.js";
import { testOf } from "../model/compile.js";
import { keyByIds } from "../model/facts.js";
import { type State, withStory } from "../model/state.js";
import { worldOf } from "../model/world.js";
import { passes } from "../rules/conditions.js";
import { legalActions } from "../verbs/legal.js";
import { step } from "../verbs/step.js";

/** Stands for all the states with the same prospects. */
export interface Position {
  readonly key: string;
  readonly state: State;
  /** About how many deeds a win is away; `Infinity` when that is proved out of reach. */
  readonly distance: number;
}

/** A position, and the way there from the one before. */
export interface Arrival {
  readonly position: Position;
  /** Worked out only when asked for. It holds for a position that is met for the first time. */
  actions(): readonly Action[];
}

export interface Space {
  enter(state: State): Arrival;
  /** The likeliest first. */
  next(position: Position): Iterable<Arrival>;
}

/** With `seeded`, luck is the world's own. Otherwise a step has every outcome that any luck could give. */
export interface Setting {
  readonly budget: Budget;
  readonly seeded: boolean;
}

const PERCENT = 100;

/** What some work on a state gives with each kind of luck that it asks about. */
function withEveryLuck<Value>(state: State, { budget, seeded }: Setting, work: (state: State) => Value): Value[] {
  if (seeded || !worldOf(state.map).lucky) return [work(state)];
  const values: Value[] = [];
  const scripts = [new Map<string, number>()];
  for (const script of scripts) {
    const luck = (site: string, bound: number): number => {
      if (!script.has(site)) {
        // A chance is met by the lowest draw if by any, and missed by the highest.
        const others = bound === PERCENT ? [PERCENT - 1] : Array.from({ length: bound - 1 }, (_, i) => i + 1);
        for (const draw of others) scripts.push(new Map(script).set(site, draw));
        script.set(site, 0);
      }
      return script.get(site) ?? 0;
    };
    values.push(work(withStory(state, { luck })));
    if (script !== scripts[0] && --budget.left < 0) break;
  }
  return values;
}

/** The states that an action can lead to. */
export function outcomesOf(state: State, action: Action, setting: Setting): State[] {
  const accepted = withEveryLuck(state, setting, (from) => step(from, action)).filter(({ ok }) => ok);
  return accepted.map(({ state: after }) =>
    typeof after.story.luck === "number" ? after : withStory(after, { luck: 0 }),
  );
}

/** The actions that are legal with some luck. */
export function actionsOf(state: State, setting: Setting): readonly Action[] {
  const [first = [], ...others] = withEveryLuck(state, setting, legalActions);
  return others.length === 0
    ? first
    : [...new Map([first, ...others].flat().map((action) => [JSON.stringify(action), action])).values()];
}

export function isDeadEnd(state: State): boolean {
  const world = worldOf(state.map);
  return state.map.deadEnds?.some((end) => passes({ state, world }, testOf(end))) === true;
}

/** Whether having no win left would count as being stuck. */
export const isAtStake = (state: State): boolean => state.story.status === "playing" && !isDeadEnd(state);

export function ended(state: State): Position | undefined {
  const { status } = state.story;
  return status === "playing" ? undefined : { key: status, state, distance: status === "won" ? 0 : Infinity };
}

/** The space with nothing left out: every legal action, and every field of the state. */
export function plainSpace(setting: Setting): Space {
  const enter = (state: State, actions: readonly Action[] = []): Arrival => {
    setting.budget.left--;
    return { position: ended(state) ?? { key: keyByIds(state), state, distance: 1 }, actions: () => actions };
  };
  return {
    enter,
    next: ({ state }) =>
      actionsOf(state, setting).flatMap((action) =>
        outcomesOf(state, action, setting).map((after) => enter(after, [action])),
      ),
  };
}
