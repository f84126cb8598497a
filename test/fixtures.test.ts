// What users stored with a release must open in every later one. These files are never edited or made again.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { adventure, converse, introduction, loadMap, newContext } from "@kit/adventure";
import { loadTimeline, orThrow, seek, startTimeline } from "@kit/core";
import { desert } from "@kit/desert";
import { parseMap } from "@kit/mapfile";
import { arcade, pipes } from "@kit/pipes";
import { expect, test } from "vitest";
import { mania } from "../examples/worlds/campaign.js";
import { canyon } from "../examples/worlds/canyon.js";

const fixture = (name, version = 1) => readFileSync(new URL(`fixtures/v${version}/${name}`, import.meta.url));

/** How a save ends, with a digest of what `observe` sees after each of its actions. */
function outcomeOf(game, save, observe) {
  const timeline = orThrow(loadTimeline(game, save));
  const course = createHash("sha256");
  for (let cursor = 0; cursor <= timeline.length; cursor++)
    course.update(JSON.stringify(observe(game.view(seek(timeline, cursor).state))));
  const digest = course.digest("hex").slice(0, 12);
  return `${game.id}: ${game.status(timeline.state)} with ${game.score(timeline.state)}, by way of ${digest}`;
}

const OBSERVED = [
  [adventure, (view) => [view.room.id, view.inventory.map(({ id }) => id)]],
  [pipes, (view) => view.goo],
  [arcade, (view) => [view.goo, view.incoming, view.blocked, view.wait]],
  [desert, (view) => [view.tiles, view.worms, view.hud]],
];

test("each game of version 1 plays out as it did when it was saved", () => {
  const outcomes = OBSERVED.map(([game, observe]) => outcomeOf(game, fixture(`${game.id}.json`), observe));
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "adventure: won with 90, by way of 918b8a71b990",
      "pipes: won with 1350, by way of 63ad81cf97d8",
      "pipes-arcade: lost with -1100, by way of de7bad2fbede",
      "desert: won with 61, by way of 5e7ce40f476d",
    ]
  `);
});

const seenItem = ({ id, open, switchedOn, worn, contents }) => [id, open, switchedOn, worn, contents.map(seenItem)];
const seenStory = ({ room, description, dark, score, contents, inventory, people }) => [
  [room.id, description, dark, score],
  contents.map(seenItem),
  inventory.map(seenItem),
  people.map(({ id, following }) => [id, following]),
];
const OBSERVED_2 = [
  [adventure, seenStory],
  [mania, (view) => [view.goo, view.incoming]],
  [canyon, (view) => [view.tiles, view.worms, view.creatures, view.hud]],
  ...OBSERVED.slice(1),
];

test("each game of version 2 plays out as it did when it was saved", () => {
  const saved = OBSERVED_2.slice(0, 3);
  const outcomes = saved.map(([game, observe]) => outcomeOf(game, fixture(`${game.id}.json`, 2), observe));
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "adventure: playing with 11, by way of b6bf76764ea3",
      "pipes-mania: won with 1700, by way of aa80ce7f0b43",
      "desert-canyon: won with 35, by way of 02d535f1fe49",
    ]
  `);
});

function outcomesInStorage(version) {
  const storage = Object.entries(JSON.parse(fixture("site-storage.json", version)));
  const records = storage.filter(([key]) => key.startsWith("kit.game-")).map(([, record]) => record);
  return records.map((record) => {
    const [game, observe] = OBSERVED_2.find(([{ id }]) => id === JSON.parse(record).game);
    return outcomeOf(game, record, observe);
  });
}

test("each record that the site kept in version 2 plays out as it did", () => {
  expect(outcomesInStorage(2)).toMatchInlineSnapshot(`
    [
      "adventure: playing with 1, by way of 10afa9853456",
      "pipes-arcade: playing with 50, by way of dbc2824bdb34",
      "desert: playing with 1, by way of 1d0135d86fbf",
      "pipes: playing with 50, by way of 4ab78b1f4eca",
      "pipes-mania: playing with 50, by way of b71f0ed91fa5",
      "desert-canyon: playing with 0, by way of 64b28dc7d8d2",
    ]
  `);
});

test("each record that the site kept in version 3 plays out as it did", () => {
  expect(outcomesInStorage(3)).toMatchInlineSnapshot(`
    [
      "adventure: playing with 0, by way of 070876d43dcf",
      "pipes-mania: playing with 50, by way of b188fc7d56fd",
      "desert: playing with 1, by way of 70406d59b26e",
    ]
  `);
});

test("a version 2 story that uses the whole world model parses to the map in its save", () => {
  const { setup } = JSON.parse(fixture("adventure.json", 2));
  expect(orThrow(parseMap(fixture("mill.yaml", 2))).map).toEqual(setup);
});

test("version 1 map files in YAML, JSON and room list form still parse to the same contents", () => {
  const { setup } = JSON.parse(fixture("adventure.json"));
  for (const name of ["world.yaml", "world.json"]) expect(orThrow(parseMap(fixture(name))).map).toEqual(setup);
  expect(orThrow(parseMap(fixture("rooms.txt"))).map.rooms.map(({ contents }) => contents.length)).toEqual([
    1, 0, 2, 3, 1, 0, 2,
  ]);
});

test.each(JSON.parse(fixture("typed.json")))("typed game %# in $map replies as recorded", ({ map, intro, turns }) => {
  const setup = orThrow(loadMap(fixture(map)));
  expect(introduction(setup)).toBe(intro);
  let exchange = { timeline: startTimeline(adventure, setup), context: newContext };
  for (const [line, output] of turns) {
    exchange = converse(exchange.timeline, exchange.context, line);
    // A room that has a description says nothing of contents that it lacks.
    expect([line, exchange.output]).toEqual([line, output.replace(/(?<=\n.+)\nContents of the room:\n {3}None/, "")]);
  }
});
