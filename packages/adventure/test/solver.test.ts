import { readFileSync } from "node:fs";
import { adventure, converse, execute, newContext, startAdventure } from "@kit/adventure";
import { analyseMap, findUnused, generateMap, hint } from "@kit/adventure/solver";
import { orThrow, play, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { checkMap, exitsOf, mapToImage } from "@kit/mapfile";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { formWorld } from "./random-forms.js";
import { randomWorld, richWorld } from "./random-worlds.js";
import { exhaust } from "./reference.js";
import { dormitory, house, sample, shipped, type, world } from "./worlds.js";

const released = world(readFileSync(new URL("../../../test/fixtures/v1/dormitory.yaml", import.meta.url)));
const statusAfter = (map, commands) => adventure.status(type(map, ...commands).state);

function expectTight(map, walkthrough) {
  let state = startAdventure(map);
  const actions = [];
  for (const command of walkthrough) {
    const result = execute(state, command);
    expect(result.actions, command).toHaveLength(1);
    actions.push(...result.actions);
    state = result.state;
  }
  expect(adventure.status(state)).toBe("won");
  for (const i of walkthrough.keys()) {
    const shorter = actions
      .toSpliced(i, 1)
      .reduce((at, action) => adventure.step(at, action).state, startAdventure(map));
    expect(adventure.status(shorter), `without step ${i} of ${walkthrough}`).not.toBe("won");
  }
}

const CASES = cases(80, 5000);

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
])("a map with %s gets the verdict can-get-stuck", (_, map, stuckAfter) =>
  expect(analyseMap(map)).toMatchObject({ verdict: "can-get-stuck", stuckAfter }),
);

test("the verdict is no-goal for a map without a goal, and unknown when the budget runs out", () => {
  expect(analyseMap(house)).toEqual({ verdict: "no-goal" });
  expect(analyseMap(dormitory, { maxNodes: 5 })).toMatchObject({
    verdict: "unknown",
    reason: expect.stringMatching(/^No win was found/),
  });
});

test("a small budget gives unknown, never a wrong verdict", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < cases(60, 300); seed++) {
    const map = randomWorld(seed, seed % 2 === 0);
    const { verdict } = analyseMap(map, { maxNodes: seed % 12 });
    expect([analyseMap(map).verdict, "unknown"]).toContain(verdict);
    verdicts.add(verdict);
  }
  expect([verdicts.has("unknown"), verdicts.size > 1]).toEqual([true, true]);
});

test.each([
  ["Ashgrove Hall", dormitory],
  ["its first release", released],
  ["Cloak of Darkness", shipped("cloak.yaml")],
  ["a loop of hints", sample("hint-loop")],
])("%s is sound, and its walkthrough has no needless step", (_, map) => {
  const { verdict, walkthrough } = analyseMap(map);
  expect(verdict).toBe("sound");
  expectTight(map, walkthrough);
});

const sixty = sample("sixty");
const withRules = (rules) => ({ ...sixty, rules });
const unguarded = sixty.rules.filter(({ unless }) => unless?.[0].carrying !== "heirloom 1");
const burning = { when: { use: "heirloom 1" }, in: "Room 26", do: [{ remove: "heirloom 1" }] };
const NEEDS = { "done 2x0": "done 2x19", "done 2x19": "done 2x0" };
const circular = sixty.rules.map((rule) => {
  const flag = NEEDS[rule.do?.[0].set];
  return flag ? { ...rule, if: [{ flag }] } : rule;
});

test.each([
  ["a story with a hidden rule", "can-get-stuck", /Ledge/, sample("hidden-rule")],
  ["a story of sixty puzzles", "sound", /^$/, sixty],
  ["one whose heirloom can be left behind", "can-get-stuck", /heirloom 1/, withRules(unguarded)],
  ["one whose heirloom can be burnt", "can-get-stuck", /heirloom 1/, withRules([...sixty.rules, burning])],
  ["one with two puzzles that need each other", "unwinnable", /done 2x0.*done 2x19/, withRules(circular)],
])("%s gets the verdict %s, with the expected reason", (_, wanted, why, map) => {
  const { verdict, walkthrough, reason = "" } = analyseMap(map);
  expect([verdict, reason]).toEqual([wanted, expect.stringMatching(why)]);
  expect(statusAfter(map, walkthrough ?? [])).toBe(verdict === "unwinnable" ? "playing" : "won");
});

test("without its dead end, Cloak of Darkness can get stuck", () => {
  const { deadEnds: _, ...map } = shipped("cloak.yaml");
  expect(analyseMap(map)).toMatchObject({ verdict: "can-get-stuck", reason: expect.stringContaining('"scuffs"') });
});

