import { readdirSync, readFileSync } from "node:fs";
import { adventure } from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { formatMap, parseMap } from "@kit/mapfile";
import { importTextWorld } from "@kit/mapfile/textworld";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { describe, expect, test } from "vitest";
import { hasShared, shared } from "../../mapfile/test/shared.js";
import { BAKERY } from "./cases/bakery.js";
import { type, world } from "./worlds.js";

test("a game's own laws become verbs and rules, and its quests the score and the goal", () => {
  const { map, warnings } = orThrow(importTextWorld(JSON.stringify(BAKERY)));
  expect(warnings.map(({ message }) => message)).toEqual([
    'Not kept: the rule "jam".',
    'Not kept: the facts "tasty", which no rule or quest reads.',
  ]);
  expect(type(map, "look", "open bin", "look").output).toMatch(/A shut bin.[\s\S]*An open bin./);
  expect(type(map, "open bin", "bake dough in oven").last).toMatch(/can't do that/);
  expect(type(map, "open bin", "take dough from bin", "bake dough in oven").last).toMatch(/score is 3 of 3/);
  expect(adventure.status(type(map, "open bin", "get dough", "eat dough").state)).toBe("lost");
});

test("what is not such a game is named", () => {
  expect(importTextWorld("rooms: []").left[0].code).toBe("wrong-format");
  expect(parseMap(JSON.stringify(BAKERY)).left[0].message).toContain("importTextWorld");
  expect(importTextWorld(JSON.stringify({ ...BAKERY, quests: [{}] }, null, 1)).left[0]).toMatchObject({
    path: "quests[0].reward",
    line: expect.any(Number),
  });
});

describe.skipIf(!hasShared)("real games", () => {
  const folder = `${shared}maps/textworld/`;
  const games = (hasShared ? readdirSync(folder) : []).filter((name) => name.endsWith(".json"));

  test.each(games)("%s imports, obeys the laws, and is won by its walkthrough", (name) => {
    const text = readFileSync(folder + name, "utf8");
    const { map } = orThrow(parseAnyMap(text));
    expect(world(orThrow(formatMap(map, "yaml")))).toEqual(map);
    expect(checkGame(adventure, map, { steps: 30 })).toEqual([]);
    const { verdict, walkthrough } = analyseMap(map);
    expect([verdict, adventure.status(type(map, ...walkthrough).state)]).toEqual([
      name.startsWith("cook") ? "can-get-stuck" : "sound",
      "won",
    ]);
    const { metadata, quests } = JSON.parse(text);
    const { state } = type(map, ...(metadata.walkthrough ?? []));
    const total = quests.reduce((sum, { reward }) => sum + reward, 0);
    expect([adventure.status(state), adventure.score(state)]).toEqual(
      metadata.walkthrough ? ["won", total] : ["playing", 0],
    );
  });

  test("cooking something twice loses", () => {
    const { map } = orThrow(importTextWorld(readFileSync(`${folder}cook_1_1_full.json`)));
    const cooked = type(map, "take pork chop from fridge", "cook pork chop with oven").state;
    expect([cooked, type(cooked, "cook pork chop with oven").state].map(adventure.status)).toEqual(["playing", "lost"]);
  });
});
