import { loadTimeline, orNull, orThrow, play, saveTimeline, startTimeline, undo } from "@kit/core";
import { directions, fieldOfView, stepFrom } from "@kit/core/grid";
import { makeDice } from "@kit/core/internal";
import { checkGame } from "@kit/core/testing";
import {
  configForm,
  defaultConfig,
  defineDesert,
  desert,
  distances,
  legendOf,
  move,
  narrate,
  rememberedTiles,
  tileAt,
  viewToImage,
} from "@kit/desert";
import { hint, planRoute } from "@kit/desert/solver";
import { expect, test } from "vitest";
import { configWith, neighbours } from "./deserts.js";

const look = { colour: "#123456", sign: "x" };
const NOTHING = { treasure: 0, water: 0, portal: 0, lava: 0, lavaAdjacent: 0, worm: 0 };
const RELEASED = {
  sand: {},
  treasure: { treasure: 1 },
  water: { water: 1e9 },
  lava: { ends: "lost" },
  portal: { ends: "won" },
};
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const go = (game, state, direction) => game.step(state, { type: "move", direction });
const chaser = {
  ...look,
  appear: ({ player, random }) => ({ x: player.x + random(5) - 2, y: player.y + random(5) - 2 }),
  move: (at, { player, random }) =>
    random(3) ? directions.map((way) => stepFrom(at, way)).find((to) => apart(to, player) < apart(at, player)) : at,
};

function randomDesert(dice, withCreatures = true) {
  const maybe = (field, value) => (dice.below(3) ? {} : { [field]: value });
  const share = (most) => (dice.below(4) ? 1 + dice.below(most) : 0);
  const names = ["a", "b", "c"].slice(dice.below(3));
  const tile = () => ({
    ...look,
    ...(dice.below(3) ? { water: dice.below(9) - 4 } : {}),
    ...maybe("treasure", dice.below(4)),
    ...maybe("solid", true),
    ...maybe("opaque", true),
    ...maybe("ends", dice.pick(["won", "lost"])),
  });
  const tiles = Object.fromEntries(names.map((name) => [name, tile()]));
  const likelihood = {
    ...Object.fromEntries(names.map((name) => [name, share(18)])),
    ...{ treasure: share(30), water: share(8), portal: share(5), lava: share(10), lavaAdjacent: share(30) },
    ...{ worm: withCreatures ? share(60) : 0, chaser: withCreatures ? share(60) : 0 },
  };
  const config = configWith(likelihood, { seed: dice.below(1e6), maxWater: 1 + dice.below(7), sight: 3 });
  return {
    game: defineDesert({ id: "random", tiles, creatures: { chaser } }),
    config,
    table: { ...RELEASED, ...tiles },
  };
}

/** Null also when nothing lies within `far` steps. */
function plainDistance({ game, config, table }, from, wants, far) {
  const queue = [{ ...from, steps: 0 }];
  const met = new Set([`${from.x},${from.y}`]);
  for (const { x, y, steps } of queue) {
    const kind = table[game.tileAt(config, x, y)];
    if (kind.solid || kind.ends === "lost") continue;
    if (wants(kind, `${x},${y}`)) return steps;
    for (const to of kind.ends || steps === far ? [] : neighbours({ x, y })) {
      if (!met.has(`${to.x},${to.y}`)) queue.push({ ...to, steps: steps + 1 });
      met.add(`${to.x},${to.y}`);
    }
  }
  return null;
}

