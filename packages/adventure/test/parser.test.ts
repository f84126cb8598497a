// Each line does what was typed, or says truly why not.
import { adventure, completions, converse, execute, newContext, startAdventure } from "@kit/adventure";
import { refuse, startTimeline } from "@kit/core";
import { VERBS } from "@kit/mapfile/language";
import { expect, test } from "vitest";
import { house, sample, talk, type, world } from "./worlds.js";

const worlds = {
  ...Object.fromEntries(["vault", "shed", "study", "park"].map((name) => [name, sample(name)])),
  house,
  inn: world(`rooms:
  - { name: Bar, description: Rain runs down the bay window., contents: [coin, coin, coin, an inscription, mug], exits: { up: The Attic } }
  - { name: The Attic, exits: { down: Bar } }
people:
  - { name: Ann Lee, room: Bar, description: She smiles. }
  - { name: Bob Lee, room: Bar, description: He frowns. }
rules:
  - { when: { give: coin, to: Bob Lee }, say: Bob nods. }
  - { when: { give: coin, to: Ann Lee }, say: Ann nods. }
  - { when: { talk: Ann Lee, about: the rain }, say: Wet. }`),
};
const after = (name, lines) => talk(worlds[name], ...lines.split(" / "));

test.each([
  ["vault", "get brass key / unlock chest with brass key", /can't unlock the chest/],
  ["vault", "get brass key / open chest with brass key", /does not open/],
  ["vault", "get brass key / unlock purple unicorn door", /no purple unicorn door here/],
  ["vault", "get brass key / use brass key on east door", /nothing locked/],
  ["vault", "get brass key / use brass key on chest", /can't use the brass key on that/],
  ["vault", "get brass key / use brass key on unicorn", /no unicorn here/],
  ["vault", "get all / unlock north with iron key", /does not unlock/],
  ["vault", "get coin / show coin to nora", /Nora looks at the coin/],
  ["vault", "get coin / show nora the coin", /Nora looks at the coin/],
  ["vault", "get coin / give coin to chest", /chest does not answer/],
  ["vault", "get brass key / unlock north / open door", /already open/],
  ["vault", "get nora", /can't carry Nora/],
  ["vault", "get cake with tongs", /as far as "cake"/],
  ["shed", "get lamp / turn off lamp", /can't switch the lamp off/],
  ["shed", "get lamp / turn lamp off", /can't switch the lamp off/],
  ["shed", "close lever", /can't close the lever/],
  ["shed", "get dynamite / unlock door with dynamite", /no door here/],
  ["shed", "get lamp / put lamp in unicorn", /no unicorn here/],
  ["shed", "get lamp / drop lamp in unicorn", /no unicorn here/],
  ["shed", "get lamp / put lamp in well", /anything in the well/],
  ["shed", "get lamp / put lamp on", /can't wear the lamp/],
  ["shed", "get lamp / throw lamp at well", /Throwing the lamp/],
  ["shed", "get lamp / use lamp on unicorn", /no unicorn here/],
  ["shed", "get lamp / put lamp in", /^What do you want to put the lamp in\?$/],
  ["shed", "get lamp and unicorn", /not in this room/],
  ["shed", "switch on", /^What do you want to switch on\?$/],
  ["shed", "move bucket", /Pushing the bucket/],
  ["park", "wait", /Time passes/],
  ["park", "x me", /You look/],
  ["park", "tom, hello", /Tom looks at you/],
  ["park", "go back", /not come from anywhere/],
  ["park", "get three gems", /not that many/],
  ["house", "eat plate", /^There is no plate here.$/],
  ["house", "hit brick", /^There is no brick here.$/],
  ["house", "lock door", /^There is no door here.$/],
  ["house", "ear plate", /^I don't know that command.$/],
  ["house", "drop it", /not sure what "it" means/],
  ["inn", "x window", /not important/],
  ["inn", "get the bay window", /not important/],
  ["inn", "get mug / give mug to lee", /Ann Lee or Bob Lee\?/],
])("in %s, '%s' gets an explanation and plays no action", (name, lines, reply) => {
  const { output, actions } = after(name, lines);
  expect([output, actions]).toEqual([expect.stringMatching(reply), []]);
});

test.each([
  ["study", "get sign / exit", ["exit sign"]],
  ["study", "get bulb / light", ["light bulb"]],
  ["study", "get gate / north", ["north gate plan"]],
  ["study", "get card / score", ["score card"]],
  ["study", "get case / map", ["map case"]],
  ["study", "get bulb / both", ["light bulb", "dark bulb"]],
  ["study", "get bulb / light and dark", ["light bulb", "dark bulb"]],
  ["study", "get bulb / second", ["dark bulb"]],
  ["study", "get bulb / the first one", ["light bulb"]],
  ["study", "get bulb and sign / dark / shop", ["dark bulb", "shop sign"]],
  ["study", "get bulb / dark / drop it / get bulb / dark / drop it / undo / undo / get dark / again", ["dark bulb"]],
  ["study", "get shop sing / oops sign", ["shop sign"]],
  ["park", "get / pebble", ["pebble"]],
  ["park", "get / gem / red", ["red gem"]],
  ["park", "get all / drop them", []],
  ["park", "get gems / get pebble / drop them", ["pebble"]],
  ["park", "get pebble / talk to tom / give it to him", []],
  ["park", "get gems", ["red gem", "blue gem"]],
  ["park", "get all gems", ["red gem", "blue gem"]],
  ["park", "get both gems", ["red gem", "blue gem"]],
  ["park", "get all except gems", ["pebble"]],
  ["park", "get all / give pebble and red gem to tom", ["blue gem"]],
  ["park", "get pebble / w / restart", []],
  ["park", "get pebble / w / restart / redo 2", ["pebble"]],
  ["inn", "get two coins", ["coin", "coin"]],
  ["inn", "get coins / drop 2 coins", ["coin"]],
  ["inn", "get coins / give coin to lee / bob / again", ["coin"]],
  ["inn", "get mug / put mug on the floor", []],
])("in %s, '%s' leaves the right items", (name, lines, carried) => expect(after(name, lines).carried).toEqual(carried));

test.each([
  ["park", "enter hut", /in the Hut/],
  ["park", "enter hut / leave", /in the Park/],
  ["park", "climb tree", /in the Tree/],
  ["park", "w / go back", /in the Park/],
  ["park", "go / west", /in the Gate/],
  ["park", "verbose / w", /Contents of the room/],
  ["shed", "get lamp / turn on lamp", /comes on/],
  ["shed", "get lamp / use lamp on well", /comes on/],
  ["shed", "pull lever", /sluice/],
  ["vault", "get brass key / use brass key on north door", /You unlock the way north/],
  ["vault", "nora, the weather", /Wet/],
  ["inn", "u", /^You are now in The Attic.$/],
  ["inn", "get inscription", /^You now have an inscription.$/],
  ["inn", "get coin / x bob / x ann / give it to him", /Bob nods/],
  ["inn", "get coin / x ann / x bob / give it to her", /Ann nods/],
])("in %s, '%s' gives the expected reply", (name, lines, reply) => expect(after(name, lines).output).toMatch(reply));

const COMMON = `wait enter eat wear hit listen touch yes no smell press stand sit remove cut break kiss sing drink think say tie dig
pour kill attack sleep kick buy wave pray point knock clean rub dance burn fill shake wake blow swim pry shoot play restart load verbose about oops`;

test.each(COMMON.split(/\s/))("the parser recognises the common verb '%s'", (word) => {
  expect(talk(house, word).output).not.toMatch(/I don't know|Nothing happens|[{}]/);
});

test("every built-in verb pattern gets a specific reply, and none plays a 'do' action in a simple world", () => {
  const { state } = type(worlds.vault, "get cake and coin");
  for (const pattern of Object.values(VERBS).flatMap(({ patterns }) => patterns)) {
    const line = pattern
      .replace(/\|\S+/g, "")
      .replace("THING", "cake")
      .replace("TARGET", "coin")
      .replace("DIRECTION", "east")
      .replace(/TEXT|FILE/, "2");
    const { output, actions } = execute(state, line);
    expect(output, line).not.toMatch(/^$|I don't know|Nothing happens|[{}]| \./);
    expect(
      actions.map(({ type }) => type),
      line,
    ).not.toContain("do");
  }
});

test("converse uses the step function of the timeline's game", () => {
  const strict = {
    ...adventure,
    step: (state, action) =>
      action.type === "pickup" ? refuse(state, "mine", "Hands off.") : adventure.step(state, action),
  };
  expect(converse(startTimeline(strict, house), newContext, "get umbrella")).toMatchObject({
    output: "Hands off.",
    refusal: { code: "mine" },
    timeline: { length: 0 },
  });
});

test("a command line returns its events, its refusal and any load request", () => {
  expect(execute(startAdventure(house), "n. w")).toMatchObject({
    events: [{ type: "moved", room: "Hallway" }],
    refusal: { code: "no-exit" },
  });
  expect(talk(house, "load My Game").request).toEqual({ type: "load", file: "My Game" });
});

test("completion follows the verb's patterns", () => {
  const { state } = type(worlds.vault, "get coin");
  expect(["show c", "give coin to ", "ask nora about "].map((typed) => completions(state, typed))).toEqual([
    ["show coin"],
    ["give coin to Nora"],
    ["ask Nora about the weather"],
  ]);
});

const pottery = sample("pottery");
const porch = world(`rooms:
  - name: Porch
    description: A safe with a steel door.
    contents: [key, safe, box]
    exits: { north: { to: Hall, key: key, door: hatch } }
  - { name: Hall }
items:
  - { name: hatch, openable: true }
  - { name: safe, fixed: true, container: true, openable: true }
  - { name: box, container: true, openable: true, key: key, contents: [coin] }`);

test.each([
  [pottery, "open kiln / shut kiln door", "You close the kiln."],
  [pottery, "open the door of the kiln", "You open the kiln."],
  [porch, "get key / open safe door", "You open the safe."],
  [pottery, "x kiln flue", 'Did you mean "kiln"?'],
  [pottery, "get brick kiln", 'Did you mean "kiln"?'],
  [pottery, "get mitts / put mitts in brick kiln", 'Did you mean "kiln"?'],
  [pottery, "x iron door", "That is there, but it is not important."],
  [pottery, "empty kiln", "Tipping the kiln out would not help."],
  [pottery, "force chest", "Force would not help here."],
  [porch, "open box with safe", "You don't have that item."],
])("a command that names part of a thing, or cannot work, gets a specific reply (%#)", (map, lines, reply) =>
  expect(talk(map, ...lines.split(" / ")).output).toBe(reply),
);

test.each([
  ["open box with key", /^You unlock the box.\nYou open the box./, 2],
  ["open north door with key", /^You unlock the way north with the key.\nYou open the hatch.$/, 2],
  ["unlock box with key", /^You unlock the box.$/, 1],
])("'%s' plays only the actions that it asks for", (line, reply, count) => {
  const { output, actions } = talk(porch, "get key", line);
  expect([output, actions.length]).toEqual([expect.stringMatching(reply), count]);
});

test("a person's name is shown as written, unless the person has an article", () => {
  const withArticle = { ...pottery, people: [{ ...pottery.people[0], article: "the" }] };
  expect(talk(pottery, "s", "look").output).toMatch(/^dealer is here.$/m);
  expect(talk(withArticle, "s", "look").output).toMatch(/^The dealer is here.$/m);
});

test.each(["use key on door", "unlock door with key", "open door with key"])(
  "'%s' unlocks the exit when the door is a fixed item",
  (line) => {
    const map =
      world(`rooms: [{ name: Hall, contents: [key, door, vase], exits: { north: { to: Yard, key: key } } }, { name: Yard }]
items: [{ name: door, fixed: true }]`);
    const { state } = execute(startAdventure(map), "get key");
    expect(execute(state, line).events).toMatchObject([{ type: "unlocked", direction: "north" }]);
    expect(execute(state, line.replace("door", "vase")).events).toEqual([]);
  },
);

test("the about command fills in counters, and a verb pattern with a command separator is rejected", () => {
  const map = world("intro: You have {fuel} litres.\ncounters: { fuel: 3 }\nrooms: [{ name: Hall }]");
  expect(execute(startAdventure(map), "about").output).toBe("You have 3 litres.");
  const withPattern = (pattern) => () =>
    world(`rooms: [{ name: Hall }]\nverbs: [{ name: go-wild, patterns: [${pattern}] }]`);
  expect(withPattern("rock and roll")).toThrow(/"and" ends a command/);
  expect(withPattern("mix THING then stir")).toThrow(/"then" ends a command/);
  expect(withPattern('"bake THING in , oven"')).toThrow(/a comma ends a command/);
  expect(withPattern("mix THING and TARGET")).not.toThrow();
});
