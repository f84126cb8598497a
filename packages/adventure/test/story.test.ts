import { adventure, currentRoom, inventory } from "@kit/adventure";
import { orThrow } from "@kit/core";
import { formatMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { dormitory, type, world } from "./worlds.js";

const CHAPTERS = [
  "get all. s. e. get paper. use card. e. ask priya about leaving. w. n. get towel. use it",
  "go to top corridor. s. drop mattress into the hole. jump down",
  "e. get inhaler and biscuits. w. n. n. give inhaler to tomas. s. e. get crowbar. w. w",
  "use crowbar. use crowbar. d. use towel. u. n. give biscuits to odile. ask her about leaving",
  "s. d. e. use brass key. n. get iron key. s. d. e. turn wheel. w. unlock north. n",
  "talk to finch about leaving. go to lobby. s. s",
];
const after = (chapters, ...lines) => type(dormitory, ...CHAPTERS.slice(0, chapters), ...lines);

test("the story is won by typed commands, with every point", () => {
  const { state, last } = after(CHAPTERS.length);
  expect(adventure.status(state)).toBe("won");
  expect(last).toMatch(/You have won! Your score is 100 of 100.$/);
  expect(dormitory.rooms.length).toBeGreaterThanOrEqual(20);
});

test.each([
  ["the headline needs the paper picked up", 0, "s. e. read paper", /^(?![\s\S]*headline)/],
  ["the headline is read on picking it up", 0, "s. e. get newspaper", /PERFECTLY SAFE/],
  ["the latch needs the card", 0, "s. e. unlock east", /don't have anything that unlocks/],
  ["the card in hand is not enough", 0, "get card. s. e. e", /spring latch/],
  ["the tap cannot be carried", 0, "s. e. n. get basin", /can't carry the tap/],
  ["the towel gets wet only at the tap", 0, "s. e. n. get towel. s. use towel", /can't use the towel here/],
  ["the stairs are blocked", 0, "s. w. d", /beam fills the stairwell/],
  ["the fire door is blocked", 0, "s. w. w", /fire escape/],
  ["the hole kills without the mattress", 0, "s. s. d", /You have lost/],
  ["carrying the mattress down is no good", 0, "get bed. s. s. d", /You have lost/],
  ["Tomas cannot talk without it", 2, "n. n. ask tomas about the key", /nothing to say/],
  ["the lift needs the crowbar", 3, "n", /clamped shut/],
  [
    "Odile waits for the fire",
    3,
    "use bar. use bar. n. ask odile about leaving. s",
    /Put the fire out(?![\s\S]*Odile (are|is) with)/,
  ],
  ["the fire needs the wet towel", 3, "d. e", /flames drive you back/],
  ["the office needs its own key", 4, "s. d. e. use card", /can't use the credit card here/],
  ["matches and gas lose", 4, "go to kitchen. get matches. go to lower landing. e. d. use matches", /You have lost/],
  ["the goal needs everyone", 5, "go to lobby. s. s", /^(?![\s\S]*You have won)[\s\S]*Odile puts/],
])("in Ashgrove Hall, %s", (_, chapters, line, output) => expect(after(chapters, line).last).toMatch(output));

test("a mattress dropped down the hole lands below, and people accept only the gifts that they want", () => {
  expect(currentRoom(after(2).state).contents).toContain("mattress");
  const refused = after(2, "e. get all. w. n. n. give biscuits to tomas");
  expect(refused.last).toMatch(/Tomas doesn't want the biscuits.$/);
  expect(inventory(refused.state)).not.toContain("brass key");
  expect(inventory(after(3).state)).toContain("brass key");
});

test.each(["yaml", "json"])("the story survives a round trip through %s", (format) => {
  expect(world(orThrow(formatMap(dormitory, format)))).toEqual(dormitory);
});

test.each([
  [0, "s. e. n. get towel. turn on tap", /wet towel/],
  [0, "get card. s. e. open door with card. e. ask her to leave", /Lead on/],
  [0, "get card. s. e. use card. e. tell priya to follow me", /Lead on/],
  [2, "e. get inhaler. w. n. n. use inhaler on tomas", /two long puffs/],
  [4, "s. d. e. d. e. turn off the gas", /haul the wheel/],
  [5, "ask Mr. Finch about leaving", /takes his thumb off/],
])("after %i chapters, the alternative wording '%s' is understood", (chapters, line, output) =>
  expect(after(chapters, line).last).toMatch(output),
);

test.each([
  [0, "x window", /Bent shut/],
  [0, "s. s. x hole", /four-metre drop/],
  [0, "s. w. x beam", /oak/],
  [0, "get bed. s. s. throw mattress into hole. jump into hole", /now in the Kitchen/],
  [0, "s. s. jump into hole", /You have lost/],
  [0, "get card. s. e. use card. e. priya, follow me", /Lead on/],
  [0, "drag the mattress", /now have the mattress/],
  [0, "get card. s. e. slip the latch with the card", /unlock the way east/],
  [0, "get card. s. e. slide the card into the door", /unlock the way east/],
  [0, "s. e. examine door", /spring latch/],
  [0, "s. s. look down the hole", /four-metre drop/],
  [0, "get card. s. e. use card. e. ask priya where odile is", /coming home/],
  [4, "s. d. e. go down the steps", /now in the Basement Passage/],
  [4, "s. d. e. leave the building", /now in the Front Steps/],
  [4, "s. d. e. d. smell gas", /needs shutting off/],
  [2, "n. w. pull brick", /need a lever/],
  [3, "x brick", /wedged tight/],
  [3, "pull brick", /stairs up are clear/],
  [3, "use crowbar on lift doors", /^(?![\s\S]*brick)[\s\S]*groan apart/],
  [3, "d. x fire", /smother/],
  [3, "d. throw towel on fire", /only steam/],
  [3, "d. put out the fire with the towel", /only steam/],
  [4, "s. d. e. d. e. shut off the gas main", /haul the wheel/],
])("after %i chapters, '%s', which the prose suggests, is understood", (chapters, line, output) =>
  expect(after(chapters, line).last).toMatch(output),
);
