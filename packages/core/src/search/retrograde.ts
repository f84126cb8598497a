// Retrograde analysis: lists the positions breadth first, and works back from the finished ones.
// It is right where positions can recur, and finds the quickest win, so a player who follows it makes progress.
import { DRAW } from "../game/payoffs.js";
import type { Duel, Outcome } from "./duel.js";

interface Node<State, Action> {
  /** Until it is expanded. */
  state: State | undefined;
  readonly turn: number;
  /** Player 0's payoff, if the game is over. */
  readonly value: number | undefined;
  /** Once it is expanded. */
  moves: Map<Node<State, Action>, Action> | undefined;
  readonly parents: Node<State, Action>[];
}

export class Retrograde<State, Action> {
  private readonly byKey = new Map<string, Node<State, Action>>();
  private readonly nodes: Node<State, Action>[] = [];
  private readonly root: Node<State, Action>;
  private expanded = 0;

  constructor(
    private readonly duel: Duel<State, Action>,
    state: State,
  ) {
    this.root = this.nodeFor(state);
  }

  /** Lists up to so many more positions, and gives the outcome if they settle it. */
  solve(most: number): Outcome<Action> | undefined {
    const { duel, nodes, root } = this;
    const limit = nodes.length + most;
    for (let node = nodes[this.expanded]; node && nodes.length < limit; node = nodes[++this.expanded]) {
      if (duel.budget.left <= 0) break;
      this.expand(node);
    }

    const isWhole = this.expanded === nodes.length;
    const forced = [this.forcedBy(0), this.forcedBy(1)];
    const outcome = forced[0]?.get(root) ?? forced[1]?.get(root);
    // With positions still unlisted, a player may be able to force more, unless this is all that there is to have.
    if (outcome) return isWhole || outcome.value === 0 || outcome.value === 1 ? outcome : undefined;
    if (!isWhole) return undefined;
    // Neither player can force more than a draw, which is also what endless play is worth.
    const losing = forced[1 - root.turn];
    const [, action] = [...(root.moves ?? [])].find(([child]) => !losing?.has(child)) ?? [];
    return { value: DRAW, action };
  }

  private nodeFor(state: State): Node<State, Action> {
    const { duel } = this;
    const value = duel.valueOf(state);
    const key = value === undefined ? `at ${duel.keyOf(state)}` : `over ${value}`;
    const known = this.byKey.get(key);
    if (known) return known;
    const turn = value === undefined ? duel.turnOf(state) : 0;
    const node = { state, turn, value, moves: undefined, parents: [] };
    this.byKey.set(key, node);
    this.nodes.push(node);
    duel.budget.left--;
    return node;
  }

  private expand(node: Node<State, Action>): void {
    const { state, value } = node;
    if (state === undefined || value !== undefined) return;
    node.moves = new Map();
    for (const action of this.duel.actionsOf(state)) {
      const child = this.nodeFor(this.duel.after(state, action));
      if (node.moves.has(child)) continue;
      node.moves.set(child, action);
      child.parents.push(node);
    }
    node.state = undefined;
  }

  /** The positions from which a player can force more than a draw. The best endings are taken first, so each gets its most. */
  private forcedBy(player: number): Map<Node<State, Action>, Outcome<Action>> {
    const gainOf = ({ value = DRAW }: Node<State, Action>): number => (player === 0 ? value - DRAW : DRAW - value);
    const endings = this.nodes.filter((node) => gainOf(node) > 0).sort((a, b) => gainOf(b) - gainOf(a));
    const forced = new Map<Node<State, Action>, Outcome<Action>>();
    const escapes = new Map<Node<State, Action>, number>();
    for (const ending of endings) {
      const { value = DRAW } = ending;
      forced.set(ending, { value, action: undefined });
      const queue = [ending];
      for (const node of queue) {
        for (const parent of node.parents) {
          const left = (escapes.get(parent) ?? parent.moves?.size ?? 0) - 1;
          escapes.set(parent, left);
          if (forced.has(parent) || (parent.turn !== player && left > 0)) continue;
          forced.set(parent, { value, action: parent.moves?.get(node) });
          queue.push(parent);
        }
      }
    }
    return forced;
  }
}
