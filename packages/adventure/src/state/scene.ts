// A state as the mechanics see it. A scene lives inside one call, and may be changed; the state that it came from is not.

import { hashText, type Slots, slotAt, withSlot } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { PlainMap } from "@kit/mapfile/language";
import { amountIn, GAP, startingInventory } from "@kit/mapfile/language";
import type { Event } from "../action.js";
import type { Facts, Question } from "../mechanics/facts.js";
import { applies } from "../mechanics/rules.js";
import { CARRIED, HERE, type Holder, NOWHERE } from "../story/places.js";
import type { Varying } from "../story/rules.js";
import { type Story, storyOf } from "../story/story.js";
import type { Variable } from "../story/variables.js";
import type { Fact } from "../story/waking.js";
import { requireState } from "./check.js";
import { among, holds, type Pile, toPile, withItem, withoutItem } from "./pile.js";
import { withSeen } from "./seen.js";
import type { Piles, State } from "./state.js";

const NONE: readonly never[] = [];

export class Scene implements Facts {
  /** The map as its author wrote it. */
  readonly written: GameMap;
  /** With its shorthand written out. */
  readonly map: PlainMap;
  readonly story: Story;
  readonly arrivals: number[] = [];
  readonly events: Event[] = [];
  readonly isNarrated = true;
  ending: "won" | "lost" | undefined;
  score: number;
  here: number;
  carried: Pile;
  seen: Slots<number>;
  turns: number;
  observer: Facts["observer"];
  /** The `text` of this turn's action. */
  typed: string | undefined;
  private readonly luck: string | undefined;
  private told: State["told"];
  private piles: Piles;
  private values: Slots<number>;
  private awake: readonly number[];
  /** The watching rules that may have woken or gone to sleep. */
  private stirred: readonly number[] = NONE;
  private notes: readonly Variable[] = NONE;
  /** The holders near the player, once they have been looked for. */
  private nearby: readonly Holder[] | undefined = undefined;

  constructor(state: State, story: Story = storyOf(state.map)) {
    this.written = state.map;
    this.map = story.map;
    this.story = story;
    this.ending = state.status === "playing" ? undefined : state.status;
    this.score = state.score;
    this.here = state.here;
    this.carried = state.carried;
    this.seen = state.seen;
    this.turns = state.turns;
    this.luck = state.luck;
    this.told = state.told;
    this.piles = state.piles;
    this.values = state.values;
    this.awake = state.awake;
  }

  /** The start of a game, before its standing rules have had their say. */
  static atStart(map: GameMap): Scene {
    const { room, watchers } = storyOf(map);
    const scene = new Scene({
      map,
      status: "playing",
      score: 0,
      here: room.start,
      carried: toPile(startingInventory(map)),
      piles: { place: NOWHERE, pile: [], others: null },
      seen: withSeen({ map, seen: null }, room.start),
      values: null,
      turns: 0,
      awake: [],
    });
    scene.stirred = [...watchers.rules.keys()];
    return scene;
  }

  toState(): State {
    this.wake();
    const { written: map, ending, score, here, carried, piles, seen, values, turns, luck, told, awake } = this;
    const state: State = { map, status: ending ?? "playing", score, here, carried, piles, seen, values, turns, awake };
    return luck === undefined && told === undefined
      ? state
      : { ...state, ...(luck && { luck }), ...(told && { told }) };
  }

  pileAt(place: number): Pile {
    if (place === CARRIED) return this.carried;
    if (place === this.piles.place) return this.piles.pile;
    if (place < 0) return NONE;
    const { contents } = this.story;
    return slotAt(this.piles.others, contents.length, place) ?? toPile(contents[place] ?? NONE);
  }

  valueOf(variable: Variable): number {
    if (variable === this.story.room) return this.here;
    if (variable.meaning.type === "note") return this.notes.includes(variable) ? 1 : 0;
    return slotAt(this.values, this.story.variables.length, variable.id) ?? variable.start;
  }

  isBetween(variable: Variable, low: number, high: number): boolean {
    const value = this.valueOf(variable);
    return value >= low && value <= high;
  }

  isAt(thing: string, place: number): boolean {
    const wanted = place === HERE ? this.here : place;
    const variable = this.story.places.size > 0 ? this.story.places.get(thing) : undefined;
    return variable ? this.valueOf(variable) === wanted : holds(this.pileAt(wanted), thing);
  }

  holdersOf(item: string): readonly Holder[] {
    const { holders, holderAt, places } = this.story;
    if (holders.size === 0) return NONE;
    const variable = places.get(item);
    if (!variable) return this.holdersNearby().filter(({ place }) => holds(this.pileAt(place), item));
    const holder = holderAt.get(this.valueOf(variable));
    return holder ? [holder] : NONE;
  }

  findHolder(item: string, test: Question<string>, other?: string): Holder | undefined {
    for (const holder of this.holdersOf(item)) if (test(this, holder.id, other)) return holder;
    return undefined;
  }

