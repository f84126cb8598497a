// Every field of a state, as the text that tells two states apart. A field that is left out here does not compile.
// `null` is for one that no rule reads, or that follows from the setup and the others.
import type { DefinedArcadeState } from "./arcade/rules.js";
import type { GooFlow } from "./goo.js";
import { type Cells, eachShape } from "./grid.js";
import type { Table } from "./pieces.js";
import { type DefinedState, nextPipes } from "./rules.js";

function pipesOn(table: Table, grid: Cells): unknown {
  const pipes: (number | string)[] = [];
  eachShape(table, grid, ({ name }, x, y) => pipes.push(y * grid.dim + x, name));
  return pipes;
}

/** A pipe that holds goo stays, so the grid tells which way the goo has come. */
const progressOf = (goo: GooFlow): number => goo.path.length;

/** A text that is equal for two states of one setup that play on alike. */
export function keyOf(table: Table, state: DefinedState): string {
  const facts: Record<keyof DefinedState, unknown> = {
    grid: pipesOn(table, state.grid),
    goo: progressOf(state.goo),
    deal: nextPipes(state, Infinity),
    placed: state.placed,
    replaced: null,
  };
  return JSON.stringify(Object.values(facts));
}

/** `keyOf` for an arcade. */
export function arcadeKey(table: Table, state: DefinedArcadeState): string {
  const queue: Record<keyof typeof state.queue, unknown> = { pipes: state.queue.pipes, random: state.queue.random };
  const facts: Record<keyof DefinedArcadeState, unknown> = {
    variant: null,
    grid: pipesOn(table, state.grid),
    goo: progressOf(state.goo),
    level: state.level,
    seed: state.seed,
    blocked: null,
    fixed: null,
    needsEnd: null,
    queue: Object.values(queue),
    phase: state.phase,
    wait: state.wait,
    hurried: state.hurried,
    banked: null,
    status: state.status,
  };
  return JSON.stringify(Object.values(facts));
}