test("findUnused reports rules that never fire and rooms that are never entered", () => {
  const map = world(`rooms: [{ name: A, exits: { up: { to: B, key: key } } }, { name: B, contents: [key] }]
rules: [{ when: { move: down }, refuse: No. }, { when: { use: key }, say: Click. }]`);
  expect(findUnused(map).map(({ message }) => message)).toEqual([
    "rules[1] can never fire.",
    '"B" can never be entered.',
  ]);
  expect(findUnused(released)).toEqual([]);
});

test("a hint reports the progress of its search", () => {
  const reports = [];
  const timeline = startTimeline(adventure, generateMap({ seed: 1, rooms: 2000, locks: 40 }));
  expect(hint(timeline, { onProgress: (spent) => reports.push(spent) }).type).toBe("next");
  expect(reports.length).toBeGreaterThan(1);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
  expect(reports.every((spent) => spent > 0 && spent <= 1)).toBe(true);
});

/** Follows hints for as long as they name a command. */
function followHints(from, most) {
  let timeline = from;
  for (let advice = hint(timeline); advice.type === "next" && timeline.cursor < most; advice = hint(timeline))
    timeline = converse(timeline, newContext, advice.command).timeline;
  return adventure.status(timeline.state);
}

test.each([
  ["every field", richWorld],
  ["seats or shorthand", formWorld],
])("on worlds with %s, verdicts equal those of plain search, and hints win wherever a win is left", (_, generate) => {
  const verdicts = { sound: 0, "can-get-stuck": 0, unwinnable: 0 };
  const dice = makeDice("hints");
  for (let seed = 0; seed < CASES / 2; seed++) {
    const map = generate(seed);
    const plain = exhaust(map, 1000);
    if (!plain) continue;
    const { verdict, walkthrough, stuckAfter } = analyseMap(map, { maxNodes: 30_000 });
    const where = `seed ${seed}: ${JSON.stringify(map)}`;
    expect(verdict, where).toBe(plain.verdict);
    verdicts[verdict]++;
    if (walkthrough) expect(statusAfter(map, walkthrough), where).toBe("won");
    if (stuckAfter) expect(plain.isStuck(type(map, ...stuckAfter).state), where).toBe(true);
    // A search that runs out looks beside the walkthrough instead.
    const hurried = analyseMap(map, { maxNodes: 20 + (seed % 200) });
    expect([verdict, "unknown"], where).toContain(hurried.verdict);
    if (hurried.stuckAfter) expect(plain.isStuck(type(map, ...hurried.stuckAfter).state), where).toBe(true);
    let timeline = startTimeline(adventure, map);
    for (let moves = dice.below(6); moves > 0 && adventure.actions(timeline.state).length > 0; moves--)
      timeline = play(timeline, dice.pick(adventure.actions(timeline.state))).state;
    // With luck, what some luck can win the world's own may not.
    const isLucky = /"chance"|"wander"/.test(JSON.stringify(map));
    if (isLucky ? hint(timeline, { maxNodes: 3000 }).type === "next" : plain.canWin(timeline.state))
      expect(followHints(timeline, 200), where).toBe("won");
  }
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(CASES / 40);
});

test("a rule for any action can hide a later refusal, and the win behind it is found", () => {
  const map = world(`
start: a
rooms:
  - { id: a, name: A, contents: [key], exits: { north: { to: b, key: key } } }
  - { id: b, name: B, exits: {} }
rules:
  - { when: any, if: [{ carrying: key }], say: You fidget. }
  - { when: { use: key }, refuse: "No." }
goal: { room: b }
`);
  expect(analyseMap(map).verdict).toBe("sound");
  expect(exhaust(map).verdict).toBe("sound");
});

test.each([
  ["a goal met on entering its room", "goal-on-entering"],
  ["a goal met by picking a thing up", "goal-on-pickup"],
  ["a way round a door that the player can lock", "lockable-door"],
])("%s does not hide a way to get stuck", (_, name) => {
  const map = sample(name);
  expect([analyseMap(map).verdict, exhaust(map).verdict]).toEqual(["can-get-stuck", "can-get-stuck"]);
});

test("a hunt for thirty treasures that ends in the hall is proved sound", () => {
  const ids = Array.from({ length: 30 }, (_, i) => `gem ${i}`);
  const vault = (id, i) => ({
    id: `vault ${i}`,
    name: `Vault ${i}`,
    contents: [id],
    exits: { south: { to: `vault ${(i + 29) % 30}` }, north: { to: `vault ${(i + 1) % 30}` } },
  });
  const goal = { room: "vault 0", if: ids.map((id) => ({ carrying: id })) };
  expect(analyseMap({ start: "vault 0", rooms: ids.map(vault), goal }).verdict).toBe("sound");
});

