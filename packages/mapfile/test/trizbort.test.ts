import { readFileSync } from "node:fs";
import { orThrow } from "@kit/core";
import { formatMap, parseMap } from "@kit/mapfile";
import { importTrizbort, parseAnyMap } from "@kit/mapfile/trizbort";
import { expect, test } from "vitest";
import { hasCorpus, realMaps } from "../../../test/corpus.js";

const desktop = (body) =>
  orThrow(
    importTrizbort(
      `\ufeff<?xml version="1.0"?>\n<trizbort><map>\n<room id="1" name="Maze"/><room id="2" name="Maze" isStartRoom="yes"/>\n${body}</map></trizbort>`,
    ),
  );
const line = (from, to, attributes = "") =>
  `<line ${attributes}><dock index="1" id="2" port="${to}"/><dock index="0" id="1" port="${from}"/></line>\n`;
const ways = ({ map }) => map.rooms.map((room) => Object.keys(room.exits).sort().join(" "));
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("two rooms with the same name get different ids, and the one marked as the start is the start", () => {
  const { map } = desktop(line("e", "w"));
  expect(map.rooms.map(({ id, name }) => [id, name])).toEqual([
    ["Maze", "Maze"],
    ["Maze 2", "Maze"],
  ]);
  expect(map.start).toBe("Maze 2");
});

test("ports, labels and flow decide the directions", () => {
  expect(ways(desktop(line("nne", "wsw") + line("ne", "ssw")))).toEqual(["north northeast", "south west"]);
  expect(ways(desktop(line("n", "s", 'startText="U" endText="Down"')))).toEqual(["up", "down"]);
  expect(ways(desktop(line("nnw", "s", 'flow="oneWay"')))).toEqual(["north", ""]);
});

test("a second exit in the same direction moves to the nearest free direction, with a warning", () => {
  const read = desktop(line("e", "w") + line("ene", "n") + line("ne", "s"));
  expect(ways(read)[0]).toBe("east northeast southeast");
  expect(read.warnings).toMatchObject([{ code: "moved-exit", line: 5 }]);
});

test("a line with an unconnected end gets a warning, and one with a midpoint still connects its rooms", () => {
  expect(codes(desktop('<line><dock index="0" id="1" port="n"/><point index="1"/></line>'))).toContain("loose-end");
  expect(
    ways(desktop(line("n", "s").replace('index="1"', 'index="2"').replace("</line>", '<point index="1"/></line>'))),
  ).toEqual(["north", "south"]);
});

test("object names keep an escaped |, and lose their [flags] with a warning", () => {
  const read = desktop('<room id="3" name="C"><objects>a\\|b|box [c]|  gem|</objects></room>');
  expect(read.map.rooms[2].contents).toEqual(["a|b", "box", "gem"]);
  expect(codes(read).filter((code) => code === "not-kept")).toHaveLength(2);
});

test.each(["", "_"])("a trizbort.io file is read when its keys have the prefix '%s'", (prefix) => {
  const elements = [
    { type: "Room", id: 1, name: "A", objects: [{ name: "box", content: [{ name: "gem", description: "Red." }] }] },
    { type: "Room", id: 2, name: "B" },
    { type: "Connector", dockStart: 1, dockEnd: 2, startDir: 6, endDir: 0, endType: 3 },
    { type: "Connector", dockStart: 1, dockEnd: 0, startDir: 0, endDir: 8 },
  ];
  const read = orThrow(
    importTrizbort(JSON.stringify({ startRoom: 2, elements }, null, 1).replace(/"(\w+)":/g, `"${prefix}$1":`)),
  );
  expect(ways(read)).toEqual(["southeast", "up"]);
  expect(read.map).toMatchObject({
    start: "B",
    rooms: [{ contents: ["box", "gem"] }, {}],
    items: [{ description: "Red." }],
  });
  expect(read.warnings).toMatchObject([{ code: "not-kept", line: 4 }, { code: "loose-end" }]);
});

test("importTrizbort rejects broken XML and other formats, and parseMap points to it", () => {
  expect(importTrizbort("<trizbort>\n<map></trizbort>").left).toMatchObject([{ code: "syntax", line: 2 }]);
  expect(importTrizbort("rooms: []").left[0].code).toBe("wrong-format");
  expect(parseMap("<trizbort></trizbort>").left[0].message).toContain("importTrizbort");
});

