// Traps, endings and the chart, on stories that were written by hand.
import { loadMap } from "@kit/adventure";
import { analyseMap, findUnused, puzzleChart, withCounts } from "@kit/adventure/solver";
import { expect, test } from "vitest";
import { shopWorld } from "./random-worlds.js";
import { sample, shipped, world } from "./worlds.js";

const lastCommands = ({ traps }) => traps.map(({ commands }) => commands.at(-1));
const saltmarrow = shipped("saltmarrow.yaml");

test.each([
  ["no-way-back", /^The Sluice Chamber has no exit\./, "rooms[14].exits.north"],
  ["spectacles", /^Wick keeps the spectacles\. That rules out "give spectacles to Widow Pell".*notebook/, "rules[18]"],
])("the reason in %s starts from what the last command changed", (name, reason, path) => {
  expect(analyseMap(sample(name))).toMatchObject({
    complete: true,
    traps: [{ reason: expect.stringMatching(reason), paths: expect.arrayContaining([path]) }],
  });
});

const LARDER = `rooms:
  - { name: Larder, contents: [pasty, key], exits: { north: Lane } }
  - { name: Lane, exits: { south: Larder, down: Pit } }
  - { name: Pit, exits: { east: { to: Vault, key: key } } }
  - { name: Vault }
items: [{ name: pasty, edible: true }]
goal: { room: Vault, if: [{ carrying: pasty }] }`;

test("each cause is reported as one trap, wherever it can happen, and onTrap is called for each", () => {
  const told = [];
  const analysis = analyseMap(world(LARDER), { onTrap: (trap) => told.push(trap) });
  expect(lastCommands(analysis).sort()).toEqual(["down", "east", "eat pasty"]);
  expect(new Set(told)).toEqual(new Set(analysis.traps));
  expect(analysis.traps.find(({ commands }) => commands.at(-1) === "down").reason).toMatch(
    /^There is no way back from the Pit to the (key|pasty)/,
  );
});

const CLOCKS = `counters: { fuel: 5, hours: { max: 30 } }
rooms:
  - { name: Camp, contents: [lamp, bun], exits: { north: Path } }
  - { name: Path, exits: { south: Camp, north: Cave } }
  - { name: Cave }
items: [{ name: lamp, switchable: true }, { name: bun, edible: true }]
rules:
  - { when: turn, if: [{ switchedOn: lamp }], do: [{ counter: fuel, add: -1 }] }
  - { when: turn, do: [{ counter: hours, add: 1 }] }
  - { when: { enter: Cave }, if: [{ switchedOn: lamp }, { carrying: bun }, { counter: fuel, atLeast: 1 }, { counter: hours, atMost: 20 }], do: [{ end: won }] }
  - { when: { enter: Cave }, do: [{ end: lost }] }`;

test("each clock is reported as one trap, and does not hide other traps", () => {
  const kindsOf = (text) => analyseMap(world(text)).traps.map(({ clock, commands }) => clock ?? commands.at(-1));
  expect(kindsOf(CLOCKS).sort()).toEqual(["eat bun", "fuel", "hours"]);
  expect(kindsOf(`${CLOCKS}\ndeadEnds: [{ clock: Fuel }]`).sort()).toEqual(["eat bun", "hours"]);
});

test("a story with an accepted clock is not sound unless it can be won in time", () => {
  const text = `${CLOCKS.replace("edible", "wearable")}\ndeadEnds: [{ clock: fuel }, { clock: hours }]`;
  expect(analyseMap(world(text)).verdict).toBe("sound");
  expect(analyseMap(world(text.replace("atMost: 20", "atMost: 1"))).verdict).toBe("unwinnable");
});

test.each([
  ["counters: { n: 0 }\ndeadEnds: [{ clock: n }]", /"n" is no clock/],
  ["deadEnds: [{ clock: n }]", /Nothing under "counters" declares "n"/],
  ["rules: [{ when: { move: up }, say: No., ending: up }]", /names an ending, but does not end the game/],
])("loadMap rejects the clock or ending in %j", (text, message) =>
  expect(loadMap(`rooms: [{ name: A }]\n${text}`).left).toMatchObject([{ message: expect.stringMatching(message) }]),
);

test("getting stuck after leaving a declared dead end is still reported", () => {
  const map = world(`rooms:
  - { name: A, exits: { up: Top, down: Pit } }
  - { name: Pit, exits: { east: Hole } }
  - { name: Hole }
  - { name: Top }
deadEnds: [{ if: [{ in: Pit }] }]
goal: { room: Top }`);
  expect(analyseMap(map)).toMatchObject({ stuckAfter: ["down", "east"], reason: expect.stringContaining("deadEnds") });
});