const played = (map, line) => converse(startTimeline(adventure, map), newContext, line).timeline;

test.each([
  ["dormitory", dormitory],
  ["looping", sample("hint-loop")],
  ["generated", generateMap({ seed: 5, rooms: 40, locks: 6 })],
])("following hints wins the %s map", (_, map) => {
  expect(followHints(startTimeline(adventure, map), 200)).toBe("won");
});

test("a hint says how many undos make the game winnable again, or that none does", () => {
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
  for (let seed = 0; seed < (rooms > 100 ? 2 : cases(4, 25)); seed++) {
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

const pottery = sample("pottery");

test("a trap at the end of a story with a timer is found on a small budget", () => {
  const { verdict, stuckAfter } = analyseMap(pottery, { maxNodes: 10_000 });
  expect([verdict, stuckAfter.at(-1)]).toEqual(["can-get-stuck", "throw vase"]);
  expect(hint(played(pottery, stuckAfter.join(". ")))).toMatchObject({ type: "undo", undos: 1 });
});

test("a trap one step off the walkthrough is found when the exhaustive search runs out of budget", () => {
  // The levers compete for the coins, so they multiply. Only a search shows that the crank leaves one too few.
  const levers = Array.from({ length: 12 }, (_, i) => `lever ${i}`);
  const map = world(`
rooms: [{ name: Hall, contents: [${levers}, crank] }]
items: [${[...levers, "crank"].map((name) => `{ name: ${name}, fixed: true }`)}]
counters: { coins: 12 }
rules:
${levers.map((name) => `  - { when: { verb: push, thing: ${name} }, unless: [{ flag: ${name} }], if: [{ counter: coins, atLeast: 1 }], do: [{ set: ${name} }, { counter: coins, add: -1 }] }`).join("\n")}
  - { when: { verb: pull, thing: crank }, if: [{ counter: coins, equals: 2 }], do: [{ counter: coins, add: -1 }] }
goal: { if: [${levers.map((name) => `{ flag: ${name} }`)}] }`);
  expect(analyseMap(map, { maxNodes: 8000 })).toMatchObject({
    verdict: "can-get-stuck",
    stuckAfter: expect.arrayContaining(["pull crank"]),
  });
});

test("walkthroughs and hints pass time by waiting", () => {
  const { walkthrough } = analyseMap(pottery, { maxNodes: 10_000 });
  const first = walkthrough.indexOf("wait");
  expect(walkthrough.slice(first, first + 5)).toEqual(["wait", "wait", "wait", "wait", "open kiln"]);
  expectTight(pottery, walkthrough);
  expect(hint(played(pottery, walkthrough.slice(0, first).join(". "))).command).toBe("wait");
});

test.each([
  ["a goal is met after a standing rule has lost", "{ if: [{ carrying: gem }], do: [{ end: lost }] }", "lost"],
  ["a goal is met after a turn rule has lost", "{ when: turn, do: [{ end: lost }] }", "lost"],
  [
    "a rule wins before another would lose",
    "{ when: { pickup: gem }, do: [{ end: won }] }, { when: turn, do: [{ end: lost }] }",
    "won",
  ],
])("the first ending in a turn decides the result: %s", (_, rules, status) => {
  const map = world(`rooms: [{ name: A, contents: [gem] }]\nrules: [${rules}]\ngoal: { if: [{ carrying: gem }] }`);
  expect(statusAfter(map, ["get gem"])).toBe(status);
});

test("a story is not sound if a chance rule can refuse its only move forever", () => {
  const text = `rooms: [{ name: Ice, exits: { north: Bank } }, { name: Bank }]
goal: { room: Bank }
rules:
  - { when: { move: north }, if: [{ chance: 90 }], refuse: You slip. }`;
  expect(analyseMap(world(text))).toMatchObject({ verdict: "can-get-stuck", reason: expect.stringContaining("luck") });
  expect(analyseMap(world(`${text}\n  - { when: turn, say: Brr. }`)).verdict).toBe("sound");
});

test("the reason for no win goes through a locked door to its key, and not in a circle", () => {
  const map = world(`rooms: [{ name: Hall, exits: { north: { to: Vault, door: gate } } }, { name: Vault }]
items: [{ name: gate, openable: true, key: iron key }, { name: iron key }, { name: coin }]
rules: [{ when: { pickup: coin }, do: [{ give: iron key }] }]
goal: { room: Vault }`);
  expect(analyseMap(map).reason).toMatch(/"gate" not locked, which needs "iron key" .*nothing can bring about/);
});
