import { adventure, commandFor, execute, newContext, startAdventure } from "@kit/adventure";
import { analyseMap, findUnused, hint } from "@kit/adventure/solver";
import { runTests, traceOf } from "@kit/adventure/testing";
import { loadTimeline, orThrow, saveTimeline, startTimeline } from "@kit/core";
import { formatMap, locateProblems, parseMap } from "@kit/mapfile";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { talk, type, world } from "./worlds.js";

const ROOMS = `rooms:
  - { name: Hall, contents: [cup, ring, chest], exits: { north: Yard } }
  - { name: Yard, exits: { south: Hall, north: Gate } }
  - { name: Gate, exits: { south: Yard } }`;
const things = (more = "", fields = "") =>
  `items: [{ name: cup${more} }, { name: ring${more} }, { name: chest, fixed: true, container: true }]
people: [{ name: Ada, room: Hall${fields} }]`;
const PLAIN = things();
const LOOT = things(", kind: loot");

// biome-ignore format: reads as pairs
const PAIRS = {
  else: [
    `${PLAIN}
rules:
  - when: { move: north }
    in: Hall
    if: [{ carrying: cup, else: Cup first. }, { carrying: ring }]
    unless: [{ flag: sung, else: Hush. }]
    else: No.
    say: Go on.
  - { when: { verb: sing }, do: [{ set: sung }] }`,
    `${PLAIN}
rules:
  - { when: { move: north }, in: Hall, unless: [{ carrying: cup }], refuse: Cup first. }
  - { when: { move: north }, in: Hall, unless: [{ carrying: ring }], refuse: No. }
  - { when: { move: north }, in: Hall, if: [{ flag: sung }], refuse: Hush. }
  - { when: { move: north }, in: Hall, say: Go on. }
  - { when: { verb: sing }, do: [{ set: sung }] }`,
  ],
  "else on one condition, on a rule that is spent, and on a rule that only guards": [
    `${PLAIN}
rules:
  - { when: { verb: sing }, if: [{ carrying: cup }, { carrying: ring, else: No ring. }], once: true, say: La. }
  - { when: { verb: sing }, say: Croak. }
  - { when: { enter: Yard }, if: [{ carrying: ring }], else: Halt. }
  - { when: { enter: Yard }, say: Welcome. }`,
    `${PLAIN}
rules:
  - { when: { verb: sing }, if: [{ carrying: cup }], unless: [{ carrying: ring }], refuse: No ring. }
  - { when: { verb: sing }, if: [{ carrying: cup }], once: true, say: La. }
  - { when: { verb: sing }, say: Croak. }
  - { when: { enter: Yard }, unless: [{ carrying: ring }], refuse: Halt. }
  - { when: { enter: Yard }, say: Welcome. }`,
  ],
  kinds: [
    `${LOOT}
kinds: { loot: { wearable: true } }
rules:
  - { each: loot, when: { verb: put-in, thing: $it, target: chest }, score: 10, say: "The {it} clinks." }
  - { when: { verb: sing }, if: [{ some: loot, holds: { wearing: $it } }], do: [{ each: loot, do: [{ item: $it, to: Gate }] }] }
  - { when: { verb: pray }, unless: [{ every: loot, holds: { here: $it } }], say: Not all. }
goal: { if: [{ every: loot, holds: { item: $it, inside: chest } }] }`,
    `${things(", wearable: true")}
rules:
  - { when: { verb: put-in, thing: cup, target: chest }, score: 10, say: The cup clinks. }
  - { when: { verb: put-in, thing: ring, target: chest }, score: 10, say: The ring clinks. }
  - { when: { verb: sing }, if: [{ any: [{ wearing: cup }, { wearing: ring }] }], do: [{ item: cup, to: Gate }, { item: ring, to: Gate }] }
  - { when: { verb: pray }, unless: [{ here: cup }], say: Not all. }
  - { when: { verb: pray }, unless: [{ here: ring }], say: Not all. }
goal: { if: [{ item: cup, inside: chest }, { item: ring, inside: chest }] }`,
  ],
  "every and after": [
    `${PLAIN}
rules:
  - { when: turn, every: 2, if: [{ carrying: cup }], say: Drip. }
  - { when: turn, after: 3, in: Yard, do: [{ remove: ring }], say: Gone. }`,
    `${PLAIN}
counters: { a: 0, b: { max: 4 } }
rules:
  - { when: turn, if: [{ carrying: cup }], do: [{ counter: a, add: 1 }] }
  - { when: turn, if: [{ counter: a, equals: 2 }], do: [{ counter: a, to: 0 }], say: Drip. }
  - { when: turn, in: Yard, do: [{ counter: b, add: 1 }] }
  - { when: turn, in: Yard, if: [{ counter: b, equals: 3 }], do: [{ remove: ring }], say: Gone. }`,
  ],
  "a route": [
    `${things("", ", route: { rooms: [Yard, Gate], every: 2, unless: [{ carrying: cup }] }")}
rules:
  - { when: { talk: Ada }, if: [{ following: Ada }], do: [{ stay: Ada }] }
  - { when: { talk: Ada }, do: [{ follow: Ada }] }
  - { when: { verb: sing }, do: [{ dismiss: Ada }] }`,
    `${PLAIN}
counters: { n: 0 }
rules:
  - { when: { talk: Ada }, if: [{ following: Ada }], do: [{ stay: Ada }] }
  - { when: { talk: Ada }, do: [{ follow: Ada }] }
  - { when: { verb: sing }, do: [{ dismiss: Ada }, { set: off }] }
  - { when: turn, unless: &paused [{ carrying: cup }, { following: Ada }, { flag: off }], do: [{ counter: n, add: 1 }] }
  - { when: turn, unless: *paused, if: [{ counter: n, equals: 2 }], do: [{ person: Ada, to: Yard }] }
  - { when: turn, unless: *paused, if: [{ counter: n, equals: 4 }], do: [{ person: Ada, to: Gate }, { counter: n, to: 0 }] }`,
  ],
  "a route that ends": [
    `${things("", ", route: { rooms: [Yard, Gate], loop: false }")}
rules: [{ when: { verb: sing }, do: [{ person: Ada, to: Hall }] }]`,
    `${PLAIN}
counters: { n: { max: 3 } }
rules:
  - { when: { verb: sing }, do: [{ person: Ada, to: Hall }] }
  - { when: turn, do: [{ counter: n, add: 1 }] }
  - { when: turn, if: [{ counter: n, equals: 1 }], do: [{ person: Ada, to: Yard }] }
  - { when: turn, if: [{ counter: n, equals: 2 }], do: [{ person: Ada, to: Gate }] }`,
  ],
  prices: [
    `${things(", price: 2")}
counters: { coins: 3 }
currency: coins
messages: { for-sale: Pay first., cannot-afford: Too dear., already-bought: Yours., paid: Thanks. }
rules:
  - { when: { verb: buy, thing: ring }, say: It fits., score: 5 }
  - { when: { talk: Ada }, once: true, do: [{ counter: coins, add: 1 }] }`,
    `${PLAIN}
counters: { coins: 3 }
rules:
  - { when: { pickup: cup }, unless: [{ flag: cup }], refuse: Pay first. }
  - { when: { verb: [pickup, wear], thing: ring }, unless: [{ flag: ring }], refuse: Pay first. }
  - { when: { verb: buy, thing: cup }, if: [{ flag: cup }], refuse: Yours. }
  - { when: { verb: buy, thing: ring }, if: [{ flag: ring }], refuse: Yours. }
  - { when: [{ verb: buy, thing: cup }, { verb: buy, thing: ring }], if: [{ counter: coins, atMost: 1 }], refuse: Too dear. }
  - { when: { verb: buy, thing: cup }, do: [{ counter: coins, add: -2 }, { set: cup }, { give: cup }], say: Thanks. }
  - { when: { verb: buy, thing: ring }, do: [{ counter: coins, add: -2 }, { set: ring }, { give: ring }], say: "Thanks.\\nIt fits.", score: 5 }
  - { when: { talk: Ada }, once: true, do: [{ counter: coins, add: 1 }] }`,
  ],
  topics: [
    `${things("", ', topics: { "key, keys": Lost., rain: Wet. }')}
rules: [{ when: { talk: Ada, about: rain }, if: [{ carrying: cup }], say: Catch some. }]`,
    `${PLAIN}
rules:
  - { when: { talk: Ada, about: rain }, if: [{ carrying: cup }], say: Catch some. }
  - { when: [{ talk: Ada, about: key }, { talk: Ada, about: keys }], say: Lost. }
  - { when: { talk: Ada, about: rain }, say: Wet. }`,
  ],
};

