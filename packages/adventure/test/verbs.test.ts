import { readFileSync } from "node:fs";
import { adventure, commandFor, completions, execute, introduction, look, startAdventure } from "@kit/adventure";
import { analyseMap, hint } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { checkGame } from "@kit/core/testing";
import { defaultMessages, formatMap, parseMap } from "@kit/mapfile";
import { VERBS } from "@kit/mapfile/language";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { formWorld } from "./random-forms.js";
import { richWorld } from "./random-worlds.js";
import { dormitory, sample, shipped, talk, type, world } from "./worlds.js";

const GARDEN = `rooms:
  - name: Garden
    scenery: { "bed, soil": Freshly turned., gate: Rusted shut. }
    contents: [spade, spoon, hat, hook]
    exits: { in: Shed }
  - { name: Shed, article: your, scenery: { gate: It leans on the wall. }, exits: { out: Garden } }
items: [{ name: hook, fixed: true }, { name: Excalibur, article: "" }]
verbs:
  - { name: dig, patterns: [excavate THING with TARGET], refuse: The ground is too hard. }
  - { name: xyzzy, patterns: [xyzzy, say xyzzy], secret: true }
  - { name: put-on, patterns: [hang THING on TARGET] }
  - { name: juggle, patterns: [juggle THING] }
messages: { dropped: "{Thing} hits the ground." }
rules:
  - { when: { verb: dig, thing: bed, target: spade }, once: true, do: [{ give: Excalibur }] }
  - { when: { verb: xyzzy }, do: [{ go: Shed }] }
  - { when: { verb: put-on, thing: hat, target: hook }, say: It dangles. }
  - { when: { verb: [kick, pull], thing: gate }, say: It creaks. }
  - { when: { verb: use, thing: spade, target: gate }, say: Clang. }
  - { when: { verb: drop }, in: Shed, refuse: Not in here. }
goal: { if: [{ carrying: Excalibur }, { in: Shed }] }
`;
const garden = world(GARDEN);

test.each([
  ["dig", "The ground is too hard."],
  ["dig soil with spoon", "The ground is too hard."],
  ["dig bed with spade", "You now have Excalibur."],
  ["excavate soil with spade", "You now have Excalibur."],
  ["say xyzzy", "You are now in your Shed."],
  ["hang hat on hook", "It dangles."],
  ["put hat on hook", "It dangles."],
  ["hit gate", "It creaks."],
  ["use spade on gate", "Clang."],
  ["use spade", "You can't use the spade here."],
  ["juggle spoon", "You can't juggle the spoon."],
  ["x gate", "Rusted shut."],
  ["in. x gate", "You are now in your Shed.\nIt leans on the wall."],
  ["get gate", "You can't carry the gate."],
  ["drop hat", "The hat hits the ground."],
  ["in. drop hat", "You are now in your Shed.\nNot in here."],
])("with custom verbs, '%s' gets its reply", (line, output) => expect(type(garden, "get all", line).last).toBe(output));

test("scenery is never listed, and a secret verb is never offered", () => {
  const { state, last } = type(garden, "help");
  expect(look(state)).not.toMatch(/gate|bed/);
  expect([last.includes("juggle"), last.includes("xyzzy"), completions(state, "xy")]).toEqual([true, false, []]);
});

test("a world with custom verbs passes checkGame, survives a round trip, and is solved", () => {
  expect(checkGame(adventure, garden, { steps: cases(60, 300) })).toEqual([]);
  for (const format of ["yaml", "json"]) expect(world(orThrow(formatMap(garden, format)))).toEqual(garden);
  const { verdict, walkthrough } = analyseMap(garden);
  expect([verdict, adventure.status(type(garden, ...walkthrough).state)]).toEqual(["sound", "won"]);
});

