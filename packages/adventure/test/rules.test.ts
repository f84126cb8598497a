import { readFileSync } from "node:fs";
import {
  adventure,
  applyItem,
  createRoom,
  currentRoom,
  displayRoom,
  drop,
  inventory,
  look,
  move,
  narrate,
  pickup,
  startAdventure,
  unlock,
} from "@kit/adventure";
import { deepFreeze, makeDice } from "@kit/core/internal";
import { checkGame } from "@kit/core/testing";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { hasCorpus, realMaps } from "../../../test/corpus.js";
import { dormitory, house, type, world } from "./worlds.js";

const start = deepFreeze(startAdventure(house));
const alone = (...items) =>
  startAdventure({ start: "A", rooms: [createRoom(["A", null, null, null, null, null, null, ...items])] });

test("move, pickup and drop are narrated with the exact expected messages", () => {
  const carrying = pickup(start, "  UMBRELLA ");
  const steps = [
    move(start, "north"),
    move(start, "up"),
    carrying,
    pickup(start, "x"),
    drop(carrying.state, "umbrella"),
    drop(start, "umbrella"),
  ];
  expect(steps.map(narrate)).toEqual([
    "You are now in the Hallway.",
    "You can't move in that direction.",
    "You now have the umbrella.",
    "That item is not in this room.",
    "You have dropped the umbrella.",
    "You don't have that item.",
  ]);
});

test("displayRoom lists exits in order, and formats contents as a Python list", () => {
  expect(displayRoom(start, "Kitchen")).toBe(`Room name:  Kitchen
   Room to the south:  Hallway
   Room below:         Cellar
   Room contents:      ['kettle', 'teacup', 'spoon']`);
  expect(displayRoom(alone("bird's nest", `6" o'nail`, "a\\b\x1b"))).toContain(
    `["bird's nest", '6" o\\'nail', 'a\\\\b\\x1b']`,
  );
  expect(displayRoom(alone())).toMatch(/\[\]$/);
  expect(() => displayRoom(start, "Nowhere")).toThrow(RangeError);
});

test("of two items with the same name, get takes the first, and a dropped item is listed last", () => {
  const { state } = type(alone("Coin", "cup", "coin"), "get coin", "drop coin");
  expect(currentRoom(state).contents).toEqual(["cup", "coin", "Coin"]);
});

test("a room of 150 items keeps the same order as an array through random pickups and drops", () => {
  const dice = makeDice(1);
  const room = Array.from({ length: 150 }, () => `item ${dice.below(70)}`);
  const carried = [];
  let state = alone(...room);
  for (let i = 0; i < 1500; i++) {
    const item = `item ${dice.below(70)}`;
    const [act, from, to] = dice.below(2) ? [pickup, room, carried] : [drop, carried, room];
    if (from.includes(item)) to.push(...from.splice(from.indexOf(item), 1));
    state = act(state, item).state;
  }
  expect([currentRoom(state).contents, inventory(JSON.parse(JSON.stringify(state)))]).toEqual([room, carried]);
});

test("names such as __proto__ work like any other, and control characters in them are replaced", () => {
  const map = world("__proto__,constructor,,,,,,toString,<b>&\x1b[2J\nconstructor,,,__proto__,,,");
  expect(type(map, "get tostring", "n", "drop toString").last).toBe("You have dropped the toString.");
  expect(look(startAdventure(map))).toContain("<b>&\ufffd[2J");
  expect(move(start, "constructor").refusal.code).toBe("no-exit");
  expect(checkGame(adventure, map)).toEqual([]);
});

const locks = world(`rooms:
  - name: Hall
    contents: [key, coin]
    exits: { north: { to: Vault, key: key }, east: { to: Den, key: key, door: d }, west: { to: Den, key: coin, consumesKey: true } }
  - { name: Den, exits: { west: { to: Hall, door: d } } }
  - { name: Vault }
goal: { room: Vault }`);

test("a locked exit blocks the way until it is unlocked, and a door unlocks for both sides", () => {
  const { state } = type(locks, "get all");
  expect(move(state, "north").refusal.code).toBe("locked");
  expect(unlock(startAdventure(locks), "north").refusal.code).toBe("not-carried");
  expect(narrate(applyItem(state, "key"))).toBe("Which way do you want to unlock: north or east?");
  expect(inventory(applyItem(state, "coin").state)).toEqual(["key"]);
  expect(type(state, "use coin", "w", "w").last).toBe("The way west is locked.");
  expect(type(state, "unlock east", "e", "w").last).toBe("You are now in the Hall.");
  const won = type(state, "unlock east", "use key", "n");
  expect([adventure.status(won.state), won.last]).toEqual(["won", "You are now in the Vault.\nYou have won!"]);
});

test("starting in the goal does not win, but coming back does", () => {
  const map = { ...house, goal: { room: house.start } };
  expect(["get umbrella", "n. s"].map((line) => adventure.status(type(map, line).state))).toEqual(["playing", "won"]);
});

test("a view names no room that has not been seen", () => {
  expect(JSON.stringify(adventure.view(start))).not.toContain("Hallway");
});

test.each([
  ["house", house],
  ["locks", locks],
  ["dormitory", dormitory],
])("the %s map passes checkGame", (_, map) => {
  expect(checkGame(adventure, map, { seed: 1, steps: cases(50, 400) })).toEqual([]);
});

test.skipIf(!hasCorpus)("every map in the corpus passes checkGame", () => {
  for (const file of realMaps())
    expect(checkGame(adventure, parseAnyMap(readFileSync(file)).right.map, { steps: cases(8, 40) }), file).toEqual([]);
});

test("unlocking is a use of the key, which a rule can refuse or add to", () => {
  const ruled = (rule) => type({ ...locks, rules: [{ when: { use: "coin" }, ...rule }] }, "get coin").state;
  expect(narrate(unlock(ruled({ refuse: "Halt." }), "west"))).toBe("Halt.");
  expect(applyItem(ruled({ say: "Clink." }), "coin").events.map(({ type }) => type)).toEqual(["unlocked", "said"]);
});

test("entering the goal room does not win if a rule moves the player out again", () => {
  const map = { ...house, goal: { room: "Hallway" }, rules: [{ in: "Hallway", do: [{ go: house.start }] }] };
  expect(["n", "n. n"].map((line) => adventure.status(type(map, line).state))).toEqual(["playing", "won"]);
});