// biome-ignore format: reads as a list
const COMMANDS = ["north", "south", "wait", "sing", "pray", "talk to Ada", "ask Ada about keys", "ask Ada about rain", "get cup", "drop cup"];
const WITH_RING = ["get ring", "wear ring", "put cup in chest", "put ring in chest", "buy cup", "buy ring"];

test.each(Object.entries(PAIRS))("%s: every play reads as it does when written out by hand", (_, texts) => {
  const maps = texts.map((text) => world(`${ROOMS}\n${text}`));
  const shown = (state) => [
    adventure.view(state),
    adventure
      .actions(state)
      .map((one) => commandFor(state, one))
      .sort(),
  ];
  const pairs = new Map([["", maps.map(startAdventure)]]);
  for (const states of pairs.values()) {
    expect(shown(states[0])).toEqual(shown(states[1]));
    for (const command of texts[1].includes("ring }") ? [...COMMANDS, ...WITH_RING] : COMMANDS) {
      const [short, long] = states.map((state) => execute(state, command));
      if (short.output !== long.output) expect(short.output, command).toBe(long.output);
      const key = adventure.key(short.state) + adventure.key(long.state);
      if (!pairs.has(key)) pairs.set(key, [short.state, long.state]);
    }
  }
  expect(pairs.size).toBeGreaterThan(20);
  const [short, long] = maps.map((map) => load(orThrow(formatMap(map, "yaml"))).rules);
  expect(short.length).toBeLessThan(long.length);
});