test("on random tile tables, moves and distances match a plain reference implementation", () => {
  const dice = makeDice(1);
  for (let run = 0; run < 150; run++) {
    const made = randomDesert(dice, false);
    const { game, config, table } = made;
    let state = game.start(config);
    let [water, treasures] = [config.maxWater, 0];
    const visited = new Set();
    for (let turn = 0; turn < 6 && game.status(state) === "playing"; turn++) {
      const way = dice.below(4);
      const to = neighbours(state.position)[way];
      const kind = table[game.tileAt(config, to.x, to.y)];
      const step = go(game, state, ["up", "down", "left", "right"][way]);
      expect(step.refusal?.code).toBe(kind.solid && "blocked");
      if (!step.ok) continue;
      state = step.state;
      water = Math.max(0, Math.min(config.maxWater, water - 1 + (kind.water ?? 0)));
      if (!visited.has(`${to.x},${to.y}`)) treasures += kind.treasure ?? 0;
      visited.add(`${to.x},${to.y}`);
      const status = kind.ends ?? (water === 0 ? "lost" : "playing");
      expect([state.water, game.score(state), game.status(state)]).toEqual([water, treasures, status]);
    }
    if (game.status(state) !== "playing") {
      visited.clear();
      state = game.start(config);
    }
    const wanted = {
      water: (kind) => kind.water > 0,
      treasure: (kind, key) => kind.treasure > 0 && !visited.has(key),
      portal: (kind) => kind.ends === "won",
    };
    for (const [name, wants] of Object.entries(wanted)) {
      const steps = orNull(game.distances(state)[name]);
      expect(steps, `${name} in run ${run}`).toBe(plainDistance(made, state.position, wants, steps ?? 20));
    }
  }
});

function plainWins(game, start, maxMoves) {
  let front = [start];
  for (let turn = 0; turn < maxMoves; turn++) {
    const next = front.flatMap((state) => game.actions(state).map((action) => game.step(state, action).state));
    if (next.some((state) => game.status(state) === "won")) return true;
    front = [...new Map(next.map((state) => [JSON.stringify(state), state])).values()];
  }
  return false;
}

test("on random tile tables, verdicts equal a plain search and every route replays to a win", () => {
  const dice = makeDice(2);
  const verdicts = { found: 0, impossible: 0 };
  for (let run = 0; run < 400; run++) {
    const { game, config } = randomDesert(dice);
    const [state, maxMoves] = [game.start(config), dice.below(8)];
    const route = planRoute(state, { game, maxMoves });
    expect(route.verdict, `run ${run}`).toBe(plainWins(game, state, maxMoves) ? "found" : "impossible");
    expect(hint(state, { game, maxMoves }).type).toBe(route.verdict === "found" ? "next" : "impossible");
    verdicts[route.verdict]++;
    if (route.verdict !== "found") continue;
    const end = route.moves.reduce((now, direction) => go(game, now, direction).state, state);
    expect([game.status(end), game.score(end), end.turn]).toEqual(["won", route.treasures, route.moves.length]);
    expect(route.moves.length).toBeLessThanOrEqual(maxMoves);
  }
  expect(Math.min(...Object.values(verdicts))).toBeGreaterThan(80);
});

test("random deserts pass checkGame, and can be undone and saved", () => {
  const dice = makeDice(3);
  for (let run = 0; run < 12; run++) {
    const { game, config } = randomDesert(dice);
    expect(checkGame(game, config, { steps: 25 })).toEqual([]);
    const start = startTimeline(game, config);
    const once = play(start, game.actions(start.state)[0]).state;
    expect(orThrow(loadTimeline(game, saveTimeline(once))).state).toEqual(once.state);
    expect(undo(once).state).toEqual(start.state);
  }
});

test("a desert of nothing but sand has no distances and no route", () => {
  const game = defineDesert({ id: "bare" });
  const state = game.start(configWith({ ...NOTHING, lavaAdjacent: 99 }, { maxWater: 1e6 }));
  expect(game.view(state).closest).toEqual({ water: null, treasure: null, portal: null });
  expect(new Set(game.view(state).tiles.map(({ tile }) => tile))).toEqual(new Set(["sand"]));
  expect(planRoute(state, { game, maxMoves: 1e6 })).toEqual({ verdict: "impossible" });
});

