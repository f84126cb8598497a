/// <reference path="./alea.d.ts" />
import alea from "seedrandom/lib/alea.js";
import { requireWhole } from "../argument.js";
import { hashText, mix, WORD } from "./hash.js";

/** A random generator as plain JSON, to keep in a state. */
export type Random = readonly [number, number, number, number];

/** Draws numbers by changing itself, so it belongs inside one function call. `freeze` gives what may be kept. */
export interface Dice {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  pick<Value>(values: readonly Value[]): Value;
  shuffle<Value>(values: readonly Value[]): Value[];
  freeze(): Random;
}

export function makeDice(from: string | number | Random): Dice {
  const next =
    typeof from === "object"
      ? alea("", { state: { c: from[0], s0: from[1], s1: from[2], s2: from[3] } })
      : alea(String(from), { state: true });
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    below,
    pick<Value>(values: readonly Value[]): Value {
      requireWhole("values.length", values.length, 1);
      return values[below(values.length)] as Value;
    },
    shuffle<Value>(values: readonly Value[]): Value[] {
      const shuffled: Value[] = [];
      for (const [i, value] of values.entries()) {
        const j = below(i + 1);
        shuffled.push(j < i ? (shuffled[j] as Value) : value);
        shuffled[j] = value;
      }
      return shuffled;
    },
    freeze() {
      const { c, s0, s1, s2 } = next.state();
      return [c, s0, s1, s2];
    },
  };
}

/** A generator from a seed. 7 and "7" give the same one, and 7 and 8 unrelated ones. */
export function makeRandom(seed: string | number): Random {
  const [carry, a, b, c] = seedRandom(seed);
  const salt = hashText(String(seed));
  const scrambled = (fraction: number): number => (mix((fraction * WORD) ^ salt) >>> 0) / WORD;
  return [carry, scrambled(a), scrambled(b), scrambled(c)];
}

/** A generator whose first draws are close to linear in a numeric seed. Saves depend on it; new games should use `makeRandom`. */
export function seedRandom(seed: string | number): Random {
  return makeDice(seed).freeze();
}

/** A whole number from 0 to `bound - 1`, and the generator to use next. */
export function randomInt(random: Random, bound: number): readonly [value: number, next: Random] {
  requireWhole("bound", bound, 1, WORD);
  const dice = makeDice(random);
  return [dice.below(bound), dice.freeze()];
}

/** One of the values, each as likely, and the generator to use next. There must be at least one. */
export function pick<Value>(random: Random, values: readonly Value[]): readonly [value: Value, next: Random] {
  const dice = makeDice(random);
  return [dice.pick(values), dice.freeze()];
}

/** The values in a new order, each order as likely, and the generator to use next. */
export function shuffle<Value>(random: Random, values: readonly Value[]): readonly [shuffled: Value[], next: Random] {
  const dice = makeDice(random);
  return [dice.shuffle(values), dice.freeze()];
}
