import { makeRandom, pick, randomInt, seedRandom, shuffle } from "@kit/core";
import { expect, test } from "vitest";

const seeds = Array.from({ length: 6000 }, (_, seed) => seed);

/** Chi-squared of some draws against equal shares of so many kinds. */
function unevenness(draws, kinds) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  const share = draws.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, (kinds - counts.size) * share);
}

test("the first draws of neighbouring seeds are unrelated with makeRandom, and stay related with seedRandom", () => {
  const first = (make, seed) => randomInt(make(seed), 100)[0];
  const bends = (make) => seeds.map((n) => (first(make, n) - 2 * first(make, n + 1) + first(make, n + 2) + 200) % 100);
  // With 99 degrees of freedom, chance passes 150 once in a thousand.
  expect(unevenness(bends(makeRandom), 100)).toBeLessThan(150);
  expect(unevenness(bends(seedRandom), 100)).toBeGreaterThan(1000);
  expect([120, 121, 122].map((seed) => randomInt(seedRandom(seed), 1000)[0])).toEqual([147, 258, 369]);
  expect(makeRandom(7)).toEqual(makeRandom("7"));
  expect([120, 121, 122].map((seed) => randomInt(makeRandom(seed), 1000)[0])).toMatchInlineSnapshot(`
    [
      773,
      674,
      863,
    ]
  `);
});

test("shuffle and pick are uniform, even with null and undefined among the values", () => {
  const values = Object.freeze([null, undefined, 0, "a"]);
  const orders = seeds.map((seed) => shuffle(makeRandom(seed), values)[0].map(String).join());
  expect(new Set(orders).size).toBe(24);
  expect(unevenness(orders, 24)).toBeLessThan(50);
  expect(
    unevenness(
      seeds.map((seed) => pick(makeRandom(seed), values)[0]),
      4,
    ),
  ).toBeLessThan(17);
  for (const draw of [pick, shuffle]) expect(draw(makeRandom(1), values)[1]).not.toEqual(makeRandom(1));
  expect(() => pick(makeRandom(1), [])).toThrow(RangeError);
});
