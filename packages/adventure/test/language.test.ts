// Scenery items, details, exits that come and go, and verbs that take a number or a text.
import {
  adventure,
  commandFor,
  completions,
  displayRoom,
  introduction,
  loadMap,
  look,
  startAdventure,
  viewToImage,
} from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { loadTimeline, orThrow, saveTimeline } from "@kit/core";
import { formatMap } from "@kit/mapfile";
import { expect, test } from "vitest";
import { talk, type, world } from "./worlds.js";

const study = world(`title: The Study
author: The Guild
maxScore: 5
rooms:
  - name: Study
    description: Books.
    contents: [desk, gull, safe]
    exits: { down: { to: Cellar, door: trapdoor, if: [{ flag: found }] }, north: { to: Hall, unless: [{ flag: found }] } }
  - { name: Hall, description: Bare., exits: { south: Study } }
  - { name: Cellar }
items:
  - { name: desk, scenery: true, supporter: true, contents: [pen] }
  - { name: gull, scenery: true, description: Hungry. }
  - { name: safe, fixed: true, description: Iron., details: [{ if: [{ gone: gull }], say: It has feathers on it. }] }
  - { name: trapdoor, openable: true }
  - { name: feather }
people:
  - { name: Ann, room: Study, details: [{ if: [{ not: { flag: found } }], say: She knows something. }] }
verbs:
  - { name: dial, patterns: [set THING to NUMBER] }
rules:
  - { when: { verb: attack, thing: gull }, do: [{ remove: gull }, { drop: feather }], say: It flies., score: 9 }
  - { when: { verb: dial, thing: safe, text: 007 }, do: [{ set: found }], say: Click., score: 5 }
  - { when: { verb: dial, thing: safe }, say: "{text} does nothing." }
  - { when: { verb: say, text: "Open, Sesame" }, refuse: 'Ann echoes "{text}".' }
goal: { room: Cellar }`);
const start = startAdventure(study);
const commandsIn = (state, options) => adventure.actions(state).map((action) => commandFor(state, action, options));

test("the introduction shows the author, and the score is capped at maxScore", () => {
  expect(introduction(study)).toBe("The Study\nby The Guild");
  expect(type(study, "set safe to 007. score").last).toMatch(/5 of 5/);
  expect(adventure.view(start)).toMatchObject({ author: "The Guild", maxScore: 5 });
});

test("scenery is never listed or taken, and a rule can remove it", () => {
  expect(look(start)).toBe(
    "You are currently in the Study.\nBooks.\nContents of the room:\n   safe\nOn the desk: pen.\nAnn is here.\nExits: north.",
  );
  expect(adventure.view(start).scenery.map(({ id }) => id)).toEqual(["desk", "gull"]);
  expect(type(study, "get gull", "get all", "x gull").output).toBe(
    "You can't carry the gull.\nYou now have the pen.\nHungry.",
  );
  expect(type(study, "hit gull", "x gull").last).toBe("There is no gull here.");
});

test("an empty room omits its contents list only if it has a description", () => {
  expect(type(study, "n", "look").last).toBe("You are currently in the Hall.\nBare.\nExits: south (Study).");
  expect(look(startAdventure(world("rooms: [{ name: A }]")))).toMatch(/Contents of the room:\n {3}None/);
});

test("conditional details are added to descriptions, and the drop effect puts an item in the player's room", () => {
  expect(type(study, "x safe", "x ann").output).toBe("Iron.\nShe knows something.");
  expect(type(study, "hit gull. set safe to 007", "x safe. x ann. get feather").last).toBe(
    "Iron. It has feathers on it.\nYou see nothing special about Ann.\nYou now have the feather.",
  );
});

test("removing a container makes its contents count as gone", () => {
  const map = world(`rooms: [{ name: A, contents: [pot] }]
items: [{ name: pot, container: true, contents: [fish] }]
rules: [{ when: { verb: throw, thing: pot }, do: [{ remove: pot }] }]
goal: { if: [{ gone: fish }] }`);
  expect(analyseMap(map)).toMatchObject({ walkthrough: ["get pot", "throw pot"] });
});

