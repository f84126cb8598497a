// One run of the mechanics, in no particular position. Each question is answered by choice, and what that answer needs is noted.

import type { Event } from "../../action.js";
import { entryOf } from "../../collections.js";
import type { Facts, Question } from "../../mechanics/facts.js";
import { CARRIED, HERE, type Holder, NOWHERE } from "../../story/places.js";
import type { Rule } from "../../story/rules.js";
import type { Story } from "../../story/story.js";
import type { Variable } from "../../story/variables.js";
import { type Choose, eachWay } from "../choices.js";
import { Journal } from "../marks.js";
import { TRUE } from "./graph.js";
import type { Destination, Literals } from "./literals.js";
import type { Asked, Questions } from "./questions.js";
import type { Rooms } from "./rooms.js";

/** Gives a node, once it is known in which rooms the run can take place. */
export type Need = (rooms: Rooms) => number;

export type Change =
  | {
      readonly type: "set" | "add";
      readonly variable: Variable;
      readonly value: number;
      readonly rule: Rule | undefined;
    }
  | { readonly type: "move"; readonly thing: string; readonly to: Destination };

const RUN_COST = 70;

/** As the place of an item, this less a variable's id stands for wherever the item of that variable lies. */
const WHEREVER = -10;

export class Run implements Facts {
  readonly story: Story;
  readonly isNarrated = false;
  readonly observer: Journal;
  readonly arrivals: number[] = [];
  readonly events: Event[] = [];
  ending: Facts["ending"];
  /** Where the player may be now. */
  rooms: Rooms;
  /** Where the player may have been, if the run has moved the player since. */
  origin: Rooms | undefined;
  readonly needs: Need[] = [];
  readonly changes: Change[] = [];
  /** Each way in which each effect of its rules can go. */
  readonly effects: Run[] = [];
  /** For each dial that it has read, the settings that agree with all its answers. */
  readonly dials = new Map<Variable, readonly number[]>();
  private readonly literals: Literals;
  /** The variables and things that it has changed. A question about one may go either way. */
  private readonly written = new Set<Variable | string>();
  private readonly notes: Variable[] = [];
  private readonly answers = new Map<Asked, boolean>();

  constructor(
    private readonly questions: Questions,
    rooms: Rooms,
    private readonly choose: Choose,
    observer = new Journal(),
  ) {
    this.literals = questions.literals;
    this.story = questions.literals.encoding.story;
    this.rooms = rooms;
    this.observer = observer;
    this.literals.graph.budget?.spend(RUN_COST);
  }

  isBetween(variable: Variable, low: number, high: number): boolean {
    const { literals, story } = this;
    if (variable === story.room) return this.inThisRoom(this.questions.justRoom(low)) === true;
    if (low > Math.min(high, variable.max) || high < variable.min) return false;
    if (low <= variable.min && high >= variable.max) return true;
    // An earlier stage of the turn may have made a note.
    if (variable.meaning.type === "note")
      return this.notes.includes(variable) || (this.rooms.family.isMidTurn && this.either());
    if (variable === story.load || this.written.has(variable)) return this.either();
    const twin = literals.encoding.twinOf(variable);
    const settings = this.dials.get(twin) ?? literals.counters.dials.get(twin);
    if (settings) return this.readDial(twin, settings, (value) => low <= value && value <= high);
    return this.either(
      () => literals.between(twin, low, high),
      () =>
        literals.graph.any([literals.between(twin, -Infinity, low - 1), literals.between(twin, high + 1, Infinity)]),
    );
  }

  valueOf(variable: Variable): number {
    const { meaning, id } = variable;
    if (meaning.type !== "place") return this.inThisRoom(this.questions.everyRoom) ?? NOWHERE;
    const { thing } = meaning;
    const lying = this.story.people.has(thing) ? this.questions.everyRoom.keys() : [WHEREVER - id];
    const places = [CARRIED, NOWHERE, ...lying];
    this.literals.graph.budget?.spend(places.length / 8);
    const place = this.among(places) ?? NOWHERE;
    if (place > WHEREVER && !this.written.has(thing)) this.need(() => this.literals.at(thing, place));
    return place;
  }

  isAt(thing: string, place: number): boolean {
    const { literals } = this;
    const homes = this.questions.homesOf(thing);
    if (place === HERE ? this.inThisRoom(homes) : homes.has(place)) return true;
    if (!literals.encoding.copies.has(thing)) return false;
    if (this.written.has(thing)) return this.either();
    if (place !== HERE)
      return this.either(
        () => literals.at(thing, place),
        () => literals.away(thing, place),
      );
    return this.either(
      (rooms) => literals.near(thing, rooms),
      ({ only }) => (only === undefined ? TRUE : literals.away(thing, only)),
    );
  }

