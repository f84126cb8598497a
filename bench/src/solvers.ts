import { existsSync, readdirSync, readFileSync } from "node:fs";
import { adventure, execute } from "@kit/adventure";
import { analyseMap, hint } from "@kit/adventure/solver";
import { orThrow, startTimeline } from "@kit/core";
import { type Config, defaultConfig, desert, move, startDesert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { checkMap, type Direction, type Exit, type GameMap, opposite } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { dealPipes, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { randomInts, shipped } from "./inputs.js";
import { accepted, median, type Row, timed } from "./measure.js";

const SEEDS = Array.from({ length: 100 }, (_, i) => i + 1);

/**
 * 200 rooms: a corridor of 100, with a side room off each. 20 side rooms are locked, and every key lies in the first ten
 * rooms; four of the locks share two kinds of key that are used up. Five exits go one way, and there are 100 other items.
 */
function manyLocks(kind: "shortcuts" | "doors" | "slides"): GameMap {
  const rooms = Array.from({ length: 200 }, (_, i) => ({
    name: `R${i}`,
    exits: {} as Partial<Record<Direction, Exit>>,
    contents: i % 2 ? [`junk ${i}`] : [],
  }));
  const link = (from: number, direction: Direction, to: number, lock: Partial<Exit> = {}): unknown =>
    Object.assign(rooms[from]?.exits ?? {}, { [direction]: { to: `R${to}`, ...lock } });
  const join = (from: number, direction: Direction, to: number, lock: Partial<Exit> = {}): unknown => [
    link(from, direction, to, lock),
    link(to, opposite(direction), from, lock.door ? lock : {}),
  ];
  const homes = randomInts("keys", 20, 10);
  for (let i = 0; i < 100; i++) {
    const lock = i % 5 === 4 ? (i - 4) / 5 : undefined;
    const key = lock === undefined ? undefined : lock < 4 ? `token ${lock % 2}` : `key ${lock}`;
    if (key) rooms[homes[lock ?? 0] ?? 0]?.contents.push(key);
    join(
      i,
      "east",
      100 + i,
      key ? { key, consumesKey: key.startsWith("token"), ...(kind === "doors" && { door: `door ${i}` }) } : {},
    );
    if (i > 0) (kind === "slides" && i % 18 === 0 ? link : join)(i - 1, "north", i);
    if (i > 0 && i % 18 === 0 && kind !== "slides") link(i, "down", i - 15);
  }
  return orThrow(checkMap({ rooms, goal: { room: "R199" } }));
}

/** 200 levers in a row, each of which needs the one before. */
function linear(): GameMap {
  const steps = [...Array(200).keys()];
  const rooms = steps.map((i) => ({
    name: `R${i}`,
    contents: [`tool ${i}`],
    exits: { north: `R${Math.min(i + 1, 199)}`, south: `R${Math.max(i - 1, 0)}` },
  }));
  const rules = steps.map((i) => ({
    when: { use: `tool ${i}` },
    in: `R${Math.min(i + 1, 199)}`,
    if: i > 0 ? [{ flag: `f${i - 1}` }] : [],
    do: [{ set: `f${i}` }],
  }));
  return orThrow(checkMap({ rooms, rules, goal: { if: [{ flag: "f199" }] } }));
}

const GAMES = new URL("../../../shared/maps/textworld/", import.meta.url);

export function adventureSolver(): Row[] {
  const read = (file: URL): GameMap => orThrow(parseAnyMap(readFileSync(file))).map;
  const sixty = (kind: string): GameMap =>
    read(new URL(`../../packages/adventure/test/cases/sixty-${kind}.yaml`, import.meta.url));
  const textWorld = existsSync(GAMES) ? readdirSync(GAMES).filter((name) => name.endsWith(".json")) : [];
  const groups: readonly (readonly [work: string, limit: number, maps: readonly GameMap[]])[] = [
    ["Four stories of sixty puzzles", 2000, ["sound", "unguarded", "burnt", "circular"].map(sixty)],
    ["Ashgrove Hall", 1000, [shipped("dormitory.yaml")]],
    ["A linear story of 200 steps", 1000, [linear()]],
    [
      `Cloak of Darkness and ${textWorld.length} TextWorld games`,
      2000,
      [shipped("cloak.yaml"), ...textWorld.map((name) => read(new URL(name, GAMES)))],
    ],
    ["200 rooms and 20 locks, three kinds", 1000, (["shortcuts", "doors", "slides"] as const).map(manyLocks)],
  ];
  // Each run is on a fresh copy of its map, so that nothing is remembered.
  const slowest = (maps: readonly GameMap[], work: (map: GameMap) => unknown): number =>
    Math.max(
      ...maps.map((map) => median([1, 2, 3].map(() => structuredClone(map)).map((copy) => timed(() => work(copy)).ms))),
    );
  const rows = groups.map(([work, limit, maps]): Row => {
    const verdicts = maps.map((map) => {
      const { verdict, walkthrough } = analyseMap(map);
      const end = walkthrough?.reduce((state, command) => execute(state, command).state, adventure.start(map));
      return end && adventure.status(end) !== "won" ? "wrong" : verdict;
    });
    const ms = slowest(maps, analyseMap);
    const met = ms < limit && !verdicts.includes("unknown") && !verdicts.includes("wrong");
    return {
      work: `\`analyseMap\`: ${work}`,
      measured: `${[...new Set(verdicts)].join(", ")}; slowest ${ms.toFixed(0)} ms`,
      target: `${limit} ms`,
      met,
    };
  });
  const ms = slowest(
    groups.flatMap(([, , maps]) => maps),
    (map) => hint(startTimeline(adventure, map)),
  );
  return [
    ...rows,
    {
      work: "The first hint in any of those",
      measured: `slowest ${ms.toFixed(0)} ms`,
      target: "200 ms",
      met: ms < 200,
    },
  ];
}

export function pipesSolver(): Row[] {
  return [
    { dim: 7, count: 30, proofs: 98, typical: 20 },
    { dim: 20, count: 300, proofs: 95, typical: 200 },
  ].map(({ dim, count, proofs, typical }) => {
    const runs = SEEDS.map((seed) => timed(() => solvePipes(pipes.start(dealPipes({ seed, dim, count })))));
    const proved = runs.filter(({ value }) => value.optimal).length;
    const times = runs.map(({ ms }) => ms);
    return {
      work: `\`solvePipes\`: 100 deals, ${dim}×${dim}, ${count} pipes`,
      measured: `${proved} proved; median ${median(times).toFixed(0)} ms; slowest ${Math.max(...times).toFixed(0)} ms`,
      target: `${proofs}; ${typical} ms; about 2 s`,
      met: proved >= proofs && median(times) < typical && Math.max(...times) < 2500,
    };
  });
}

/** Whether any route wins in 200 moves when there are no worms, by plain search over tile and water. */
function plainWins(config: Config): boolean {
  const seen = new Set<string>();
  let front = [startDesert({ ...config, wormSize: 0 })];
  for (let turn = 0; turn < 200; turn++) {
    const next = front.flatMap((state) => desert.actions(state).map((action) => desert.step(state, action).state));
    if (next.some((state) => desert.status(state) === "won")) return true;
    front = next.filter(({ position, water }) => seen.size < seen.add(`${position.x},${position.y},${water}`).size);
  }
  return false;
}

export function desertSolver(): Row[] {
  return [
    { wormSize: 0, wanted: 100 },
    { wormSize: 6, wanted: 85 },
  ].map(({ wormSize, wanted }) => {
    const runs = SEEDS.map((seed) => {
      const start = startDesert({ ...defaultConfig, seed, wormSize });
      const { value, ms } = timed(() => planRoute(start, { maxMoves: 200 }));
      const end = (value.verdict === "found" ? value.moves : []).reduce(
        (state, direction) => accepted(move(state, direction)),
        start,
      );
      return { ms, won: desert.status(end) === "won", winnable: plainWins(start.config), treasures: end.treasures };
    });
    const won = runs.filter((run) => run.won).length;
    const winnable = runs.filter((run) => run.winnable).length;
    const mean = runs.reduce((sum, { treasures }) => sum + treasures, 0) / runs.length;
    const slowest = Math.max(...runs.map(({ ms }) => ms));
    return {
      work: `\`planRoute\`: 100 seeds, 200 moves, ${wormSize ? "with" : "no"} worms`,
      measured: `${won} won of ${winnable} winnable; mean ${mean.toFixed(1)} treasures; slowest ${slowest.toFixed(0)} ms`,
      target: `all; ${wanted}; under 1 s`,
      met: won === winnable && mean >= wanted && slowest < 1000,
    };
  });
}
