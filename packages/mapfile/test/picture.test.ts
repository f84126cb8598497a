import { readFileSync } from "node:fs";
import { orThrow } from "@kit/core";
import { checkMap, exitsOf, formatMap, mapToImage, parseMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { corpusFile, hasCorpus, realMaps, textWorldGames } from "../../../test/corpus.js";
import { faultsOf, randomMap, readDrawing } from "./drawing.js";

const draw = (map) => readDrawing(mapToImage(map));
const faults = (map) =>
  faultsOf(
    draw(map),
    map.rooms.map((room) => ({
      id: room.id,
      exits: exitsOf(room).map(([direction, { to, key }]) => ({ direction, to, locked: key !== undefined })),
    })),
  );
const load = (file) => orThrow(parseAnyMap(readFileSync(file))).map;
const world = (...rooms) => orThrow(checkMap({ rooms }));
/** Where each box is, in steps from the first. */
const steps = (map) =>
  [...draw(map).boxes.values()].map(({ x, y }, _, [first]) => [(x - first.x) / 208, (y - first.y) / 132]);
const at = (name, x, y, exits = {}) => ({ name, position: { x, y }, exits });

test("drawings of random maps match their rooms and exits", () => {
  for (let seed = 0; seed < cases(60, 300); seed++) expect(faults(randomMap(seed)), `seed ${seed}`).toEqual([]);
});

test("the drawing of Ashgrove Hall matches its rooms and exits", () => {
  expect(faults(load(new URL("../../../examples/worlds/dormitory.yaml", import.meta.url)))).toEqual([]);
});

test.skipIf(!hasCorpus)("drawings of corpus maps match their rooms and exits, with or without positions", () => {
  for (const file of [...realMaps(), ...textWorldGames()]) {
    const map = load(file);
    expect(faults(map), file).toEqual([]);
    expect(faults({ ...map, rooms: map.rooms.map(({ position: _, ...room }) => room) }), file).toEqual([]);
  }
});

test.skipIf(!hasCorpus)("Zork's rooms are drawn in the same order as their imported positions", () => {
  const map = load(corpusFile("maps/trizbort/Zork_770614.trizbort"));
  const { boxes } = draw(map);
  for (const axis of ["x", "y"]) {
    const order = (where) => map.rooms.flatMap((a) => map.rooms.map((b) => Math.sign(where(a)[axis] - where(b)[axis])));
    expect(order(({ id }) => boxes.get(id))).toEqual(order(({ position }) => position));
  }
});

test.each([
  ["are kept", [at("A", 5, 5), at("B", 3.5, 7)], [-1.5, 2]],
  ["far apart come within four steps", [at("A", 0, 0), at("B", 1e12, -1)], [4, -1]],
  ["that are equal yield to the exits", [at("A", 1, 1, { west: "B" }), at("B", 1, 1)], [-1, 0]],
  ["that overlap are eased apart", [at("A", 0, 0), at("B", 0.75, 0)], [0.875, 0]],
  [
    "that are missing follow a bent passage",
    [at("A", 9, 9, { north: "B" }), { name: "B", exits: { west: "A" } }],
    [1, -1],
  ],
])("in a drawing, room positions %s", (_, rooms, second) => {
  expect(steps(world(...rooms))[1]).toEqual(second);
});

test("each floor of a tower is drawn directly above the one below", () => {
  const floors = [0, 1, 2, 3, 4, 5];
  const map = world(
    ...floors.map((i) => ({
      name: `Stair ${i}`,
      exits: { east: `Room ${i}`, ...(i < 5 && { up: `Stair ${i + 1}` }) },
    })),
    ...floors.map((i) => ({ name: `Room ${i}` })),
  );
  expect(steps(map)).toEqual([0, 1].flatMap((x) => floors.map((i) => [x, 0 - i])));
});

test("two exit lines that arch between the same rooms are drawn apart", () => {
  const { lines } = draw(
    world(at("A", 0, 0, { north: "B", northeast: "B" }), at("B", 3, 0, { north: "A", northeast: "A" })),
  );
  const [first, second] = lines.map(({ points }) => Math.min(...points.map(({ y }) => y)));
  expect(Math.abs(first - second)).toBeGreaterThan(5);
});

test("a thousand rooms at almost the same position are drawn without overlap", () => {
  const rooms = Array.from({ length: 1000 }, (_, i) => at(`r${i}`, i / 1e6, 0, { up: "r0" }));
  const boxes = [...draw(world(...rooms)).boxes.values()];
  const overlaps = (a, i) =>
    boxes.some((b, j) => j < i && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height);
  expect([boxes.length, boxes.filter(overlaps)]).toEqual([1000, []]);
});

test("names and ids are escaped, and a long name is cut to fit its box", () => {
  const id = '"><b>&';
  const rooms = [
    { id, name: "<b>&\x1b", exits: { up: { to: id } }, contents: [] },
    { id: "long", name: "word ".repeat(1000), exits: {}, contents: [] },
  ];
  const { boxes, lines, here } = draw({ start: id, title: "</svg>", rooms });
  expect([boxes.get(id).text, here, lines]).toMatchObject([["<b>&\ufffd"], [id], [{ from: id, to: id }]]);
  expect(boxes.get("long").text).toEqual([...Array(3).fill("word word word"), "word word word…"]);
});

test("positions survive YAML and JSON, and a room list drops them", () => {
  const map = world(at("A", -0.25, 1e-7, { east: "B" }), at("B", 1e21, -0), { name: "C" });
  expect(map.rooms.map(({ position }) => position)).toEqual([{ x: -0.25, y: 1e-7 }, { x: 1e21, y: 0 }, undefined]);
  const through = (format) => orThrow(parseMap(orThrow(formatMap(map, format)))).map;
  expect([through("yaml"), through("json")]).toEqual([map, map]);
  expect(through("list")).toEqual(world({ name: "A", exits: { east: "B" } }, { name: "B" }, { name: "C" }));
});

test.each([
  ["{ x: left, y: 0 }", /x.*a number, such as/],
  ["{ x: 0, y: .inf }", /y.*a number, such as/],
  ["{ x: 1e999, y: 0 }", /x.*a number, such as/],
  ['{ x: "1,5", y: 0 }', /x.*a number, such as/],
  ["{ x: 1 }", /\by\b/],
  ["{ x: 1, y: 2, z: 3 }", /"z"/],
  ["[1, 2]", /position/],
])("the position %s is an error, with its line", (written, message) => {
  expect(parseMap(`rooms:\n  - name: A\n    position: ${written}\n`).left).toMatchObject([
    { line: 3, message: expect.stringMatching(message) },
  ]);
});

test("a door that starts locked is drawn with a lock mark", () => {
  const marks = (locked) => {
    const text = `rooms: [{ name: A, contents: [key], exits: { north: { to: B, door: gate } } }, { name: B }]
items: [{ name: gate, openable: true, key: key, locked: ${locked} }]`;
    return mapToImage(orThrow(parseMap(text)).map).includes('data-mark="lock"');
  };
  expect([marks(true), marks(false)]).toEqual([true, false]);
});
