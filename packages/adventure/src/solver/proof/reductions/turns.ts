// Most actions wake no later stage, or only a few. Such a turn becomes one move, which can then be a free step.

import { addTo } from "../../../collections.js";
import { HERE } from "../../../story/places.js";
import { ROOM } from "../../encoding.js";
import { type Change, combined } from "../diagrams/relations.js";
import { type Diagram, EMPTY } from "../diagrams/store.js";
import {
  ACTION_STAGE,
  byStage,
  changeOf,
  isNote,
  isTurnStage,
  joined,
  type Move,
  stageOfWatcher,
  variablesOf,
  WON,
  without,
} from "../task.js";
import { noteClearer } from "../tracing/trace.js";
import { type Stage, whereTimeCycles } from "./cycles.js";
import { before, readsHere } from "./here.js";
import { isRelative, type Model, whereUnchanged } from "./model.js";

/** An action whose turn can go in more ways than this keeps its stages. */
const MOST_OUTCOMES = 100;

function stageOf(model: Model, number: number, moves: readonly Move[]): Stage {
  const { diagrams } = model;
  let quiet = EMPTY;
  let active = EMPTY;
  let covered = EMPTY;
  let isChancy = false;
  for (const { guard, changes, next } of moves) {
    const goesOn = next === number + 1 ? whereUnchanged(model, guard, changes) : EMPTY;
    const passes = next === ACTION_STAGE ? guard : goesOn;
    quiet = diagrams.or(quiet, passes);
    active = diagrams.or(active, diagrams.minus(guard, passes));
    isChancy ||= diagrams.and(covered, guard) !== EMPTY;
    covered = diagrams.or(covered, guard);
  }
  const uses = new Set(moves.flatMap((move) => [...variablesOf(diagrams, move)]));
  if (moves.some(({ guard }) => readsHere(model, guard))) uses.add(ROOM);
  return { number, moves, quiet, active, uses, actsUnprompted: isChancy || isTurnStage(model, number) };
}

/** Some changes, and then some more. */
function composed(model: Model, first: readonly Change[], second: readonly Change[]): Change[] {
  const room = changeOf({ changes: first }, ROOM)?.value ?? HERE;
  let changes = [...first];
  for (const change of second) {
    const value = change.value === HERE && isRelative(model, change.variable) ? room : change.value;
    const both = combined(changeOf({ changes: first }, change.variable), { ...change, value });
    changes = [...without(changes, change.variable), both];
  }
  return changes.sort((a, b) => a.variable - b.variable);
}

class Turns {
  readonly stages: readonly Stage[];
  /** By variable, the stages that were quiet when the last turn ended, and that only a change can wake. */
  private readonly sleepers = new Map<number, Stage[]>();
  private readonly clearNotes: (guard: Diagram) => Diagram;
  private readonly canWait: Diagram;
  /** Where no `turn` rule need do anything. */
  private readonly turnRulesQuiet: Diagram;
  /** Where that holds, or waiting can undo what they do. */
  private readonly quietOrUndoable: Diagram;
  /** Where a stage can act unprompted. */
  private readonly unpromptedActive: Diagram;

  constructor(private readonly model: Model) {
    const { diagrams, lastStage } = model;
    const grouped = byStage(model.moves);
    const numbers = Array.from({ length: lastStage }, (_, index) => stageOfWatcher(index));
    this.stages = numbers.map((number) => stageOf(model, number, grouped.get(number) ?? []));
    for (const stage of this.stages)
      if (!stage.actsUnprompted) for (const variable of stage.uses) addTo(this.sleepers, variable, stage);
    this.clearNotes = noteClearer(model);
    this.canWait =
      grouped.get(ACTION_STAGE)?.find(({ changes, next }) => changes.length === 0 && next > ACTION_STAGE)?.guard ??
      EMPTY;
    const unprompted = this.stages.filter(({ actsUnprompted }) => actsUnprompted);
    const quiet = diagrams.all(unprompted.map((stage) => stage.quiet));
    // A standing rule that hangs on luck would have to be asked again after each that fires.
    this.turnRulesQuiet = unprompted.every(({ number }) => isTurnStage(model, number)) ? quiet : EMPTY;
    this.quietOrUndoable = diagrams.or(quiet, whereTimeCycles(model, this.stages, this.canWait));
    this.unpromptedActive = diagrams.any(unprompted.map(({ active }) => active));
  }

