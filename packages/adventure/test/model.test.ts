// Containers, light, counters and time.
import { adventure, completions, inventory, look, startAdventure } from "@kit/adventure";
import { loadTimeline, orThrow, saveTimeline } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { formatMap, parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { formWorld } from "./random-forms.js";
import { richWorld } from "./random-worlds.js";
import { sample, shipped, talk, type, world } from "./worlds.js";

const lines = (text) => text.split(" / ");
const cloak = shipped("cloak.yaml");
const cellar = sample("cellar");

test.each([
  ["w / hang cloak on hook / e / s / read message", "won"],
  ["s / read message / n / w / drop cloak / e / s / read message", "won"],
  ["s / east / wait / n / w / hang cloak on hook / e / s / read message", "lost"],
  ["drop cloak / take off cloak / s / drop cloak / read message / n", "playing"],
])("in Cloak of Darkness, '%s' leaves the status as %s", (typed, status) =>
  expect(adventure.status(type(cloak, ...lines(typed)).state)).toBe(status),
);

const INDOORS = "open mailbox / get key / unlock door / open door / n / drop key";

test("a story with a mailbox, a lamp, a trophy case, a limit, a magic word and a thief is won, and its save replays", () => {
  const { state, timeline } = talk(
    cellar,
    ...lines(`${INDOORS} / get lamp and sword / light lamp / d / e / get ruby / plover / open case / put ruby in case`),
  );
  expect([adventure.status(state), adventure.score(state)]).toEqual(["won", 10]);
  expect(orThrow(loadTimeline(adventure, saveTimeline(timeline))).state).toEqual(state);
});

test.each([
  ["get leaflet", /not in this room/],
  ["open mailbox", /In the mailbox: leaflet, door key/],
  ["open mailbox / open mailbox", /already open/],
  ["get stone / put stone in mailbox", /mailbox is closed/],
  ["get stone / unlock door with stone", /does not unlock/],
  ["north", /front door is locked/],
  ["open mailbox / get key / use key on door / north", /front door is closed/],
  [`${INDOORS} / close door / south`, /front door is closed/],
  [`${INDOORS} / get all / s / get stone`, /can't carry any more/],
  [`${INDOORS} / d / e / look`, /^(?![\s\S]*ruby)[\s\S]*too dark/],
  [`${INDOORS} / d / e / get ruby`, /too dark/],
  [`${INDOORS} / get lamp / d / light lamp`, /Now you can see.[\s\S]*peat/],
  [`${INDOORS} / light lamp / z / z / x lamp`, /gauge reads 37/],
  [`${INDOORS} / light lamp / ${"z / ".repeat(38)}z`, /The lamp dies/],
])("in the cellar, '%s' gets its reply", (typed, reply) => expect(type(cellar, ...lines(typed)).last).toMatch(reply));

const NEST = `inventory: [bag, tin, torch, bun, bun]
wearing: [hat]
carryLimit: 5
counters: { n: { start: 1, max: 2 } }
rooms:
  - { name: Den, dark: true, contents: [table, coin], exits: { up: Loft } }
  - { name: Loft, exits: { down: Den, up: Roof } }
  - { name: Roof }
items:
  - { name: bag, container: true }
  - { name: tin, container: true, openable: true, open: true }
  - { name: table, supporter: true, fixed: true, contents: [vase] }
  - { name: torch, light: true }
  - { name: bun, edible: true }
  - { name: hat, wearable: true }
rules:
  - { when: { verb: shake, thing: bag }, do: [{ item: bag, inside: tin }, { counter: n, add: 5 }], say: "{n} of {m}" }
  - { when: { verb: rub, thing: vase }, do: [{ swap: [vase, torch] }] }
  - { when: { enter: Loft }, say: Dusty. }
  - { when: { enter: Roof }, if: [{ any: [{ wearing: hat }, { here: coin }] }], refuse: Too windy. }
  - { when: { verb: pray }, do: [{ go: Loft }] }
`;
const nest = world(NEST);

test.each([
  ["put bag in bag", /inside itself/],
  ["put tin in bag / put bag in tin", /inside itself/],
  ["put tin in bag / shake bag / i", /bag\n {5}tin \(open\)/],
  ["shake bag", /^2 of \{m\}$/],
  ["put torch in tin / close tin", /too dark/],
  ["put torch in tin / put tin on table / get vase", /now have the vase/],
  ["take off hat", /can't carry any more/],
  ["eat bun / take off hat / wear hat", /You put on the hat/],
  ["drop hat / eat bun / get hat / i", /hat$/],
  ["rub vase / look", /table\n {5}torch/],
  ["eat bun / take coin from table", /not there/],
  ["pray", /Loft.\nDusty/],
  ["up / up", /Too windy/],
  ["drop hat / up / up", /now in the Roof/],
])("with nested items, '%s' gets its reply", (typed, reply) => expect(type(nest, ...lines(typed)).last).toMatch(reply));

test("views, actions and completion show what is in reach, and in the dark only what is carried", () => {
  const start = startAdventure(nest);
  expect(adventure.view(start).contents[0]).toMatchObject({ id: "table", contents: [{ id: "vase" }] });
  expect(adventure.actions(start)).toContainEqual({ type: "do", verb: "put-on", thing: "bun", target: "table" });
  const dark = type(nest, "put torch in tin", "close tin").state;
  expect(
    JSON.stringify([adventure.view(dark), look(dark), adventure.actions(dark), completions(dark, "x ")]),
  ).not.toMatch(/table|coin|vase|torch/);
  expect(inventory(dark)).toEqual(["bag", "tin", "bun", "bun", "hat"]);
});

test("random events depend on the seed, and a refused command uses no random number", () => {
  const trail = (map, between) =>
    type(map, ...lines(`${INDOORS}${" / z".repeat(30)}`).flatMap((line) => [between, line])).output.replace(
      /^(?!The thief|Time).*\n/gm,
      "",
    );
  expect(trail(cellar, "get unicorn")).toEqual(trail(cellar, "i"));
  expect(trail(cellar, "i")).toMatch(/The thief comes in[\s\S]*The thief leaves/);
  expect(trail({ ...cellar, seed: 5 }, "i")).not.toEqual(trail(cellar, "i"));
});

test.each([
  ["{ name: bag, container: true }", "{ name: bag, container: true, contents: [bag] }", /"bag" is inside itself/],
  ["supporter: true, ", "", /has contents, so it needs container/],
  ["counter: n", "counter: m", /Nothing under "counters" declares "m"/],
  ["start: 1", "start: 3", /outside its bounds/],
  ["inside: tin", "inside: bun", /"bun" is no container/],
  ["[table, coin]", "[table, tin, coin]", /cannot be more than one/],
  ["dark: true", "dark: { if: [{ dark: true }] }", /cannot stand here/],
])("replacing '%s' with '%s' is an error with a line number", (right, wrong, message) => {
  expect(parseMap(NEST.replace(right, wrong)).left).toContainEqual(
    expect.objectContaining({ line: expect.any(Number), message: expect.stringMatching(message) }),
  );
});

test("random worlds that use every field pass checkGame, and survive a round trip through YAML or JSON", () => {
  for (let seed = 0; seed < cases(30, 400); seed++) {
    const map = seed % 2 ? richWorld(seed) : formWorld(seed / 2);
    expect(checkGame(adventure, map, { seed, steps: 20 }), `seed ${seed}: ${JSON.stringify(map)}`).toEqual([]);
    expect(world(orThrow(formatMap(map, seed % 3 ? "yaml" : "json")))).toEqual(map);
  }
});

test("setting one flag wakes only the rule that depends on it, out of 3,000", () => {
  const rules = Array.from({ length: 3000 }, (_, i) => ({
    when: [undefined, "turn", "any"][i % 3],
    if: [{ flag: `f${i}` }],
    say: "Boo.",
  }));
  const map = { ...cloak, rules: [...rules, { when: { move: "west" }, do: [{ set: "f1" }] }] };
  const { state, last } = type(map, "west");
  expect([state.awake.length, last]).toEqual([1, expect.stringContaining("Boo.")]);
});
