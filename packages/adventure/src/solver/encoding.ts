// The solver's variables: those of the story, and a place for each copy of each item that can move.

import type { GameMap } from "@kit/mapfile";
import { addTo } from "../collections.js";
import { itemsOf } from "../state/pile.js";
import { Scene } from "../state/scene.js";
import { changedPiles, type State } from "../state/state.js";
import { perMap } from "../story/cache.js";
import { eachStart } from "../story/items.js";
import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import { type Story, storyOf } from "../story/story.js";
import { type Variable, Variables } from "../story/variables.js";

/**
 * In a traced guard, a thing in the player's room has the value `HERE`, so that one guard serves for every room.
 * `AWAY` stands for any other room that the guard does not name.
 */
export const AWAY = HERE - 1;

/** The variable for the player's room. */
export const ROOM = 0;

export class Encoding {
  readonly variables = new Variables();
  /** For each thing that can move, the variable of each copy. */
  readonly copies = new Map<string, Variable[]>();
  /** The places of the items that cannot. */
  readonly still = new Map<string, number[]>();
  /** The solver's variable for each of the story's. */
  readonly twins = new Map<Variable, Variable>();

  readonly hasCopies: boolean;

  // A guard is smallest when what decides the other questions comes first: the room, then items, then what holds them.
  constructor(readonly story: Story) {
    const { map, holders, places, fixed, moved } = story;
    this.addTwin(story.room);
    eachStart(map, story, (item, place) => {
      if (fixed.has(item) && !moved.has(item) && place !== CARRIED) addTo(this.still, item, place);
      else if (!places.has(item)) this.addCopy(item, place);
    });
    const isHolder = ([thing]: [string, Variable]): number => Number(holders.has(thing));
    for (const [thing, variable] of [...places].sort((a, b) => isHolder(a) - isHolder(b)))
      if (!this.still.has(thing)) this.twins.set(variable, this.addCopy(thing, variable.start));
    for (const variable of story.variables)
      if (variable !== story.room && variable.meaning.type !== "place") this.addTwin(variable);
    this.hasCopies = [...this.copies.values()].some(({ length }) => length > 1);
  }

  twinOf(variable: Variable): Variable {
    return this.twins.get(variable) ?? variable;
  }

  /** The value of each variable in a state. Copies are told apart by where they were one action earlier. */
  valuesOf(state: State, earlier?: Int32Array): Int32Array {
    const scene = new Scene(state);
    const values = new Int32Array(this.variables.all.length);
    for (const [original, { id }] of this.twins) values[id] = scene.valueOf(original);

    const changed = changedPiles(state.piles, this.story.contents.length).set(CARRIED, state.carried);
    const found = new Map<string, number[]>();
    for (const [place, pile] of changed) for (const item of itemsOf(pile)) addTo(found, item, place);

    for (const [item, copies] of this.copies) {
      if (this.story.places.has(item)) continue;
      const places = found.get(item) ?? [];
      for (const { start } of copies) if (!changed.has(start)) places.push(start);
      assignPlaces(values, copies, places, earlier);
    }
    return values;
  }

  private addTwin(variable: Variable): void {
    const { meaning, start, min, max } = variable;
    this.twins.set(variable, this.variables.add(meaning, start, min, max));
  }

  private addCopy(thing: string, start: number): Variable {
    const variable = this.variables.add({ type: "place", thing }, start, AWAY, this.story.contents.length - 1);
    addTo(this.copies, thing, variable);
    return variable;
  }
}

export const encodingOf: (map: GameMap) => Encoding = /* @__PURE__ */ perMap((map) => new Encoding(storyOf(map)));

/** Each copy stays where it was if it can. */
function assignPlaces(values: Int32Array, copies: readonly Variable[], places: number[], earlier?: Int32Array): void {
  const moved: number[] = [];
  for (const { id, start } of copies) {
    const was = earlier?.[id] ?? start;
    const index = places.indexOf(was);
    if (index !== -1) places.splice(index, 1);
    if (index !== -1 || was === NOWHERE) values[id] = was;
    else moved.push(id);
  }
  for (const id of moved) values[id] = places.pop() ?? NOWHERE;
}
