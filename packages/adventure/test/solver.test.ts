import { readFileSync } from "node:fs";
import { adventure, converse, execute, newContext, startAdventure } from "@kit/adventure";
import { analyseMap, generateMap, hint } from "@kit/adventure/solver";
import { orThrow, startTimeline } from "@kit/core";
import { checkMap, exitsOf, mapToImage } from "@kit/mapfile";
import { expect, test } from "vitest";
import { randomWorld } from "./random-worlds.js";
import { exhaust } from "./reference.js";
import { house, type, world } from "./worlds.js";

const dormitory = world(readFileSync(new URL("../../../test/fixtures/v1/dormitory.yaml", import.meta.url)));
const statusAfter = (map, commands) => adventure.status(type(map, ...commands).state);

function expectTight(map, walkthrough) {
  let state = startAdventure(map);
  for (const command of walkthrough) {
    const result = execute(state, command);
    expect(result.actions, command).toHaveLength(1);
    state = result.state;
  }
  expect(adventure.status(state)).toBe("won");
  for (const i of walkthrough.keys())
    expect(statusAfter(map, walkthrough.toSpliced(i, 1)), `without step ${i} of ${walkthrough}`).not.toBe("won");
}

const CASES = Number(process.env.KIT_CASES ?? 2000);

test.each([false, true])("verdicts equal those of plain search (rules: %s)", (withRules) => {
  const verdicts = { sound: 0, "can-get-stuck": 0, unwinnable: 0 };
  for (let seed = 0; seed < CASES; seed++) {
    const map = randomWorld(seed, withRules);
    const [plain, found] = [exhaust(map), analyseMap(map)];
    expect(found.verdict, `seed ${seed}: ${JSON.stringify(map)}`).toBe(plain.verdict);
    verdicts[found.verdict]++;
    if (found.verdict !== "unwinnable") expectTight(map, found.walkthrough);
    if (found.verdict !== "can-get-stuck") continue;
    const { state } = type(map, ...found.stuckAfter);
    expect([adventure.status(state), plain.canWin(state)], `seed ${seed}`).toEqual(["playing", false]);
  }
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(CASES / 10);
});

const hall = (exits, ...others) =>
  world(
    `rooms: [{ name: Hall, contents: [key], exits: { ${exits} } }, { name: Goal }, ${others}]\ngoal: { room: Goal }`,
  );
const closet = "{ name: Closet, exits: { west: Hall } }";
const twoDoors = hall(
  "north: { to: Goal, key: key, consumesKey: true }, east: { to: Closet, key: key, consumesKey: true }",
  closet,
);

test.each([
  ["one key, two doors", twoDoors, ["get key", "unlock east"]],
  [
    "a slide behind a door",
    hall(
      "north: Goal, east: { to: Cellar, key: key, door: d }, down: Cellar",
      "{ name: Cellar, exits: { west: { to: Hall, door: d } } }",
    ),
    ["down"],
  ],
  [
    "a locked pit",
    hall("north: Goal, down: { to: Pit, key: key }", "{ name: Pit }"),
    ["get key", "unlock down", "down"],
  ],
  [
    "a greedy closet",
    hall("north: { to: Goal, key: key }, east: { to: Closet, key: key, consumesKey: true }", closet),
    ["get key", "unlock east"],
  ],
])("%s can get stuck", (_, map, stuckAfter) =>
  expect(analyseMap(map)).toMatchObject({ verdict: "can-get-stuck", stuckAfter }),
);

test("no goal and no budget are said plainly", () => {
  expect(analyseMap(house)).toEqual({ verdict: "no-goal" });
  expect(analyseMap(dormitory, { maxNodes: 5 })).toEqual({ verdict: "unknown" });
});

test("a small budget gives unknown, never a wrong verdict", () => {
  for (let seed = 0; seed < 300; seed++) {
    const map = randomWorld(seed, seed % 2 === 0);
    expect([analyseMap(map).verdict, "unknown"]).toContain(analyseMap(map, { maxNodes: seed % 12 }).verdict);
  }
});

test("the dormitory is sound", () => {
  const { verdict, walkthrough } = analyseMap(dormitory);
  expect(verdict).toBe("sound");
  expectTight(dormitory, walkthrough);
});

const played = (map, line) => converse(startTimeline(adventure, map), newContext, line).timeline;

test.each([
  ["dormitory", dormitory],
  ["generated", generateMap({ seed: 5, rooms: 40, locks: 6 })],
])("following hints wins the %s map", (_, map) => {
  let timeline = startTimeline(adventure, map);
  while (hint(timeline).type === "next" && timeline.cursor < 200)
    timeline = converse(timeline, newContext, hint(timeline).command).timeline;
  expect(hint(timeline).type).toBe("won");
});

test("a hint counts the undos that would mend a game", () => {
  expect(hint(played(twoDoors, "get key. unlock east. e. w"))).toMatchObject({ type: "undo", undos: 3 });
  expect(hint(played(dormitory, "s. s. d"))).toMatchObject({ type: "undo", undos: 1 });
  expect(hint(played(hall(""), "get key")).type).toBe("unwinnable");
});

test.each([
  [2, 0],
  [2, 1],
  [5, 4],
  [8, 2],
  [12, 3],
  [30, 5],
  [60, 20],
  [500, 15],
])("generated maps of %i rooms need all %i locks", (rooms, locks) => {
  for (let seed = 0; seed < (rooms > 100 ? 2 : 25); seed++) {
    const map = generateMap({ seed, rooms, locks });
    expect(orThrow(checkMap(map))).toEqual(map);
    expect(map.rooms).toHaveLength(rooms);
    const { verdict, walkthrough } = analyseMap(map);
    expect([verdict, statusAfter(map, walkthrough)]).toEqual(["sound", "won"]);
    expect(walkthrough.filter((command) => command.startsWith("unlock"))).toHaveLength(locks);
    if (rooms < locks + 6) continue;
    expect(map.rooms.flatMap(exitsOf).length / 2, "a loop").toBeGreaterThanOrEqual(rooms);
    expect(
      map.rooms.filter((room) => exitsOf(room).length === 1).length,
      "a side room besides the goal",
    ).toBeGreaterThan(1);
  }
  expect(mapToImage(generateMap({ seed: 7, rooms, locks }))).toBe(mapToImage(generateMap({ seed: "7", rooms, locks })));
});