const story = (text) => world(`${ROOMS}\n${text}`);

test("the rules that an else makes see one draw of a chance", () => {
  const map = story(`rules:
  - { when: { verb: sing }, if: [{ chance: 50, else: Unlucky. }, { in: Hall, else: Elsewhere. }], say: La. }
  - { when: turn, say: "" }`);
  const replies = Array.from({ length: 20 }, (_, waits) => type(map, ...Array(waits).fill("wait"), "sing").last);
  expect([...new Set(replies)].sort()).toEqual(["La.", "Unlucky."]);
});

describe("a shop", () => {
  const shop = (rules = "") =>
    world(`rooms: [{ name: Shop, contents: [bun, basket, bar, oars, slab] }]
counters: { coins: 5 }
currency: coins
items:
  - { name: bun, price: 1, edible: true, description: Sticky. }
  - { name: basket, price: 2, container: true, contents: [egg] }
  - { name: bar, price: 9 }
  - { name: oars, price: 2, plural: true }
rules:
  - { when: { verb: pry, thing: slab, target: bar }, say: Up it comes. }
${rules}`);

  test.each([
    ["x bun", "Sticky. It costs 1 coin."],
    ["read bun", "Sticky. It costs 1 coin."],
    ["how much are the oars", "They cost 2 coins."],
    ["buy bun. x bun", /\nSticky\.$/],
    ["i", /\nYou have 5 coins\.$/],
    ["purchase oars. pay for basket. i", /\nYou have 1 coin\.$/],
    ["buy bun from the baker", "You pay 1 coin.\nYou now have the bun."],
    ["get bun", "The bun costs 1 coin. You would have to buy it first."],
    ["eat bun", /costs 1 coin\./],
    ["kick oars", "The oars cost 2 coins. You would have to buy them first."],
    ["get egg", /^The basket costs/],
    ["get slab. put slab in basket", /The basket costs/],
    ["pry slab with bar", /^The bar costs 9 coins/],
    ["buy bar", "The bar costs 9 coins, which is more than you have."],
    ["buy bun", "You pay 1 coin.\nYou now have the bun."],
    ["buy bun. drop bun. buy bun", /yours already\.$/],
    ["buy bun. drop bun. get bun. eat bun", /You eat the bun\.$/],
  ])("answers %j", (line, reply) => expect(type(shop(), line).last).toMatch(reply));

  test("one rule for buying anything scores once, and steps through one text", () => {
    const map = shop("  - { when: { verb: buy }, score: 3, say: { sequence: [First., Second.] } }");
    const { state, output } = type(map, "buy bar", "buy bun", "buy oars");
    expect(adventure.view(state)).toMatchObject({ score: 3, maxScore: 3, inventory: [{ id: "bun" }, { id: "oars" }] });
    expect(output).toMatch(/more than you have.*You pay 1 coin\.\nFirst.*You pay 2 coins\.\nSecond/s);
  });

  test("a rule can refuse or replace a purchase, or give the item away", () => {
    const map = shop(`  - { when: { verb: buy, thing: bun }, refuse: Sold. }
  - { when: { verb: buy, thing: bar }, instead: true, do: [{ give: bar }], say: Take it. }`);
    expect(type(map, "buy bun").last).toBe("Sold.");
    expect(type(map, "buy bar. drop bar. pry slab with bar").last).toMatch(/Up it comes\.$/);
  });
});

