// From a story to its moves, by tracing each action that is worth trying and each later stage of a turn.
import { directions } from "@kit/mapfile";
import type { Action } from "../../action.js";
import { attemptOf } from "../../mechanics/actions.js";
import { type Candidate, candidatesFor, filledIn, walksFrom } from "../../mechanics/candidates.js";
import { passes } from "../../mechanics/conditions.js";
import type { Facts } from "../../mechanics/facts.js";
import { act, goalStage, runStage } from "../../mechanics/turn.js";
import { addTo } from "../../story/cache.js";
import { type Rule, testOf } from "../../story/rules.js";
import type { Story } from "../../story/story.js";
import type { Budget } from "../budget.js";
import { Diagrams } from "../diagrams/diagrams.js";
import type { Change } from "../diagrams/relations.js";
import { type Diagram, EMPTY } from "../diagrams/store.js";
import {
  AT_STAKE,
  effectOf,
  IDLE,
  isNote,
  joined,
  MOVE_COST,
  type Move,
  NO_ACTION,
  type Task,
  WON,
  withSet,
} from "../task.js";
import { Encoding } from "./encoding.js";
import { withoutLuck } from "./luck.js";
import { type Run, Tracer } from "./tracer.js";

export interface Traced extends Task {
  readonly encoding: Encoding;
  readonly actions: readonly Action[];
  /** For each action, the plainest that says the same. Taking a thing from somewhere is taking it. */
  readonly plainest: readonly number[];
  /** For each rule, the guards under which it fires or refuses. */
  readonly uses: ReadonlyMap<Rule, readonly Diagram[]>;
}

/** Every action that is a candidate in some position, the simplest first. */
function* everyAction({ story, copies }: Encoding): Generator<Action> {
  const walks = story.ways.flatMap((_, room) => walksFrom(story, room));
  const walked = new Set(walks.map((action) => action.type === "move" && action.direction));
  const locked = new Set(story.ways.flat().map(({ direction, lock }) => lock && direction));
  for (const direction of directions) {
    if (walked.has(direction)) yield { type: "move", direction };
    if (locked.has(direction)) yield { type: "unlock", direction };
  }

  const things = [...story.items.keys(), ...story.people.keys()];
  const portable = [...copies.keys()].filter((thing) => story.items.has(thing));
  const open: Candidate[] = [];
  for (const thing of [undefined, ...things]) {
    for (const candidate of candidatesFor(story, thing)) {
      if (candidate.each) open.push(candidate);
      else yield candidate.action;
    }
  }
  for (const candidate of open)
    for (const other of candidate.each === "carried" ? portable : things) yield filledIn(candidate, other);
  for (const [item, { length }] of copies)
    if (length > 1) for (const from of story.holders.keys()) yield { type: "pickup", item, from };
}

export function isDeadEnd(facts: Facts): boolean {
  return (facts.story.map.deadEnds ?? []).some((end, nth) => facts.ask(passes, testOf(end, `dead end ${nth}`)));
}

/** Makes a function that gives what is left of a guard when no note is set. */
export const noteClearer = (task: Task): ((guard: Diagram) => Diagram) =>
  task.diagrams.restricter((variable) => (isNote(task, variable) ? 0 : undefined));

/** No note is set while the player is to act, as the last stage clears them all. */
function withNotesCleared(task: Task): Move[] {
  const clear = noteClearer(task);
  const changed = task.moves.flatMap(({ changes }) => changes.map(({ variable }) => variable));
  const notes = [...new Set(changed)].filter((variable) => isNote(task, variable));
  const cleared = (changes: readonly Change[]): readonly Change[] =>
    notes.reduce((list, note) => withSet(list, note, 0), changes);
  return task.moves.map((move) => {
    if (move.stage === IDLE) return { ...move, guard: clear(move.guard) };
    return move.next === IDLE ? { ...move, changes: cleared(move.changes) } : move;
  });
}

/** Leaves out each action that is possible only where others do the same, such as waving at one thing or at another. The simplest stays. */
function withoutSynonyms(diagrams: Diagrams, moves: readonly Move[]): Move[] {
  const groups = new Map<string, Move[]>();
  for (const move of moves) addTo(groups, effectOf(move), move);
  const needless = new Set<Move>();
  for (const group of groups.values()) {
    const earlier = [EMPTY];
    for (const { guard } of group.slice(0, -1)) earlier.push(diagrams.or(earlier.at(-1) ?? EMPTY, guard));
    let later = EMPTY;
    for (const move of group.length > 1 ? group.toReversed() : []) {
      if (diagrams.implies(diagrams.minus(move.guard, later), earlier.pop() ?? EMPTY)) needless.add(move);
      else later = diagrams.or(later, move.guard);
    }
  }
  return moves.filter((move) => !needless.has(move));
}

export function traceStory(story: Story, budget: Budget): Traced {
  budget.spend(10 * (story.variables.length + story.items.size + story.ways.length));
  const diagrams = new Diagrams(budget);
  const encoding = new Encoding(story);
  const tracer = new Tracer(diagrams, encoding);
  const moves: Move[] = [];
  const uses = new Map<Rule, Diagram[]>();

  /** A run's result is the stage that comes next, or `undefined` for a refusal. */
  function keep(
    stage: number,
    action: number,
    { guard, changes, result, ending, rules }: Run<number | undefined>,
  ): void {
    for (const rule of rules) addTo(uses, rule, guard);
    if (result === undefined || ending === "lost") return;
    budget.spend(MOVE_COST);
    moves.push({ stage, action, guard, ...(ending ? { next: WON, changes: [] } : { next: result, changes }) });
  }

  const actions: Action[] = [];
  const known = new Map<string, number>();
  for (const action of everyAction(encoding)) {
    budget.spend(MOVE_COST);
    const key = JSON.stringify(action);
    if (known.has(key)) continue;
    const index = actions.push(action) - 1;
    known.set(key, index);
    const play = (facts: Facts): number | undefined => (act(facts, attemptOf(facts, action)).refusal ? undefined : 1);
    tracer.trace(play, (run) => keep(IDLE, index, run));
  }

  const last = goalStage(story) + 1;
  for (let stage = 1; stage <= last; stage++) {
    // The mechanics count the later stages from 0.
    const play = (facts: Facts): number => {
      const next = runStage(facts, stage - 1) + 1;
      return next > last ? IDLE : next;
    };
    tracer.trace(play, (run) => keep(stage, NO_ACTION, run));
  }
  const observe = (facts: Facts): number | undefined => (isDeadEnd(facts) ? undefined : AT_STAKE);
  tracer.trace(observe, (run) => keep(IDLE, NO_ACTION, run));

  const firstStanding = story.watchers.firstStanding + 1;
  const sites = new Set([...tracer.luck.values()].map(({ id }) => id));
  const isTimeless = firstStanding === 1 && sites.size === 0;
  const task = { diagrams, variables: encoding.variables.all, moves, firstStanding, lastStage: last, isTimeless };
  const certain = sites.size > 0 ? withoutLuck(task, sites) : moves;
  const distinct = withoutSynonyms(diagrams, joined(diagrams, withNotesCleared({ ...task, moves: certain })));
  const plainest = actions.map((action, index) => known.get(JSON.stringify({ ...action, from: undefined })) ?? index);
  return { ...task, moves: distinct, plainest, encoding, actions, uses };
}
