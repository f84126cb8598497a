// What can still matter from a state on: the ops that bear on an ending, and the variables that those read. The rest is forgotten.
import type { State } from "../../model/state.js";
import { type Literal, not, type Sort, type Variable } from "../ground/logic.js";
import type { Model, Op } from "../ground/model.js";
import { type Whereabouts, whereabouts } from "../ground/snapshot.js";
import type { Write } from "../ground/writes.js";
import { type Reach, reachFrom, roughPlan, type Start, startOf } from "./reach.js";

const BINARY: ReadonlySet<Sort> = new Set(["flag", "fired", "lock", "switch"]);
const SURE = 1;
const OPEN = 2;
const NEVER = 3;

export class Outlook {
  readonly here: number;
  readonly places: Whereabouts;
  readonly start: Start;
  readonly reach: Reach;
  /** `undefined` when no win is in reach. */
  readonly plan: ReadonlySet<Op> | undefined;
  readonly ops: Op[] = [];
  readonly variables: Variable[] = [];
  /** Whether time, luck or an `any` rule can make any action at all matter. */
  ticking = false;
  /** Whether a room that may be dark is in reach. */
  dim = false;
  /** Whether every legal action has to be tried, and not only those of `ops`. */
  exhaustive = false;
  readonly isKept: Uint8Array;
  readonly matters: Uint8Array;
  private readonly standing: Uint8Array;
  private readonly read: Uint8Array;
  private readonly leaves: (readonly Literal[] | undefined)[];

  /** With `seeded`, luck is the world's own, so that even the number of turns taken counts. */
  constructor(
    readonly model: Model,
    state: State,
    private readonly seeded: boolean,
  ) {
    this.here = state.here;
    this.places = whereabouts(state, model);
    this.start = startOf(state, model, this.places);
    this.reach = reachFrom(model, this.start);
    this.plan = roughPlan(model, this.reach);
    this.isKept = new Uint8Array(model.ops.length);
    this.matters = new Uint8Array(model.logic.variables.length);
    this.standing = new Uint8Array(model.waiting.length);
    this.read = new Uint8Array(model.waiting.length);
    this.leaves = new Array(model.waiting.length);
    // A dead end with no win in reach may still lead to a position that is no dead end.
    if (this.plan || model.world.map.deadEnds) this.survey();
  }

  /** Whether a literal is true now and always will be, may change, or is never true. */
  private standingOf(literal: Literal): number {
    const known = this.standing[literal];
    if (known) return known;
    const { possible } = this.reach;
    const junction = this.model.logic.junctionOf(literal);
    const isSure = (part: Literal): boolean => this.isSure(part);
    const sure = junction
      ? junction.all
        ? junction.parts.every(isSure)
        : junction.parts.some(isSure)
      : !possible[not(literal)];
    this.standing[literal] = !possible[literal] ? NEVER : sure ? SURE : OPEN;
    return this.standing[literal];
  }

  isSure(literal: Literal): boolean {
    return this.standingOf(literal) === SURE;
  }

  /** The facts and denials that may still decide a literal. */
  leavesOf(literal: Literal): readonly Literal[] {
    const known = this.leaves[literal];
    if (known) return known;
    this.read[literal] = this.standingOf(literal);
    const parts = this.model.logic.junctionOf(literal)?.parts;
    const leaves: Literal[] = [];
    if (this.read[literal] === OPEN && !parts) leaves.push(literal);
    if (this.read[literal] === OPEN && parts)
      for (const part of parts) for (const leaf of this.leavesOf(part)) if (!leaves.includes(leaf)) leaves.push(leaf);
    this.leaves[literal] = leaves;
    return leaves;
  }

  /** Whether a write may change something that matters. */
  counts({ variable, value }: Write): boolean {
    const [fact] = variable.facts;
    if (!this.matters[variable.id]) return false;
    const isBinary = BINARY.has(variable.sort);
    return !(isBinary && fact && this.isSure(value ? fact.literal : not(fact.literal)));
  }

  private keep(op: Op): void {
    // An action that loses is no way to win or to get stuck. It matters only by hiding other rules, which read its conditions.
    if (this.isKept[op.id] || !this.reach.isLive[op.id] || (op.act && op.ends === "lost")) return;
    this.isKept[op.id] = 1;
    this.ops.push(op);
  }

  private mark(variable: Variable): void {
    if (this.matters[variable.id]) return;
    this.matters[variable.id] = 1;
    this.variables.push(variable);
    for (const op of this.model.writers[variable.id] ?? [])
      if (this.reach.isLive[op.id] && op.writes.some((write) => write.variable === variable && this.counts(write)))
        this.keep(op);
    if (variable.sort === "item") for (const place of this.places.get(variable.name) ?? []) this.markHolder(place);
  }

  private markHolder(place: Write["value"]): void {
    const { holderAt, logic } = this.model;
    const holder = typeof place === "number" ? holderAt.get(place) : undefined;
    if (holder === undefined) return;
    this.mark(logic.thing(holder));
    this.mark(logic.switch(holder, "open"));
  }

  private markLeaves(literal: Literal): void {
    const { logic } = this.model;
    for (const leaf of this.leavesOf(literal)) this.mark(logic.factOf(leaf)?.variable ?? logic.here);
  }

  private survey(): void {
    const { logic, darkness, lights, opsOf, clear } = this.model;
    const { live, possible } = this.reach;
    this.mark(logic.here);
    for (const op of live) if (op.ends || op.kind === "dead-end" || op.kind === "any") this.keep(op);
    for (const [room, test] of darkness) {
      if (!possible[logic.at(room)] || !possible[test]) continue;
      this.dim = true;
      this.markLeaves(test);
      for (const light of lights) this.mark(light);
    }
    for (let done = 0; done < this.ops.length; ) {
      for (const op of this.ops.slice(done)) {
        done++;
        this.markLeaves(op.needs);
        for (const variable of op.senses) this.mark(variable);
        for (const { variable, value } of op.writes) if (variable.sort === "item") this.markHolder(value);
        const lucky =
          op.senses.some(({ sort }) => sort === "luck") ||
          this.leavesOf(op.needs).some((leaf) => logic.factOf(leaf)?.variable.sort === "luck");
        if (
          op.kind !== "turn" &&
          op.kind !== "any" &&
          !(lucky && (this.seeded || op.kind === "standing" || op.kind === "goal"))
        )
          continue;
        this.ticking = true;
        // Waiting stands for every action that does nothing but pass a turn, unless it has rules of its own.
        const [wait, ...rules] = this.model.wait ? (opsOf.get(this.model.wait) ?? []) : [];
        const waits =
          wait &&
          !wait.rule &&
          rules.length === 0 &&
          this.model.wait &&
          this.isSure(wait.needs) &&
          this.isSure(clear.get(this.model.wait) ?? 0);
        if (waits && op.kind !== "any") this.keep(wait);
        else this.exhaustive = true;
      }
      if (this.exhaustive) for (const op of live) this.keep(op);
    }
  }

  /** A text that is equal for two outlooks that keep the same ops, and agree on all that is settled for them. */
  signature(): string {
    const settled: number[] = [];
    for (let literal = 0; literal < this.read.length; literal++)
      if (this.read[literal]) settled.push(literal * 4 + (this.read[literal] ?? 0));
    return `${this.ops.map(({ id }) => id).sort((a, b) => a - b)} ${settled} ${this.dim}`;
  }
}
