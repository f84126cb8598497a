import { orThrow } from "@kit/core";
import { formatMap, parseMap } from "@kit/mapfile";
import fc from "fast-check";
import { expect, test } from "vitest";

const clean = `"Café","Back Hall",None,None,None,None,None,"cup","bird’s nest"
"Back Hall",None,None,"Café",None,None,None
`;
const expected = {
  start: "Café",
  rooms: [
    { id: "Café", name: "Café", exits: { north: { to: "Back Hall" } }, contents: ["cup", "bird’s nest"] },
    { id: "Back Hall", name: "Back Hall", exits: { south: { to: "Café" } }, contents: [] },
  ],
};
const curly = clean.replace(/"([^"]*)"/g, "“$1”");
const cp1252 = (text) =>
  Uint8Array.from(text, (sign) => ({ "“": 0x93, "”": 0x94, "’": 0x92 })[sign] ?? sign.charCodeAt(0));
const read = (input) => orThrow(parseMap(input));
const problems = (input) => parseMap(input).left.map(({ code, line }) => `${line} ${code}`);
const row = (name, north = "None") => `${name},${north},None,None,None,None,None\n`;

test.each(
  Object.entries({
    clean,
    CRLF: clean.replaceAll("\n", "\r\n"),
    CR: clean.replaceAll("\n", "\r"),
    "byte-order mark": Buffer.from(`\ufeff${clean}`),
    "UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le"),
    "UTF-16 big-endian, unmarked": Buffer.from(clean, "utf16le").swap16(),
    "Windows-1252": cp1252(curly),
    "no last newline": clean.trim(),
    "empty rows": `\n,,,,,,\n${clean.replace("\n", "\n  \n;;;\n")}`,
    semicolons: clean.replaceAll(",", ";"),
    tabs: clean.replaceAll(",", "\t"),
    "tabs and empty cells": clean.replaceAll(",", "\t").replaceAll("None", ""),
    spaces: clean.replaceAll(",", " ,\t "),
    "no quotes": clean.replaceAll('"', ""),
    "single quotes": clean.replaceAll('"', "'"),
    "curly quotes": curly,
    "curly single quotes": clean.replace(/"([^"]*)"/g, "‘$1’"),
    "other Nones": clean
      .replace("None", "none")
      .replace("None", "NONE")
      .replace("None", '""')
      .replace("None", '"None"'),
    "trailing cells": clean.replaceAll("\n", ",,,\n"),
    header: `Name,North,East,South,West,Up,Down,Items\n${clean}`,
    "short header": `room,N,E,S,W,U,D\n${clean}`,
    title: `My house\n${clean}`,
    "title like a field": `Title: my house\n${clean}`,
    "padded title and header": `My house,,,,,,\nroom_name,north_exit,east_exit,south_exit,west_exit,up_exit,down_exit\n${clean}`,
    "header in another order": "Name,S,N,E,W,U,D\nCafé,,Back Hall,,,,,cup,bird’s nest\nBack Hall,Café,,,,,",
    "header with notes and shuffled items":
      "No,Name,N,E,S,W,U,D,Item 2,Notes,Item 1\n1,Café,Back Hall,,,,,,bird’s nest,cosy,cup\n2,Back Hall,,,Café,,,",
    "other case": clean.replace('"Back Hall"', '"BACK hall"'),
    "decomposed accents": clean.normalize("NFD"),
    "code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
  }),
)("a room list parses to the same map in the variant: %s", (_, input) => expect(read(input).map).toEqual(expected));

test("quotes keep commas, doubled quotes and apostrophes", () => {
  expect(read(`A,,,,,,,"a, b","6"" nail",'bird's nest','it''s, so'`).map.rooms[0].contents).toEqual([
    "a, b",
    '6" nail',
    "bird's nest",
    "it's, so",
  ]);
  expect(read("A,,,,,,,'tis so").map.rooms[0].contents).toEqual(["'tis so"]);
});

test("the first line is a room, not a title, if an exit names it or it is the only line", () => {
  expect(read(`Pit,,,,,,\n${row("Hall", "pit")}`).map.start).toBe("Pit");
  expect(read("Pit,,,,,,").map.start).toBe("Pit");
});

test("a row whose exits lead to rooms called North, East and so on is not taken for a header", () => {
  const names = ["North", "East", "South", "West", "Up", "Down"];
  expect(read(`Room,${names}\n${names.map((name) => row(name, "Room")).join("")}`).map.rooms).toHaveLength(7);
});

test("all errors in a room list are reported together, each with its line", () => {
  const text = `${row("Hall", "Kitchin")}Attic,None\n\n"Shed,None,"Hall",None,None,None,None\n${row("Kitchen", "Shed")}${row("Hall")}`;
  expect(problems(text)).toEqual(["1 unknown-room", "2 too-few-fields", "4 unclosed-quote", "6 duplicate-room"]);
  expect(parseMap(text).left[0].message).toContain('Did you mean "Kitchen"?');
  expect(problems(" \n,,,\n")).toEqual(["1 no-rooms"]);
});

test("warnings name what is unreachable, one-way or skipped", () => {
  const { map, warnings } = read(`Title\n${row("A", "B")}${row("B")}${row("C")}`);
  expect(warnings.map(({ code, line }) => `${line} ${code}`)).toEqual([
    "1 skipped-line",
    "2 no-way-back",
    "4 unreachable-room",
  ]);
  expect(map.rooms[1].exits).toEqual({});
});

test("any names survive a round trip in every format", () => {
  const odd = fc.constantFrom(
    "__proto__",
    "constructor",
    "<b>&",
    "a, b",
    'say "hi"',
    "'",
    "101",
    "null",
    "No",
    "“x”",
    "a: b",
    "#1",
    "-",
    "{",
    "rooms:",
  );
  const name = fc.oneof(
    odd,
    fc.string({ minLength: 1 }).map((text) => `x${text}x`),
  );
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 1 }), fc.array(name), (names, contents) => {
      const rooms = names.map((id, i) => ({
        id,
        name: id,
        exits: { up: { to: names[(i + 1) % names.length] } },
        contents,
      }));
      const map = { start: names[0], rooms };
      for (const format of ["list", "yaml", "json"]) expect(read(orThrow(formatMap(map, format))).map).toEqual(map);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test("formatMap reports each field that a room list cannot hold", () => {
  const map = {
    start: "B",
    goal: { room: "A" },
    rooms: [{ id: "A", name: "a", exits: { in: { to: "B" }, up: { to: "B", key: "k" } }, contents: [] }],
  };
  expect(formatMap(map, "list").left.map(({ path }) => path)).toEqual([
    "goal",
    "start",
    "rooms[0].id",
    "rooms[0].exits.up",
    "rooms[0].exits.in",
  ]);
  const none = { start: "None", rooms: [{ id: "None", name: "None", exits: { up: { to: "None" } }, contents: [] }] };
  expect(formatMap(none, "list").left[0].message).toContain("would read back differently");
});
