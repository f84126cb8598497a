// The order of the variables decides how large diagrams grow, and how much work saturation does.
// Saturation settles the bottom first, so each variable goes above those that it depends on.

import { addTo, entryOf } from "../../collections.js";
import { ROOM } from "../encoding.js";
import { changesByVariable, type Model } from "./reductions/model.js";
import { isNote, isTurnStage, type Task, variablesOf, WON } from "./task.js";

/** A variable that at least this many moves add to, such as the load, is tied to nearly all the others. */
const BUSY_COUNTER = 8;

/** A lid, say, is worth having at the bottom when more things than this hang on it. */
const MANY_READERS = 4;

function hubsOf(task: Task): Set<number> {
  const counters = [...changesByVariable(task.moves)].filter(
    ([, changes]) => changes.filter(({ type }) => type === "add").length >= BUSY_COUNTER,
  );
  const ticks = task.moves.filter(({ stage }) => isTurnStage(task, stage));
  return new Set([
    ROOM,
    ...counters.map(([variable]) => variable),
    ...ticks.flatMap((move) => [...variablesOf(task.diagrams, move)]),
  ]);
}

/** Each puzzle's variables together, after those of the puzzles that it needs. The moves must come in the order of play. */
export function playOrder(task: Task): number[] {
  const { diagrams, moves } = task;
  const ranks = new Map<number, number>();
  const needs = new Map<number, number[]>();
  const wanted: number[] = [];
  for (const [rank, move] of moves.entries()) {
    const variables = variablesOf(diagrams, move);
    diagrams.budget.spend(variables.size * move.changes.length);
    if (move.next === WON) for (const variable of variables) wanted.push(variable);
    for (const { variable } of move.changes) {
      entryOf(ranks, variable, () => rank);
      for (const need of variables) addTo(needs, variable, need);
    }
  }

  const seen = hubsOf(task);
  const hubs = [...seen];
  const latestFirst = (variables: Iterable<number>): { variable: number; isDone: boolean }[] =>
    [...new Set(variables)]
      .sort((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0))
      .map((variable) => ({ variable, isDone: false }));
  function depthFirst(roots: Iterable<number>): number[] {
    const placed: number[] = [];
    const stack = latestFirst(roots);
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { variable, isDone } = top;
      if (isDone) placed.push(variable);
      if (seen.has(variable)) continue;
      seen.add(variable);
      stack.push({ variable, isDone: true });
      for (const need of latestFirst(needs.get(variable) ?? [])) stack.push(need);
    }
    return placed;
  }
  const forWinning = depthFirst([...(needs.get(ROOM) ?? []), ...wanted]);
  return [...hubs, ...depthFirst(task.variables.keys()), ...forWinning];
}

/** From the top down. At the bottom is what the player changes back and forth to get at the rest: the room, doors, lids, lights, keys. */
export function orderOf(model: Model): number[] {
  const { diagrams, moves } = model;
  const hubs = hubsOf(model);
  const varying = [...changesByVariable(moves)].filter(
    ([, changes]) => new Set(changes.map(({ value }) => value)).size > 1,
  );
  const unsteady = new Set(varying.map(([variable]) => variable));
  const comesAndGoes = (variable: number): boolean => unsteady.has(variable);
  const used = new Set<number>();
  const needs = new Map<number, number[]>();
  const readers = new Map<number, Set<number>>();
  for (const move of moves) {
    const variables = variablesOf(diagrams, move);
    for (const variable of variables) used.add(variable);
    const [changed, ...others] = move.changes.flatMap(({ variable, type }) =>
      type === "set" && !isNote(model, variable) ? [variable] : [],
    );
    if (changed === undefined || others.length > 0 || !comesAndGoes(changed)) continue;
    for (const need of [...variables].filter(comesAndGoes)) {
      addTo(needs, changed, need);
      entryOf(readers, need, () => new Set()).add(changed);
    }
  }

  const bottom = new Set([...hubs].filter((variable) => used.has(variable)));
  const close = (): void => {
    for (const variable of bottom) for (const need of needs.get(variable) ?? []) bottom.add(need);
  };
  close();
  for (const [variable, { size }] of readers) if (size > MANY_READERS) bottom.add(variable);
  close();
  const rest = model.playOrder.filter((variable) => used.has(variable) && !bottom.has(variable));
  return [...bottom, ...rest].reverse();
}
