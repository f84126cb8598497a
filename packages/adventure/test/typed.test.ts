// Commands that name a source, an exception, a room or something packed away do what was meant.
import { readFileSync } from "node:fs";
import { adventure, execute, startAdventure } from "@kit/adventure";
import { loadTimeline, orThrow, saveTimeline, seek } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { dormitory, sample, talk, world } from "./worlds.js";

const worlds = {
  ...Object.fromEntries(["coins", "tom", "crate", "collar", "tin", "gull"].map((name) => [name, sample(name)])),
  lift: { ...dormitory, start: "Lift" },
  lobby: { ...dormitory, start: "Lobby" },
  landing: { ...dormitory, start: "Top Corridor" },
  pantry: world(`inventory: [bag]
rooms:
  - name: Pantry
    description: A ham hangs from a hook.
    contents: [shelf, tin, chest, basket, ham, red gem]
    exits: { north: { to: Cold Store, key: store key }, south: Yard }
  - { name: Cold Store }
  - { name: Yard, exits: { north: Pantry } }
items:
  - { name: shelf, supporter: true, fixed: true, contents: [blue gem, green gem, jar] }
  - { name: tin, container: true, openable: true, fixed: true, contents: [tea] }
  - { name: chest, container: true, openable: true, fixed: true, key: chest key }
  - { name: basket, container: true, contents: [egg] }
  - { name: bag, container: true, contents: [store key, chest key, scarf, apple] }
  - { name: scarf, wearable: true }
people: [{ name: Cook, room: Pantry }]
rules: [{ when: { give: apple, to: Cook }, say: Crunch. }]`),
  diver: world(`inventory: [net]
wearing: [helmet, ring, garland]
rooms: [{ name: Reef, scenery: { parrotfish: Gaudy. } }]
items:
  - { name: net, container: true }
  - { name: helmet, wearable: true }
  - { name: ring, wearable: true }
  - { name: garland, wearable: true, edible: true }
people: [{ name: Mermaid, room: Reef }]
rules:
  - { when: { drop: ring }, say: Plink. }
  - { when: { verb: give }, say: Thanks. }
  - { when: { verb: talk, thing: parrotfish, target: the reef }, say: Blub. }
  - { when: { verb: take-off, thing: helmet }, do: [{ end: lost }], say: You drown. }
  - { when: { verb: take-off, thing: ring }, instead: true, say: It bites. }
  - { when: { verb: take-off, thing: garland }, refuse: It is tangled. }`),
};
const after = (name, lines) => talk(worlds[name], ...lines.split(" / "));

test.each([
  ["coins", "take coin from shelf", ["coin"]],
  ["tom", "take ball except red", ["blue ball"]],
  ["tom", "take balls but the blue ball", ["red ball"]],
  ["tom", "take all balls except red", ["blue ball"]],
  ["tom", "take all from the floor", ["cake", "red ball", "blue ball"]],
  ["crate", "get all", ["crate"]],
  ["crate", "get all from crate", ["marble"]],
  ["pantry", "take gem from shelf / green", ["bag", "green gem"]],
  ["pantry", "take gems from shelf", ["bag", "blue gem", "green gem"]],
  ["pantry", "take gem except red / blue", ["bag", "blue gem"]],
  ["pantry", "take all from shelf except gems", ["bag", "jar"]],
  ["pantry", "take ham from hook", ["bag", "ham"]],
  ["pantry", "take all", ["bag", "basket", "ham", "red gem", "blue gem", "green gem", "jar"]],
])("in %s, '%s' takes the expected items", (name, lines, carried) => {
  const { state, carried: found } = after(name, lines);
  expect(found).toEqual(carried);
  expect(adventure.status(state)).not.toBe("lost");
});

test.each([
  ["tom", "take all from Tom", "There is nothing there to take."],
  ["tom", "take all from table", "There is nothing there to take."],
  ["tom", "take cake from Tom", "The cake is not there."],
  ["tom", "take cake from table", "The cake is not there."],
  ["pantry", "take all from hook", "There is nothing there to take."],
  ["pantry", "take jar from floor", "The jar is not there."],
  ["pantry", "take tea from tin", "The tin is closed."],
  ["pantry", "take all from chest", "The chest is locked."],
  ["collar", "drop collar", "It is welded shut."],
  ["collar", "put collar in bag", "It is welded shut."],
  ["diver", "eat garland", "It is tangled."],
  ["diver", "give garland to mermaid", "It is tangled."],
  ["gull", "set safe to 317", "You can't set the safe to 317."],
  ["gull", "set / safe", "You can't set the safe to 317."],
  ["pantry", "leave", "Say which way you want to go."],
  ["pantry", "out", "You can't move in that direction."],
  ["lift", "leave music", "Say which way you want to go."],
  ["pantry", "go to cold store", "The way north is locked."],
])("in %s, '%s' gets an explanation and plays no action", (name, lines, output) =>
  expect(after(name, lines)).toMatchObject({ output, actions: [] }),
);

