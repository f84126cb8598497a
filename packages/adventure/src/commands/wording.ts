// From an action to words that a player could type.

import { fold } from "@kit/core/internal";
import { isSlot } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import type { State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { nameOf, type World, worldOf } from "../model/world.js";
import type { Command } from "../session.js";
import { directionName } from "../text/say.js";
import { tableOf } from "../verbs/table.js";
import { bearers } from "./names.js";
import { readingsOf } from "./read.js";

/** A thing's name, unless it shares that with another and only its id will do. */
function wordFor(world: World, id: string): string {
  const name = nameOf(world, id);
  return bearers(world, fold(name)).every((other) => fold(other) === fold(id)) ? name : `#${id}`;
}

function commandOf(world: World, action: Action): Command {
  const word = (id: string | undefined): string | undefined => (id === undefined ? id : wordFor(world, id));
  switch (action.type) {
    case "move":
      return { verb: action.type, slots: { direction: directionName(world.map, action.direction) } };
    case "unlock": {
      const way = directionName(world.map, action.direction);
      const taken = bearers(world, fold(way)).length > 0 || world.itemWords.aliases.has(fold(way));
      return { verb: action.type, slots: { thing: taken ? `>${action.direction}` : way } };
    }
    case "pickup":
      return { verb: action.type, slots: { thing: word(action.item), target: word(action.from) } };
    case "drop":
    case "use":
      return { verb: action.type, slots: { thing: word(action.item) } };
    case "examine":
      return { verb: action.type, slots: { thing: word(action.thing) } };
    case "talk":
      return { verb: action.type, slots: { thing: word(action.person), text: action.topic } };
    case "give":
      return { verb: action.type, slots: { thing: word(action.item), target: word(action.person) } };
    case "do":
      return { verb: action.verb, slots: { thing: word(action.thing), target: word(action.target) } };
  }
}

/** The command that `execute` takes for an action. */
export function commandFor(state: State, action: Action): string {
  requireState(state);
  const { verb, slots } = commandOf(worldOf(state.map), action);
  const given = Object.values(slots).filter((words) => words !== undefined);
  const lines = (tableOf(state.map).verbs.get(verb)?.patterns ?? [])
    .filter(
      (pattern) => pattern.slots.length === given.length && pattern.slots.every((slot) => slots[slot] !== undefined),
    )
    .map(({ parts }) => parts.map((part) => (isSlot(part) ? slots[part] : part[0])).join(" "));
  // An author's verb may have taken a pattern over.
  const isOurs = (line: string): boolean => {
    const same = (words: string | undefined, i: number): boolean => words === fold(given[i] ?? "");
    return (
      readingsOf(state.map, fold(line)).find((reading) => !reading.missing && Object.values(reading.slots).every(same))
        ?.verb === verb
    );
  };
  return (state.map.verbs ? lines.find(isOurs) : undefined) ?? lines[0] ?? [verb, ...given].join(" ");
}