test.each([
  [["get key", "west", "north"], 1, /"west" is refused/],
  [["get key", "north"], 1, /before the game is won/],
  [[], 0, /before the game is won/],
])("the walkthrough %j is reported at its failing command, and the check goes on", (walkthrough, index, message) =>
  expect(analyseMap(world(LARDER), { walkthrough })).toMatchObject({
    verdict: "can-get-stuck",
    walkthroughFailure: { index, message: expect.stringMatching(message) },
  }),
);

const PIT = `rooms: [{ name: Hall, contents: [key], exits: { north: { to: Vault, key: key } } }, { name: Vault }]
rules: [{ when: { verb: jump }, do: [{ end: lost }] }]
goal: { room: Vault }`;

test.each([
  [["x key", "take it", "unlock north", "north"]],
  [["get key", "drop key", "undo", "unlock north", "north"]],
  [["jump", "undo", "get key", "unlock north", "north", "undo"]],
])("the walkthrough %j wins, and is reported without pronouns or undos", (walkthrough) => {
  expect(analyseMap(world(PIT), { walkthrough })).toEqual({
    verdict: "sound",
    walkthrough: ["get key", "unlock north", "north"],
  });
});

test("a walkthrough that goes on after a loss fails at the loss", () => {
  const { walkthroughFailure } = analyseMap(world(PIT), { walkthrough: ["get key", "jump", "north", "look"] });
  expect(walkthroughFailure).toEqual({ index: 1, message: "The game is lost here." });
});

test("Saltmarrow's puzzle chart lists the prerequisites of each step that all endings need", () => {
  const { steps, needs } = puzzleChart(saltmarrow);
  const labelOf = (id) => steps.find((step) => step.id === id).label;
  const before = (label) => needs.filter(([, then]) => labelOf(then) === label).map(([first]) => labelOf(first));
  expect(before("give notebook to Widow Pell").sort()).toEqual([
    "give spectacles to Widow Pell",
    "unlock the church door",
  ]);
  expect(before("open sarcophagus").sort()).toEqual(["put penny in honesty box", "set hymn board to 317"]);
  expect(before("win")).toEqual(["open sarcophagus"]);
  expect(puzzleChart(saltmarrow, { maxNodes: 10 })).toBeUndefined();
});

test("a rule that needs two things which are never true together can never fire", () => {
  const map = world(`rooms: [{ name: A }]
rules:
  - { when: { verb: jump }, unless: [{ flag: sung }], do: [{ set: jumped }] }
  - { when: { verb: sing }, unless: [{ flag: jumped }], do: [{ set: sung }] }
  - { if: [{ flag: jumped }, { flag: sung }], say: Both. }`);
  expect(findUnused(map).map(({ path }) => path)).toEqual(["rules[2]"]);
});

const reasonsIn = (text) => analyseMap(world(text)).traps.map(({ reason }) => reason);

test("wasting the last match is one trap, whatever is burnt", () => {
  const burn = (thing, effect) =>
    `{ when: { verb: burn, thing: ${thing} }, if: [{ counter: matches, atLeast: 1 }], do: [{ counter: matches, add: -1 }, ${effect}] }`;
  expect(
    reasonsIn(`counters: { matches: 2 }
rooms: [{ name: Hut, contents: [paper, rag, beacon] }]
rules: [${burn("paper", "{ remove: paper }")}, ${burn("rag", "{ remove: rag }")}, ${burn("beacon", "{ end: won }")}]`),
  ).toEqual([
    expect.stringMatching(
      /"matches" at 0\. That rules out "burn beacon"\. It can be wasted by "burn (paper|rag)" as well/,
    ),
  ]);
});

test("anything that is dropped in the dark is one trap", () => {
  expect(
    reasonsIn(`inventory: [apple, pear, plum]
rooms: [{ name: Orchard, exits: { down: Cellar, north: Market } }, { name: Cellar, dark: true, exits: { up: Orchard } }, { name: Market, exits: { south: Orchard } }]
goal: { room: Market, if: [{ carrying: apple }, { carrying: pear }, { carrying: plum }] }`),
  ).toEqual([expect.stringMatching(/where it is dark\. That rules out the goal\.$/)]);
});

