// The nodes for the answers to the mechanics' questions, such as whether a thing is in reach.

import { entryOf } from "../../collections.js";
import type { Facts, Question } from "../../mechanics/facts.js";
import type { Holder } from "../../story/places.js";
import { eachWay } from "../choices.js";
import { FALSE, TRUE } from "./graph.js";
import type { Literals } from "./literals.js";
import type { Rooms } from "./rooms.js";
import { type Need, Run } from "./run.js";

/** A question about one subject. */
export interface Asked {
  readonly put: (facts: Facts) => boolean;
  readonly cases: Map<Rooms, readonly Case[]>;
  /** For each answer, by where the player is. */
  readonly yes: Map<Rooms, number>;
  readonly no: Map<Rooms, number>;
  /** Where it is better expanded in place: it is short, and reads a dial. */
  readonly inline: Set<Rooms>;
}

/** The runs of a question that give one answer in the same rooms. */
export interface Case {
  readonly answer: boolean;
  readonly rooms: Rooms;
  readonly runs: (readonly Need[])[];
  readonly nodes: Map<Rooms, number>;
}

const MOST_INLINE_RUNS = 4;

export class Questions {
  /** Tables for `inThisRoom`, by which a run learns where it is. */
  readonly everyRoom: ReadonlyMap<number, number>;
  private readonly singleRooms = new Map<number, ReadonlyMap<number, true>>();
  private readonly homes = new Map<string, ReadonlyMap<number, true>>();
  private readonly holders = new Map<string, readonly (Holder | undefined)[]>();
  /** By question, subject and other. */
  private readonly known = new Map<unknown, Map<unknown, Map<unknown, Asked>>>();
  private readonly unfinished: (() => void)[] = [];

  constructor(readonly literals: Literals) {
    this.everyRoom = new Map(literals.encoding.story.map.rooms.map((_, room) => [room, room]));
  }

  justRoom(room: number): ReadonlyMap<number, true> {
    return entryOf(this.singleRooms, room, () => new Map([[room, true]]));
  }

  /** The places from which a thing can never be moved. */
  homesOf(thing: string): ReadonlyMap<number, true> {
    const places = this.literals.encoding.still.get(thing);
    return entryOf(this.homes, thing, () => new Map(places?.map((place) => [place, true])));
  }

  /** None, and then each holder that an item may ever be in. */
  holdersFor(item: string): readonly (Holder | undefined)[] {
    return entryOf(this.holders, item, () => {
      const { story, copies } = this.literals.encoding;
      const isFixture = story.fixtureRooms.has(item) && !story.moved.has(item);
      const canMove = copies.has(item) && story.items.has(item) && !isFixture;
      const homes = this.homesOf(item);
      const possible = [...story.holders.values()].filter(
        ({ id, place }) => id !== item && (canMove || homes.has(place)),
      );
      return [undefined, ...possible];
    });
  }

  asked<Subject>(question: Question<Subject>, subject: Subject, other?: string): Asked {
    const bySubject = entryOf(this.known, question, () => new Map());
    const byOther = entryOf(bySubject, subject, () => new Map());
    const put = (facts: Facts): boolean => question(facts, subject, other);
    return entryOf(byOther, other, () => ({ put, cases: new Map(), yes: new Map(), no: new Map(), inline: new Set() }));
  }

  casesOf(asked: Asked, rooms: Rooms): readonly Case[] {
    return entryOf(asked.cases, rooms, () => {
      const runs: Run[] = [];
      const yes = new Map<Rooms, Case>();
      const no = new Map<Rooms, Case>();
      eachWay((choose) => {
        const run = new Run(this, rooms, choose);
        const answer = asked.put(run);
        runs.push(run);
        const empty = (): Case => ({ answer, rooms: run.rooms, runs: [], nodes: new Map() });
        entryOf(answer ? yes : no, run.rooms, empty).runs.push(run.needs);
      });
      if (runs.length <= MOST_INLINE_RUNS && runs.some(({ dials }) => dials.size > 0)) asked.inline.add(rooms);
      return [...yes.values(), ...no.values()];
    });
  }

  /** That a case holds, when the player is known to be in some of its rooms. */
  nodeOf({ runs, nodes }: Case, rooms: Rooms): number {
    const { graph } = this.literals;
    return entryOf(nodes, rooms, () => graph.any(runs.map((needs) => graph.all(needs.map((need) => need(rooms))))));
  }

  /** That a question has an answer in one of some rooms. It may depend on itself, so `finish` must connect it. */
  nodeFor(asked: Asked, answer: boolean, rooms: Rooms): number {
    const { literals } = this;
    const { graph } = literals;
    return entryOf(answer ? asked.yes : asked.no, rooms, () => {
      const cases = this.casesOf(asked, rooms).filter((one) => one.answer === answer);
      if (cases.length === 0) return FALSE;
      const node = graph.open();
      for (const one of cases) {
        const presence = one.rooms === rooms ? TRUE : literals.presence(one.rooms);
        this.unfinished.push(() => graph.connect(graph.all([this.nodeOf(one, one.rooms), presence]), node));
      }
      return node;
    });
  }

  finish(): void {
    for (let connect = this.unfinished.pop(); connect; connect = this.unfinished.pop()) connect();
  }
}
