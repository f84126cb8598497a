// A bot that plays any game from its view and its actions alone, and a table of how it does over seeded games.
import { adventure } from "@kit/adventure";
import { generateMap } from "@kit/adventure/solver";
import { type Game, makeRandom, pick } from "@kit/core";
import { defaultConfig, desert } from "@kit/desert";
import { arcade, dealPipes, pipes } from "@kit/pipes";

const GAMES = 20;
const LONGEST_GAME = 1000;

/** A curious player: in each view, it tries one of the actions that it has tried least there. */
function curiousBot<View, Action>(seed: number): (view: View, actions: readonly Action[]) => Action {
  const tries = new Map<string, number>();
  let random = makeRandom(seed);
  return (view, actions) => {
    const sight = JSON.stringify(view);
    const keyOf = (action: Action): string => sight + JSON.stringify(action);
    const least = Math.min(...actions.map((action) => tries.get(keyOf(action)) ?? 0));
    const fresh = actions.filter((action) => (tries.get(keyOf(action)) ?? 0) === least);
    const [action, next] = pick(random, fresh);
    random = next;
    tries.set(keyOf(action), least + 1);
    return action;
  };
}

function batch<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setupFor: (seed: number) => Setup,
): object {
  const row = { game: game.id, won: 0, lost: 0, playing: 0, "total score": 0 };
  for (let seed = 1; seed <= GAMES; seed++) {
    const choose = curiousBot<View, Action>(seed);
    let state = game.start(setupFor(seed));
    for (let turn = 0; turn < LONGEST_GAME && game.status(state) === "playing"; turn++) {
      const action = choose(game.view(state), game.actions(state));
      state = game.step(state, action).state;
    }
    row[game.status(state)]++;
    row["total score"] += game.score?.(state) ?? 0;
  }
  return row;
}

console.table([
  batch(adventure, (seed) => generateMap({ seed, rooms: 8, locks: 1 })),
  batch(pipes, (seed) => dealPipes({ seed, dim: 3, count: 6 })),
  batch(arcade, (seed) => ({ seed })),
  batch(desert, (seed) => ({ ...defaultConfig, seed })),
]);