test("a one-way passage is one trap, which lists what is left behind", () => {
  expect(
    reasonsIn(`rooms: [{ name: Bank, contents: [oars, map, hat], exits: { down: Boat } }, { name: Boat }]
rules: [{ when: { verb: swim }, in: Boat, if: [{ carrying: oars }, { carrying: map }], do: [{ end: won }] }]`),
  ).toEqual(['There is no way back from the Boat to the oars and the map. That rules out "swim" in the Boat.']);
});

const SHOP = (coins) => `counters: { coins: ${coins} }
rooms: [{ name: Shop }]
rules:
${["jump", "sing", "wave"].map((verb) => `  - { when: { verb: ${verb} }, if: [{ counter: coins, atLeast: 2 }], once: true, do: [{ counter: coins, add: -2 }, { set: ${verb} }] }`).join("\n")}
goal: { if: [{ flag: jump }, { flag: sing }] }`;

test("when there are too few coins left to win, the reason names the counter and what spends it", () => {
  expect(reasonsIn(SHOP(5))).toEqual([
    expect.stringMatching(/too little in the counter "coins" for "(jump|sing)" and "(jump|sing)"/),
  ]);
  expect(analyseMap(world(SHOP(3))).reason).toMatch(
    /^A win needs rules\[.\] and rules\[.\], which take more from the counter "coins"/,
  );
});

test("onWin is called before onTrap, and an unknown verdict first says that the story can be won", () => {
  const told = [];
  const { walkthrough } = analyseMap(world(LARDER), {
    onWin: (win) => told.push(win),
    onTrap: () => told.push("trap"),
  });
  expect(told).toEqual([walkthrough, "trap", "trap", "trap"]);
  const { verdict, plays, reason } = analyseMap(sample("tide"), { maxNodes: 3000 });
  expect([verdict, plays > 0]).toEqual(["unknown", true]);
  expect(reason).toMatch(/^The story can be won, and [\d,]+ plays met no trap\. A proof has to cover .*"tide"/);
});

test("a story's own walkthrough is used and checked, unless the walkthrough option overrides it", () => {
  const win = ["get key", "unlock north", "north"];
  const roundabout = ["get key", "drop key", ...win];
  const withOwn = (commands) => world(`${PIT}\nwalkthrough: [${commands}]`);
  expect(analyseMap(withOwn(roundabout)).walkthrough).toEqual(roundabout);
  expect(analyseMap(withOwn(["get key", "west"])).walkthroughFailure.index).toBe(1);
  expect(analyseMap(withOwn(["west"]), { walkthrough: win })).toEqual({ verdict: "sound", walkthrough: win });
});

test("the puzzle chart for one ending adds the steps that only that ending needs", () => {
  const labels = (ending) => puzzleChart(saltmarrow, { ending }).steps.map(({ label }) => label);
  expect(labels("saved")).toEqual(expect.arrayContaining(labels(undefined)));
  expect(labels("saved").length).toBeGreaterThan(labels(undefined).length);
});

test("a corridor full of irrelevant items is proved sound on a small budget", () => {
  expect(analyseMap(sample("corridor"), { maxNodes: 1000 }).verdict).toBe("sound");
});

test("withCounts collapses a long run of one command into a count", () => {
  expect(withCounts(["in", "in", ...Array(12).fill("wait"), "out"])).toEqual(["in", "in", "wait (12 times)", "out"]);
});

test("findUnused warns when one play can score more than maxScore", () => {
  const text = (most) => `maxScore: ${most}
rooms: [{ name: A }]
rules: [{ when: { verb: jump }, score: 5 }, { when: { verb: sing }, score: 5 }, { when: { verb: wave }, if: [{ in: A }, { not: { in: A } }], score: 5 }]`;
  const warnings = (most) => findUnused(world(text(most))).filter(({ code }) => code === "low-max-score");
  expect([warnings(8), warnings(10)]).toMatchObject([[{ message: "maxScore is 8, but one play can earn 10." }], []]);
});

test("a seed on which every action is refused is one trap", () => {
  const map = world(`rooms: [{ name: A }]
rules:
  - { when: { verb: jump }, if: [{ chance: 1 }], do: [{ end: won }] }
  - { when: any, refuse: You are too tired. }`);
  const told = [];
  const { traps } = analyseMap(map, { onTrap: (trap) => told.push(trap) });
  expect(traps).toMatchObject([{ commands: [], reason: expect.stringContaining("every action comes to be refused") }]);
  expect(told).toEqual(traps);
});

test("the commands that lead to a trap omit a needless walk to an item", () => {
  const { traps } = analyseMap(shopWorld(539));
  expect(traps.map(({ commands }) => commands.join(". "))).toContain("wave. sing. swim");
});
