import { orNull, play, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { checkGame } from "@kit/core/testing";
import {
  defaultConfig,
  desert,
  distances,
  hudLines,
  move,
  rememberedTiles,
  startDesert,
  tileAt,
  viewToImage,
  worms,
} from "@kit/desert";
import { expect, test } from "vitest";
import { configWith, DIRECTIONS, neighbours, randomConfig, walk } from "./deserts.js";

const key = ({ x, y }) => `${x},${y}`;
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function plainDistance({ config, position }, wanted, taken) {
  const steps = new Map([[key(position), 0]]);
  const queue = [position];
  for (const place of queue) {
    const [tile, far] = [tileAt(config, place.x, place.y), steps.get(key(place))];
    if (tile === wanted && !(tile === "treasure" && taken.has(key(place)))) return far;
    if (far > 0 && (tile === "lava" || tile === "portal")) continue;
    for (const next of neighbours(place)) if (!steps.has(key(next)) && queue.push(next)) steps.set(key(next), far + 1);
  }
  return null;
}

/** Random walks that avoid lava where they can, as each step with the tiles stood on before it. */
function* steps(seed, games, rest) {
  const dice = makeDice(seed);
  for (let game = 0; game < games; game++) {
    let state = startDesert(randomConfig(dice, rest));
    const taken = new Set();
    for (let turn = 0; turn < 40 && desert.status(state) === "playing"; turn++) {
      const tries = [0, 1, 2].map(() => move(state, dice.pick(DIRECTIONS)));
      const step = tries.find((next) => desert.status(next.state) === "playing") ?? tries[0];
      yield [state, step, taken];
      state = step.state;
      taken.add(key(state.position));
    }
  }
}

test("distances to water, treasure and portal match a plain breadth-first search", () => {
  const found = [];
  for (const [state, , taken] of steps(1, 350)) {
    for (const [kind, far] of Object.entries(distances(state))) {
      expect(orNull(far)).toBe(plainDistance(state, kind, taken));
      found.push(orNull(far));
    }
  }
  expect(found.length).toBeGreaterThan(9000);
  expect(found).toContain(null);
});

test("a distance far out of sight is still found", () => {
  const far = Array.from({ length: 12 }, (_, seed) => {
    const state = startDesert(configWith({ water: 96, lava: 1, lavaAdjacent: 1, treasure: 1 }, { seed }));
    expect(orNull(distances(state).treasure)).toBe(plainDistance(state, "treasure", new Set()));
    return orNull(distances(state).treasure);
  });
  expect(Math.max(...far)).toBeGreaterThan(64);
});

test("every move follows the rules for water, treasure, lava, portals and worms", () => {
  const endings = new Set();
  for (const [before, { state, events }, taken] of steps(2, 1500, { maxWater: 9 })) {
    const { config, position } = state;
    const tile = tileAt(config, position.x, position.y);
    const on = (list) => list.flat().some((place) => key(place) === key(position));
    const water = tile === "water" ? config.maxWater : before.water - 1;
    const early = on(worms(before))
      ? "worm"
      : ({ lava: "lava", portal: "won" }[tile] ?? (water === 0 ? "thirst" : undefined));
    const ending = events.at(-1).cause ?? (events.at(-1).type === "won" ? "won" : undefined);
    expect(ending).toBe(early ?? (on(worms(state)) ? "worm" : undefined));
    expect(state.water).toBe(water);
    expect(state.treasures - before.treasures).toBe(
      Number(tile === "treasure" && !taken.has(key(position)) && !on(worms(before))),
    );
    endings.add(ending);
    if (early) continue;
    const bodies = worms(state).flat();
    expect(new Set(bodies.map(key)).size).toBe(bodies.length);
    for (const { x, y } of bodies) expect(["sand", "treasure"]).toContain(tileAt(config, x, y));
    const born = events.find(({ type }) => type === "worm-surfaced")?.position;
    if (born) expect(apart(born, position) >= 3 && apart(born, position) <= Math.max(3, config.sight)).toBe(true);
    for (const worm of worms(state).slice(0, born ? -1 : undefined)) {
      const was = (tiles) => worms(before).some((old) => String(tiles(old).map(key)) === String(worm.map(key)));
      const grew = was((old) => [worm[0], ...old]) && apart(worm[0], worm[1]) === 1 && worm.length <= config.wormSize;
      expect(grew || was((old) => old.slice(0, -1))).toBe(true);
    }
  }
  expect(endings).toEqual(new Set([undefined, "worm", "lava", "won", "thirst"]));
});

test("worms surface about as often as the config says", () => {
  let [turns, surfaced] = [0, 0];
  for (let seed = 0; seed < 3000; seed++) {
    const { state } = move(startDesert({ ...defaultConfig, seed }), "up");
    if (desert.status(state) === "playing") [turns, surfaced] = [turns + 1, surfaced + worms(state).length];
  }
  expect(Math.abs((100 * surfaced) / turns - 20)).toBeLessThan(2);
});

test("the view shows what is in sight, and no treasure or seed", () => {
  const state = startDesert(defaultConfig);
  const view = desert.view(state);
  expect(view.tiles).toHaveLength(61);
  expect(JSON.stringify(view)).not.toMatch(/"tile":"treasure"|seed/);
  expect(hudLines(state).join("\n")).toMatch(
    /^Collected treasures: 0\nRemaining water: 15\nClosest water: Just \d+\nClosest treasure: Just \d+\nClosest portal: Just \d+$/,
  );
  expect(viewToImage(view).match(/<rect /g)).toHaveLength(62);
});

test("rememberedTiles returns the tiles that were seen earlier but are now out of sight", () => {
  const timeline = play(startTimeline(desert, defaultConfig), { type: "move", direction: "up" }).state;
  const now = new Set(desert.view(walk(startDesert(defaultConfig), ["up"])).tiles.map(key));
  expect(rememberedTiles(timeline, 9)).toEqual(
    desert.view(startDesert(defaultConfig)).tiles.filter((tile) => !now.has(key(tile))),
  );
});

test.each([defaultConfig, configWith({ worm: 99 }, { sight: 1, maxWater: 99 })])(
  "desert config %# passes checkGame",
  (config) => {
    expect(checkGame(desert, config, { seed: 1, steps: 300 })).toEqual([]);
  },
);
