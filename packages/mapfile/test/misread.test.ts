import { orThrow } from "@kit/core";
import { mapToImage, parseMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { expect, test } from "vitest";

const described = (text) => parseMap(`rooms:\n  - name: A\n    description: ${text}\n`);

test.each(["!Danger ahead", "! Danger", "!!binary aGk=", "!<x> y"])("the YAML tag in %s is an error", (text) => {
  expect(described(text).left).toMatchObject([{ line: 3, message: expect.stringContaining("starts with !") }]);
});

test.each([
  ["&c. and more", /"&c." is left out/],
  ["Room #3 is dark", /"#3 is dark" is left out/],
])("a warning quotes the text that YAML drops from %s", (text, message) => {
  expect(described(text).right.warnings).toMatchObject([{ line: 3, message: expect.stringMatching(message) }]);
});

test.each([
  ["!!str null", "null"],
  ['"!Danger #3"', "!Danger #3"],
  ["Dark # a comment", "Dark"],
])("the valid YAML %s is read without a warning", (text, description) => {
  expect(described(text).right).toMatchObject({ map: { rooms: [{ description }] }, warnings: [] });
});

test("repeated YAML merge keys all apply, and merging a string is an error", () => {
  const merged = parseMap("rooms: [{ <<: { name: A }, <<: { description: Dark } }]");
  expect(merged.right.map.rooms[0]).toMatchObject({ name: "A", description: "Dark" });
  expect(parseMap("rooms: [{ name: A, <<: [''] }]").left[0].message).toMatch(/Only groups/);
});

test.each([
  "--- { rooms: [{ name: A }] }",
  "rooms: !!seq [{ name: A }]",
  "? rooms\n: [{ name: A }]",
  `{ rooms: [{ name: A, description: 'It says "elements": four.' }] }`,
])("parseAnyMap recognises %s as a YAML world", (text) => expect(orThrow(parseAnyMap(text)).map.start).toBe("A"));

test("slashes inside a text are not a comment", () => {
  const { map } = orThrow(parseMap("// Mine\nrooms:\n  - name: A\n    description: |\n      // sign\n"));
  expect(map.rooms[0].description).toBe("// sign");
});

const svg = mapToImage({ start: "A", rooms: [{ id: "A", name: "A", exits: {}, contents: [] }] });
const noise = Buffer.from(Array.from({ length: 900 }, (_, i) => (i * 37) % 256));

test.each([
  svg,
  `<?xml version="1.0"?>\n<!-- Drawn -->\n${svg}`,
  Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), noise]),
  Buffer.concat([Buffer.from("ffd8ffe0", "hex"), noise]),
  Buffer.concat([Buffer.from("GIF89a"), noise]),
])("image file %# is rejected with a one-sentence error", (input) => {
  expect(parseAnyMap(input).left).toMatchObject([{ message: expect.stringMatching(/^This is a picture[^.]*\.$/) }]);
});

const many = (line) => Array.from({ length: 5000 }, (_, i) => line(i)).join("\n");

test.each([
  `rooms:\n${many((i) => `  - { name: R${i}, contnts: [] }`)}`,
  `rooms:\n${many((i) => `  - { name: R${i}, exits: { up: Nowhere } }`)}`,
  many((i) => `R${i},Nowhere,,,,,`),
])("the problems of map %# are capped at 1,000, including a too-many notice", (text) => {
  const { left } = parseMap(text);
  expect([left.length, left.filter(({ code }) => code === "too-many").length]).toEqual([1000, 1]);
});

test("warnings of the same kind are merged into one", () => {
  expect(orThrow(parseMap(many((i) => `R${i},R0,,,,,`))).warnings.map(({ message }) => message)).toEqual([
    '"R1", "R2", "R3", "R4", "R5" and 4994 more cannot be reached from the start.',
    'The exit north from "R1" leads to "R0", which has no direct way back. There are 4998 more like this.',
  ]);
});

