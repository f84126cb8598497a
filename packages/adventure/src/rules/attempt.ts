// How the story's rules have their say about an action.
import { refuse } from "@kit/core";
import type { Deed } from "@kit/mapfile/internal";
import type { RefusalCode, Step } from "../action.js";
import type { Rule } from "../model/compile.js";
import type { State } from "../model/state.js";
import type { World } from "../model/world.js";
import { type Details, type StoryKey, say } from "../text/say.js";
import { fire } from "./effects.js";
import { answerFor } from "./match.js";
import { settle } from "./settle.js";
import { type Turn, turnFrom } from "./turn.js";

/** A refusal that is put into words only if someone reads it. */
export interface Denial {
  readonly code: RefusalCode;
  readonly text: (state: State) => string;
}

export const deny = (code: RefusalCode, key: StoryKey, details?: Details): Denial => ({
  code,
  text: (state) => say(state, key, details),
});

/** An action, and what it would ordinarily come to. */
export interface Attempt {
  /** What rules may answer it as. None when its things are not at hand. */
  readonly deeds: readonly Deed[];
  /** Why it is ordinarily refused. Any rule overrides `no-effect`; the other codes give way only to `instead`. */
  readonly denial?: Denial;
  readonly change?: (turn: Turn) => void;
}

export const impossible = (denial: Denial): Attempt => ({ deeds: [], denial });

function denialOf({ denial }: Attempt, rule: Rule | undefined): Denial | undefined {
  if (!rule) return denial;
  const { refuse: text } = rule;
  if (text !== undefined) return { code: "forbidden", text: () => text };
  return rule.instead || denial?.code === "no-effect" ? undefined : denial;
}

/** Whether `takeTurn` would accept an attempt, in a game that goes on. */
export function accepts(state: State, world: World, attempt: Attempt): boolean {
  return !denialOf(attempt, answerFor(turnFrom(state, world), attempt.deeds)?.rule);
}

export function takeTurn(state: State, world: World, attempt: Attempt): Step {
  if (state.story.status !== "playing") return refuse(state, "game-over", say(state, "game-over"));
  const turn = turnFrom(state, world);
  const rule = answerFor(turn, attempt.deeds)?.rule;
  const denial = denialOf(attempt, rule);
  if (denial) return refuse(state, denial.code, denial.text(state));
  if (!rule?.instead) attempt.change?.(turn);
  // A journey is told before the arrival; anything else after the deed.
  if (rule) fire(turn, rule, attempt.deeds[0]?.verb === "move" ? 0 : undefined);
  return settle(turn);
}