test("an exit whose condition fails is hidden and impassable, and so is its door", () => {
  const hidden = [
    look(start),
    displayRoom(start),
    type(study, "exits. map").last,
    ...completions(start, "go d"),
    ...commandsIn(start),
  ];
  expect(hidden.join()).not.toMatch(/down|below|trapdoor/);
  expect(type(study, "down", "open trapdoor", "go to cellar").output).not.toMatch(/closed|You open|now in/);

  const { state } = type(study, "set safe to 007");
  expect(adventure.view(state).room.exits).toMatchObject([{ direction: "down", closed: true }]);
  expect(viewToImage(adventure.view(state))).not.toBe(viewToImage(adventure.view(start)));
  expect(type(state, "north", "open trapdoor. down").output).toMatch(/^You can't move.*You have won/s);
});

test("the two sides of a door share its lock, and not their conditions", () => {
  const map = world(`rooms:
  - { name: A, contents: [key], exits: { up: { to: B, door: d, key: key, if: [{ carrying: key }] } } }
  - { name: B, exits: { down: { to: A, door: d } } }`);
  expect(map.rooms[1].exits.down).toEqual({ to: "A", door: "d", key: "key" });
});

test("a rule matches what is typed for a NUMBER or a TEXT, and may show it", () => {
  expect(type(study, "set safe to 12", "set safe to 7", 'SAY "open, SESAME"', "say hello").output).toBe(
    '12 does nothing.\n7 does nothing.\nAnn echoes "open, sesame".\n' +
      type(world("rooms: [{ name: A }]"), "say hello").last,
  );
  expect(type(study, "set pen to 3").last).toBe("You can't set the pen to 3.");
  expect(type(study, "set safe to blue").state).toEqual(start);
  expect(talk(study, "set safe to", "007").actions).toEqual([{ type: "do", verb: "dial", thing: "safe", text: "007" }]);
});

const guarded = (password) =>
  world(`rooms: [{ name: Gate, contents: [lamp], scenery: { door: Brass. } }]
rules:
  - { when: { verb: say, text: ${JSON.stringify(password)} }, do: [{ end: won }] }
  - { when: { verb: say }, say: "Not {text}." }`);

test.each(["back to work", "hello to the door", "salt and pepper", "north, then south", "look!", "'quoted'"])(
  "the password %j can be typed as the walkthrough gives it",
  (password) => {
    const { walkthrough } = analyseMap(guarded(password));
    expect(type(guarded(password), ...walkthrough).state.status).toBe("won");
  },
);

test.each(['say "Tempus Fugit."', "say tempus fugit to door", "get lamp. say “tempus fugit!”"])(
  "'%s' matches the password rule",
  (line) => expect(type(guarded("tempus fugit"), line).state.status).toBe("won"),
);

test("a wrong password keeps its 'and' or quoted full stop, unless a command follows", () => {
  const lines = ["say time and tide", 'say "No. Never"', "say one and get lamp"];
  expect(type(guarded("salt and pepper"), ...lines).output).toBe(
    "Not time and tide.\nNot no. never.\nNot one.\nYou now have the lamp.",
  );
});

test("when a catch-all rule hides the win, the reason names the flag that is never set", () => {
  const map =
    world(`rooms: [{ name: Shop, exits: { down: { to: Vault, if: [{ flag: open }] } } }, { name: Vault, contents: [will], exits: { up: Shop } }]
rules:
  - { when: { verb: say }, say: No. }
  - { when: { verb: say, text: please }, do: [{ set: open }] }
  - { when: { pickup: will }, do: [{ end: won }] }`);
  expect(analyseMap(map).reason).toMatch(/needs reaching "Vault", which needs the flag "open" set/);
});

test("a rule that removes room scenery gets an error with a fix, and an unknown verb gets only one error", () => {
  const problemsOf = (rule) => loadMap(`rooms: [{ name: A, scenery: { ivy: Thick. } }]\nrules: [${rule}]`).left;
  expect(problemsOf("{ when: turn, do: [{ remove: ivy }] }")[0].message).toMatch(/scenery: true/);
  expect(problemsOf("{ when: { verb: dail, text: 4 }, say: So. }")).toMatchObject([{ code: "unknown-verb" }]);
});

test("actions lists each number that a rule names and one other, but hideText and completion hide them", () => {
  const dials = (commands) => commands.filter((command) => command.startsWith("set"));
  expect(dials(commandsIn(start))).toEqual(["set safe to 007", "set safe to 0"]);
  expect(dials(commandsIn(start, { hideText: true }))).toEqual(["set safe to NUMBER", "set safe to NUMBER"]);
  expect([...completions(start, "set safe to "), ...completions(start, "say ")]).toEqual([]);
  expect(analyseMap(study)).toMatchObject({
    verdict: "sound",
    walkthrough: ["set safe to 007", "open trapdoor", "down"],
  });
});

test("a typed number survives a save, and the story survives a round trip through YAML and JSON", () => {
  const { timeline } = talk(study, "set safe to 12. set safe to 007");
  expect(orThrow(loadTimeline(adventure, saveTimeline(timeline))).state).toEqual(timeline.state);
  for (const format of ["yaml", "json"]) expect(world(orThrow(formatMap(study, format)))).toEqual(study);
});

test("actions carry no text if no rule reads it, and NUMBER in an all-capitals pattern is a plain word", () => {
  const map = world(`rooms: [{ name: A }]
verbs: [{ name: dial, patterns: [DIAL NUMBER] }, { name: transcript, patterns: [transcript] }]
rules: [{ when: { verb: [say, dial, transcript] }, say: So. }]`);
  expect(talk(map, "say hello. dial number. transcript").actions).toEqual(
    ["say", "dial", "transcript"].map((verb) => ({ type: "do", verb })),
  );
});

test.each([
  ["rules: [{ when: { verb: push, text: x }, say: So. }]", /"push" has no pattern with a NUMBER or a TEXT/],
  [
    "verbs: [{ name: d, patterns: [dial NUMBER] }]\nrules: [{ when: { verb: d, text: x }, say: So. }]",
    /"x" is no whole number/,
  ],
  ["verbs: [{ name: d, patterns: [dial NUMBER for TEXT] }]", /both a NUMBER and a TEXT/],
  ["inventory: [coin, coin]\ngoal: { if: [{ not: { gone: coin } }] }", /more than one "coin"/],
  ["people: [{ name: P, details: [{ if: [{ flag: f }], say: So. }] }]", /No rule sets the flag "f"/],
  ["  - { name: B, exits: { up: { to: A, if: [{ chance: 5 }] } } }", /"chance" cannot stand here/],
])("loadMap rejects %j, with a line number", (text, message) =>
  expect(loadMap(`rooms:\n  - { name: A }\n${text}`).left).toMatchObject([
    { message: expect.stringMatching(message), line: expect.any(Number) },
  ]),
);