test("a cycle starts over and a sequence stays, through undo and saves, and neither is part of a state's key", () => {
  const map = story(`rules:
  - { when: { verb: sing }, say: { cycle: [Do., Re.] } }
  - { when: { verb: pray }, say: { sequence: [Once., Again.] } }`);
  expect(type(map, "sing", "pray", "sing", "pray", "sing", "pray").output).toBe("Do.\nOnce.\nRe.\nAgain.\nDo.\nAgain.");
  expect(talk(map, "sing", "sing", "undo", "sing").output).toBe("Re.");
  const { timeline } = talk(map, "sing");
  expect(execute(orThrow(loadTimeline(adventure, saveTimeline(timeline))).state, "sing").output).toBe("Re.");
  expect(adventure.key(timeline.state)).toBe(adventure.key(startAdventure(map)));
});

test("a loaded rule's say is always text, as programs expect, and a cycle is written back as one", () => {
  const map = story("rules: [{ when: { verb: sing }, say: { cycle: [Do., Re.] } }]");
  expect(map.rules[0]).toMatchObject({ say: "Do.", later: { texts: ["Re."], loops: true } });
  expect(JSON.parse(orThrow(formatMap(map, "json"))).rules).toEqual([
    { when: { verb: "sing" }, say: { cycle: ["Do.", "Re."] } },
  ]);
});

test("a counter's noun agrees with its value", () => {
  const map = story(`counters: { n: 0 }
rules: [{ when: { verb: sing }, do: [{ counter: n, add: 1 }], say: "{n: verse|verses}." }]`);
  expect(type(map, "sing", "sing").output).toBe("1 verse.\n2 verses.");
});