test.each([
  ["verb: xyzzy }, do", "verb: xyzy }, do", /no verb "xyzy". Did you mean "xyzzy"/],
  ["juggle THING", "juggle THNIG", /THNIG is no slot/],
  ["juggle THING", "juggle TARGET", /TARGET but no THING/],
  ["[juggle THING]", "[xyzzy]", /No pattern can reach the verb "juggle": "xyzzy" has them first/],
  ["[juggle THING]", "[]", /No pattern can reach/],
  ["dropped:", "droped:", /no message "droped". Did you mean "dropped"/],
  ["{Thing}", "{item}", /has no \{item\}. It has \{thing\}/],
  ["gate: Rusted", "hat: Rusted", /name of an item/],
])("replacing '%s' with '%s' is an error with a line number", (right, wrong, message) => {
  expect(parseMap(GARDEN.replace(right, wrong)).left).toContainEqual(
    expect.objectContaining({ line: expect.any(Number), message: expect.stringMatching(message) }),
  );
});

test("a story in Spanish is won without a word of English", () => {
  const faro = shipped("faro.yaml");
  expect(parseMap(readFileSync(new URL("../../../examples/worlds/faro.yaml", import.meta.url))).right.warnings).toEqual(
    [],
  );
  const lines =
    "mira / ayuda / look / oeste / examina agua / examina tablas / coge / sardina / n / sube / habla con farera / da eso a ella / coge todo / i / deshaz / coge las cerillas y abre la puerta luego sube / enciende cerillas / enciende lámpara".split(
      " / ",
    );
  const said = lines.map((_, i) => talk(faro, ...lines.slice(0, i + 1)));
  const transcript = [introduction(faro), hint(said[0].timeline).message, ...said.map(({ output }) => output)].join(
    "\n",
  );
  expect(adventure.status(said.at(-1).state)).toBe("won");
  const wordsOf = (text) =>
    text
      .toLowerCase()
      .replace(/\{\w+\}/g, "")
      .match(/\p{L}{3,}/gu);
  const english = new Set(
    wordsOf(`${Object.values(defaultMessages())} ${Object.values(VERBS).map(({ patterns }) => patterns)}`),
  );
  expect(wordsOf(transcript).filter((word) => english.has(word) && word !== "has")).toEqual([]);
});

/** States met in random play, in our own worlds and in random ones. */
function* positions() {
  const dice = makeDice("positions");
  const maps = [garden, dormitory, shipped("faro.yaml"), ...["vault", "shed", "study", "park"].map(sample)];
  for (const map of [
    ...maps,
    ...Array.from({ length: 200 }, (_, seed) => (seed < 150 ? richWorld : formWorld)(seed)),
  ]) {
    let state = startAdventure(map);
    for (let turn = 0; turn < (maps.includes(map) ? 120 : 8) && adventure.actions(state).length > 0; turn++) {
      yield [state, dice];
      state = adventure.step(state, dice.pick(adventure.actions(state))).state;
    }
  }
}

test("the command for any legal action parses back to that action", () => {
  let count = 0;
  for (const [state] of positions()) {
    for (const action of adventure.actions(state)) {
      const command = commandFor(state, action);
      expect(execute(state, command).actions, command).toEqual([action]);
      count++;
    }
  }
  expect(count).toBeGreaterThan(5000);
});

test("a command that names something absent changes nothing", () => {
  const patterns = Object.values(VERBS).flatMap(({ patterns }) =>
    patterns.filter((pattern) => /THING|TARGET/.test(pattern)),
  );
  for (const [state, dice] of positions()) {
    const { contents, inventory, people } = adventure.view(state);
    const near = [...contents, ...inventory, ...people, { name: "door" }].map(({ name }) => name);
    for (let run = 0; run < cases(1, 10); run++) {
      const words = dice
        .pick(patterns)
        .split(" ")
        .map((word) => dice.pick(word.split("|")));
      const absent = dice.pick(words.filter((word) => /THING|TARGET/.test(word)));
      const line = words
        .map((word) => (word === absent ? "unicorn" : /^[A-Z]/.test(word) ? dice.pick(near) : word))
        .join(" ");
      expect(execute(state, line).actions, line).toEqual([]);
    }
  }
});

test('"light" burns a thing only where it could not be switched on or used', () => {
  const map = world(`inventory: [candle, lamp, flare]
rooms: [{ name: A }]
items: [{ name: lamp, switchable: true }]
rules: [{ when: { use: flare }, say: Used. }, { when: { verb: burn }, say: Burnt. }]`);
  const replies = ["light candle", "light lamp", "light flare", "switch on candle"].map((line) => type(map, line).last);
  expect(replies.map((reply) => reply === "Burnt.")).toEqual([true, false, false, false]);
});