  /** That no holder will do is taken to need nothing. */
  findHolder(item: string, test: Question<string>, other?: string): Holder | undefined {
    const { questions, literals } = this;
    const holder = this.among(questions.holdersFor(item));
    if (!holder || this.written.size > 0) return holder;
    if (!questions.homesOf(item).has(holder.place)) this.need(() => literals.at(item, holder.place));
    this.need((rooms) => questions.nodeFor(questions.asked(test, holder.id, other), true, rooms));
    return holder;
  }

  inThisRoom<Value>(byRoom: ReadonlyMap<number, Value>): Value | undefined {
    if (byRoom.size === 0) return undefined;
    if (this.rooms.only !== undefined) return byRoom.get(this.rooms.only);
    const part = this.among(this.rooms.split(byRoom));
    this.rooms = part?.rooms ?? this.rooms;
    return part?.value;
  }

  /** A question is a node of its own, and is not expanded in place. So holders that hold each other cost little. */
  ask<Subject>(question: Question<Subject>, subject: Subject, other?: string): boolean {
    if (this.written.size > 0) return question(this, subject, other);
    const asked = this.questions.asked(question, subject, other);
    const cases = this.questions.casesOf(asked, this.rooms);
    if (asked.inline.has(this.rooms)) return question(this, subject, other);
    return entryOf(this.answers, asked, () => {
      const chosen = this.among(cases);
      if (chosen && cases.length > 1) this.need((rooms) => this.questions.nodeOf(chosen, rooms));
      this.rooms = chosen?.rooms ?? this.rooms;
      return chosen?.answer ?? false;
    });
  }

  /** The ways in which a rule's effects can go add up, and do not multiply. */
  apart(effect: (facts: Facts) => unknown): void {
    const { rooms } = this;
    eachWay((choose) => {
      const run = new Run(this.questions, rooms, choose, this.observer);
      effect(run);
      if (!run.origin && run.rooms !== rooms) run.need((narrowed) => this.literals.presence(narrowed));
      this.effects.push(run);
      for (const changed of run.written) this.written.add(changed);
      this.ending = run.ending ?? this.ending;
      this.arrivals.push(...run.arrivals);
      if (run.origin) this.enter(run.rooms);
    });
  }

  nextWatcher(index: number): number {
    return index;
  }

  isLucky(): boolean {
    return this.either();
  }

  pick(_site: string, count: number): number {
    return this.choose(count);
  }

  set(variable: Variable, value: number): void {
    this.observer.onSet(variable, value);
    if (variable === this.story.room) this.enter(this.rooms.family.of([value]));
    else if (variable.meaning.type === "note") this.notes.push(variable);
    else this.write("set", variable, value);
  }

  /** The carry limit is left out. */
  add(variable: Variable, amount: number): void {
    if (variable !== this.story.load) this.write("add", variable, amount);
  }

  move(thing: string, place: number): void {
    this.written.add(thing);
    this.changes.push({ type: "move", thing, to: this.destinationOf(place) });
  }

  say(): void {}

  /** The node for all that it needs of the position in which it starts, but for the player's room. */
  node(): number {
    return this.literals.graph.all(this.needs.map((need) => need(this.origin ?? this.rooms)));
  }

  /** A lift that is at no deck from 1 to 3 must be at deck 4. Each test by itself would be met by some other deck. */
  private readDial(dial: Variable, settings: readonly number[], test: (value: number) => boolean): boolean {
    const { literals, dials } = this;
    const nodes = (): number[] => (dials.get(dial) ?? []).map((value) => literals.between(dial, value, value));
    if (!dials.has(dial)) this.need(() => literals.graph.any(nodes()));
    const answer = this.among([...new Set(settings.map(test))]) ?? false;
    dials.set(
      dial,
      settings.filter((value) => test(value) === answer),
    );
    return answer;
  }

  private destinationOf(place: number): Destination {
    const meaning = this.story.variables[WHEREVER - place]?.meaning;
    if (meaning?.type === "place") return { type: "swapped", with: meaning.thing };
    const known = place === HERE ? this.rooms.only : place;
    return known === undefined ? { type: "here", rooms: this.rooms } : { type: "place", place: known };
  }

  private enter(room: Rooms): void {
    this.origin ??= this.rooms;
    this.rooms = room;
    this.answers.clear();
  }

  private write(type: "set" | "add", variable: Variable, value: number): void {
    this.written.add(variable);
    this.changes.push({
      type,
      variable: this.literals.encoding.twinOf(variable),
      value,
      rule: this.observer.rules.at(-1),
    });
  }

  private need(need: Need): void {
    const { rooms } = this;
    this.needs.push(this.origin ? () => need(rooms) : need);
  }

  private among<Option>(options: readonly Option[]): Option | undefined {
    return options[options.length > 1 ? this.choose(options.length) : 0];
  }

  private either(ifYes?: Need, ifNo?: Need): boolean {
    const answer = this.choose(2) === 0;
    const need = answer ? ifYes : ifNo;
    if (need) this.need(need);
    return answer;
  }
}
