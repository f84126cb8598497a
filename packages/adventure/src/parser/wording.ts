// From an action to words that a player could type.
import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { isSlot, isValueSlot } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { formOf } from "../mechanics/verbs.js";
import { requireState } from "../state/check.js";
import type { State } from "../state/state.js";
import { nameOf, type Story, storyOf } from "../story/story.js";
import { formOfParts, takesText, verbsOf } from "../story/verbs.js";
import { directionName } from "../text/say.js";
import { bearers } from "./names.js";
import { type Reading, readingsOf } from "./read.js";
import type { Command } from "./session.js";

/** A thing's name, unless it shares that with another and only its id will do. */
function wordFor(story: Story, id: string): string {
  const name = nameOf(story, id);
  return bearers(story, fold(name)).every((other) => fold(other) === fold(id)) ? name : `#${id}`;
}

function commandOf(story: Story, action: Action, hideText: boolean): Command {
  const word = (id: string | undefined): string | undefined => (id === undefined ? id : wordFor(story, id));
  const verb = action.type;
  switch (action.type) {
    case "move":
      return { verb, slots: { direction: directionName(story.map, action.direction) } };
    case "unlock": {
      const way = directionName(story.map, action.direction);
      const isTaken = bearers(story, fold(way)).length > 0 || story.itemWords.aliases.has(fold(way));
      return { verb, slots: { thing: isTaken ? `>${action.direction}` : way } };
    }
    case "pickup":
      return { verb, slots: { thing: word(action.item), target: word(action.from) } };
    case "drop":
    case "use":
      return { verb, slots: { thing: word(action.item) } };
    case "examine":
      return { verb, slots: { thing: word(action.thing) } };
    case "talk":
      return { verb, slots: { thing: word(action.person), text: action.topic } };
    case "give":
      return { verb, slots: { thing: word(action.item), target: word(action.person) } };
    case "do": {
      const { patterns = [] } = verbsOf(story.map).verbs.get(action.verb) ?? {};
      const slot = patterns
        .find((one) => formOfParts(one.parts) === formOf(action) && takesText(one, action.text))
        ?.slots.find(isValueSlot);
      const value = slot && { [slot]: hideText ? slot.toUpperCase() : action.text };
      return { verb: action.verb, slots: { thing: word(action.thing), target: word(action.target), ...value } };
    }
  }
}

/** A command in the first of its verb's patterns that fits. */
function lineFor(map: GameMap, { verb, slots }: Command): string | undefined {
  const given = Object.values(slots).filter((words) => words !== undefined);
  const lines = (verbsOf(map).verbs.get(verb)?.patterns ?? [])
    .filter(
      (pattern) => pattern.slots.length === given.length && pattern.slots.every((slot) => slots[slot] !== undefined),
    )
    .map(({ parts }) => parts.map((part) => (isSlot(part) ? slots[part] : part[0])).join(" "));
  // An author's verb may have taken a pattern over.
  const hasSameSlots = (reading: Reading): boolean =>
    !reading.missing && Object.values(reading.slots).every((words, i) => words === fold(given[i] ?? ""));
  const isOurs = (line: string): boolean => readingsOf(map, fold(line)).find(hasSameSlots)?.verb === verb;
  return (map.verbs ? lines.find(isOurs) : undefined) ?? lines[0];
}

/** The command that `execute` takes for an action. With `hideText`, the word NUMBER or TEXT stands for a value that the player must find out. */
export function commandFor(
  state: State,
  action: Action,
  { hideText = false }: { readonly hideText?: boolean } = {},
): string {
  requireState(state);
  const story = storyOf(state.map);
  const command = commandOf(story, action, hideText);
  // A locked way can also be opened.
  const synonym = (): string | undefined => lineFor(story.map, { ...command, verb: "open" });
  const line = lineFor(story.map, command) ?? (action.type === "unlock" ? synonym() : undefined);
  return line ?? [command.verb, ...Object.values(command.slots)].filter(Boolean).join(" ");
}
