// A story as the solver sees it: variables, and moves that read and change them. Nothing here knows what a move means.

import { addTo, entryOf } from "../../collections.js";
import type { Variable } from "../../story/variables.js";
import { ROOM } from "../encoding.js";
import type { Diagrams } from "./diagrams/diagrams.js";
import type { Change, Transition } from "./diagrams/relations.js";
import { type Diagram, EMPTY } from "./diagrams/store.js";

/** The stage at which the player acts. The later stages of a turn are numbered from 1. */
export const ACTION_STAGE = 0;
export const FIRST_LATER_STAGE = 1;

/** The mechanics number the later stages from 0, by the index of each one's rule among the story's watchers. */
export const stageOfWatcher = (index: number): number => index + FIRST_LATER_STAGE;
export const watcherOfStage = (stage: number): number => stage - FIRST_LATER_STAGE;

/** As a move's `next`: it wins. A move that loses leads nowhere, and is left out. */
export const WON = -1;
/** As a move's `next`: it is no real move, and its guard holds where no `deadEnds` entry does. */
export const AT_STAKE = -2;

/** As a move's `label`: it only passes time. */
export const NO_LABEL = -1;

/** One way in which a stage can go. */
export interface Move extends Transition {
  readonly stage: number;
  readonly next: number;
  /** An index among the labels, which say what the move means. */
  readonly label: number;
}

export interface Task {
  readonly diagrams: Diagrams;
  readonly variables: readonly Variable[];
  readonly moves: readonly Move[];
  /** The stages from 1 up to this one are those of `turn` rules. */
  readonly firstStanding: number;
  /** The stage that tests the goal, and ends the turn. */
  readonly lastStage: number;
  /** Whether nothing can come of an action that changes nothing: there is no `turn` rule, and no luck. */
  readonly isTimeless: boolean;
}

/** What it costs to make a move and keep it. */
export const MOVE_COST = 100;

export const isTurnStage = ({ firstStanding }: Task, stage: number): boolean =>
  stage > ACTION_STAGE && stage < firstStanding;

export const isNote = ({ variables }: Task, variable: number): boolean => variables[variable]?.meaning.type === "note";

export const isPlace = ({ variables }: Pick<Task, "variables">, variable: number): boolean =>
  variables[variable]?.meaning.type === "place";

export const lastRoomOf = ({ variables }: Task): number => variables[ROOM]?.max ?? 0;

export const changeOf = ({ changes }: Pick<Transition, "changes">, variable: number): Change | undefined =>
  changes.find((change) => change.variable === variable);

export const without = (changes: readonly Change[], variable: number): Change[] =>
  changes.filter((change) => change.variable !== variable);

export function withSet(changes: readonly Change[], variable: number, value: number): Change[] {
  const change: Change = { variable, type: "set", value };
  return [...without(changes, variable), change].sort((a, b) => a.variable - b.variable);
}

/** Equal for moves that do the same. */
export function effectOf({ stage, next, changes }: Move): string {
  let effect = `${stage} ${next}`;
  for (const { variable, type, value } of changes) effect += ` ${variable}${type}${value}`;
  return effect;
}

/** Joins the moves that differ only in their guards, and drops those that cannot happen or that do nothing. */
export function joined(diagrams: Diagrams, moves: readonly Move[]): Move[] {
  const groups = new Map<string, { move: Move; guards: Diagram[] }>();
  for (const move of moves) {
    const { stage, next, guard, changes } = move;
    diagrams.budget.spend(10);
    if (guard === EMPTY || (changes.length === 0 && next === stage)) continue;
    const label = changes.length === 0 && next !== WON ? NO_LABEL : move.label;
    const group = entryOf(groups, `${label} ${effectOf(move)}`, () => ({ move: { ...move, label }, guards: [] }));
    group.guards.push(guard);
  }
  return [...groups.values()].map(({ move, guards }) => ({ ...move, guard: diagrams.any(guards) }));
}

/** The variables that a move reads or changes. */
export function variablesOf(diagrams: Diagrams, { guard, changes }: Transition): Set<number> {
  const variables = diagrams.support(guard);
  for (const { variable } of changes) variables.add(variable);
  return variables;
}

export function byStage(moves: readonly Move[]): Map<number, Move[]> {
  const stages = new Map<number, Move[]>();
  for (const move of moves) addTo(stages, move.stage, move);
  return stages;
}
