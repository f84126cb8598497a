// How the story's rules have their say about an action.
import { accept, refuse } from "@kit/core";
import { ANY, type Deed } from "@kit/mapfile/internal";
import type { RefusalCode, Step } from "../action.js";
import type { Answer } from "../model/compile.js";
import type { State } from "../model/state.js";
import type { World } from "../model/world.js";
import { type Details, type StoryKey, say, withCounters } from "../text/say.js";
import { isDark } from "./conditions.js";
import { fire } from "./effects.js";
import { answerFor } from "./match.js";
import { arrivalRule, settle } from "./settle.js";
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

/** A refusal in the author's words. */
export const denyWith = (code: RefusalCode, text: string): Denial => ({
  code,
  text: (state) => withCounters(state, text),
});

function denialOf({ denial }: Attempt, answer: Answer | undefined): Denial | undefined {
  if (!answer || denial?.code === "no-verb") return denial;
  const { rule, deed } = answer;
  if (rule.refuse !== undefined) return denyWith("forbidden", rule.refuse);
  return rule.instead || denial?.code === "no-effect" || deed.verb === ANY ? undefined : denial;
}

/** Whether `takeTurn` would accept an attempt, in a game that goes on. */
export function accepts(state: State, world: World, attempt: Attempt): boolean {
  if (world.guarded && attempt.deeds[0]?.verb === "move") return takeTurn(state, world, attempt).ok;
  return !denialOf(attempt, answerFor({ state, world }, attempt.deeds, true));
}

/** In the dark there is no telling what is here. */
function wordsFor(state: State, world: World, { code, text }: Denial): string {
  return (code === "not-here" || code === "no-person") && isDark(state, world) ? say(state, "dark") : text(state);
}

export function takeTurn(state: State, world: World, attempt: Attempt): Step {
  if (state.story.status !== "playing") return refuse(state, "game-over", say(state, "game-over"));
  const turn = turnFrom(state, world);
  const { events } = turn;
  const answer = answerFor(turn, attempt.deeds, true);
  const denial = denialOf(attempt, answer);
  if (denial) return refuse(state, denial.code, wordsFor(state, world, denial));
  if (!answer?.rule.instead) {
    // An `any` rule takes the turn that a refusal would not, and the player still hears why nothing came of it.
    if (attempt.denial && answer?.deed.verb === ANY)
      events.push({ type: "said", text: wordsFor(state, world, attempt.denial) });
    else attempt.change?.(turn);
  }
  const [room] = turn.arrivals;
  const bar = world.guarded && room !== undefined ? arrivalRule(turn, room, () => true)?.refuse : undefined;
  if (bar !== undefined) return refuse(state, "forbidden", withCounters(state, bar));
  // A journey is told before the arrival; anything else after the deed.
  if (answer) fire(turn, answer.rule, room === undefined ? undefined : 0);
  settle(turn, true);
  const after = turn.state;
  if (world.darkness.size > 0 && after.story.status === "playing" && !events.some(({ type }) => type === "moved")) {
    const dark = isDark(after, world);
    if (dark !== isDark(state, world)) events.push({ type: dark ? "darkened" : "lit" });
  }
  return accept(after, events);
}
