import { defaultConfig, parseConfig, parseConfigForm, tileAt } from "@kit/desert";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { configWith } from "./deserts.js";

test.each([
  [{}, 0],
  [{ water: 1, lava: 1, lavaAdjacent: 96 }, 0],
  [{ water: 1, lava: 96, lavaAdjacent: 1 }, 0],
  [{ water: 1, lava: 97, lavaAdjacent: 1 }, -1e9],
  [{ water: 1, lava: 1, lavaAdjacent: 70, treasure: 99 }, 1e12],
  [{ water: 60, portal: 30, lava: 9, lavaAdjacent: 2 }, 1e9],
])("tile frequencies match the likelihoods %j at offset %d", (likelihood, offset) => {
  const config = configWith(likelihood);
  const side = likelihood.lavaAdjacent === 96 ? cases(700, 1500) : 400;
  const groups = { lava: { all: 0 }, lavaAdjacent: { all: 0 } };
  let above = [];
  for (let y = 0; y < side; y++) {
    const row = Array.from({ length: side }, (_, x) => tileAt(config, offset + x - 200, offset + y - 200));
    for (let x = 1; y > 0 && x < side; x++) {
      const group = groups[row[x - 1] === "lava" || above[x] === "lava" ? "lavaAdjacent" : "lava"];
      group[row[x]] = (group[row[x]] ?? 0) + 1;
      group.all++;
    }
    above = row;
  }
  const { water, portal, treasure } = config.likelihood;
  for (const [name, group] of Object.entries(groups)) {
    const lava = config.likelihood[name];
    for (const [tile, share] of Object.entries({
      water,
      portal,
      lava,
      treasure: ((100 - water - portal - lava) * treasure) / 100,
    })) {
      expect(Math.abs((100 * (group[tile] ?? 0)) / group.all - share), `${tile} under ${name}`).toBeLessThan(2);
    }
  }
});

test("tileAt does not depend on the order of calls, or on whether the seed is a number or a string", () => {
  const places = Array.from({ length: 3000 }, (_, i) => [(i * 37) % 301, (i * 11) % 199]);
  const ask = (seed, list) =>
    list.map(([x, y]) => tileAt(configWith({ water: 1, lava: 96, lavaAdjacent: 1 }, { seed }), x, y));
  expect(ask("7", places.toReversed()).reverse()).toEqual(ask(7, places));
  expect(ask(8, places)).not.toEqual(ask(7, places));
  for (let seed = 0; seed < 50; seed++) expect(ask(seed, [[0, 0]])).toEqual(["sand"]);
});

test("parseConfig lists every mistake by its field", () => {
  expect(parseConfig(defaultConfig).right).toEqual(defaultConfig);
  const problems = parseConfig(configWith({ lavaAdjacent: 93, worm: 0.5 }, { sight: 101, seed: null })).left;
  expect(problems.map(({ path }) => path)).toEqual(["sight", "seed", "likelihood.worm", "likelihood.lavaAdjacent"]);
  expect(() => tileAt(configWith({ lava: 93 }), 1, 1)).toThrow(/likelihood.lava must be/);
});

test("parseConfigForm accepts spaces, percent signs and blanks, and rejects words as numbers", () => {
  expect(parseConfigForm({ seed: " 007 ", water: "10 %", sight: "" }).right).toEqual(
    configWith({ water: 10 }, { seed: "007" }),
  );
  expect(parseConfigForm({ water: "lots" }).left).toMatchObject([
    { path: "water", message: 'Water % should be a whole number from 1 to 99, not "lots".' },
  ]);
});
