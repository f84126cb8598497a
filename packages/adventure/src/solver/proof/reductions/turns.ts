// Most actions wake no later stage. Such a turn becomes one move, which can then be a free step.

import { addTo } from "../../../collections.js";
import { ROOM } from "../../encoding.js";
import { type Diagram, EMPTY } from "../diagrams/store.js";
import { ACTION_STAGE, byStage, isNote, isTurnStage, joined, type Move, stageOfWatcher, variablesOf } from "../task.js";
import { noteClearer } from "../tracing/trace.js";
import { type Stage, whereTimeCycles } from "./cycles.js";
import { before, readsHere } from "./here.js";
import { type Model, whereUnchanged } from "./model.js";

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

class Turns {
  readonly stages: readonly Stage[];
  private readonly model: Model;
  /** By variable, the stages that were quiet when the last turn ended, and that only a change can wake. */
  private readonly sleepers = new Map<number, Stage[]>();
  private readonly clearNotes: (guard: Diagram) => Diagram;
  private readonly canWait: Diagram;
  /** Where no `turn` rule need do anything, or waiting can undo what they do. */
  private readonly quietOrUndoable: Diagram;
  /** Where a stage can act unprompted. */
  private readonly unpromptedActive: Diagram;

  constructor(model: Model) {
    const { diagrams, lastStage } = model;
    const grouped = byStage(model.moves);
    const numbers = Array.from({ length: lastStage }, (_, index) => stageOfWatcher(index));
    this.model = model;
    this.stages = numbers.map((number) => stageOf(model, number, grouped.get(number) ?? []));
    for (const stage of this.stages)
      if (!stage.actsUnprompted) for (const variable of stage.uses) addTo(this.sleepers, variable, stage);
    this.clearNotes = noteClearer(model);
    this.canWait =
      grouped.get(ACTION_STAGE)?.find(({ changes, next }) => changes.length === 0 && next > ACTION_STAGE)?.guard ??
      EMPTY;
    const unprompted = this.stages.filter(({ actsUnprompted }) => actsUnprompted);
    const quiet = diagrams.all(unprompted.map((stage) => stage.quiet));
    this.quietOrUndoable = diagrams.or(quiet, whereTimeCycles(model, this.stages, this.canWait));
    this.unpromptedActive = diagrams.any(unprompted.map(({ active }) => active));
  }

  /** An action's turn: one move where nothing follows it, and elsewhere stage by stage. */
  split(move: Move): Move[] {
    const { diagrams } = this.model;
    const stirred = [...new Set(move.changes.flatMap(({ variable }) => this.sleepers.get(variable) ?? []))];
    const stirs = ({ quiet }: Stage): Diagram =>
      diagrams.minus(diagrams.and(move.guard, this.clearNotes(quiet)), this.leadsTo(move, quiet));
    const waking = diagrams.any(stirred.map(stirs));
    const short = {
      ...move,
      guard: diagrams.minus(this.leadsTo(move, this.quietOrUndoable), waking),
      next: ACTION_STAGE,
      changes: move.changes.filter(({ variable }) => !isNote(this.model, variable)),
    };

    // The stages are not needed where the short turn, and then waiting, comes to the same.
    const isPlain = move.changes.length > 0 && move.changes.length === short.changes.length;
    const needless = isPlain ? diagrams.and(short.guard, this.leadsTo(move, this.canWait)) : EMPTY;
    const long = diagrams.or(this.leadsTo(move, this.unpromptedActive), waking);
    return [short, { ...move, guard: diagrams.minus(long, needless) }];
  }

  private leadsTo({ guard, changes }: Move, set: Diagram): Diagram {
    return this.model.diagrams.and(guard, this.clearNotes(before(this.model, changes, set)));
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
