// An author's own walkthrough.
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { execute } from "../parser/execute.js";
import { storyOf } from "../story/story.js";
import { firstTurn, type Mark, playTurn } from "./marks.js";

/** Where a walkthrough that does not win goes wrong. */
export interface WalkthroughFailure {
  /** The index of the first command that was refused, or else of the last that was played. */
  readonly index: number;
  readonly message: string;
}

const OUTCOMES = {
  playing: "The commands end here, before the game is won.",
  lost: "The game is lost here.",
  won: "The game is won here, but with another ending.",
} as const;

export interface Typed {
  readonly actions: readonly Action[];
  /** None if they win. */
  readonly failure?: WalkthroughFailure;
}

/** A refusal on the way does no harm to a walkthrough that wins all the same. */
export function typeAll(map: GameMap, commands: readonly string[], wanted: Mark): Typed {
  const actions: Action[] = [];
  let turn = firstTurn(storyOf(map));
  let refused: WalkthroughFailure | undefined;
  let index = 0;
  for (; index < commands.length && turn.state.status === "playing"; index++) {
    const command = commands[index] ?? "";
    const { refusal, actions: taken } = execute(turn.state, command);
    if (refusal) refused ??= { index, message: `${quote(command)} is refused: ${refusal.message}` };
    for (const action of taken) turn = playTurn(turn.state, action);
    actions.push(...taken);
  }
  if (turn.marks.includes(wanted)) return { actions };
  return { actions, failure: refused ?? { index: Math.max(index - 1, 0), message: OUTCOMES[turn.state.status] } };
}
