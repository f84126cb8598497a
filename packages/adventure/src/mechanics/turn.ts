// A turn has stages: the action with the rule that answers it, each `turn` rule, the standing rules, and last the goal.

import type { Deed } from "@kit/mapfile/language";
import { ANY, ARRIVE } from "@kit/mapfile/language";
import type { Answer, Rule } from "../story/rules.js";
import type { Story } from "../story/story.js";
import type { Attempt, Denial } from "./attempt.js";
import { passes } from "./conditions.js";
import { fire } from "./effects.js";
import { type Facts, isIn, isSet, isTrue, setTrue } from "./facts.js";
import { answerFor, answerOrAny, answersTo, applies } from "./rules.js";
import { leavingOf } from "./seats.js";

/** What the rules make of an attempt. */
export interface Ruling {
  /** Why it is refused, if it is. */
  readonly refusal: Denial | undefined;
  readonly answer: Answer | undefined;
  /** The rule for what the action implies: taking off the worn item that it parts with, or getting out of a seat. */
  readonly implied: Rule | undefined;
}

const UNRULED: Ruling = { refusal: undefined, answer: undefined, implied: undefined };
const refused = (refusal: Denial): Ruling => ({ refusal, answer: undefined, implied: undefined });

/** The ruling of a rule that refuses. */
function forbiddenBy(facts: Facts, rule: Rule | undefined): Ruling | undefined {
  if (rule?.refuse === undefined) return undefined;
  facts.observer?.onRule(rule);
  return refused({ code: "forbidden", type: "authored", text: rule.refuse, thing: rule.subject });
}

/** An `any` rule takes the turn that a refusal would not, and nothing else comes of the action. */
export const isWasted = ({ denial }: Attempt, { answer }: Pick<Ruling, "answer">): boolean =>
  denial !== undefined && answer?.deed.verb === ANY && !answer.rule.instead;

/** The verbs that another action may imply. Their rules are judged together with that action's, before either fires. */
export const IMPLIED_VERBS = ["leave", "stand", "take-off"];

function impliedDeeds(facts: Facts, { releases, leaves }: Attempt): readonly Deed[] | undefined {
  if (leaves !== undefined) return leavingOf(leaves);
  const { answers, map } = facts.story;
  if (releases === undefined || !answers.has("take-off") || map.rulesVersion === 1) return undefined;
  return isSet(facts, releases, "worn") ? [{ verb: "take-off", thing: releases }] : undefined;
}

function impliedRule(facts: Facts, attempt: Attempt, answer: Answer | undefined): Rule | undefined {
  if (answer?.rule.instead || isWasted(attempt, { answer })) return undefined;
  const deeds = impliedDeeds(facts, attempt);
  const rule = deeds && answerFor(facts, deeds)?.rule;
  return rule === answer?.rule ? undefined : rule;
}

/** Changes nothing. An arrival can still be refused, once the move is made. */
export function judge(facts: Facts, attempt: Attempt): Ruling {
  const { denial } = attempt;
  if (denial?.code === "no-verb") return refused(denial);
  const answer = answerOrAny(facts, attempt.deeds);
  const forbidden = forbiddenBy(facts, answer?.rule);
  if (forbidden) return forbidden;
  const isOverruled = answer && (answer.rule.instead || answer.deed.verb === ANY || denial?.code === "no-effect");
  if (denial && !isOverruled) return refused(denial);
  const implied = impliedRule(facts, attempt, answer);
  if (!answer && !implied) return UNRULED;
  return forbiddenBy(facts, implied) ?? { refusal: undefined, answer, implied };
}

/** Answers each arrival. A rule does so once in a turn, so that two rooms cannot send the player back and forth for ever. */
function arrive(facts: Facts): void {
  const mayFire = ({ rule }: Answer): boolean =>
    rule.refuse === undefined && !isTrue(facts, rule.firedThisTurn) && applies(facts, rule);
  for (let room = facts.arrivals.shift(); room !== undefined && !facts.ending; room = facts.arrivals.shift()) {
    const rule = enterRules(facts, room).find(mayFire)?.rule;
    if (!rule) continue;
    setTrue(facts, rule.firedThisTurn);
    fire(facts, rule);
  }
}

const enterRules = (facts: Facts, room: number): readonly Answer[] =>
  answersTo(facts, ARRIVE, facts.story.map.rooms[room]?.id);

/** The first stage of a turn. After a refusal the facts must be thrown away, as they may have changed. */
export function act(facts: Facts, attempt: Attempt): Ruling {
  const ruling = judge(facts, attempt);
  const { refusal, answer, implied } = ruling;
  if (refusal) return ruling;
  if (!answer?.rule.instead && !implied?.instead && !isWasted(attempt, ruling)) attempt.change?.();

  const [room] = facts.arrivals;
  if (room !== undefined && facts.story.guarded) {
    const barred = forbiddenBy(facts, enterRules(facts, room).find(({ rule }) => applies(facts, rule))?.rule);
    if (barred) return barred;
  }
  // A journey is told before the arrival; anything else after the deed.
  const textIndex = (): number | undefined =>
    room === undefined ? undefined : facts.events.findIndex(({ type }) => type === "moved");
  if (implied) fire(facts, implied, textIndex());
  if (answer && !implied?.instead && !facts.ending) fire(facts, answer.rule, textIndex());
  if (facts.arrivals.length > 0) arrive(facts);
  return ruling;
}

function meetGoal(facts: Facts): void {
  const { goal, map } = facts.story;
  if (!goal) return;
  const hasEntered = goal.room === undefined || (isIn(facts, goal.room) && isTrue(facts, goal.entered));
  if (!hasEntered || !passes(facts, goal)) return;
  if (map.goal?.say) facts.say(map.goal.say);
  facts.observer?.onGoal?.();
  facts.ending = "won";
}

/** The later stages are numbered: one for each `turn` rule, one for each standing rule, and then this one. */
export const goalStage = ({ watchers }: Story): number => watchers.firstAny;

/** Runs one of the later stages, and returns the next. */
export function runStage(facts: Facts, stage: number): number {
  const { rules, firstStanding } = facts.story.watchers;
  const rule = stage < goalStage(facts.story) ? rules[stage] : undefined;
  if (!rule) meetGoal(facts);
  if (!rule || !applies(facts, rule)) return stage + 1;
  fire(facts, rule);
  arrive(facts);
  // A standing rule may have made an earlier one hold.
  return stage < firstStanding ? stage + 1 : firstStanding;
}

/** Runs the stages from one of them to the end of the turn. */
export function finishTurn(facts: Facts, first: number): void {
  const last = goalStage(facts.story);
  let stage = first;
  while (stage <= last && !facts.ending) stage = runStage(facts, Math.min(facts.nextWatcher(stage), last));
}
