import { Heap } from "heap-js";
import { badArgument } from "../argument.js";
import { makeBudget } from "../budget.js";
import { keyIn, type Searchable } from "./searchable.js";

/** Options for `findWin`. */
export interface FindOptions<State> {
  /** How many positions it may keep. Default 1,000,000. */
  readonly maxNodes?: number;
  /** A guess at how many actions a win still needs. Likely positions are tried first, and none is ruled out by it. */
  readonly estimate?: (state: State) => number;
}

/** What `findWin` came to. `impossible` is a proof; `unknown` means that `maxNodes` ran out. */
export interface Finding<Action> {
  readonly verdict: "found" | "impossible" | "unknown";
  /** The way to the win. Empty unless one was found. */
  readonly actions: readonly Action[];
}

/** A way to a position, from its end. It holds no state, so that those already explored can be freed. */
interface Way<Action> {
  readonly action: Action;
  readonly before: Way<Action> | null;
}

interface Node<State, Action> {
  readonly state: State;
  readonly key: string;
  readonly way: Way<Action> | null;
  readonly length: number;
  /** How many more actions it is thought to need: 0 only for a win. */
  readonly rest: number;
}

const DEFAULT_NODES = 1_000_000;

function actionsOf<Action>(way: Way<Action> | null): Action[] {
  const actions: Action[] = [];
  for (let at = way; at; at = at.before) actions.push(at.action);
  return actions.reverse();
}

/** A win in the fewest actions, by A*. It may be longer if `estimate` ever overestimates. It sees what the state holds, not only the view. */
export function findWin<State, Action>(
  game: Searchable<State, Action>,
  state: NoInfer<State>,
  { maxNodes = DEFAULT_NODES, estimate }: FindOptions<NoInfer<State>> = {},
): Finding<Action> {
  if (game.turn)
    throw new RangeError("findWin would assume that the other players help. Use solveGame, or chooseAction.");
  const budget = makeBudget(maxNodes);
  const shortest = new Map<string, number>();
  const open = new Heap<Node<State, Action>>((a, b) => a.length + a.rest - (b.length + b.rest) || a.rest - b.rest);
  const guess = (from: State): number => {
    const rest = estimate ? estimate(from) : 1;
    if (typeof rest !== "number" || Number.isNaN(rest)) badArgument("estimate(state)", "a number", rest);
    return Math.min(Math.max(rest, 1), Number.MAX_SAFE_INTEGER);
  };
  const reach = (reached: State, way: Way<Action> | null, length: number): void => {
    const status = game.status(reached);
    if (status === "lost") return;
    const key = keyIn(game, reached);
    if ((shortest.get(key) ?? Infinity) <= length) return;
    shortest.set(key, length);
    open.push({ state: reached, key, way, length, rest: status === "won" ? 0 : guess(reached) });
    budget.left--;
  };

  reach(state, null, 0);
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.rest === 0) return { verdict: "found", actions: actionsOf(node.way) };
    if (shortest.get(node.key) !== node.length) continue;
    for (const action of game.actions(node.state)) {
      if (budget.left < 0) return { verdict: "unknown", actions: [] };
      reach(game.step(node.state, action).state, { action, before: node.way }, node.length + 1);
    }
  }
  return { verdict: "impossible", actions: [] };
}