test("a box's centre becomes a position, in steps of 160 by 128 pixels", () => {
  const read = desktop(
    '<room id="3" name="C" x="-160" y="32" w="96" h="64"/><room id="4" x="0" y="0" w="256" h="192"/>',
  );
  const positions = [
    { x: -1, y: 0.25 },
    { x: 0.5, y: 0.5 },
  ];
  expect(read.map.rooms.map(({ position }) => position)).toEqual([undefined, undefined, ...positions]);
  const elements = [
    { type: "Room", id: 1, x: -160, y: 32, width: 96, height: 64 },
    { _type: "Room", id: 2, _x: 0, _y: 0, _w: 256, _h: 192 },
  ];
  expect(orThrow(importTrizbort(JSON.stringify({ elements }))).map.rooms.map(({ position }) => position)).toEqual(
    positions,
  );
});

test.each(['x="left" y="0"', 'x="1"', 'x="1e999" y="0"'])("the position %s is left out, with a warning", (written) => {
  const { map, warnings } = desktop(`<room id="3" name="C" ${written}/>`);
  expect(map.rooms[2]).not.toHaveProperty("position");
  expect(warnings).toContainEqual(expect.objectContaining({ line: 4, message: expect.stringContaining("position") }));
});

test.skipIf(!hasCorpus)("real maps keep every room, and survive YAML and JSON", () => {
  expect(realMaps()).toHaveLength(13);
  for (const file of realMaps()) {
    const bytes = readFileSync(file);
    const { map } = orThrow(parseAnyMap(bytes));
    expect(map.rooms, file).toHaveLength(String(bytes).match(/<room id|"_?type": ?"Room"|^"(?=.*None)/gm).length);
    for (const format of ["yaml", "json"]) expect(orThrow(parseMap(orThrow(formatMap(map, format)))).map).toEqual(map);
  }
});

test("object flags are removed wherever they stand in the name", () => {
  const read = desktop('<room id="3" name="C"><objects>[m] Jack|red [c] box [s][1]|[f]</objects></room>');
  expect(read.map.rooms[2].contents).toEqual(["Jack", "red box"]);
});

test("an exit on the exact compass port gets that direction, even if it comes later in the file", () => {
  const toThird =
    '<room id="3" name="C"/><line><dock index="0" id="1" port="n"/><dock index="1" id="3" port="s"/></line>';
  expect(desktop(line("nne", "s") + toThird).map.rooms[0].exits).toEqual({
    north: { to: "C" },
    northeast: { to: "Maze 2" },
  });
});

test("a label such as 'up (ladder)' sets the direction, but 'upper hall' does not", () => {
  expect(ways(desktop(line("n", "s", 'startText="up (ladder)" endText="[D]"')))).toEqual(["up", "down"]);
  expect(ways(desktop(line("n", "s", 'startText="upper hall" endText="Inn"')))).toEqual(["north", "south"]);
});

test("an exit to a reference room leads to the room that it refers to", () => {
  const { map } = desktop(`<room id="3" name="To the maze" referenceRoom="2"/>${line("e", "w").replace('"2"', '"3"')}`);
  expect(map.rooms.map(({ exits }) => exits)).toEqual([{ east: { to: "Maze 2" } }, { west: { to: "Maze" } }]);
});

test.each([
  [5, 0, []],
  [4, 0, [/kind of an object/]],
  [5, 1, [/dashes/]],
])("trizbort.io object kind %i and line style %i warn only about what is not kept", (kind, lineStyle, messages) => {
  const elements = [
    { type: "Room", id: 1, name: "A", objects: [{ name: "box", kind }] },
    { type: "Connector", dockStart: 1, dockEnd: 1, startDir: 0, endDir: 8, lineStyle },
  ];
  const { warnings } = orThrow(importTrizbort(JSON.stringify({ startRoom: 1, elements })));
  expect(warnings.map(({ message }) => message)).toEqual(messages.map((message) => expect.stringMatching(message)));
});