test("prose shows a room under its name, and lists things in sentences", () => {
  const map = world(`voice: prose
rooms:
  - { name: Shed, description: Dusty., contents: [rake, oars, apple, coin, coin, box], exits: { out: Yard } }
  - { name: Yard }
items:
  - { name: oars, plural: true, openable: true }
  - { name: box, container: true, contents: [hourglass, unicorn] }
rules: [{ when: turn, in: Yard, say: It rains. }]`);
  expect(type(map, "look").last).toBe(`Shed
Dusty.
You can see a rake, some oars (closed), an apple, a coin (2 of them) and a box here.
In the box you can see an hourglass and a unicorn.
Exits: out.`);
  expect(type(map, "i", "x oars", "get rake. out", "i").output).toBe(`You are empty-handed.
The oars are closed.
You take the rake.

Yard
Exits: none.
It rains.
You are carrying a rake.`);
});

test("prose says so when the player takes what is already in hand", () => {
  const map = world("voice: prose\nrooms: [{ name: Shed, contents: [coin, coin] }]");
  expect(type(map, "get coin", "get coin", "get coin").output).toBe(
    "You take the coin.\nYou take the coin.\nYou already have the coin.",
  );
});

test("a kind's text agrees with each member, and takes its article", () => {
  const map = world(`rooms: [{ name: Shed, contents: [rake, oars, Odo's comb] }]
kinds: { relic: { description: "The {it} {is|are} old. Mind the {it}." }, pair: { plural: true } }
items: [{ name: rake, kind: relic }, { name: oars, kind: [relic, pair] }, { name: Odo's comb, article: "", kind: relic }]`);
  expect(type(map, "x rake", "x oars", "x comb").output).toBe(`The rake is old. Mind the rake.
The oars are old. Mind the oars.
Odo's comb is old. Mind Odo's comb.`);
});

test("people may be plural", () => {
  const map = story(
    "people: [{ name: twins, article: the, plural: true, room: Hall, route: { rooms: [Yard, Hall] } }]",
  );
  expect(type(map, "look", "wait", "wait").output).toMatch(
    /The twins are here\..*The twins leave\..*The twins come in\./s,
  );
});

test("a trace tells of a guard and a route in the author's terms", () => {
  const map = story(`people: [{ name: Ada, room: Hall, route: { rooms: [Yard] } }]
rules: [{ when: { move: north }, if: [{ in: Hall }], else: No. }]`);
  expect(traceOf(startTimeline(adventure, map), newContext, "north").map(({ message }) => message)).toEqual([
    "This rule does not fire: its else is not called for.",
    'No rule answers "north".',
    "This route takes Ada to Yard.",
  ]);
});

test.each([
  ["rooms: [{ name: A, exits: { east: [A, { to: A, if: [{ in: A }] }] } }]", /This exit is never taken/],
  ["rooms: [{ name: A, contents: [cup] }]\nitems: [{ name: cup, kind: relic }]\nkinds: { relics: {} }", /mean "relic"/],
  ['rooms: [{ name: A, description: "It {is|are} hot." }]', /only inside an "each"/],
])("%s gets a warning", (text, message) => {
  expect(orThrow(parseMap(text)).warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringMatching(message) }),
  );
});

test("a hint has the nudge of the next puzzle, and of no later one", () => {
  const map = story(`${PLAIN}
rules:
  - { when: { give: cup, to: Ada }, do: [{ set: paid }], hint: Ada looks thirsty. }
  - { when: { verb: sing }, if: [{ flag: paid }], do: [{ set: sung }] }
  - { when: { use: ring }, if: [{ flag: sung }], do: [{ end: won }], hint: Rings have uses. }`);
  const after = (...lines) => hint(talk(map, "look", ...lines).timeline);
  expect(after()).toMatchObject({ type: "next", nudge: "Ada looks thirsty." });
  expect(after("get cup. give cup to Ada")).not.toHaveProperty("nudge");
  expect(after("get cup. give cup to Ada. sing").nudge).toBe("Rings have uses.");
});

