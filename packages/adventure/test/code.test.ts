// Stories in a program: its functions, its cues, and what it can read.
import {
  adventure,
  arrival,
  converse,
  counter,
  defineAdventure,
  defineWorld,
  execute,
  flag,
  inventory,
  look,
  newContext,
  startAdventure,
} from "@kit/adventure";
import { analyseMap, findUnused, hint, puzzleChart } from "@kit/adventure/solver";
import { loadTimeline, orThrow, saveTimeline, startTimeline } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { formatMap, parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { world } from "./worlds.js";

const TEXT = `counters: { gold: 0 }
rooms:
  - { name: Cave, contents: [lamp, coin, coin], details: [{ if: [{ call: isRich, with: 5 }], say: It glitters. }] }
  - { name: Vault }
items: [{ name: gem }]
people: [{ name: Ghost }]
rules:
  - { when: { verb: dig }, do: [{ emit: spade }, { call: dig, with: { sides: 6 } }] }
  - { when: { verb: pray }, do: [{ call: wish }] }
goal: { if: [{ flag: blessed }] }`;
const story = world(TEXT);

const gameWith = (wish) =>
  defineAdventure({
    id: "cave",
    conditions: { isRich: (world, least) => world.counter("gold") >= least },
    effects: {
      dig: (world, { sides }) => [{ counter: "gold", add: 1 + world.random(sides) }, { say: "You have {gold}." }],
      wish,
    },
  });
const cave = gameWith((world) => (world.counter("gold") > 20 ? [{ set: "blessed" }] : []));
const after = (game, ...lines) =>
  lines.reduce((timeline, line) => converse(timeline, newContext, line).timeline, startTimeline(game, story));

test("a story that calls functions obeys the laws, and its save replays its dice", () => {
  expect(checkGame(cave, story)).toEqual([]);
  const timeline = after(cave, ...Array(6).fill("dig"));
  const loaded = orThrow(loadTimeline(cave, saveTimeline(timeline)));
  expect(loaded.state).toEqual(timeline.state);
  expect([arrival(after(cave)), look(loaded.state)].map((text) => text.includes("It glitters."))).toEqual([
    false,
    true,
  ]);
});

test("each side of a die comes up, and two draws in one call differ", () => {
  const rolls = [];
  after(
    gameWith((world) => {
      rolls.push([world.random(6), world.random(6)]);
      return [];
    }),
    ...Array(200).fill("pray"),
  );
  expect(new Set(rolls.map(String)).size).toBeGreaterThan(30);
});

test("a cue is an event, and adds no text", () => {
  const { events, output, state } = execute(cave.start(story), "dig");
  expect([events[0], output]).toEqual([{ type: "emitted", name: "spade" }, `You have ${counter(state, "gold")}.`]);
});

test("a function may move what no rule names, and reads the game", () => {
  const seen = [];
  const game = gameWith((world) => {
    seen.push([world.room, world.carrying("lamp"), world.flag("blessed")]);
    return [{ give: "Lamp" }, { give: "gem" }, { go: "vault" }, { person: "Ghost", to: "Vault" }];
  });
  const { state } = after(game, "pray", "pray");
  expect([inventory(state), look(state).includes("Ghost")]).toEqual([["lamp", "gem"], true]);
  expect(seen).toEqual([
    ["Cave", false, false],
    ["Vault", true, false],
  ]);
  expect(parseMap(TEXT).right.warnings).toEqual([]);
});

test.each([
  [[{ give: "gme" }], /"wish" returned \{"give":"gme"\}.*There is no item "gme"/],
  [[{ sett: "blessed" }], /no field "sett"/],
  [[{ set: "cursed" }], /The story must name that flag/],
  [[{ remove: "coin" }], /more than one "coin"/],
  [[{ say: "Hi", set: "blessed" }], /no other field/],
  [[{ call: "wish" }], /Call that function yourself/],
  [undefined, /must return a list/],
])("a function that returns %j gets an error that says why", (returned, message) => {
  expect(() =>
    after(
      gameWith(() => returned),
      "pray",
    ),
  ).toThrow(message);
});

test("two games play one story, each by its own functions", () => {
  const games = [gameWith(() => [{ end: "won" }]), gameWith(() => [{ end: "lost" }])];
  const starts = games.map((game) => game.start(story));
  expect(starts.map((state) => adventure.status(execute(state, "pray").state))).toEqual(["won", "lost"]);
});

test("a game refuses a story that calls a function that it lacks", () => {
  const partial = defineAdventure({ id: "partial", conditions: { dig: () => true, isRich: () => true } });
  expect(partial.parseSetup(story).left).toMatchObject([
    { code: "unknown-function", path: "rules[0].do[1]", message: expect.stringContaining('the effect "dig"') },
    { path: "rules[1].do[0]" },
  ]);
  expect(adventure.parseSetup(story).left).toHaveLength(3);
  for (const start of [partial.start, startAdventure]) expect(() => start(story)).toThrow(/which this game lacks/);
});

test("the check proves nothing about a story that calls a function", () => {
  const bound = orThrow(cave.parseSetup(story));
  for (const map of [story, bound, { ...story, goal: undefined }]) {
    expect(analyseMap(map)).toMatchObject({ verdict: "unknown", reason: expect.stringContaining('"isRich"') });
    expect([findUnused(map), puzzleChart(map)]).toEqual([[], undefined]);
  }
  expect(hint(after(cave)).type).toBe("unknown");
});

test("the walkthrough of such a story is checked, and hints follow it", () => {
  const walkthrough = [...Array(21).fill("dig"), "pray"];
  const bound = orThrow(cave.parseSetup({ ...story, walkthrough }));
  expect(analyseMap(bound).walkthrough).toEqual(walkthrough);
  expect(analyseMap(bound, { walkthrough: ["pray"] }).walkthroughFailure.index).toBe(0);
  expect(hint(startTimeline(cave, bound)).command).toBe("dig");
});

test.each(["yaml", "json"])("the value of with keeps its types through %s", (format) => {
  const value = { sides: 6, name: "6", no: "true", list: [true, -1.5, null, "two"] };
  const map = defineWorld({ rooms: [{ name: "A" }], rules: [{ when: "turn", do: [{ call: "f", with: value }] }] });
  expect(world(orThrow(formatMap(map, format))).rules[0].do[0].with).toEqual(value);
});

test("flag and counter read a state, and name the nearest to a name that is unknown", () => {
  const map = defineWorld({
    counters: { jumps: 2 },
    rooms: [{ name: "A" }],
    rules: [{ when: { verb: "jump" }, do: [{ set: "tired" }, { counter: "jumps", add: 1 }] }],
  });
  const states = [startAdventure(map), execute(startAdventure(map), "jump").state];
  expect(states.map((state) => [flag(state, "tired"), counter(state, "jumps")])).toEqual([
    [false, 2],
    [true, 3],
  ]);
  expect(() => flag(states[0], "tierd")).toThrow(/no flag "tierd".*"tired"/);
  expect(() => counter(states[0], "tired")).toThrow(RangeError);
});

test("defineWorld throws with the path of a mistake", () => {
  expect(() => defineWorld({ rooms: [{ name: "A", exits: { up: "B" } }] })).toThrow(
    /rooms\[0\]\.exits\.up.*no room "B"/,
  );
});

test("a game that a function ends does not take the name of the goal's ending", () => {
  const game = defineAdventure({ id: "fatal", effects: { die: () => [{ end: "lost" }] } });
  const story = world(`rooms: [{ name: A, exits: { north: B } }, { name: B }]
rules: [{ when: { verb: jump }, do: [{ call: die }] }]
goal: { room: B, ending: escaped }`);
  const failureOf = (command) =>
    analyseMap(orThrow(game.parseSetup(story)), { ending: "escaped", walkthrough: [command] }).walkthroughFailure;
  expect([failureOf("north"), failureOf("jump")?.index]).toEqual([undefined, 0]);
});
