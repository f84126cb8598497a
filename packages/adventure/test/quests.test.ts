import { createHash } from "node:crypto";
import { adventure, converse, execute, newContext, startAdventure } from "@kit/adventure";
import { analyseMap, generateStory } from "@kit/adventure/solver";
import { orThrow, startTimeline } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { formatMap, parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { world } from "./worlds.js";

const SIZES = [
  { rooms: 2, steps: 1, breadth: 1 },
  { rooms: 6, steps: 3, breadth: 1 },
  { rooms: 12, steps: 6, breadth: 2 },
  { rooms: 20, steps: 10, breadth: 3 },
  { rooms: 30, steps: 16, breadth: 4 },
];

test("quests are sound, a win solves every puzzle, and walkthroughs grow with the steps", () => {
  const lengths = SIZES.map((size) => {
    let total = 0;
    for (let seed = 0; seed < cases(2, 40); seed++) {
      const map = generateStory({ seed, ...size });
      const { verdict, walkthrough } = analyseMap(map);
      expect(verdict, JSON.stringify({ seed, ...size })).toBe("sound");
      const end = walkthrough.reduce((state, command) => execute(state, command).state, startAdventure(map));
      expect([adventure.status(end), adventure.score(end), map.rooms.length]).toEqual([
        "won",
        10 * size.steps,
        size.rooms,
      ]);
      total += walkthrough.length;
    }
    return total;
  });
  expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
});

test.each([...SIZES, { rooms: 2, steps: 40, breadth: 8 }, { rooms: 1000, steps: 40, breadth: 1 }])(
  "a quest of %j reads back from a file with no warning",
  (size) => {
    const map = generateStory({ seed: "file", ...size });
    const read = orThrow(parseMap(orThrow(formatMap(map, "yaml"))));
    expect([read.warnings, read.map]).toEqual([[], map]);
  },
);

test.each([
  ["crate", "prise open crate with crowbar"],
  ["mound", "dig in mound"],
  ["sack", "cut open sack"],
  ["urn", "smash urn with hammer"],
  ["grating", "lower hook into grating"],
  ["ledge", "climb ladder"],
  ["pond", "fish in pond with net"],
  ["log", "saw log"],
])("the %s puzzle is solved by %j, which wins at once in the start room", (obstacle, command) => {
  const quests = Array.from({ length: 300 }, (_, seed) => generateStory({ seed, rooms: 2, steps: 1, breadth: 1 }));
  const start = startAdventure(quests.find(({ rooms }) => rooms[0].contents.includes(obstacle)));
  expect(adventure.status(execute(execute(start, "get all").state, command).state)).toBe("won");
});

test("a fixed seed always generates the same quests", () => {
  const quests = SIZES.map((size) => generateStory({ seed: 1, ...size }));
  expect(createHash("sha1").update(JSON.stringify(quests)).digest("hex")).toMatchInlineSnapshot(
    `"a060d80a42d78d754d033ba9a5b28efa85ae6f4f"`,
  );
});

test("generateStory throws on too many steps, and gives the allowed range", () => {
  expect(() => generateStory({ seed: 1, rooms: 9, steps: 41, breadth: 1 })).toThrow(
    /^steps must be a whole number from 1 to 40/,
  );
});

const hall = world("rooms: [{ name: A, contents: [key, cup], exits: { north: B } }, { name: B }]");
const strictly = (line) => converse(startTimeline(adventure, hall), newContext, line, { strict: true });

test.each([
  "hint",
  "undo",
  "help",
  "restart",
  "again",
  "map",
  "go to b",
  "save x",
  "quit",
  "north. undo",
  "get key then north",
])("strict play refuses %j, and nothing happens", (line) =>
  expect(strictly(line)).toMatchObject({ refusal: { code: "strict" }, actions: [], request: null, quit: false }),
);

test.each(["look", "i", "north", "north.", "get key and cup"])("strict play accepts %j", (line) => {
  expect(strictly(line).refusal).toBe(null);
});

test("resample changes a story's random outcomes, but not its view", () => {
  const map = world(`rooms: [{ name: A, description: Bare., details: [{ if: [{ chance: 50 }], say: A draught. }] }]
rules: [{ when: { verb: jump }, if: [{ chance: 50 }], do: [{ end: won }] }, { when: { verb: jump }, say: No. }]`);
  const twins = Array.from({ length: 20 }, (_, seed) => adventure.resample(startAdventure(map), seed));
  expect(new Set(twins.map((twin) => adventure.status(execute(twin, "jump").state))).size).toBe(2);
  expect(checkGame(adventure, map)).toEqual([]);
});