test.each([
  ["tin", "eat mint", "(first taking the mint from the tin)\nYou eat the mint."],
  ["tin", "drop mint", "(first taking the mint from the tin)\nYou have dropped the mint."],
  ["pantry", "wear scarf", "(first taking the scarf from the bag)\nYou put on the scarf."],
  ["pantry", "give apple to cook", "(first taking the apple from the bag)\nYou give the apple to Cook.\nCrunch."],
  ["pantry", "unlock chest", "(first taking the chest key from the bag)\nYou unlock the chest."],
  ...["unlock north", "unlock cold store", "open store", "use store key", "use store key on store"].map((line) => [
    "pantry",
    line,
    "(first taking the store key from the bag)\nYou unlock the way north with the store key.",
  ]),
  ["gull", "get herring / give herring to gull", "You give the herring to the gull.\nGULP."],
  ["gull", "get herring / use herring on gull", "You give the herring to the gull.\nGULP."],
  ["diver", "ask parrotfish about the reef", "Blub."],
  ["diver", "drop ring", "It bites."],
  ["diver", "put helmet in net", "You put the helmet in the net.\nYou drown.\nYou have lost."],
])("in %s, '%s' gives the expected reply", (name, lines, output) => expect(after(name, lines).output).toBe(output));

test.each([
  ...["leave", "get out", "out", "go outside", "leave lift", "get out of the lift"].map((line) => [
    "lift",
    line,
    "Middle Landing",
  ]),
  ["landing", "go to the lounge", "Collapsed Lounge"],
])("%s: %s leads to the %s", (name, line, room) => expect(after(name, line).room).toBe(room));

test("'unlock office' in the Lobby unlocks the exit that leads to the office", () => {
  const map = { ...worlds.lobby, inventory: ["brass key"] };
  expect(execute(startAdventure(map), "unlock office").events).toMatchObject([{ type: "unlocked" }]);
});

test("a refusal never shows a verb's id, nor a secret pattern that was not typed", () => {
  const map = world(`rooms: [{ name: Hall, contents: [safe, pin] }]
verbs: [{ name: crack-it, patterns: [xyzzy THING, tickle|stroke THING with TARGET], secret: true }]`);
  expect(talk(map, "stroke the safe with pin").output).toBe("You can't stroke the safe with pin.");
  const step = adventure.step(startAdventure(map), { type: "do", verb: "crack-it", thing: "safe", target: "pin" });
  expect(step.refusal.message).toBe("You can't tickle the safe with the pin.");
});

test("the legal actions include each copy of an item, and gifts to things", () => {
  const actionsAfter = (name, lines) => adventure.actions(after(name, lines).state);
  expect(actionsAfter("coins", "look")).toContainEqual({ type: "pickup", item: "coin", from: "shelf" });
  expect(actionsAfter("gull", "get herring")).toContainEqual({ type: "give", item: "herring", person: "gull" });
  expect(actionsAfter("collar", "look")).not.toContainEqual({ type: "drop", item: "collar" });
  for (const map of Object.values(worlds)) expect(checkGame(adventure, map, { steps: 10 })).toEqual([]);
});

const oldSave = readFileSync(new URL("../../../test/fixtures/v2/adventure.json", import.meta.url), "utf8");

test("an old save that the current rules would change keeps its rules version, even when saved again", () => {
  const timeline = orThrow(loadTimeline(adventure, oldSave));
  const again = orThrow(loadTimeline(adventure, saveTimeline(timeline)));
  expect([again.setup.rulesVersion, again.state]).toEqual([1, timeline.state]);
  expect(adventure.status(seek(again, again.length).state)).toBe("won");
});

test("an old save that the current rules do not change continues under the current rules", () => {
  const early = { ...JSON.parse(oldSave), cursor: 1, actions: [{ type: "pickup", item: "eel" }] };
  const { state, setup } = orThrow(loadTimeline(adventure, JSON.stringify(early)));
  expect([setup, execute(state, "drop bracelet").output]).toEqual([early.setup, "The clasp is stuck."]);
});
