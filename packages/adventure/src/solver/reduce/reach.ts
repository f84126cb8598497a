// What could ever become true if nothing, once true, could become false again. Whatever this leaves out never happens.
import type { State } from "../../model/state.js";
import { WITH_PLAYER } from "../../model/world.js";
import { type Literal, NEAR, not } from "../ground/logic.js";
import type { Model, Op } from "../ground/model.js";
import { valueIn, type Whereabouts } from "../ground/snapshot.js";

const NONE: readonly number[] = [];

export interface Start {
  readonly literals: readonly Literal[];
  /** For the literal that a place is in view, that each thing there is. */
  readonly sights: readonly (readonly Literal[] | undefined)[];
}

export function startOf(state: State, model: Model, places: Whereabouts): Start {
  const literals: Literal[] = [];
  const sights = new Array<Literal[] | undefined>(model.waiting.length);
  for (const variable of model.logic.variables) {
    const { sort, facts } = variable;
    const value = valueIn(state, model, variable);
    const spots = sort === "item" ? (places.get(variable.name) ?? []) : sort === "person" ? [value] : undefined;
    for (const fact of facts) {
      const { literal } = fact;
      if (sort === "dark" || sort === "luck") literals.push(literal, not(literal));
      else if (spots && fact.value === NEAR) {
        literals.push(not(literal));
        for (const place of spots) {
          const seen = model.sees[place];
          if (place === WITH_PLAYER) literals.push(literal);
          else if (seen !== undefined) sights[seen] = [...(sights[seen] ?? []), literal];
        }
      } else {
        const holds = spots
          ? spots.includes(fact.value)
          : sort === "counter"
            ? value >= fact.value
            : value === fact.value;
        literals.push(holds ? literal : not(literal));
        if (holds && sort === "here") literals.push(not(literal));
      }
    }
  }
  return { literals, sights };
}

export interface Reach {
  /** By literal, 1 if it can be true. */
  readonly possible: Uint8Array;
  /** The ops that may happen, the sooner first, and the same by their ids. */
  readonly live: readonly Op[];
  readonly isLive: Uint8Array;
  /** What first made each literal possible: a clause's index plus one, or the literal of a place in view, negated and less one. */
  readonly cause: Int32Array;
}

/** `without` are ops that are taken never to happen. */
export function reachFrom(model: Model, { literals, sights }: Start, without: readonly Op[] = []): Reach {
  const { clauses, waiting } = model;
  const possible = new Uint8Array(waiting.length);
  const cause = new Int32Array(waiting.length);
  const lacking = model.needCounts.slice();
  const isLive = new Uint8Array(model.ops.length);
  const live: Op[] = [];
  const queue = new Int32Array(waiting.length);
  let queued = 0;
  const allow = (given: readonly Literal[], why: number): void => {
    for (const literal of given) {
      if (possible[literal]) continue;
      possible[literal] = 1;
      cause[literal] = why;
      queue[queued++] = literal;
    }
  };
  allow(literals, 0);
  allow([model.always], 0);
  for (let head = 0; head < queued; head++) {
    const literal = queue[head] ?? 0;
    for (const index of waiting[literal] ?? NONE) {
      const left = (lacking[index] ?? 0) - 1;
      lacking[index] = left;
      const clause = left === 0 ? clauses[index] : undefined;
      if (!clause || (clause.op && without.includes(clause.op))) continue;
      if (clause.op) isLive[clause.op.id] = Math.sign(live.push(clause.op));
      allow(clause.gives, index + 1);
    }
    allow(sights[literal] ?? NONE, -literal - 1);
  }
  return { possible, live, isLive, cause };
}

/** The ops of one way to the first win that is in reach, ignoring all that they undo. `undefined` when no win is. */
export function roughPlan({ clauses }: Model, { live, cause }: Reach): ReadonlySet<Op> | undefined {
  const win = live.find(({ ends }) => ends === "won");
  if (!win) return undefined;
  const plan = new Set([win]);
  const wanted = new Set([win.needs]);
  for (const literal of wanted) {
    const why = cause[literal] ?? 0;
    const clause = why > 0 ? clauses[why - 1] : undefined;
    if (why < 0) wanted.add(-why - 1);
    if (clause?.op) plan.add(clause.op);
    for (const need of clause?.needs ?? []) wanted.add(need);
  }
  return plan;
}