describe("what is said of shorthand points at the author's line", () => {
  const text = `${ROOMS}
counters: { coins: 2 }
currency: coins
items:
  - { name: cup, kind: loot, price: 2 }
  - { name: ring, kind: loot, price: 1 }
rules:
  - { each: loot, when: { verb: rub, thing: $it }, say: Shiny. }
  - { when: { move: north }, in: Yard, if: [{ carrying: cup }], else: No cup., say: In you go. }
  - { when: { verb: sing }, if: [{ every: loot, holds: { carrying: $it } }], else: Not yet., say: La. }
  - { when: turn, after: 9, do: [{ end: lost }] }
goal: { room: Gate }`;
  const map = world(text);
  const linesOf = (problems) => locateProblems(text, problems).map(({ line }) => line);

  test("in a trap", () => {
    const { traps } = analyseMap(map);
    const lines = traps.map(({ paths }) => linesOf([{ path: paths[0] }])[0]);
    expect(traps.map(({ commands, clock }, i) => [clock ?? commands.at(-1), lines[i]])).toEqual([
      ["buy ring", 9],
      ["after 9", 14],
    ]);
    const accepted = world(`${text}\ndeadEnds: [{ clock: after 9 }, { if: [{ counter: coins, equals: 1 }] }]`);
    expect(analyseMap(accepted).verdict).toBe("sound");
  });

  test("in a trace", () => {
    const traced = (timeline, line) =>
      traceOf(timeline, newContext, line).map(({ path, message }) => `${path} ${message}`);
    expect(traced(startTimeline(adventure, map), "get cup")).toEqual(['items[0].price This price refuses "get cup".']);
    expect(traced(talk(map, "north").timeline, "north")).toEqual([
      "rules[1] This rule does not fire: if { carrying: cup } does not hold.",
      `rules[1] This rule's else refuses "north".`,
    ]);
  });

  test("in the rules that can never fire, and those that no test fired", () => {
    expect(linesOf(findUnused(map))).toEqual([13]);
    expect(runTests(map, "* one\n> buy cup\n> rub cup\n> sing\n").unfired).toEqual([1, 2, 3]);
  });
});