test.each([
  ["rooms:\n  - name: A\n\tdescription: Cold.", 3, /indented with a tab/],
  ["rooms:\n  - { name: A,\n\tdescription: Cold. }", 3, /indented with a tab/],
  ["rooms:\n  - { name: A, description: Cold, wet and dark. }", 2, /"wet and dark." is left out.*comma/],
  ["rooms:\n  - { name: A, description: Cold, darker }", 2, /"darker" is left out.*comma/],
  ["rooms:\n  - { name: A, description: Cold, wet, wet }", 2, /"wet" is left out.*comma/],
  ["rooms:\n  - { name: A, scenery: { window: Bent, and shut. } }", 2, /"and shut." is left out.*comma/],
  ['rooms:\n  - { name: A, description: He says, "Hi" and goes. }', 2, /a comma ends the text/],
  ["rooms:\n  - { name: A, exits: { up: B }\n  - { name: B }", 2, /"\{" on this line is never closed/],
  ["rooms:\n  - name: A\n    exits: { up: A\ngoal: { room: A }", 3, /"\{" on this line is never closed/],
  ['rooms:\n  - name: "A {"\n    contents: [a, b\n\n    description: Cold.', 3, /"\[" on this line is never closed/],
])("the error in %j is on line %i, and names its cause", (text, line, message) => {
  expect(parseMap(text).left[0]).toMatchObject({ line, message: expect.stringMatching(message) });
});

test.each([
  ["rooms:\n  - { name: A, description: Cold, dark }", /"dark" is left out.*comma/],
  ["rooms: [{ name: A }]\nverbs: [{ name: dig, patterns: [dig thing] }]", /write THING/],
  ["rooms: [{ name: A }]\nverbs: [{ name: dig, patterns: [dig THING with Target] }]", /write TARGET/],
])("the likely mistake in %j gets a warning with its line", (text, message) => {
  expect(parseMap(text).right.warnings).toMatchObject([{ line: 2, message: expect.stringMatching(message) }]);
});

test.each([
  ["rooms:\n  - name: Hall\n    contents: [\n      lamp,\n      rope\n    ]\n", 6],
  ['rooms:\n  - name: Hall\n    description: "A long hall,\n    with a draught."\n', 4],
])("the error for %j gives the line to indent", (text, line) => {
  expect(parseMap(text).left).toMatchObject([{ line, message: expect.stringMatching(/^Indent this line/) }]);
  const indented = text.split("\n").map((one, index) => (index === line - 1 ? ` ${one}` : one));
  expect(parseMap(indented.join("\n"))._tag).toBe("Right");
});

test("a spreadsheet's cell may hold line breaks, and later lines keep their numbers", () => {
  const list =
    'Room,North,East,South,West,Up,Down,Notes,Items\nHall,Den,,,,,,"Cold,\n\n""and"" damp","oil\nlamp"\nDen,,,Hall,,,,,\n';
  expect(orThrow(parseMap(list)).map.rooms.map(({ contents }) => contents)).toEqual([["oil lamp"], []]);
  expect(parseMap(list.replace(",Hall,", ",Attic,")).left).toMatchObject([{ line: 6 }]);
  expect(parseMap('"A","B",,,,,,"cup\n"B",,,"A",,,').left).toMatchObject([{ code: "unclosed-quote", line: 1 }]);
});

test.each([
  ['room "Cave Mouth";\nroom "Grotto" dir n;\nitem "shell";\n', "an IFM map"],
  ["The Cave is a room. The shell is here.", "Inform 7 source"],
  [":: Start\nYou are in a [[cave]].", "a Twine story"],
])("%j is recognised as %s, and rejected", (text, name) => {
  expect(parseAnyMap(text).left).toMatchObject([{ message: `This is ${name}, which kit does not read.` }]);
});

test.each(["Il dit\u00a0:\u00a0non", "Oui\u202f:\u00a0«\u00a010\u00a0km\u00a0»"])(
  "the description %j keeps its no-break spaces",
  (description) => {
    expect(described(description).right.map.rooms).toMatchObject([{ description }]);
  },
);

test("no-break spaces work as YAML indentation", () => {
  const text =
    "rooms:\n\u00a0-\u00a0name\u00a0:\u00a0A\n\u00a0\u00a0\u00a0description:\u00a0a\n\u00a0\u00a0\u00a0\u00a0b\u00a0c";
  expect(orThrow(parseMap(text)).map.rooms).toMatchObject([{ description: "a b\u00a0c" }]);
});
