// Four in a row: the bot against two others, and the solver beside plain alpha-beta.
import { createRequire } from "node:module";
import type { ActionOf, StateOf } from "@kit/core";
import { chooseAction, solveGame } from "@kit/core/search";
import type { Game as TheirGame } from "boardgame.io";
import { fourInARow as game } from "kit-recipes/four-in-a-row";
import { randomInts } from "./inputs.js";
import { type Row, timed } from "./measure.js";

const require = createRequire(import.meta.url);
const { MCTSBot }: typeof import("boardgame.io/ai") = require("boardgame.io/ai");
const { InitializeGame }: typeof import("boardgame.io/internal") = require("boardgame.io/internal");

type State = StateOf<typeof game>;
type Action = ActionOf<typeof game>;
type Player = (state: State, seed: string) => Action | Promise<Action>;

const BOARD = { width: 7, height: 6 };

/** Player 0's payoff with best play for so many moves. What is still open then counts as a draw. */
function alphaBeta(state: State, depth: number, alpha = 0, beta = 1): number {
  if (game.status(state) !== "playing") return game.payoffs(state)[0] ?? 0;
  if (depth === 0) return 0.5;
  let [low, high] = [alpha, beta];
  for (const action of game.actions(state)) {
    const value = alphaBeta(game.step(state, action).state, depth - 1, low, high);
    if (game.turn(state) === 0) low = Math.max(low, value);
    else high = Math.min(high, value);
    if (low >= high) break;
  }
  return game.turn(state) === 0 ? low : high;
}

function depthFour(state: State, seed: string): Action {
  const actions = game.actions(state);
  const sign = game.turn(state) === 0 ? 1 : -1;
  const values = actions.map((action) => sign * alphaBeta(game.step(state, action).state, 3));
  const best = actions.filter((_, nth) => values[nth] === Math.max(...values));
  const [nth = 0] = randomInts(seed, 1, best.length);
  return best[nth] ?? { type: "drop", column: 0 };
}

/** Our share of the points. The sides take turns to begin. */
async function match(work: string, target: number, games: number, ours: Player, theirs: Player): Promise<Row> {
  let points = 0;
  for (let nth = 0; nth < games; nth++) {
    const seat = nth % 2;
    let state = game.start(BOARD);
    for (let move = 0; game.status(state) === "playing"; move++) {
      const player = game.turn(state) === seat ? ours : theirs;
      state = game.step(state, await player(state, `${nth} ${move}`)).state;
    }
    points += game.payoffs(state)[seat] ?? 0;
  }
  const percent = (100 * points) / games;
  return { work, measured: `${percent.toFixed(0)}% of ${games} games`, target: `${target}%`, met: percent >= target };
}

const THEIR_ITERATIONS = 100;

/** boardgame.io's bot, and ours with as many rollouts as fit in the time that theirs last took. */
function evenlyTimed(): [ours: Player, theirs: Player] {
  let allowedMs = 100;
  let rolloutsPerMs = 10;
  async function theirs(state: State, seed: string): Promise<Action> {
    const hosted: TheirGame<State, { plain?: State }> = {
      setup: () => state,
      plugins: [
        { name: "plain", fnWrap: (move) => (context, action) => move({ ...context, plain: context.G }, action) },
      ],
      moves: { act: ({ G, plain = G }, action: Action) => game.step(plain, action).state },
      turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
      endIf: ({ G }) =>
        game.status(G) === "playing" ? undefined : G.winner === null ? { draw: true } : { winner: String(G.winner) },
      disableUndo: true,
    };
    const enumerate = (G: State) => game.actions(G).map((action) => ({ move: "act", args: [action] }));
    const bot = new MCTSBot({ game: hosted, enumerate, seed, iterations: THEIR_ITERATIONS, playoutDepth: 50 });
    const opening = InitializeGame({ game: hosted, numPlayers: 2 });
    // It gives a promise, but does all of its work before it returns.
    const { value, ms } = timed(() => bot.play(opening, String(state.turn)));
    allowedMs = ms;
    return (await value).action.payload.args[0];
  }
  function ours(state: State, seed: string): Action {
    const rollouts = Math.max(1, Math.floor(allowedMs * rolloutsPerMs));
    const { value, ms } = timed(() => chooseAction(game, state, { seed, rollouts }));
    // Rollouts are slowest in the opening, so that rate never gives us more time than they had.
    if (state.columns.join("").length < 2) rolloutsPerMs = rollouts / ms;
    return value;
  }
  return [ours, theirs];
}

export async function turns(): Promise<Row[]> {
  const start = game.start({ width: 5, height: 4 });
  const ours = timed(() => solveGame(game, start));
  const plain = timed(() => alphaBeta(start, Infinity));
  const isDraw = ours.value.verdict === "solved" && ours.value.payoffs[0] === 0.5 && plain.value === 0.5;
  const bot: Player = (state, seed) => chooseAction(game, state, { seed, rollouts: 3000 });
  return [
    {
      work: "`solveGame` on four in a row on 5×4, beside plain alpha-beta",
      measured: `${ours.value.verdict}; ${(plain.ms / ours.ms).toFixed(1)}× (${ours.ms.toFixed(0)} ms beside ${plain.ms.toFixed(0)} ms)`,
      target: "a draw; faster",
      met: isDraw && ours.ms < plain.ms,
    },
    await match("Four in a row with 3,000 rollouts, against a search of depth 4", 85, 100, bot, depthFour),
    await match("Four in a row in equal time, against boardgame.io's `MCTSBot`", 90, 20, ...evenlyTimed()),
  ];
}