  /** An action's turn: where nothing follows it, where only standing rules and the goal do, and elsewhere stage by stage. */
  split(move: Move): Move[] {
    const { diagrams } = this.model;
    const stirred = this.stirredBy(move.changes);
    const stirs = ({ quiet }: Stage): Diagram =>
      diagrams.minus(diagrams.and(move.guard, this.clearNotes(quiet)), this.leadsTo(move, quiet));
    const waking = diagrams.any(stirred.map(stirs));
    const short = this.finished({ ...move, guard: diagrams.minus(this.leadsTo(move, this.quietOrUndoable), waking) });
    const timeless = diagrams.and(waking, this.leadsTo(move, this.turnRulesQuiet));
    const outcomes = this.outcomesOf({ ...move, guard: timeless }, stirred);

    // The stages are not needed where the short turn, and then waiting, comes to the same.
    const isPlain = move.changes.length > 0 && move.changes.length === short.changes.length;
    const needless = isPlain ? diagrams.and(short.guard, this.leadsTo(move, this.canWait)) : EMPTY;
    const long = diagrams.or(
      this.leadsTo(move, this.unpromptedActive),
      outcomes ? diagrams.minus(waking, timeless) : waking,
    );
    return [short, ...(outcomes ?? []), { ...move, guard: diagrams.minus(long, needless) }];
  }

  private stirredBy(changes: readonly Change[], others: readonly Stage[] = []): Stage[] {
    const stages = new Set([...others, ...changes.flatMap(({ variable }) => this.sleepers.get(variable) ?? [])]);
    return [...stages].sort((a, b) => a.number - b.number);
  }

  private leadsTo({ guard, changes }: Move, set: Diagram): Diagram {
    return this.model.diagrams.and(guard, this.clearNotes(before(this.model, changes, set)));
  }

  private finished(move: Move): Move {
    return {
      ...move,
      next: ACTION_STAGE,
      changes: move.changes.filter(({ variable }) => !isNote(this.model, variable)),
    };
  }

  /** Each way in which the stirred stages can play out after a move. `undefined` when there are too many. */
  private outcomesOf(first: Move, stirred: readonly Stage[]): Move[] | undefined {
    const outcomes: Move[] = [];
    const open = [{ move: first, stirred }];
    for (let top = open.pop(); top; top = open.pop()) {
      const { move } = top;
      const [stage, ...rest] = top.stirred;
      if (move.guard === EMPTY) continue;
      if (outcomes.length + open.length > MOST_OUTCOMES) return undefined;
      if (!stage) outcomes.push(this.finished(move));
      for (const { guard, changes, next } of stage?.moves ?? []) {
        this.model.diagrams.budget.spend(20 + rest.length);
        const further = {
          ...move,
          guard: this.leadsTo(move, guard),
          changes: composed(this.model, move.changes, changes),
        };
        if (next === WON) outcomes.push({ ...further, next, changes: [] });
        else open.push({ move: further, stirred: next === ACTION_STAGE ? [] : this.stirredBy(changes, rest) });
      }
    }
    return outcomes;
  }
}

export function withShortTurns(model: Model): Model {
  const turns = new Turns(model);
  const actions = model.moves.filter(({ stage }) => stage === ACTION_STAGE);
  const moves = joined(
    model.diagrams,
    actions.flatMap((move) => (move.next > ACTION_STAGE ? turns.split(move) : [move])),
  );
  const goesOn = moves.some(({ next }) => next > ACTION_STAGE);
  return { ...model, moves: goesOn ? [...moves, ...turns.stages.flatMap((stage) => stage.moves)] : moves };
}
