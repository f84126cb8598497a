// Typed words do what a player means by them.
import { readFileSync } from "node:fs";
import { adventure, execute, startAdventure } from "@kit/adventure";
import { analyseMap, findUnused } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { parseMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { dormitory, sample, shipped, talk, world } from "./worlds.js";

const study = sample("typed/study");
const edited = (from, to) =>
  world(readFileSync(new URL("cases/typed/study.yaml", import.meta.url), "utf8").replace(from, to));

test.each([
  ["pick up", "What do you want to get?"],
  ["put down", "What do you want to drop?"],
  ["pick up / quill", /^You now have the quill/],
  ["look down", "The way down leads to the Cellar."],
  ["look up", "Nothing lies that way."],
  ["look north", "The way north is locked."],
  ["tkae quill / oops take", /^You now have the quill/],
  ["go dwon / oops down", /^You are now in the Cellar/],
  ["tkae quill / look / oops take", "There is nothing to correct."],
  ["say swordfish to Ann", /^She lets you by/],
  ["Ann, swordfish", /^She lets you by/],
  ["say herring to Ann", "Ann has nothing to say about that."],
  ["unlock oak door with brass key", "You unlock the way north with the brass key."],
  ["use brass key on oak door", "You unlock the way north with the brass key."],
  ["unlock oak door", "You unlock the way north with the brass key."],
  ["unlock painted door", "You unlock the way east with the small key."],
  ["open painted door", "You unlock the way east with the small key."],
  ["open bureau", "You unlock the bureau.\nYou open the bureau.\nIn the bureau: will."],
  ["drop small key / open bureau", "The bureau is locked."],
  ["unlock east / use small key", "You unlock the bureau."],
  ["get quill", "You now have the quill.\nPorter comes in."],
  ["x bust", "There is no bust here."],
  ["open bust", "There is no bust here."],
  ["push bust", "There is no bust here."],
  ["get bust", "That item is not in this room."],
])("in the study, '%s' gives the expected reply", (lines, output) => {
  expect(talk(study, ...lines.split(" / ")).output).toEqual(output.source ? expect.stringMatching(output) : output);
});

test("unlocking a door that could be several exits asks which one is meant", () => {
  const twoLocks = edited("down: Cellar", "down: { to: Cellar, key: brass key }");
  expect(talk(twoLocks, "unlock painted door").output).toBe("Which do you mean: east or down?");
  expect(talk(twoLocks, "unlock painted door", "down").output).toMatch(/^You unlock the way down/);
});

test("a talk rule takes priority over a say rule, and a refusing rule over automatic unlocking", () => {
  const ruled = edited(
    "rules:",
    "rules:\n  - { when: { talk: Ann, about: swordfish }, say: Fish? }\n  - { when: { verb: open }, refuse: Later. }",
  );
  expect(talk(ruled, "say swordfish to Ann").output).toBe("Fish?");
  expect(talk(ruled, "open bureau").output).toBe("Later.");
});

test("a person's departure is announced, unless the rule's own text names the person", () => {
  const leaving = (say) => edited("{ person: Porter, to: Study }]", `{ dismiss: Ann }], say: ${say}`);
  expect(talk(leaving("A bell rings."), "get quill").output).toMatch(/A bell rings.\nAnn leaves.$/);
  expect(talk(leaving("Ann storms out."), "get quill").output).toMatch(/Ann storms out.$/);
  expect(talk(study, "get quill").events).toEqual([{ type: "picked-up", item: "quill" }]);
});

test("looking where there is no exit uses the story's own no-exit message", () => {
  expect(talk(edited("maxScore: 5", "messages: { no-exit: Nein. }"), "look up").output).toBe("Nein.");
});

test("the check warns of stray braces, an absent person and a low maxScore", () => {
  const { warnings } = orThrow(parseMap(readFileSync(new URL("cases/typed/study.yaml", import.meta.url))));
  expect([...warnings, ...findUnused(study)].map(({ code, path }) => `${code} ${path}`)).toEqual([
    "key-off-door rooms[0].exits.north",
    "absent-person people[2]",
    "unknown-counter rules[2]",
    "low-max-score maxScore",
  ]);
});

test("a door that bars the way in the dark can be opened", () => {
  const tunnel = { ...sample("typed/dark-gate"), goal: { room: "Meadow" } };
  expect(talk(tunnel, "w", "open hatch", "w").room).toBe("Meadow");
  expect(adventure.actions(startAdventure(tunnel))).toEqual([{ type: "do", verb: "open", thing: "hatch" }]);
  expect(analyseMap(tunnel)).toMatchObject({ verdict: "sound", walkthrough: ["open hatch", "west"] });
  expect(checkGame(adventure, tunnel)).toEqual([]);
});

test("a rule that fires on any action in the dark does not let a door be opened", () => {
  const fumbling = {
    ...sample("typed/dark-gate"),
    rules: [{ when: "any", if: [{ dark: true }], say: "You blunder." }],
  };
  expect(talk(fumbling, "open hatch").output).toBe("It is too dark to see.\nYou blunder.");
});

test.each([
  ["get no. 2", ["No. 2 pencil"]],
  ["get no. 2. get mrs. bell's", ["No. 2 pencil", "jar of Mrs. Bell's jam"]],
])("a full stop inside an item's name does not split '%s'", (line, carried) => {
  expect(talk(sample("typed/names"), line)).toMatchObject({ carried, refusal: null });
});

test("examining a word from a scenery description says that it is not important", () => {
  const hall = world("rooms: [{ name: Hall, scenery: { clock: A moth sits on its dial. } }]");
  expect(talk(hall, "x moth").output).toBe("That is there, but it is not important.");
});

test.each([
  ["Laundry", "sock"],
  ["Warden's Office", "drawers"],
  ["Lobby", "keyhole"],
])("in Ashgrove Hall's %s, the %s has a description", (start, thing) => {
  expect(talk({ ...dormitory, start }, `x ${thing}`).output).not.toMatch(/There is no|not important|nothing special/);
});

test.each(["cloak", "dormitory", "faro", "saltmarrow"])("in %s, nouns in descriptions are recognised", (name) => {
  const map = shipped(`${name}.yaml`);
  const things = [...map.items, ...(map.people ?? [])];
  const elsewhere = new Set(
    [
      ...things.map(({ name }) => name),
      ...map.rooms.flatMap(({ contents, scenery = {} }) => [...contents, ...Object.keys(scenery)]),
    ].flatMap((names) => names.toLowerCase().split(", ")),
  );
  let tried = 0;
  for (const room of map.rooms.filter(({ dark }) => !dark)) {
    const state = startAdventure({ ...map, start: room.id });
    const here = things.filter((thing) => room.contents.includes(thing.id) || thing.room === room.id);
    const prose = [
      room.description,
      ...Object.values(room.scenery ?? {}),
      ...here.map(({ description }) => description),
    ];
    const nouns =
      prose
        .join(". ")
        .toLowerCase()
        .match(/(?<=\b(?:the|an?|one|el|la|una?) )\p{L}+/gu) ?? [];
    const verb = name === "faro" ? "examinar" : "x";
    const unknown = nouns.filter((noun) => execute(state, `${verb} ${noun}`).refusal?.code === "not-here");
    expect(unknown.filter((noun) => !elsewhere.has(noun))).toEqual([]);
    tried += nouns.length;
  }
  expect(tried).toBeGreaterThan(0);
});

test("no-break spaces and the isolates of right-to-left text reach the player", () => {
  const text = "Il dit\u00a0:\u00a0non, \u2067שלום\u2069\u00a0!";
  expect(talk(world(`rooms:\n\u00a0\u00a0- name:\u00a0A\n    description: ${text}`), "look").output).toContain(text);
});
