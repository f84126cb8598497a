// Which rule answers a deed.
import { ANY, type Deed } from "@kit/mapfile/language";
import type { Answer, Answers, Rule } from "../story/rules.js";
import { passes } from "./conditions.js";
import { type Facts, isIn, isTrue } from "./facts.js";

const NONE: readonly Answer[] = [];
const ANY_DEED: Deed = { verb: ANY };

function inFileOrder(some: readonly Answer[], others: readonly Answer[]): readonly Answer[] {
  if (others.length === 0) return some;
  if (some.length === 0) return others;
  return [...some, ...others].sort((a, b) => a.rule.number - b.rule.number);
}

function answersHere(facts: Facts, answers: Answers | undefined): readonly Answer[] {
  return answers ? inFileOrder(answers.anywhere, facts.inThisRoom(answers.byRoom) ?? NONE) : NONE;
}

/** The answers to a verb on a thing in this room, whatever their targets and conditions, in the file's order. */
export function answersTo(facts: Facts, verb: string, thing: string | undefined): readonly Answer[] {
  const byThing = facts.story.answers.get(verb);
  if (!byThing) return NONE;
  const general = answersHere(facts, byThing.get(undefined));
  return thing === undefined ? general : inFileOrder(general, answersHere(facts, byThing.get(thing)));
}

function isReady(facts: Facts, rule: Rule): boolean {
  if (rule.room !== undefined && !isIn(facts, rule.room)) return false;
  return !(rule.once && isTrue(facts, rule.fired)) && passes(facts, rule);
}

export const applies = (facts: Facts, rule: Rule): boolean => facts.ask(isReady, rule);

/** Whether a rule's deed is for the target and the text of another. */
export const isFor = ({ target, text }: Deed, deed: Deed): boolean =>
  (target === undefined || target === deed.target) && (text === undefined || text === deed.text);

/** The first answer in the file to any of these deeds, here and now. */
export function answerFor(facts: Facts, deeds: readonly Deed[]): Answer | undefined {
  let first: Answer | undefined;
  for (const deed of deeds) {
    for (const answer of answersTo(facts, deed.verb, deed.thing)) {
      if (first && first.rule.number <= answer.rule.number) break;
      if (isFor(answer.deed, deed) && applies(facts, answer.rule)) first = answer;
    }
  }
  return first;
}

/** The same, where an `any` rule may come first. */
export function answerOrAny(facts: Facts, deeds: readonly Deed[]): Answer | undefined {
  const { rules, firstAny } = facts.story.watchers;
  const answer = answerFor(facts, deeds);
  for (let index = firstAny; index < rules.length; index++) {
    index = facts.nextWatcher(index);
    const rule = rules[index];
    if (!rule || (answer && answer.rule.number <= rule.number)) break;
    if (applies(facts, rule)) return { rule, deed: ANY_DEED };
  }
  return answer;
}

/** What a person will talk about now. A rule's later topics are other ways to say its first, and are left out unless `all`. */
export function topicsOf(facts: Facts, person: string, all = false): readonly string[] {
  const topics = new Set<string>();
  let last: Rule | undefined;
  for (const { rule, deed } of answersTo(facts, "talk", person)) {
    if (deed.topic === undefined || (rule === last && !all) || !applies(facts, rule)) continue;
    topics.add(deed.topic);
    last = rule;
  }
  return [...topics];
}
