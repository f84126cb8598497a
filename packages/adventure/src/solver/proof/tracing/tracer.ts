// The facts of no particular position. Each question becomes a guard on the position at the start of the run, and each change is noted.
import type { Event } from "../../../action.js";
import { entryOf } from "../../../collections.js";
import type { Facts, Question } from "../../../mechanics/facts.js";
import { HERE, type Holder, NOWHERE } from "../../../story/places.js";
import type { Story } from "../../../story/story.js";
import type { Variable } from "../../../story/variables.js";
import { type Encoding, ROOM } from "../../encoding.js";
import { Journal } from "../../marks.js";
import type { Diagrams } from "../diagrams/diagrams.js";
import { type Change, combined, type Transition } from "../diagrams/relations.js";
import { ALL, type Diagram, EMPTY, LEAST, MOST } from "../diagrams/store.js";
import { type Branch, Brancher } from "./brancher.js";

/** One way in which some code ran. */
export interface Run<Result> extends Transition {
  readonly result: Result;
}

/** Luck is a variable with this many values, which any number of exits divides. */
const DRAWS = 27_720;

const NONE = -1;

/** A guard that is known, or how deep in the questions being answered this one lies. */
type Memo = { guard?: Diagram; depth?: number };

export class Tracer implements Facts {
  readonly story: Story;
  readonly isNarrated = false;
  /** The variable for each site that draws on luck. */
  readonly luck = new Map<string, Variable>();
  ending: Facts["ending"];
  arrivals: number[] = [];
  events: Event[] = [];
  observer = new Journal();
  private readonly brancher: Brancher;
  private changes = new Map<number, Change>();
  /** By question, subject and other. These hold for every run until it changes something. */
  private readonly firstMemos = new Map<unknown, Map<unknown, Map<unknown, Memo>>>();
  private memos = this.firstMemos;
  private depth = 0;
  /** The least depth of a question that has come round to ask itself. */
  private circle = Infinity;

  constructor(
    private readonly diagrams: Diagrams,
    private readonly encoding: Encoding,
  ) {
    this.story = encoding.story;
    this.brancher = new Brancher(diagrams);
  }

  trace<Result>(code: (facts: Facts) => Result, onRun: (run: Run<Result>) => void): void {
    this.brancher.explore(() => {
      this.changes = new Map();
      this.memos = this.firstMemos;
      this.ending = undefined;
      this.arrivals = [];
      this.events = [];
      this.observer = new Journal();
      const result = code(this);
      const changes = [...this.changes.values()].sort((a, b) => a.variable - b.variable);
      onRun({ guard: this.brancher.path, changes, result });
    });
  }

  isBetween(variable: Variable, low: number, high: number): boolean {
    return this.brancher.test(() => this.between(this.encoding.twinOf(variable), low, high));
  }

  valueOf(variable: Variable): number {
    const twin = this.encoding.twinOf(variable);
    const isPlace = twin.meaning.type === "place";
    return this.brancher.choose(() => {
      const change = this.changes.get(twin.id);
      if (change?.type === "set" && !(isPlace && change.value === HERE)) return [{ value: change.value, guard: ALL }];
      const branches: Branch[] = [];
      for (let value = isPlace ? NOWHERE : twin.min; value <= twin.max; value++)
        branches.push({ value, guard: isPlace ? this.copyAt(twin, value) : this.between(twin, value, value) });
      return branches;
    });
  }

  isAt(thing: string, place: number): boolean {
    return this.brancher.test(() => this.thingAt(thing, place));
  }

  findHolder(item: string, test: Question<string>, other?: string): Holder | undefined {
    const place = this.brancher.choose(() => {
      const branches: Branch[] = [];
      let unfound = ALL;
      for (const { id, place } of this.story.holders.values()) {
        const inside = id === item ? EMPTY : this.thingAt(item, place);
        if (inside === EMPTY) continue;
        const guard = this.diagrams.all([unfound, inside, this.answer(test, id, other)]);
        branches.push({ value: place, guard });
        unfound = this.diagrams.minus(unfound, guard);
      }
      return [...branches, { value: NOWHERE, guard: unfound }];
    });
    return this.story.holderAt.get(place);
  }

  inThisRoom<Value>(byRoom: ReadonlyMap<number, Value>): Value | undefined {
    const room = this.brancher.choose(() => {
      const known = this.changes.get(ROOM)?.value ?? this.diagrams.onlyTopValue(this.brancher.path, ROOM);
      if (known !== undefined) return [{ value: known, guard: ALL }];
      const branches = [...byRoom.keys()].map((value) => ({ value, guard: this.startedIn(value) }));
      const elsewhere = this.diagrams.minus(ALL, this.diagrams.any(branches.map(({ guard }) => guard)));
      return [...branches, { value: NONE, guard: elsewhere }];
    });
    return byRoom.get(room);
  }

  ask<Subject>(question: Question<Subject>, subject: Subject, other?: string): boolean {
    return this.brancher.test(() => this.answer(question, subject, other));
  }

