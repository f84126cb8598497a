// A mark is something that happens in play: a rule fires, a lock opens, a room is entered, the game ends.
// Real turns and those that the solver traces get their marks from the same code, so a question about marks can be put to either.

import { endingsOf } from "@kit/mapfile";
import { standardVerb } from "@kit/mapfile/language";
import type { Event } from "../action.js";
import type { Facts } from "../mechanics/facts.js";
import { Firings } from "../play/watch.js";
import type { Rule } from "../story/rules.js";
import type { Story } from "../story/story.js";
import type { Variable } from "../story/variables.js";

/** Equal marks are one object. */
export interface Mark {
  readonly type: "win" | "ending" | "rule" | "room" | "lock" | "flag";
  /** Among the story's endings, rules or rooms. For a lock or a flag, among its variables. */
  readonly index: number;
}

const known: Record<Mark["type"], Mark[]> = { win: [], ending: [], rule: [], room: [], lock: [], flag: [] };

export function markOf(type: Mark["type"], index: number): Mark {
  known[type][index] ??= { type, index };
  return known[type][index];
}

export const WIN: Mark = /* @__PURE__ */ markOf("win", 0);

export const endingMark = ({ map }: Story, name: string): Mark => markOf("ending", endingsOf(map).indexOf(name));

/** The numbers of the rules among some marks. */
export const rulesIn = (marks: readonly Mark[]): number[] =>
  marks.filter(({ type }) => type === "rule").map(({ index }) => index);

/** The marks up to the one that is barred. */
export function marksBefore(marks: readonly Mark[], barred: Mark | undefined): readonly Mark[] {
  const index = barred === undefined ? -1 : marks.indexOf(barred);
  return index === -1 ? marks : marks.slice(0, index);
}

function markOfSetting({ id, meaning, start }: Variable, value: number): Mark | undefined {
  switch (meaning.type) {
    case "room":
      return markOf("room", value);
    case "flag":
      return value === 1 ? markOf("flag", id) : undefined;
    case "unlocked":
      return markOf("lock", id);
    case "switch":
      return meaning.which === "locked" && start === 1 && value === 0 ? markOf("lock", id) : undefined;
    default:
      return undefined;
  }
}

/** Whether a verb puts a thing in or on its target. */
function putsAway(verb: string): boolean {
  const does = standardVerb(verb)?.does;
  return does === "container" || does === "supporter";
}

/** What an event says that an action ordinarily did. Ways of wording the same deed give the same text. */
function deedOf(event: Event | undefined): string | undefined {
  switch (event?.type) {
    case "moved":
    case "picked-up":
    case "dropped":
    case "gave":
      return JSON.stringify(event);
    case "did":
      return JSON.stringify(putsAway(event.verb) ? event : { ...event, target: undefined });
    default:
      return undefined;
  }
}

/** What to blame if a move turns out to be a trap: its first rule with effects, or else its ordinary deed, or else a lock or any rule. */
export type Blame = Mark | string | undefined;

/** Notes the marks of a turn, or of one of its stages. */
export class Journal extends Firings {
  private readonly marks: Mark[] = [];

  override onRule(rule: Rule): void {
    super.onRule(rule);
    this.marks.push(markOf("rule", rule.number));
  }

  onSet(variable: Variable, value: number): void {
    const mark = markOfSetting(variable, value);
    if (mark) this.marks.push(mark);
  }

  /** Nothing comes of a refused action, but for the rule that refused it. */
  marksOf({ ending, story }: Facts, isRefused: boolean): readonly Mark[] {
    if (isRefused) return this.rules.map(({ number }) => markOf("rule", number));
    if (!ending) return this.marks;
    const name = this.endingIn(story.map);
    const named = name === undefined ? [] : [endingMark(story, name)];
    return [...this.marks, ...named, ...(ending === "won" ? [WIN] : [])];
  }

  blameOf({ events }: Facts): Blame {
    const rule = this.rules.find(({ effects }) => effects.length > 0);
    if (rule) return markOf("rule", rule.number);
    return deedOf(events.findLast(deedOf)) ?? this.marks[0];
  }
}

/** Whether a mark is that of a `turn` rule or a standing rule. */
export const isLaterStage = ({ watchers }: Story, { type, index }: Mark): boolean =>
  type === "rule" && watchers.rules.slice(0, watchers.firstAny).some(({ number }) => number === index);
