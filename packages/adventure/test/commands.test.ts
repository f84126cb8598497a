import { completions, execute, inventory, startAdventure } from "@kit/adventure";
import { expect, test } from "vitest";
import { dormitory, house, talk, type, world } from "./worlds.js";

const room = (...items) => world(`A,B,,,,,,${items.map((item) => `"${item}"`)}\nB,,,A,,,`);
const keys = room("brass key", "iron key", "cup");

test.each(["n", "north", "go north", "  GO   N ", "walk north.", "go to the north"])("%s moves north", (line) => {
  expect(type(keys, line).last).toBe("You are now in the B.");
});

test.each(["take cup", "pick up the cup", "pick the cup up", "get  CUP", "examine cup. get it"])(
  "%s takes the cup",
  (line) => {
    expect(inventory(type(keys, line).state)).toEqual(["cup"]);
  },
);

test.each([
  ["get all except fork", ["salt", "pepper", "salt and pepper", "Mr. Toad", "map"]],
  ["get everything but the fork, salt and pepper and map", ["salt", "pepper", "Mr. Toad"]],
  ["get salt and pepper", ["salt and pepper"]],
  ["get pepper and salt", ["pepper", "salt"]],
  ["get fork, map and salt and pepper", ["fork", "map", "salt and pepper"]],
  ["get mr. toad. get fork", ["Mr. Toad", "fork"]],
  ["get all except frok", []],
  ["get salt, n, get fork", ["salt"]],
])("'%s' picks up the expected items", (line, carried) => {
  expect(inventory(type(room("fork", "salt", "pepper", "salt and pepper", "Mr. Toad", "map"), line).state)).toEqual(
    carried,
  );
});

test("a full name wins over a command word or a part of another name", () => {
  expect(inventory(type(room("cup", "all", "it", "the end"), "get all", "get it", "get the end").state)).toEqual([
    "all",
    "it",
    "the end",
  ]);
  expect(type(room("plate", "plate cover"), "get plate", "get plate").last).toBe("That item is not in this room.");
});

test("a line of commands stops at the first refusal, and returns the actions that were applied", () => {
  const { output, actions } = execute(startAdventure(house), "n then up; west. down");
  expect(output.split("\n").at(-1)).toBe("You can't move in that direction.");
  expect(actions).toEqual([
    { type: "move", direction: "north" },
    { type: "move", direction: "up" },
  ]);
});

test("an unknown command may get a suggestion, and exit quits", () => {
  expect(type(house, "xyzzy", "lok").output).toBe(
    `I don't know that command.\nI don't know that command.\nDid you mean "look"?`,
  );
  expect(execute(startAdventure(house), "exit")).toMatchObject({ output: "Quitting game.", quit: true });
});

test("help is short on a plain map, and the same as 'help all' in a story", () => {
  expect(type(house, "help").last.split("\n")).toHaveLength(13);
  expect(type(dormitory, "help").last).toBe(type(house, "help all").last);
});