  /** The holders that are carried or in the room, and then those inside them, open or shut. */
  holdersNearby(): readonly Holder[] {
    if (this.nearby) return this.nearby;
    const { holders, fixturesIn } = this.story;
    const piles = [this.carried, this.pileAt(this.here), fixturesIn.get(this.here) ?? NONE];
    const nearby = piles.flatMap((pile) => among(pile, holders));
    for (const { place } of nearby) nearby.push(...among(this.pileAt(place), holders));
    this.nearby = nearby;
    return nearby;
  }

  inThisRoom<Value>(byRoom: ReadonlyMap<number, Value>): Value | undefined {
    return byRoom.size > 0 ? byRoom.get(this.here) : undefined;
  }

  ask<Subject>(question: Question<Subject>, subject: Subject, other?: string): boolean {
    return question(this, subject, other);
  }

  apart(effect: (facts: Facts) => unknown): void {
    effect(this);
  }

  nextWatcher(index: number): number {
    this.wake();
    for (const awake of this.awake) if (awake >= index) return awake;
    return this.story.watchers.rules.length;
  }

  isLucky(site: string, percent: number): boolean {
    return this.pick(site, 100) < percent;
  }

  /** A pure hash, so that asking changes nothing. */
  pick(site: string, count: number): number {
    const hash = hashText(`${this.luck ?? this.map.seed ?? 1} ${this.turns} ${site}`) >>> 0;
    return Math.floor((hash / 2 ** 32) * count);
  }

  set(variable: Variable, value: number): void {
    this.observer?.onSet?.(variable, value);
    if (variable === this.story.room) this.enter(value);
    else if (variable.meaning.type === "note") this.notes = [...this.notes, variable];
    else if (value !== this.valueOf(variable)) {
      this.values = withSlot(this.values, this.story.variables.length, variable.id, value);
      this.stir(variable);
    }
  }

  add(variable: Variable, amount: number): void {
    this.set(variable, this.valueOf(variable) + amount);
  }

  move(thing: string, to: number, from?: number): void {
    const variable = this.story.places.size > 0 ? this.story.places.get(thing) : undefined;
    const source = from === HERE ? this.here : (from ?? (variable ? this.valueOf(variable) : NOWHERE));
    const destination = to === HERE ? this.here : to;
    if (source === destination) return;
    if (variable) this.set(variable, destination);
    this.stir(thing);
    if (variable && this.story.people.has(thing)) return;
    if (source !== NOWHERE) this.setPile(source, withoutItem(this.pileAt(source), thing));
    if (destination !== NOWHERE) this.setPile(destination, withItem(this.pileAt(destination), thing));
    this.nearby = undefined;
  }

  say(text: string | Varying, index: number = this.events.length): void {
    const wording = typeof text === "string" ? text : this.nextWording(text);
    if (wording !== "" || wording === text)
      this.events.splice(index, 0, { type: "said", text: this.withCounters(wording) });
  }

  /** An author's text, with each declared `{counter}` shown as its value, and `{text}` as what was typed. */
  withCounters(text: string): string {
    const { counters } = this.story;
    if (counters.size === 0 && this.typed === undefined) return text;
    return text.replace(GAP, (written, gap: string) => {
      const { name, show } = counters.has(gap) ? { name: gap, show: String } : amountIn(gap);
      const counter = counters.get(name);
      if (counter) return show(this.valueOf(counter));
      return gap === "text" ? (this.typed ?? written) : written;
    });
  }

  private nextWording({ wordings, loops, slot }: Varying): string {
    const { length } = this.story.rules;
    const nth = slotAt(this.told ?? null, length, slot) ?? 0;
    const next = loops ? (nth + 1) % wordings.length : Math.min(nth + 1, wordings.length - 1);
    this.told = withSlot(this.told ?? null, length, slot, next);
    return wordings[nth] ?? "";
  }

  private enter(room: number): void {
    this.stir(this.here);
    this.stir(room);
    this.here = room;
    this.seen = withSeen(this, room);
    this.nearby = undefined;
  }

  private setPile(place: number, pile: Pile): void {
    if (place === CARRIED) {
      this.carried = pile;
      return;
    }
    const latest = this.piles;
    const isReplaced = latest.place === place || latest.place === NOWHERE;
    const size = this.story.contents.length;
    this.piles = {
      place,
      pile,
      others: isReplaced ? latest.others : withSlot(latest.others, size, latest.place, latest.pile),
    };
  }

  private stir(fact: Fact): void {
    const { readers } = this.story.waking;
    const stirred = readers.size > 0 ? readers.get(fact) : undefined;
    if (stirred) this.stirred = this.stirred.concat(stirred);
  }

  /** Brings the list of rules that are awake up to date, by asking only those that a change has stirred. */
  private wake(): void {
    if (this.stirred.length === 0) return;
    const awake = new Set(this.awake);
    for (const index of this.stirred) {
      const rule = this.story.waking.rules[index];
      if (rule && applies(this, rule)) awake.add(index);
      else awake.delete(index);
    }
    this.stirred = NONE;
    const isSame = awake.size === this.awake.length && this.awake.every((index) => awake.has(index));
    if (!isSame) this.awake = [...awake].sort((a, b) => a - b);
  }
}

export function sceneOf(state: State): Scene {
  requireState(state);
  return new Scene(state);
}
