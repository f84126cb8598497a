// A save opens while its game's rules are the same, and is refused when they are not.
import { readFileSync } from "node:fs";
import { adventure, loadMap } from "@kit/adventure";
import { loadTimeline, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { defaultConfig, defineDesert, desert } from "@kit/desert";
import { arcade, classicPieces, defineArcade, definePipes } from "@kit/pipes";
import { expect, test } from "vitest";
import { mania } from "../examples/worlds/campaign.js";

const saved = (game, setup, actions) =>
  saveTimeline(actions.reduce((timeline, action) => play(timeline, action).state, startTimeline(game, setup)));
const codeOf = (game, save) => loadTimeline(game, save).left?.[0].code;

const swamp = (water, look = {}) =>
  defineDesert({ id: "swamp", tiles: { mud: { colour: "#654", sign: "m", water, ...look } } });
const likelihood = { treasure: 0, water: 0, portal: 0, lava: 0, lavaAdjacent: 0, worm: 0, mud: 99 };
const wade = (moves) =>
  saved(swamp(-1), { ...defaultConfig, likelihood }, Array(moves).fill({ type: "move", direction: "up" }));

test.each([2, 3, 6])("a save of %i moves is refused after a tile's water cost changes", (moves) => {
  const [problem] = loadTimeline(swamp(-4), wade(moves)).left;
  expect(problem).toMatchObject({ code: "changed-rules", message: expect.stringMatching(/^The rules of swamp have/) });
  const opened = orThrow(loadTimeline(swamp(-4), wade(moves), { openAnyway: true }));
  expect([opened.cursor, opened.state.water]).toEqual(moves === 2 ? [2, 5] : [3, 0]);
});

test("a save still opens after a tile's colour and sign change", () => {
  expect(codeOf(swamp(-1, { colour: "#000", sign: "M" }), wade(6))).toBeUndefined();
});

const board = { width: 3, height: 1, x: 0, y: 0, direction: "right" };
const spares = Object.fromEntries([..."abcdefgh"].map((name) => [name, { routes: ["TB"] }]));
const click = { type: "click", x: 1, y: 0 };

test.each([1, 2])("a pipes game of version %i opens old saves after it gains unused pieces", (version) => {
  const levels = [{ board, target: 2, countdown: 100, pace: 100 }];
  const games = (pieces, more) => [
    definePipes({ id: "own", pieces, ...more }),
    defineArcade({ id: "rush", pieces, levels, bag: ["LR"], ...more }),
  ];
  const [puzzle, rush] = games(classicPieces);
  const saves = [
    saved(puzzle, { ...board, incoming: ["LR"] }, [click, click]),
    saved(rush, { seed: 1 }, [click, { type: "tick", ms: 150 }]),
  ];
  const codes = (pieces) => games(pieces, { version }).map((game, i) => codeOf(game, saves[i]));
  expect(codes({ ...spares, ...classicPieces })).toEqual([undefined, undefined]);
  expect(codes({ ...classicPieces, LR: { routes: ["LR"], points: 1 } })).toEqual(
    Array(2).fill(version === 1 ? "changed-rules" : "older-version"),
  );
});

test("a save whose goal was edited is refused as edited-save", () => {
  const story =
    "rooms: [{ name: A, exits: { north: B } }, { name: B, exits: { north: C } }, { name: C }]\ngoal: { room: C }";
  const save = saved(adventure, orThrow(loadMap(story)), [{ type: "move", direction: "north" }]);
  expect(codeOf(adventure, save.replace('"goal":{"room":"C"}', '"goal":{"room":"B"}'))).toBe("edited-save");
});

test("a save with a digest of its whole state opens, also when only the version was raised", () => {
  const storage = JSON.parse(readFileSync(new URL("fixtures/v3/site-storage.json", import.meta.url), "utf8"));
  const saves = Object.values(storage).filter((record) => record.includes('"digest"'));
  expect(saves).toHaveLength(3);
  for (const save of saves) {
    const game = [mania, desert, arcade, adventure].find(({ id }) => id === JSON.parse(save).game);
    expect(codeOf(game, save)).toBeUndefined();
    expect(codeOf({ ...game, version: game.version + 1, upgrade: undefined }, save)).toBeUndefined();
  }
});
