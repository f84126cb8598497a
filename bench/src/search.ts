import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { ActionOf, StateOf } from "@kit/core";
import { chooseAction, findWin } from "@kit/core/search";
import type { Game as TheirGame } from "boardgame.io";
import { readLevels, sokoban } from "kit-recipes/sokoban";
import { corpusMaps } from "./corpus.js";
import { beside, type Row, timed } from "./measure.js";

const require = createRequire(import.meta.url);
const { MCTSBot }: typeof import("boardgame.io/ai") = require("boardgame.io/ai");
const { InitializeGame }: typeof import("boardgame.io/internal") = require("boardgame.io/internal");

type State = StateOf<typeof sokoban>;

const DEPTH = 50;
const [MICROBAN] = corpusMaps("sokoban", "microban.xsb");

export function rollouts(): Row[] {
  const level = ["########", "#  .#@ #", "#  $   #", "# #$$ .#", "#   # .#", "########"];
  const start = sokoban.start(level);
  const theirs: TheirGame<State, { plain?: State }> = {
    setup: () => start,
    // A move's `G` is an immer draft, and slow to read, so it gets the plain state as well.
    plugins: [{ name: "plain", fnWrap: (move) => (context, action) => move({ ...context, plain: context.G }, action) }],
    moves: { act: ({ G, plain = G }, action: ActionOf<typeof sokoban>) => sokoban.step(plain, action).state },
    endIf: ({ G }) => (sokoban.status(G) === "playing" ? undefined : { score: sokoban.score?.(G) }),
    disableUndo: true,
  };
  const enumerate = (G: State) => sokoban.actions(G).map((action) => ({ move: "act", args: [action] }));
  const opening = InitializeGame({ game: theirs, numPlayers: 1 });
  const [many, few] = [5000, 200];
  const bot = () => new MCTSBot({ game: theirs, enumerate, seed: 1, iterations: few, playoutDepth: DEPTH });
  return [
    beside(
      "`chooseAction`'s rollouts in Sokoban, beside boardgame.io's `MCTSBot`",
      50,
      { operations: many, run: () => chooseAction(sokoban, start, { seed: 1, rollouts: many, depth: DEPTH }) },
      // It gives a promise, but does all of its work before it returns.
      { operations: few, run: () => bot().play(opening, "0") },
    ),
  ];
}

export function microban(): Row[] {
  if (!MICROBAN) return [];
  const levels = readLevels(readFileSync(MICROBAN, "utf8"));
  const { value: verdicts, ms } = timed(() =>
    levels.map(({ rows }) => findWin(sokoban, sokoban.start(rows), { maxNodes: 1_000_000 }).verdict),
  );
  const solved = verdicts.filter((verdict) => verdict === "found").length;
  return [
    {
      work: "`findWin` on Microban, within a million nodes each",
      measured: `${solved} of ${levels.length} solved, in ${(ms / 1000).toFixed(0)} s for all`,
      target: "none called impossible",
      met: !verdicts.includes("impossible"),
    },
  ];
}
