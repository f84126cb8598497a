import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Game } from "@kit/core";
import { buildSync } from "esbuild";
import { clicking, randomInts } from "./inputs.js";
import { flat, type Job, type Row, sameAnswer } from "./measure.js";

type Games = typeof import("./games.js");

/** The commit of the first release. */
export const RELEASE = "1b6c5ad";
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Loads a source file, with the packages as they are in a tree. */
export function bundled<Exports>(entry: string, tree: string, name: string): Exports {
  const outfile = join(root, `bench/dist/${name}.cjs`);
  buildSync({
    entryPoints: [entry],
    tsconfig: join(tree, "tsconfig.json"),
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
  });
  return createRequire(import.meta.url)(outfile);
}

const gamesIn = (tree: string, name: string): Games => bundled(join(root, "bench/src/games.ts"), tree, name);

/** Extracts a commit's source, and returns its folder. */
export function checkOut(commit: string = RELEASE): string {
  const tree = join(root, "bench/dist", commit);
  mkdirSync(tree, { recursive: true });
  const paths = ["packages", "examples", "package.json", "tsconfig.json", "tsconfig.base.json"];
  const input = execFileSync("git", ["archive", commit, ...paths], { cwd: root, maxBuffer: 1e8 });
  execFileSync("tar", ["-x", "-C", tree], { input });
  return tree;
}

/** Games of random legal actions, chosen beforehand. With `looking`, each step is followed by its view. */
function playing<Setup, State, Action extends { readonly type: string }>(
  game: Game<Setup, State, Action, { readonly type: string }, unknown>,
  setups: readonly Setup[],
  looking: boolean,
): Job {
  const repeats = looking ? 10 : 100;
  const plays = setups.map((setup, i) => {
    const start = game.start(setup);
    let state = start;
    const actions = randomInts(`play ${i}`, 60, 1e6).flatMap((draw) => {
      const legal = game.actions(state);
      // Time has to pass in the arcade, and its tick is listed first.
      const action = legal[draw % 3 === 0 ? 0 : draw % legal.length];
      if (action) state = game.step(state, action).state;
      return action ?? [];
    });
    return { start, actions };
  });
  const advance = (state: State, action: Action): State => {
    const after = game.step(state, action).state;
    if (looking) game.view(after);
    return after;
  };
  const playAll = (): unknown => plays.map(({ start, actions }) => game.score?.(actions.reduce(advance, start)));
  return {
    operations: repeats * plays.flatMap(({ actions }) => actions).length,
    run: () => Array.from({ length: repeats }, playAll).at(-1),
  };
}

export function released(): Row[] {
  const [now, then] = [gamesIn(root, "today"), gamesIn(checkOut(), "release")];
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  const row = (work: string, times: number, job: (games: Games) => Job): Row =>
    flat(`${work}, beside release ${RELEASE}`, times, ...sameAnswer(work, job(now), job(then)));
  return [false, true].flatMap((looking) => {
    const step = looking ? "step and view" : "step";
    return [
      row(`A pipes ${step}`, 1.25, ({ pipes }) =>
        playing(
          pipes,
          seeds.map(() => clicking(7, 30).setup),
          looking,
        ),
      ),
      row(`An arcade ${step}`, 1.25, ({ arcade }) =>
        playing(
          arcade,
          seeds.map((seed) => ({ seed })),
          looking,
        ),
      ),
      row(`A desert ${step}`, 1.25, ({ desert, defaultConfig }) =>
        playing(
          desert,
          seeds.map((seed) => ({ ...defaultConfig, seed })),
          looking,
        ),
      ),
    ];
  });
}