  apart(effect: (facts: Facts) => unknown): void {
    effect(this);
  }

  nextWatcher(index: number): number {
    return index;
  }

  isLucky(site: string): boolean {
    return this.pick(site, 2) === 0;
  }

  pick(site: string, count: number): number {
    const luck = entryOf(this.luck, site, () => this.encoding.variables.add({ type: "note" }, 0, 0, DRAWS - 1));
    const share = DRAWS / count;
    const branch = (value: number): Branch => ({
      value,
      guard: this.range(luck, value * share, (value + 1) * share - 1),
    });
    return this.brancher.choose(() => [...Array(count).keys()].map(branch));
  }

  set(variable: Variable, value: number): void {
    this.observer.onSet(variable, value);
    this.write({ variable: this.encoding.twinOf(variable).id, type: "set", value });
  }

  add(variable: Variable, amount: number): void {
    const { id } = this.encoding.twinOf(variable);
    this.write(combined(this.changes.get(id), { variable: id, type: "add", value: amount }));
  }

  move(thing: string, to: number, from?: number): void {
    const copies = this.encoding.copies.get(thing) ?? [];
    // Copies are alike, so any that is there may be the one.
    const branches = (): Branch[] =>
      copies.map((copy) => ({ value: copy.id, guard: this.copyAt(copy, from ?? NOWHERE) }));
    const variable = copies.length > 1 ? this.brancher.choose(branches) : copies[0]?.id;
    if (variable !== undefined) this.write({ variable, type: "set", value: this.resolved(to) });
  }

  say(): void {}

  private write(change: Change): void {
    if (change.type === "add" && change.value === 0) this.changes.delete(change.variable);
    else this.changes.set(change.variable, change);
    this.memos = new Map();
  }

  /** A range of a variable's value at the start. Its bounds count as infinite, so that a test of all its values asks nothing. */
  private range({ id, min, max }: Variable, low: number, high: number): Diagram {
    if (low > max || high < min) return EMPTY;
    return this.diagrams.range(id, low <= min ? LEAST : low, high >= max ? MOST : high);
  }

  private between(variable: Variable, low: number, high: number): Diagram {
    const { type, value = 0 } = this.changes.get(variable.id) ?? {};
    if (type === "set") return value >= low && value <= high ? ALL : EMPTY;
    return this.range(variable, low - value, high - value);
  }

  private startedIn(place: number): Diagram {
    return this.range(this.encoding.twinOf(this.story.room), place, place);
  }

  /** `HERE` is the room in which the run began. Once the player has left, the new room is known by its index. */
  private resolved(place: number): number {
    return place === HERE ? (this.changes.get(ROOM)?.value ?? HERE) : place;
  }

  private samePlace(one: number, other: number): Diagram {
    if (one === other) return ALL;
    if (one === HERE) return this.startedIn(other);
    return other === HERE ? this.startedIn(one) : EMPTY;
  }

  private copyAt(copy: Variable, place: number): Diagram {
    const wanted = this.resolved(place);
    const change = this.changes.get(copy.id);
    if (change) return this.samePlace(change.value, wanted);
    const isHere = this.diagrams.and(this.range(copy, HERE, HERE), this.samePlace(HERE, wanted));
    return this.diagrams.or(isHere, this.range(copy, wanted, wanted));
  }

  private thingAt(thing: string, place: number): Diagram {
    const { copies, still } = this.encoding;
    this.diagrams.budget.spend(4);
    return this.diagrams.any([
      ...(copies.get(thing) ?? []).map((copy) => this.copyAt(copy, place)),
      ...(still.get(thing) ?? []).map((home) => this.samePlace(home, this.resolved(place))),
    ]);
  }

  /** The positions in which a question's answer is yes. One that asks itself is about a thing inside itself, so there it is no. */
  private answer<Subject>(question: Question<Subject>, subject: Subject, other: string | undefined): Diagram {
    const bySubject = entryOf(this.memos, question, () => new Map());
    const byOther = entryOf(bySubject, subject, () => new Map());
    const memo = entryOf(byOther, other, () => ({}));
    if (memo.guard !== undefined) return memo.guard;
    if (memo.depth !== undefined) {
      this.circle = Math.min(this.circle, memo.depth);
      return EMPTY;
    }

    const outerCircle = this.circle;
    this.circle = Infinity;
    memo.depth = this.depth++;
    const paths: Diagram[] = [];
    this.brancher.explore(() => {
      if (question(this, subject, other)) paths.push(this.brancher.path);
    });
    this.depth--;
    const guard = this.diagrams.any(paths);
    // An answer that leant on an outer question holds only inside that one.
    const isFinal = this.circle >= this.depth;
    if (isFinal) memo.guard = guard;
    memo.depth = undefined;
    this.circle = isFinal ? outerCircle : Math.min(outerCircle, this.circle);
    return guard;
  }
}
