// Checks a game's `key`. One that leaves too much out shows only where two different states share it, so this looks
// beside the line of play as well as along it: at the actions not taken, and at the last two in the other order.

import { append, emptyList, type List, toArray } from "../collections/list.js";
import type { Game } from "../game/game.js";
import { deepFreeze, sameJson } from "../json/plain.js";
import { WORD } from "../random/hash.js";
import { makeDice } from "../random/random.js";
import { demand, sample, show } from "./breach.js";

/** A state, and the actions that lead to it from the start. */
interface Reached<State, Action> {
  readonly state: State;
  readonly route: List<Action>;
  readonly isResampled?: boolean | undefined;
}

/** Follows `checkGame`'s play. Both members throw a `Breach`. */
export interface KeyCheck<State, Action> {
  /** Play begins, or begins again. */
  start(state: State): void;
  /** Play goes on by one of the listed actions. */
  follow(action: Action, listed: readonly Action[]): void;
}

// These bound the work of one turn: how many actions not taken are tried, how many pairs of states with one key are played
// side by side, for how many turns, and with how many actions at each.
const SIBLINGS = 64;
const PAIRS = 3;
const DEPTH = 6;
const TRIALS = 8;
const MOST_REMEMBERED = 20_000;

/** `met` holds the actions listed so far, anywhere. */
export function keyCheck<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  keyOf: (state: State) => string,
  met: ReadonlyMap<string, Action>,
  seed: string | number,
): KeyCheck<State, Action> {
  type Place = Reached<State, Action>;
  type Pair = readonly [Place, Place];
  // Dice of its own, so that a game is played the same with a key and without.
  const dice = makeDice(`${seed} keys`);
  const known = new Map<string, Place>();
  let here: Place | undefined;
  let last: { readonly from: Place; readonly action: Action } | undefined;

  function after({ state, route, isResampled }: Place, action: Action): Place | undefined {
    const step = game.step(state, action);
    return step.ok ? { state: deepFreeze(step.state), route: append(route, action), isResampled } : undefined;
  }

  function demandAlike(holds: boolean, [a, b]: Pair, difference: () => string): asserts holds {
    const wayTo = ({ route, isResampled }: Place): string =>
      `one after ${show(toArray(route))}${isResampled ? " with a resample on the way" : ""}`;
    const routes = (): string => `${wayTo(a)} and ${wayTo(b)}`;
    demand(holds, "key", () => `Two states have the same key, but ${difference()}: ${routes()}.`);
  }

  const gain = (from: Place, to: Place): number => (game.score?.(to.state) ?? 0) - (game.score?.(from.state) ?? 0);

  /** Where an action takes both states, if they accept it. */
  function stepBoth(pair: Pair, action: Action): Pair | undefined {
    const a = after(pair[0], action);
    const b = after(pair[1], action);
    if (!a && !b) return undefined;
    demandAlike(a !== undefined && b !== undefined, pair, () => `only one accepts ${show(action)}`);
    demandAlike(keyOf(a.state) === keyOf(b.state), pair, () => `${show(action)} leads them to different keys`);
    demandAlike(isClose(gain(pair[0], a), gain(pair[1], b)), pair, () => `${show(action)} scores differently in them`);
    return [a, b];
  }

  /** A difference may take some turns to show, so both are played on for as long as they differ. */
  function compare(pair: Pair, depth: number): void {
    const [a, b] = pair;
    demandAlike(game.status(a.state) === game.status(b.state), pair, () => "their status differs");
    const standingOf = ({ state }: Place): unknown =>
      game.status(state) === "playing" ? game.turn?.(state) : game.payoffs?.(state);
    demandAlike(sameJson(standingOf(a), standingOf(b)), pair, () => "their turn or their payoffs differ");
    const listed = game.actions(a.state);
    demandAlike(isSameSet(listed, game.actions(b.state)), pair, () => "they list different actions");
    const next = [...sample(listed, TRIALS, dice), ...sample([...met.values()], TRIALS, dice)]
      .map((action) => stepBoth(pair, action))
      .filter((both) => both !== undefined)
      .filter(differ);
    if (depth > 1 && next.length > 0) compare(dice.pick(next), depth - 1);
  }

  /** Remembers states by their keys, and compares some that take the place of another. */
  function meet(places: readonly Place[]): void {
    if (known.size > MOST_REMEMBERED) known.clear();
    const pairs: Pair[] = [];
    for (const place of places) {
      const key = keyOf(place.state);
      demand(typeof key === "string", "key", () => `The key after ${show(toArray(place.route))} is not text.`);
      const earlier = known.get(key);
      if (earlier) pairs.push([earlier, place]);
      known.set(key, place);
    }
    for (const pair of sample(pairs.filter(differ), PAIRS, dice)) compare(pair, DEPTH);
  }

  function arrive(place: Place, beside: readonly (Place | undefined)[]): void {
    here = place;
    meet([...beside.filter((other) => other !== undefined), place]);
    if (game.resample) {
      const twin = { ...place, state: deepFreeze(game.resample(place.state, dice.below(WORD))), isResampled: true };
      if (keyOf(twin.state) === keyOf(place.state) && differ([place, twin])) compare([place, twin], DEPTH);
    }
    // The fields keep their order, so that a state's JSON is a fair key.
    demand(
      keyOf(deepFreeze(JSON.parse(JSON.stringify(place.state)))) === keyOf(place.state),
      "key",
      () => `A trip through JSON changes the key of the state after ${show(toArray(place.route))}.`,
    );
  }

  return {
    start(state) {
      last = undefined;
      arrive({ state, route: emptyList }, []);
    },
    follow(action, listed) {
      const from = here;
      const to = from && after(from, action);
      if (!from || !to) return;
      const siblings = sample(listed, SIBLINGS, dice).map((other) => after(from, other));
      const early = last && after(last.from, action);
      const swapped = last && early && after(early, last.action);
      last = { from, action };
      arrive(to, [...siblings, swapped]);
    },
  };
}

const differ = <State, Action>([a, b]: readonly [Reached<State, Action>, Reached<State, Action>]): boolean =>
  !sameJson(a.state, b.state);

// Fractions that are added to different totals round differently.
const ROUNDING = 1e-6;
const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= ROUNDING;

/** Whether two lists hold the same actions, in any order. */
function isSameSet(a: readonly unknown[], b: readonly unknown[]): boolean {
  const within = (some: readonly unknown[], all: readonly unknown[]): boolean => {
    const texts = new Set(all.map(show));
    return some.every((action) => texts.has(show(action)) || all.some((other) => sameJson(other, action)));
  };
  return within(a, b) && within(b, a);
}
