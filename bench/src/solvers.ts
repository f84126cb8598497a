import { readFileSync } from "node:fs";
import { adventure, execute, loadMap } from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { type Config, defaultConfig, desert, move, startDesert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { checkMap, type Direction, type Exit, type GameMap, opposite } from "@kit/mapfile";
import { dealPipes, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { randomInts } from "./inputs.js";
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

export function adventureSolver(): Row[] {
  const row = (work: string, map: GameMap, expected: string, limit?: number): Row => {
    const { value, ms } = timed(() => analyseMap(map));
    const end = (value.walkthrough ?? []).reduce(
      (state, command) => execute(state, command).state,
      adventure.start(map),
    );
    const met = value.verdict === expected && adventure.status(end) === "won" && ms < (limit ?? Infinity);
    return { work, measured: `${value.verdict}, ${ms.toFixed(0)} ms`, target: limit ? "under 1 s" : expected, met };
  };
  return [
    row("`analyseMap`: 200 rooms, 20 locks, five one-way shortcuts", manyLocks("shortcuts"), "sound", 1000),
    row("The same, with two-sided doors", manyLocks("doors"), "sound", 1000),
    row("The same, with five slides that have no way back", manyLocks("slides"), "can-get-stuck", 1000),
    row(
      "`analyseMap`: Ashgrove Hall",
      orThrow(loadMap(readFileSync(new URL("../../examples/worlds/dormitory.yaml", import.meta.url)))),
      "sound",
    ),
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
