// The later stages of a turn may care which room the player is in, as a flood does. They get a note of it to read,
// so that rooms can be merged all the same.

import { ROOM } from "../../encoding.js";
import { type Diagram, LEAST, MOST } from "../diagrams/store.js";
import { indexFrom } from "../sorted.js";
import { ACTION_STAGE, changeOf, MOVE_COST, type Move, withSet } from "../task.js";
import type { Draft, Model } from "./model.js";

const UNSET = 0;

export function withRoomNoted(model: Model): Draft {
  const { diagrams, variables } = model;
  const later = model.moves.filter(({ stage }) => stage !== ACTION_STAGE).map(({ guard }) => guard);
  // The note says only which run of rooms it is, counted from 1.
  const cuts = diagrams.cuts(later, ROOM);
  if (cuts.length === 1) return model;
  const note = variables.length;
  const runOf = (room: number): number => indexFrom(cuts, room + 1);
  const roomsOf = (index: number): Diagram =>
    diagrams.range(ROOM, cuts[index] ?? LEAST, (cuts[index + 1] ?? MOST + 1) - 1);

  function noting(move: Move): Move[] {
    const room = changeOf(move, ROOM)?.value;
    const withNote = (guard: Diagram, run: number): Move => ({
      ...move,
      guard,
      changes: withSet(move.changes, note, run),
    });
    if (move.next < ACTION_STAGE || (move.next === ACTION_STAGE && move.stage === ACTION_STAGE)) return [move];
    if (move.next === ACTION_STAGE) return [withNote(move.guard, UNSET)];
    if (room !== undefined) return [withNote(move.guard, runOf(room))];
    if (move.stage !== ACTION_STAGE) return [move];
    diagrams.budget.spend(MOVE_COST * cuts.length);
    return cuts.map((_, index) => withNote(diagrams.and(move.guard, roomsOf(index)), index + 1));
  }

  function reading(move: Move): Move {
    if (move.stage === ACTION_STAGE || diagrams.variableOf(move.guard) !== ROOM) return move;
    const cases = diagrams
      .edgesOf(move.guard)
      .map(({ low, high, child }) => diagrams.and(diagrams.range(note, runOf(low), runOf(high)), child));
    return { ...move, guard: diagrams.any(cases) };
  }

  return {
    ...model,
    variables: [...variables, { id: note, meaning: { type: "note" }, start: UNSET, min: UNSET, max: cuts.length }],
    start: Int32Array.of(...model.start, UNSET),
    playOrder: [note, ...model.playOrder],
    moves: model.moves.map(reading).flatMap(noting),
  };
}
