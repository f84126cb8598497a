import { randomInt, seedRandom } from "@kit/core";

/** A short hash of some JSON. Kept games are stored under these, so it must never change. */
export const digestOf = (value: unknown): string =>
  randomInt(seedRandom(JSON.stringify(value)), 2 ** 32)[0].toString(36);