test("custom tiles appear at their configured rate, and replace only sand and buried treasure", () => {
  const game = defineDesert({ id: "two", tiles: { a: look, b: look } });
  const config = configWith({ a: 10, b: 25 });
  const counts = { a: 0, b: 0 };
  const replaced = new Set();
  for (let i = 0; i < 40_000; i++) {
    const at = [i % 200, Math.floor(i / 200)];
    const tile = game.tileAt(config, ...at);
    counts[tile]++;
    if (tile !== tileAt(defaultConfig, ...at)) replaced.add(tileAt(defaultConfig, ...at));
  }
  expect([Math.round(counts.a / 400), Math.round(counts.b / 400)]).toEqual([10, 25]);
  expect(replaced).toEqual(new Set(["sand", "treasure"]));
});

test("opaque tiles hide tiles and creatures, and tiles seen earlier are remembered", () => {
  const watcher = {
    ...chaser,
    appear: ({ player, random }) => ({ x: player.x + random(7) - 3, y: 3 }),
    move: (at) => at,
  };
  const game = defineDesert({ id: "fog", tiles: { fog: { ...look, opaque: true } }, creatures: { watcher } });
  const config = configWith({ ...NOTHING, fog: 55, watcher: 99 });
  const key = ({ x, y }) => `${x},${y}`;
  let timeline = startTimeline(game, config);
  const ever = new Set();
  let hidden = 0;
  for (let turn = 0; turn < 10; turn++) {
    const { position, tiles, creatures } = game.view(timeline.state);
    const lit = fieldOfView(position, 5, (x, y) => game.tileAt(config, x, y) === "fog");
    const seen = new Set(lit.filter((at) => apart(at, position) <= 5).map(key));
    expect(new Set(tiles.map(key))).toEqual(seen);
    expect(new Set(creatures.map(key))).toEqual(
      new Set(timeline.state.variant.creatures.map(key).filter((at) => seen.has(at))),
    );
    expect(new Set(rememberedTiles(timeline, 20).map(key))).toEqual(new Set([...ever].filter((at) => !seen.has(at))));
    for (const at of seen) ever.add(at);
    hidden += timeline.state.variant.creatures.filter((at) => apart(at, position) <= 5 && !seen.has(key(at))).length;
    timeline = play(timeline, { type: "move", direction: "right" }).state;
  }
  expect(hidden).toBeGreaterThan(0);
});

test.each([
  [{ water: -3 }, "The bog drains 3 water."],
  [{ water: 9, treasure: 2 }, "The bog gives you 1 water. You found 2 treasures in the bog!"],
  [{ solid: true }, "The bog blocks the way."],
  [{ ends: "lost" }, "You stepped into bog. You lost."],
  [{ ends: "won" }, "You reached a bog with 0 treasures. You won!"],
])("a step onto %j is narrated", (kind, told) => {
  const game = defineDesert({ id: "bog", tiles: { bog: { ...look, ...kind } } });
  expect(narrate(go(game, game.start(configWith({ ...NOTHING, bog: 99 })), "up"))).toBe(told);
});

test("a creature kills the player whichever of them moves onto the other", () => {
  const asp = { ...look, appear: ({ turn }) => (turn === 1 ? { x: 2, y: 0 } : undefined) };
  for (const [move, way] of [
    [() => undefined, "right"],
    [(_, { player }) => player, "left"],
  ]) {
    const game = defineDesert({ id: "asp", creatures: { asp: { ...asp, move } } });
    const first = go(game, game.start(configWith({ ...NOTHING, asp: 99 })), "right");
    expect([narrate(first), narrate(go(game, first.state, way))]).toEqual([
      "An asp appears.",
      "An asp got you. You lost.",
    ]);
  }
});

