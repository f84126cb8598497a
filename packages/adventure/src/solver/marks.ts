// A mark is something that happens in play: a rule fires, a lock opens, a room is entered, the game ends.
// Traced moves and real turns get their marks from the same code, so a question about marks can be put to either.
import { standardVerb } from "@kit/mapfile/internal";
import type { Action, Event } from "../action.js";
import { attemptOf } from "../mechanics/actions.js";
import type { Facts, Observer } from "../mechanics/facts.js";
import { act } from "../mechanics/turn.js";
import { opening, stepIn } from "../play/step.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Rule } from "../story/rules.js";
import type { Story } from "../story/story.js";
import type { Variable } from "../story/variables.js";

export type Mark = string;

export const WIN: Mark = "win";
export const ruleMark = (number: number): Mark => `rule-${number}`;
export const roomMark = (room: number): Mark => `room-${room}`;
export const lockMark = ({ id }: Variable): Mark => `lock-${id}`;
export const flagMark = ({ id }: Variable): Mark => `flag-${id}`;
export const endingMark = (name: string): Mark => `ending-${name}`;

/** The numbers in the marks of one kind. */
export function indexesIn(marks: readonly Mark[], kind: "rule" | "room" | "lock"): number[] {
  return marks.filter((mark) => mark.startsWith(`${kind}-`)).map((mark) => Number(mark.slice(kind.length + 1)));
}

/** The marks up to the one that is barred. */
export function marksBefore(marks: readonly Mark[], barred: Mark | undefined): readonly Mark[] {
  const index = barred === undefined ? -1 : marks.indexOf(barred);
  return index === -1 ? marks : marks.slice(0, index);
}

function markOfSetting(variable: Variable, value: number): Mark | undefined {
  const { meaning, start } = variable;
  switch (meaning.type) {
    case "room":
      return roomMark(value);
    case "flag":
      return value === 1 ? flagMark(variable) : undefined;
    case "unlocked":
      return lockMark(variable);
    case "switch":
      return meaning.which === "locked" && start === 1 && value === 0 ? lockMark(variable) : undefined;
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

/** Notes the marks of a turn, or of one of its stages. */
export class Journal implements Observer {
  readonly rules: Rule[] = [];
  private readonly marks: Mark[] = [];

  onRule(rule: Rule): void {
    this.rules.push(rule);
    this.marks.push(ruleMark(rule.number));
  }

  onSet(variable: Variable, value: number): void {
    const mark = markOfSetting(variable, value);
    if (mark) this.marks.push(mark);
  }

  /** Nothing comes of a refused action, but for the rule that refused it. */
  marksOf({ ending, story }: Facts, isRefused: boolean): readonly Mark[] {
    if (isRefused) return this.rules.map(({ number }) => ruleMark(number));
    if (!ending) return this.marks;
    const ender = this.rules.find(({ effects }) => effects.some(({ kind }) => kind === "end"));
    const name = (ender ?? story.map.goal)?.ending;
    return [...this.marks, ...(name === undefined ? [] : [endingMark(name)]), ...(ending === "won" ? [WIN] : [])];
  }

  /** What to blame if this turns out to be a trap: the first rule with effects, or else the ordinary deed, or else the lock or any rule. */
  causeOf({ events }: Facts): string {
    const rule = this.rules.find(({ effects }) => effects.length > 0);
    if (rule) return ruleMark(rule.number);
    return deedOf(events.find(deedOf)) ?? this.marks[0] ?? "";
  }
}

/** A real state, with the marks of the turn that led to it. */
export interface Turn {
  readonly state: State;
  readonly marks: readonly Mark[];
}

function watch(scene: Scene): Journal {
  const journal = new Journal();
  scene.observer = journal;
  return journal;
}

export function firstTurn({ map, room }: Story): Turn {
  const scene = Scene.atStart(map);
  const journal = watch(scene);
  const { state } = opening(scene);
  return { state, marks: [roomMark(room.start), ...journal.marksOf(scene, false)] };
}

export function playTurn(state: State, action: Action): Turn & { readonly ok: boolean } {
  const scene = new Scene(state);
  const journal = watch(scene);
  const outcome = stepIn(scene, state, action);
  return { ok: outcome.ok, state: outcome.state, marks: journal.marksOf(scene, !outcome.ok) };
}

/** The cause that a legal action has, before the later stages of its turn. */
export function causeOfAction(state: State, action: Action): string {
  const scene = new Scene(state);
  const journal = watch(scene);
  act(scene, attemptOf(scene, action));
  return journal.causeOf(scene);
}
