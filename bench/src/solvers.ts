import { type Config, defaultConfig, desert, move, startDesert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { dealPipes, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";
import { accepted, median, type Row, timed } from "./measure.js";

const SEEDS = Array.from({ length: 100 }, (_, i) => i + 1);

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