test.each([
  ["rules: [{ each: lot, when: { use: $it }, say: Hm. }]", /Nothing is of the kind "lot"\. Did you mean "loot"/],
  ["goal: { if: [{ some: gems, holds: { carrying: $it } }] }", /Nothing is of the kind "gems"/],
  ["rules: [{ when: { use: $it }, say: Hm. }]", /\$it stands for a member of a kind/],
  ["rules: [{ each: loot, when: { use: $it }, do: [{ open: $it }] }]", /"cup" is not openable/],
  ["rules: [{ each: loot, when: { use: $it }, do: [{ set: used $it }] }]", /cannot name a flag/],
  ["kinds: { loot: { room: Hall } }", /only a person can have/, 5],
  ["kinds: { loot: { price: 1 } }", /has a price, but the story has no money/, 5],
  ["currency: gold", /declares "gold"/],
  ["rules: [{ when: turn, if: [{ in: Hall }], else: No., say: Hm. }]", /An else refuses an action/],
  ["rules: [{ when: { use: cup }, else: No., say: Hm. }]", /no if or unless that could fail/],
  ["goal: { if: [{ in: Hall, else: No. }] }", /"else"/],
  ["rules: [{ when: { use: cup }, every: 2, say: Hm. }]", /needs when: turn/],
  ["rules: [{ when: turn, every: 2, after: 3, say: Hm. }]", /not both/],
  ["rules: [{ when: turn, every: 0, say: Hm. }]", /from 1 to/],
  ["rules: [{ when: turn, say: { cycle: [] } }]", /a list with something in it/],
  ["rules: [{ when: turn, say: { cylce: [A, B] } }]", /Did you mean "cycle"/],
  ["goal: { if: [{ aboard: cup }] }", /"cup" is not enterable/],
  ["kinds: { walker: { route: { rooms: [Attic] } } }", /no room "Attic"/],
  ["intro: You have {coins: coin|coins}.", /Put quotes around/],
  ["rules: [{ every: 3, say: Tick. }]", /needs when: turn/],
  ["rules: [{ when: { buy: cup }, say: Hm. }]", /\{ verb: buy, thing: \.\.\. \}/],
  ["rules: [{ when: { enter: cup }, say: Hm. }]", /\{ verb: enter, thing: "cup" \}/],
  ["rules: [{ when: turn, say: [A, B] }]", /cycle.*sequence/],
  ["kinds: { walker: { route: [Hall, Yard] } }", /\{ rooms: \[/],
  ["deadEnds: [{ clock: after 3 }]", /declares "after 3"/],
])("%s is an error with its line", (text, message, line = 7) => {
  expect(parseMap(`${ROOMS}\n${LOOT}\n${text}`).left).toContainEqual(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test.each([
  ["kinds: { gem: { edible: true } }", ["empty-kind"]],
  ['rules: [{ when: { use: cup }, say: "The {it}." }]', ["unknown-counter"]],
  ['rules: [{ each: loot, when: { use: $it }, say: "{gold: coin|coins}" }]', ["unknown-counter"]],
  ["rules: [{ when: { use: cup }, refuse: No., hint: Hm. }]", ["idle-hint"]],
  ["rules: [{ when: { use: cup }, say: A. }, { each: loot, when: { use: $it }, say: B. }]", []],
  [
    "rules: [{ when: { use: cup }, if: [{ in: Hall }], else: No., say: A. }, { when: { use: cup }, say: B. }]",
    ["hidden-rule"],
  ],
])("%s has the warnings %j", (text, codes) => {
  expect(parseMap(`${ROOMS}\n${LOOT}\n${text}`).right.warnings.map(({ code }) => code)).toEqual(codes);
});

test("shorthand that would grow past the limit is refused at its line", () => {
  const items = Array.from({ length: 1000 }, (_, i) => `{ name: gem ${i}, kind: gem }`);
  const nested = "{ every: gem, holds: { some: gem, holds: { every: gem, holds: { carrying: $it } } } }";
  expect(parseMap(`${ROOMS}\nitems: [${items}]\ngoal: { if: [${nested}] }`).left).toMatchObject([
    { code: "too-large", line: 6, message: expect.stringContaining("10,000,000") },
  ]);
});

test("a translation is asked for the messages and the verbs of the forms that it uses", () => {
  const warningsOf = (text) => parseMap(`language: es\nrooms: [{ name: A, contents: [bote] }]\n${text}`).right.warnings;
  const left = (text) =>
    Number(/and (\d+) more/.exec(warningsOf(text).find(({ code }) => code === "untranslated").message)[1]);
  const forms = "items: [{ name: bote, vehicle: true, price: 1 }]\ncounters: { n: 1 }\ncurrency: n";
  expect(left(forms) - left("")).toBe(16);
  expect(
    warningsOf(forms)
      .flatMap(({ message }) => /needs the verb "(\w+)"/.exec(message)?.[1] ?? [])
      .sort(),
  ).toEqual(["buy", "enter", "leave", "pickup"]);
});

test("an ending that only an empty kind has is out of reach, and is not taken for another", () => {
  const map = world(`rooms: [{ name: A }]
kinds: { ghost: {} }
rules:
  - { each: ghost, when: { examine: $it }, do: [{ end: lost }], ending: haunted }
  - { when: { verb: pray }, do: [{ end: won }], ending: saved }`);
  expect(analyseMap(map).endings).toEqual([
    { name: "haunted", reachable: false },
    { name: "saved", reachable: true },
  ]);
  const verdicts = ["haunted", "saved"].map((ending) => analyseMap(map, { ending, walkthrough: ["pray"] }).verdict);
  expect(verdicts).toEqual(["unwinnable", "sound"]);
});