test("a 'which do you mean' question is answered by a word, and cancelled by another command", () => {
  expect(talk(keys, "get key").output).toBe("Which do you mean: brass key or iron key?");
  expect(talk(keys, "get key", "brass").carried).toEqual(["brass key"]);
  expect(talk(keys, "get key", "the iron one").carried).toEqual(["iron key"]);
  expect(talk(keys, "get key", "north")).toMatchObject({ room: "B", carried: [] });
  expect(talk(keys, "get key", "look", "brass").output).toMatch(/^I don't know/);
});

test("a direction answers which exit to unlock", () => {
  const map = world(
    "rooms: [{ name: A, contents: [key], exits: { up: { to: A, key: key }, down: { to: A, key: key } } }]",
  );
  expect(talk(map, "get key", "use key", "d").output).toBe("You unlock the way down with the key.");
});

test("'it' means the last item, 'again' repeats a command, and undo and redo step through the history", () => {
  expect(talk(keys, "get cup", "n", "drop it").output).toBe("You have dropped the cup.");
  expect(talk(house, "n", "again").room).toBe("Kitchen");
  expect(talk(house, "n. n. d", "undo", "g").room).toBe("Hallway");
  expect(talk(house, "n. n. d. undo 3. redo").room).toBe("Hallway");
  expect(talk(house, "undo").output).toBe("There is nothing to undo.");
});

test("go to and map know only the rooms already seen", () => {
  expect(talk(house, "go to cellar").output).toMatch(/^You haven't seen a room like that/);
  expect(talk(house, "n. n. d. u. s. u. e", "go to the cellar").room).toBe("Cellar");
  expect(talk(house, "n", "map").output).toBe(
    "Rooms you have seen:\n   Front Porch: north (Hallway)\n > Hallway: north, east, south (Front Porch), up",
  );
});

test("the hint and save commands return a request for the app to handle", () => {
  expect(talk(house, "n. hint")).toMatchObject({ room: "Hallway", request: { type: "hint" } });
  expect(talk(house, "n. save My Game.json").request).toEqual({ type: "save", file: "My Game.json" });
});

test("completion offers verbs, items in reach and rooms already seen", () => {
  expect(completions(startAdventure(keys), "get b")).toEqual(["get brass key"]);
  expect(completions(startAdventure(keys), "inv")).toEqual(["inventory"]);
  expect(completions(startAdventure(keys), "go to ")).toEqual(["go to A"]);
});

test.each([
  ["kipper", "to", "fish"],
  ["to", "Morag", "about"],
  ["key to the city", "Man about Town", "what to do about it"],
])("item, person and topic names may contain 'to' or 'about': %s, %s, %s", (item, person, topic) => {
  const rules = [
    { when: { talk: person, about: topic }, say: "Told." },
    { when: { give: item, to: person }, say: "Taken." },
  ];
  const map = world(
    JSON.stringify({ rooms: [{ name: "A", contents: [item] }], people: [{ name: person, room: "A" }], rules }),
  );
  expect(type(map, `get ${item}`, `ask ${person} about ${topic}`, `give ${item} to ${person}`).output).toMatch(
    /Told.\n.*\nTaken.$/,
  );
});

const twins = world(`rooms:
  - { name: A, contents: [spare, key, north star, door mat, remote, switch], exits: { north: { to: B, key: key, consumesKey: true } } }
  - { name: B }
items: [{ id: spare, name: key }, { name: key }, { name: remote, aliases: [switch] }, { name: switch, fixed: true }]
rules: [{ when: { use: switch }, say: Click. }, { when: { use: north star }, say: Twinkle. }]`);

test("among items with the same name, get takes the first, #id picks by id, and use picks the one that fits", () => {
  expect(["get key", "get #key"].map((line) => inventory(type(twins, line).state))).toEqual([["spare"], ["key"]]);
  expect(type(twins, "get key. get key. use key").last).toMatch(/You unlock the way north/);
});

test.each([
  ["use switch", "Click."],
  ["turn on switch", "Click."],
  ["open north star", "Twinkle."],
  ["open fridge", "There is no fridge here."],
  ["unlock north with remote", "That does not unlock it."],
  ["unlock the door", "You unlock the way north with the key, which is used up."],
  ["open north door with #key", "You unlock the way north with the key, which is used up."],
])("'%s' resolves overlapping names and gives the expected reply", (line, output) =>
  expect(type(twins, "get #key, remote and north star", line).last).toBe(output),
);

test("save takes the rest of the line as its file name, and 'give PERSON ITEM' is understood", () => {
  expect(talk(room("save point"), "x save point. save A  b.json").request.file).toBe("A  b.json");
  expect(type(dormitory, "get bed. s. s. drop bed. d. e. get inhaler. w. n. n", "give tomas the inhaler").last).toMatch(
    /^You give/,
  );
});
