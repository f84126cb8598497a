// What users stored with a release must open in every later one. These files are never edited or made again.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { adventure, converse, introduction, loadMap, newContext } from "@kit/adventure";
import { loadTimeline, orThrow, seek, startTimeline } from "@kit/core";
import { desert } from "@kit/desert";
import { parseMap } from "@kit/mapfile";
import { arcade, pipes } from "@kit/pipes";
import { expect, test } from "vitest";

const fixture = (name) => readFileSync(new URL(`fixtures/v1/${name}`, import.meta.url));

const OBSERVED = [
  [adventure, (view) => [view.room.id, view.inventory.map(({ id }) => id)]],
  [pipes, (view) => view.goo],
  [arcade, (view) => [view.goo, view.incoming, view.blocked, view.wait]],
  [desert, (view) => [view.tiles, view.worms, view.hud]],
];

test("each recorded game plays out as it did when it was saved", () => {
  const outcomes = OBSERVED.map(([game, observe]) => {
    const timeline = orThrow(loadTimeline(game, fixture(`${game.id}.json`)));
    const course = createHash("sha256");
    for (let cursor = 0; cursor <= timeline.length; cursor++)
      course.update(JSON.stringify(observe(game.view(seek(timeline, cursor).state))));
    return `${game.id}: ${game.status(timeline.state)} with ${game.score(timeline.state)}, by way of ${course.digest("hex").slice(0, 12)}`;
  });
  expect(outcomes).toMatchInlineSnapshot(`
    [
      "adventure: won with 90, by way of 918b8a71b990",
      "pipes: won with 1350, by way of 63ad81cf97d8",
      "pipes-arcade: lost with -1100, by way of de7bad2fbede",
      "desert: won with 61, by way of 5e7ce40f476d",
    ]
  `);
});

test("stored maps read whole", () => {
  const { setup } = JSON.parse(fixture("adventure.json"));
  for (const name of ["world.yaml", "world.json"]) expect(orThrow(parseMap(fixture(name))).map).toEqual(setup);
  expect(orThrow(parseMap(fixture("rooms.txt"))).map.rooms.map(({ contents }) => contents.length)).toEqual([
    1, 0, 2, 3, 1, 0, 2,
  ]);
});

test.each(JSON.parse(fixture("typed.json")))("typed game %# in $map reads as it did", ({ map, intro, turns }) => {
  const setup = orThrow(loadMap(fixture(map)));
  expect(introduction(setup)).toBe(intro);
  let exchange = { timeline: startTimeline(adventure, setup), context: newContext };
  for (const [line, output] of turns) {
    exchange = converse(exchange.timeline, exchange.context, line);
    expect([line, exchange.output]).toEqual([line, output]);
  }
});
