// The counters that `turn` rules move. Their readings matter only by the thresholds that conditions test.

import type { GameMap } from "@kit/mapfile";
import { conditionalsOf, conditionsIn } from "@kit/mapfile/language";
import { perMap } from "../story/cache.js";
import { storyOf } from "../story/story.js";
import type { Variable } from "../story/variables.js";
import { encodingOf } from "./encoding.js";
import { type Position, WAIT } from "./position.js";

export interface Timer {
  readonly name: string;
  /** The solver's variable. */
  readonly variable: Variable;
  /** The readings at which some condition changes, each the lowest of its band. */
  readonly thresholds: readonly number[];
  /** What the first `turn` rule that moves it adds. */
  readonly tick: number;
}

/** The lights that use something up while they are switched on. */
export const burnersOf: (map: GameMap) => readonly string[] = /* @__PURE__ */ perMap((map) => {
  const { watchers, lights } = storyOf(map);
  const ticks = watchers.rules.slice(0, watchers.firstStanding).filter(({ effects }) => effects.length > 0);
  const lit = ticks.flatMap(({ all }) => all.flatMap((check) => (check.kind === "switchedOn" ? check.switchedOn : [])));
  return lights.map(({ id }) => id).filter((id) => lit.includes(id));
});

export const timersOf: (map: GameMap) => readonly Timer[] = /* @__PURE__ */ perMap((map) => {
  const encoding = encodingOf(map);
  const { watchers, counters } = encoding.story;
  const ticks = watchers.rules.slice(0, watchers.firstStanding).flatMap(({ effects }) => effects);
  const adds = ticks.flatMap((effect) => (effect.kind === "add" && effect.add !== 0 ? effect : []));
  const tests = conditionalsOf(map).flatMap(({ part, conditions }) =>
    part === "detail" ? [] : conditionsIn(conditions),
  );
  return [...counters].flatMap(([name, counter]) => {
    const tick = adds.find((effect) => effect.counter === name)?.add;
    if (tick === undefined) return [];
    const edges = tests.flatMap((test) => {
      if (test.kind !== "counter" || test.counter !== name) return [];
      const { equals = Number.NaN, atLeast = equals, atMost = equals } = test;
      return [atLeast, atMost + 1].filter(Number.isFinite);
    });
    return { name, variable: encoding.twinOf(counter), thresholds: [...new Set(edges)], tick };
  });
});

/** How many of its thresholds a timer is at or above. */
export const bandOf = ({ variable, thresholds }: Timer, { values }: Position): number =>
  thresholds.filter((threshold) => (values[variable.id] ?? 0) >= threshold).length;

/** Equal for positions that differ only in readings that no condition tells apart. */
export function phaseOf(position: Position): string {
  const values = position.values.slice();
  for (const timer of timersOf(position.state.map)) values[timer.variable.id] = bandOf(timer, position);
  return values.join();
}

/** A wait longer than this is not tried. */
const LONGEST_WAIT = 2000;

/** The positions that waiting leads to, until the game ends or nothing new can come of it. */
export function* waitsFrom(start: Position): Generator<Position> {
  const timers = timersOf(start.state.map);
  const keys = new Set([start.key]);
  const phases = new Set([phaseOf(start)]);
  for (let at = start.after(WAIT); at && at.depth - start.depth <= LONGEST_WAIT; at = at.after(WAIT)) {
    const { values, last } = at;
    const isNearing = ({ variable: { id }, thresholds }: Timer): boolean => {
      const reading = values[id] ?? 0;
      const change = reading - (last?.from.values[id] ?? 0);
      const isAhead = (threshold: number): boolean => (change > 0 ? threshold > reading : threshold <= reading);
      return change !== 0 && thresholds.some(isAhead);
    };
    const phase = phaseOf(at);
    const isNew = !phases.has(phase) || (timers.some(isNearing) && !keys.has(at.key));
    if (!isNew && !at.isOver) return;
    phases.add(phase);
    keys.add(at.key);
    yield at;
  }
}
