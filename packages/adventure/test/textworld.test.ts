import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { adventure } from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { formatMap, parseMap } from "@kit/mapfile";
import { importTextWorld } from "@kit/mapfile/textworld";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { describe, expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { corpusFile, hasCorpus, textWorldGames } from "../../../test/corpus.js";
import { BAKERY, entity, events, facts } from "./cases/bakery.js";
import { type, world } from "./worlds.js";

test("a TextWorld game's rules are imported as verbs and rules, and its quests as the score and the goal", () => {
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

const imported = (game) => importTextWorld(JSON.stringify(game));

test("TextWorld inventory slots are imported as a carry limit", () => {
  const logic = `type slot { predicates { used(slot); free(slot); } }
type I { rules {
  take :: $at(P, r) & at(o, r) & free(slot) -> in(o, I) & used(slot);
  drop :: $at(P, r) & in(o, I) & used(slot) -> at(o, r) & free(slot);
} }
${BAKERY.KB.logic.replace("in(f, I) -> eaten(f)", "in(f, I) & used(slot) -> eaten(f) & free(slot)")}`;
  const { map, warnings } = orThrow(
    imported({
      ...BAKERY,
      world: [...BAKERY.world, ...facts("in(f_1, I) at(f_2, r_0) used(slot_0) free(slot_1)")],
      infos: [...BAKERY.infos, entity("f_1", "f", "plum"), entity("f_2", "f", "pear")].concat(
        ["slot_0", "slot_1"].map((id) => entity(id, "slot", null)),
      ),
      KB: { logic },
    }),
  );
  expect([map.carryLimit, JSON.stringify(warnings)]).toEqual([2, expect.not.stringMatching(/slot|free|used/)]);
  const full = type(map, "get pear", "open bin", "get dough");
  expect(full.last).toBe("You can't carry any more.");
  expect(type(full.state, "eat plum", "get dough", "bake dough in oven").last).toMatch(/You have won/);
});

test("failing an optional quest forfeits its reward, and the game goes on", () => {
  const extra = { reward: 2, optional: true, win_events: events("in(f_0, I)"), fail_events: events("open(c_0)") };
  const { map } = orThrow(imported({ ...BAKERY, quests: [...BAKERY.quests, extra] }));
  expect(type(map, "open bin", "get dough", "bake dough in oven").last).toMatch(/You have won! Your score is 3 of 5/);
});

test("a TextWorld rule with too many combinations is rejected, and the error gives the limit", () => {
  const foods = Array.from({ length: 30 }, (_, i) => entity(`f_${i + 1}`, "f", `food ${i}`));
  const logic = `${BAKERY.KB.logic} type I { rules { mix :: in(f, I) & in(f', I) & $in(f'', I) -> mixed(f); } }`;
  expect(imported({ ...BAKERY, infos: [...BAKERY.infos, ...foods], KB: { logic } }).left).toMatchObject([
    { code: "too-large", message: expect.stringMatching(/"mix".*limit of 5,000/), path: "KB.logic" },
  ]);
});

test("importTextWorld rejects other formats and malformed games, and parseMap points to it", () => {
  expect(importTextWorld("rooms: []").left[0].code).toBe("wrong-format");
  expect(parseMap(JSON.stringify(BAKERY)).left[0].message).toContain("importTextWorld");
  expect(importTextWorld(JSON.stringify({ ...BAKERY, quests: [{}] }, null, 1)).left[0]).toMatchObject({
    path: "quests[0].reward",
    line: expect.any(Number),
  });
});

describe.skipIf(!hasCorpus)("real games", () => {
  const games = textWorldGames().map((file) => [basename(file), file]);

  test.each(games)("%s imports, passes checkGame, and is won by its walkthrough", (name, file) => {
    const text = readFileSync(file, "utf8");
    const { map } = orThrow(parseAnyMap(text));
    expect(world(orThrow(formatMap(map, "yaml")))).toEqual(map);
    expect(checkGame(adventure, map, { steps: cases(5, 30) })).toEqual([]);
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
    const { map } = orThrow(importTextWorld(readFileSync(corpusFile("maps/textworld/cook_1_1_full.json"))));
    const cooked = type(map, "take pork chop from fridge", "cook pork chop with oven").state;
    expect([cooked, type(cooked, "cook pork chop with oven").state].map(adventure.status)).toEqual(["playing", "lost"]);
  });
});