test.each([
  [{ id: "" }, /^id must/],
  [{ id: "desert" }, /^id must/],
  [{ tile: {} }, /no field "tile".*"tiles"/],
  [{ tiles: { lava: look } }, /tiles.lava: that name is taken/],
  [{ tiles: { constructor: look } }, /tiles.constructor/],
  [{ tiles: { "<b>": look } }, /<b>/],
  [{ tiles: { a: look }, creatures: { a: chaser } }, /creatures.a: that name is taken/],
  [{ tiles: { a: null } }, /tiles.a must/],
  [{ tiles: { a: { ...look, sign: "\x1b" } } }, /tiles.a.sign/],
  [{ tiles: { a: { ...look, sign: "rock" } } }, /tiles.a.sign must be a character or two/],
  [{ tiles: { a: { sign: "a" } } }, /tiles.a.colour/],
  [{ tiles: { a: { ...look, water: 0.5 } } }, /tiles.a.water/],
  [{ tiles: { a: { ...look, treasure: -1 } } }, /tiles.a.treasure/],
  [{ tiles: { a: { ...look, ends: "draw" } } }, /tiles.a.ends/],
  [{ tiles: { a: { ...look, soild: true } } }, /tiles.a has no field "soild"/],
  [{ creatures: { a: look } }, /creatures.a.appear/],
])("the definition %j is refused", (definition, message) => {
  expect(() => defineDesert({ id: "x", ...definition })).toThrow(RangeError);
  expect(() => defineDesert({ id: "x", ...definition })).toThrow(message);
});

test("wrong configs, and states given to the wrong game, are refused", () => {
  const game = defineDesert({ id: "mine", tiles: { "wet rock": look } });
  const config = configWith({ "wet rock": 5 });
  expect(() => game.start(defaultConfig)).toThrow(/likelihood.wet rock/);
  expect(game.parseSetup(configWith({ "wet rock": 90 })).left[0].message).toMatch(/wet rock and lava add up to 102/);
  expect(configForm(game, config).parse({ "wet rock": "x" }).left).toMatchObject([{ path: "wet rock" }]);
  for (const use of [(state) => move(state, "up"), distances, hint])
    expect(() => use(game.start(config))).toThrow(/belongs to "mine"/);
  expect(() => hint(desert.start(defaultConfig), { game })).toThrow(/belongs to "desert"/);
});

test("viewToImage applies a theme, adds CSS classes, and escapes colours and signs", () => {
  const game = defineDesert({ id: "odd", tiles: { "wet rock": { colour: '"><a', sign: "<&" } } });
  const view = game.view(game.start(configWith({ "wet rock": 30 })));
  const svg = viewToImage(view, { theme: { paper: "ivory", colours: { sand: "tan" } } });
  expect(svg).toContain('fill="&quot;&gt;&lt;a" class="desert-tile desert-tile-wet-rock"');
  expect(svg).toContain('fill="tan" class="desert-tile desert-tile-sand"');
  expect(svg).toContain('fill="ivory" class="desert-paper"');
  expect(svg).toContain(">&lt;&amp;</text>");
});

test("narrate throws a helpful error for a step that holds a timeline in place of a state", () => {
  const game = defineDesert({ id: "plain" });
  const step = play(startTimeline(game, configWith(NOTHING)), { type: "move", direction: "up" });
  expect(() => narrate(step)).toThrow("For a step from play, give { ...step, state: step.state.state }");
  expect(narrate({ ...step, state: step.state.state })).toBe("");
});

test("a sign's length is counted in graphemes", () => {
  expect(defineDesert({ id: "x", tiles: { a: { ...look, sign: "🏜️e\u0301" } } }).id).toBe("x");
});

test("start throws for a likelihood that names an unknown tile", () => {
  const game = defineDesert({ id: "x", tiles: { rock: look } });
  expect(() => game.start(configWith({ rock: 5, rocks: 9 }))).toThrow(/likelihood has no field "rocks"/);
});

test.each([viewToImage, legendOf])("a value that is not a view throws an error (%#)", (use) => {
  for (const wrong of [desert.start(defaultConfig), undefined])
    expect(() => use(wrong)).toThrow(/^view must be a view of "desert"/);
});

test.each([
  [0, "A moth appears."],
  [1, ""],
])("a creature that appears %i tiles beyond sight is narrated as %j", (beyond, text) => {
  const appear = ({ player, sight }) => ({ x: player.x + sight + beyond, y: player.y });
  const game = defineDesert({ id: "x", creatures: { moth: { ...look, appear, move: (at) => at } } });
  const step = game.step(game.start(configWith({ ...NOTHING, moth: 99 })), { type: "move", direction: "up" });
  expect([step.state.variant.creatures.length, narrate(step)]).toEqual([1, text]);
});
