import { adventure, commandFor, currentRoom, execute, startAdventure } from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { formatMap, mapToImage, parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { Budget } from "../src/solver/budget.js";
import { Position } from "../src/solver/position.js";
import { seatWorld } from "./random-forms.js";
import { exhaust } from "./reference.js";
import { type, world } from "./worlds.js";

const LAKE = `inventory: [coin]
rooms:
  - { name: Jetty, contents: [boat, stool], exits: { north: { to: Island, by: boat }, south: { to: Hut, by: foot }, east: Beach } }
  - { name: Island, exits: { south: { to: Jetty, by: boat } } }
  - { name: Hut, contents: [wardrobe], exits: { north: Jetty } }
  - { name: Beach, exits: { west: Jetty, north: [{ to: Island, by: boat }, Hut] } }
items:
  - { name: boat, vehicle: true, fixed: true, container: true }
  - { name: stool, enterable: true, supporter: true }
  - { name: wardrobe, enterable: true, openable: true, fixed: true }`;

function after(line, rules = "") {
  const { state, last } = type(world(`${LAKE}\n${rules}`), ...line.split(". "));
  const { room, aboard } = adventure.view(state);
  return { room: room.name, aboard, reply: last, state };
}

test.each([
  ["enter boat", "Jetty", "boat", "You get into the boat."],
  ["get in boat", "Jetty", "boat", "You get into the boat."],
  ["board the boat", "Jetty", "boat", "You get into the boat."],
  ["sit on stool", "Jetty", "stool", "You get onto the stool."],
  ["stand on stool", "Jetty", "stool", "You get onto the stool."],
  ["sit on stool. enter boat", "Jetty", "boat", "You get off the stool.\nYou get into the boat."],
  ["enter boat. enter boat", "Jetty", "boat", "You are in the boat."],
  ...["leave", "get out", "stand", "get up", "out", "get out of the boat", "disembark", "exit"].map((verb) => [
    `enter boat. ${verb}`,
    "Jetty",
    undefined,
    "You get out of the boat.",
  ]),
  ["sit on stool. south", "Hut", undefined, "You get off the stool.\nYou are now in the Hut."],
  ["sit on stool. get stool", "Jetty", "stool", "You would have to leave the stool first."],
  ["get stool. sit on stool", "Jetty", undefined, "The stool would have to be on the ground."],
  ["north", "Jetty", undefined, "You can go that way only aboard the boat."],
  ["enter boat. south", "Jetty", "boat", "You would have to leave the boat first."],
  ["enter boat. north", "Island", "boat", "You are now in the Island.\nYou are in the boat."],
  ["enter boat. east. north", "Island", "boat", /Island/],
  ["hop in boat. row north", "Island", "boat", /Island/],
  ["sit", "Jetty", "stool", "You get onto the stool."],
  ["get in", "Jetty", "boat", "You get into the boat."],
  ["exit", "Jetty", undefined, "Quitting game."],
  ["enter boat. quit", "Jetty", "boat", "Quitting game."],
  ["south. north. enter boat. north. go to hut", "Jetty", "boat", /You would have to leave the boat first\.$/],
  ["enter boat. north. leave. go to jetty", "Island", undefined, "You can go that way only aboard the boat."],
  ["east. north", "Hut", undefined, /Hut/],
  ["south. get in", "Hut", undefined, "The wardrobe is closed."],
  ["south. open wardrobe. get in. close wardrobe. north", "Hut", "wardrobe", "The wardrobe is closed."],
  ["south. open wardrobe. get in. leave", "Hut", undefined, "You get out of the wardrobe."],
])("after %j the player is in the %s, aboard: %s", (line, room, aboard, reply) => {
  expect(after(line)).toMatchObject({
    room,
    aboard,
    reply: typeof reply === "string" ? reply : expect.stringMatching(reply),
  });
});

test("a vehicle goes along with what is in it, and a seat stays behind", () => {
  expect(execute(after("put coin in boat. enter boat. north. leave").state, "get coin").refusal).toBeNull();
  const rules = "rules: [{ when: { verb: sing }, do: [{ go: Beach }] }]";
  expect(currentRoom(after("enter boat. sing", rules).state).contents).toEqual(["boat"]);
  expect(after("sit on stool. sing", rules)).toMatchObject({ room: "Beach", aboard: undefined });
});

test.each([
  ["{ remove: boat }", undefined],
  ["{ item: boat, to: Hut }", undefined],
  ["{ item: boat, to: Jetty }", "boat"],
  ["{ disembark: boat }", undefined],
  ["{ board: wardrobe }", "wardrobe"],
])("in the boat, the effect %s leaves the player aboard: %s", (effect, aboard) => {
  const rules = `rules: [{ when: { verb: sing }, do: [${effect}] }]`;
  expect(after("enter boat. sing", rules)).toMatchObject({ room: "Jetty", aboard });
});

test("a rule for one way of getting in or out answers for the others, and for walking off", () => {
  const rules = `rules:
  - { when: { verb: enter, thing: boat }, refuse: It is wet. }
  - { when: { verb: leave, thing: stool }, refuse: You are glued on. }`;
  for (const line of ["sit in boat", "climb boat"]) expect(after(line, rules).reply).toBe("It is wet.");
  for (const line of ["stand", "east", "get off"])
    expect(after(`sit on stool. ${line}`, rules)).toMatchObject({ aboard: "stool", reply: "You are glued on." });
});

test("each way in and out is one legal action", () => {
  const { state } = after("enter boat");
  expect(adventure.actions(state).map((action) => commandFor(state, action))).toEqual(
    expect.arrayContaining(["north", "east", "leave", "sit on stool"]),
  );
  expect(adventure.actions(state).filter(({ verb }) => ["enter", "sit", "stand", "climb"].includes(verb))).toHaveLength(
    1,
  );
});

test("a list of exits leads by the first whose conditions hold, is drawn whole, and is written as a list", () => {
  const lift = world(`counters: { deck: 0 }
rooms:
  - { name: Lift, exits: { out: [{ to: Top, if: [{ counter: deck, equals: 2 }] }, { to: Middle, if: [{ counter: deck, atLeast: 1 }] }, Bottom] } }
  - { name: Top }
  - { name: Middle }
  - { name: Bottom }
rules: [{ when: { verb: jump }, do: [{ counter: deck, add: 1 }] }]
goal: { room: Top }`);
  const floors = [0, 1, 2].map((jumps) => type(lift, ...Array(jumps).fill("jump"), "out").state);
  expect(floors.map((state) => currentRoom(state).name)).toEqual(["Bottom", "Middle", "Top"]);
  expect(adventure.view(startAdventure(lift)).room.exits).toHaveLength(1);
  expect(analyseMap(lift).walkthrough).toEqual(["jump", "jump", "out"]);
  expect(mapToImage(lift).match(/data-from="Lift"/g)).toHaveLength(3);
  expect(orThrow(formatMap(lift, "yaml"))).toMatch(/out: \[ \{ to: Top.*Bottom \]/);
  expect(mapToImage(world(LAKE))).toContain(">boat<");
});

test.each([
  ["items: [{ name: boat, vehicle: true, container: true, contents: [boat] }]", /"boat" is inside itself/],
  [
    "items: [{ name: boat, vehicle: true, container: true }]\nrules: [{ when: turn, do: [{ item: boat, inside: boat }] }]",
    /inside itself/,
    3,
  ],
  ["items: [{ name: boat, enterable: true }]", /"boat" is no vehicle/, 1],
])("%j is an error with its line", (text, message, line = 2) => {
  expect(parseMap(`rooms: [{ name: A, exits: { up: [A, { to: A, by: boat }] } }]\n${text}`).left).toContainEqual(
    expect.objectContaining({ line, message: expect.stringMatching(message) }),
  );
});

test("in every position of random worlds, what the player is in stands in the room", () => {
  let seated = 0;
  for (let seed = 0; seed < cases(30, 3000); seed++) {
    for (const { state } of exhaust(seatWorld(seed), 300)?.nodes ?? []) {
      const { aboard } = adventure.view(state);
      if (aboard === undefined) continue;
      seated++;
      expect(currentRoom(state).contents, `seed ${seed}`).toContain(aboard);
    }
  }
  expect(seated).toBeGreaterThan(100);
});

test.each(["leave", "stand"])("a rule for %s and one for the walk that implies it can spend the same coin", (verb) => {
  const pay = (flag) => `if: [{ counter: coins, atLeast: 1 }], do: [{ counter: coins, add: -1 }, { set: ${flag} }]`;
  const map = world(`counters: { coins: 1 }
rooms: [{ name: A, contents: [chair], exits: { north: B } }, { name: B, exits: { south: A } }]
items: [{ name: chair, enterable: true, fixed: true }]
rules: [{ when: { verb: ${verb} }, ${pay("a")} }, { when: { move: north }, ${pay("b")} }]
goal: { if: [{ flag: a }, { flag: b }] }`);
  expect(adventure.status(type(map, "enter chair", "north").state)).toBe("won");
  expect(analyseMap(map).verdict).toBe("can-get-stuck");
});

const furnished = (rules, goal) =>
  world(`rooms: [{ name: A, contents: [chair, box] }]
items: [{ name: chair, enterable: true, fixed: true }, { name: box, openable: true, fixed: true }]
verbs: [{ name: open, patterns: [open] }]
rules: [${rules}]
goal: { if: [${goal}] }`);

test("the solver wins by standing on a chair, where standing alone gets the player out of it", () => {
  const leave = "{ when: { verb: leave }, say: Out. }";
  const stand = "{ when: { verb: stand }, if: [{ aboard: chair }], instead: true, do: [{ set: tall }] }";
  const map = furnished(`${leave}, ${stand}`, "{ flag: tall }");
  expect(adventure.status(type(map, "enter chair", "stand on chair").state)).toBe("won");
  expect(analyseMap(map).verdict).toBe("sound");
});

test.each([
  ["sit", "chair"],
  ["enter", "chair"],
  ["open", "box"],
])("the solver tries %s with the %s, though a rule answers the verb alone", (verb, thing) => {
  const map = furnished(`{ when: { verb: ${verb} }, say: Ah. }`, "{ open: box }");
  expect(Position.atStart(map, new Budget(1000)).legalActions()).toContainEqual({ type: "do", verb, thing });
});
