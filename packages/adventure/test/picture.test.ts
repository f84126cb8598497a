import { readFileSync } from "node:fs";
import { adventure, viewToImage } from "@kit/adventure";
import { loadTimeline, orThrow, saveTimeline, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { checkMap, mapToImage } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { expect, test } from "vitest";
import { corpusFile, hasCorpus } from "../../../test/corpus.js";
import { faultsOf, randomMap, readDrawing } from "../../mapfile/test/drawing.js";

const load = (file) => orThrow(parseAnyMap(readFileSync(file))).map;

/** Walks at random, and checks the drawing at each new room. Returns how many were found. */
function walk(map, moves) {
  const dice = makeDice(1);
  const whole = readDrawing(mapToImage(map));
  let state = adventure.start(map);
  let last = { boxes: new Map(), frame: undefined };
  for (let i = 0; i < moves; i++) {
    const view = adventure.view(state);
    if (view.seen.length > last.boxes.size) {
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
      const drawing = readDrawing(viewToImage(view));
      expect(faultsOf(drawing, view.seen)).toEqual([]);
      expect(drawing.here).toEqual([view.room.id]);
      for (const [id, box] of drawing.boxes) expect(box).toEqual(whole.boxes.get(id));
      const edges = ({ x, y, width, height }) => [-x, -y, x + width, y + height];
      for (const [side, edge] of edges(last.frame ?? drawing.frame).entries())
        expect(edges(drawing.frame)[side]).toBeGreaterThanOrEqual(edge);
      last = drawing;
    }
    const ways = adventure.actions(state).filter(({ type }) => type === "move");
    if (ways.length === 0) break;
    state = adventure.step(state, dice.pick(ways)).state;
  }
  return last.boxes.size;
}

test("while exploring a random map, the drawing matches the rooms seen and no room moves", () => {
  let found = 0;
  for (let seed = 0; seed < 90; seed++) found += walk(orThrow(checkMap(randomMap(seed))), 60);
  expect(found).toBeGreaterThan(300);
});

/** Locks and one-way drops end a walk early, so this sets out from every third room. Returns the most that one walk found. */
const walkFromEach = (map) =>
  Math.max(...map.rooms.filter((_, i) => i % 3 === 0).map(({ id }) => walk({ ...map, start: id }, 150)));

test("while exploring Ashgrove Hall, the drawing matches the rooms seen and no room moves", () => {
  expect(walkFromEach(load(new URL("../../../examples/worlds/dormitory.yaml", import.meta.url)))).toBeGreaterThan(10);
});

test.skipIf(!hasCorpus)("while exploring Zork, the drawing matches the rooms seen and no room moves", () => {
  const zork = load(corpusFile("maps/trizbort/Zork_770614.trizbort"));
  expect(walk(zork, 500)).toBe(11);
  expect(walkFromEach(zork)).toBeGreaterThan(15);
});

const house = (...more) =>
  orThrow(
    checkMap({
      rooms: [
        { name: "Hall", position: { x: 7, y: 7 }, exits: { up: "Attic" } },
        { name: "Attic", position: { x: 8.5, y: 6 } },
        ...more,
      ],
    }),
  );
const upstairs = (map) => adventure.view(adventure.step(adventure.start(map), { type: "move", direction: "up" }).state);

test("a view reveals neither the name nor the position of an unseen room", () => {
  expect(upstairs(house({ name: "Vault", position: { x: -50, y: -50 } }))).toEqual(upstairs(house()));
  expect(JSON.stringify(adventure.view(adventure.start(house())))).not.toContain("Attic");
});

test("a save keeps the positions of rooms", () => {
  const { setup } = orThrow(loadTimeline(adventure, saveTimeline(startTimeline(adventure, house()))));
  expect(upstairs(setup).room.position).toEqual({ x: 1.5, y: -1 });
});

test("a view without positions is drawn from its exits", () => {
  const view = upstairs(house());
  const seen = view.seen.map(({ position: _, ...room }) => room);
  expect(faultsOf(readDrawing(viewToImage({ ...view, seen })), seen)).toEqual([]);
});
