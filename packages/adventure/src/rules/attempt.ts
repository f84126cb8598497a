// How the story's rules have their say about an action.
import { accept, refuse } from "@kit/core";
import { ANY, type Deed } from "@kit/mapfile/internal";
import type { RefusalCode, Step } from "../action.js";
import type { Answer, Rule } from "../model/compile.js";
import { isSet, type State } from "../model/state.js";
import type { World } from "../model/world.js";
import { type Details, type StoryKey, say, withCounters } from "../text/say.js";
import { isDark } from "./conditions.js";
import { fire } from "./effects.js";
import { answerFor } from "./match.js";
import { arrivalRule, settle } from "./settle.js";
import { type Moment, type Turn, turnFrom } from "./turn.js";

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
  /** The carried item that `change` takes from the player. */
  readonly releases?: string;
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

/** To part with something worn is to take it off, so the rule for that has its say too. */
function takeOffRule(now: Moment, { releases, denial }: Attempt, answer: Answer | undefined): Rule | undefined {
  if (releases === undefined || now.world.map.rulesVersion === 1) return undefined;
  if (answer?.rule.instead || (denial && answer?.deed.verb === ANY)) return undefined;
  if (!isSet(now.state, now.world, releases, "worn")) return undefined;
  const rule = answerFor(now, [{ verb: "take-off", thing: releases }])?.rule;
  return rule === answer?.rule ? undefined : rule;
}

/** Whether `takeTurn` would accept an attempt, in a game that goes on. */
export function accepts(state: State, world: World, attempt: Attempt): boolean {
  if (world.guarded && attempt.deeds[0]?.verb === "move") return takeTurn(state, world, attempt).ok;
  const answer = answerFor({ state, world }, attempt.deeds, true);
  return !denialOf(attempt, answer) && takeOffRule({ state, world }, attempt, answer)?.refuse === undefined;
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
  const takeOff = takeOffRule(turn, attempt, answer);
  if (takeOff?.refuse !== undefined) return refuse(state, "forbidden", withCounters(state, takeOff.refuse));
  if (!answer?.rule.instead && !takeOff?.instead) {
    // An `any` rule takes the turn that a refusal would not, and the player still hears why nothing came of it.
    if (attempt.denial && answer?.deed.verb === ANY)
      events.push({ type: "said", text: wordsFor(state, world, attempt.denial) });
    else attempt.change?.(turn);
  }
  const [room] = turn.arrivals;
  const bar = world.guarded && room !== undefined ? arrivalRule(turn, room, () => true)?.refuse : undefined;
  if (bar !== undefined) return refuse(state, "forbidden", withCounters(state, bar));
  // A journey is told before the arrival; anything else after the deed.
  if (takeOff) fire(turn, takeOff);
  if (answer && !takeOff?.instead && turn.state.story.status === "playing")
    fire(turn, answer.rule, room === undefined ? undefined : 0);
  settle(turn, true);
  const after = turn.state;
  if (world.darkness.size > 0 && after.story.status === "playing" && !events.some(({ type }) => type === "moved")) {
    const dark = isDark(after, world);
    if (dark !== isDark(state, world)) events.push({ type: dark ? "darkened" : "lit" });
  }
  return accept(after, events);
}
