// What the last turn did to one variable, in words.
import { quote } from "@kit/core/internal";
import type { Switch } from "@kit/mapfile/language";
import { isDark } from "../../mechanics/conditions.js";
import { Scene } from "../../state/scene.js";
import { CARRIED, NOWHERE } from "../../story/places.js";
import type { Variable } from "../../story/variables.js";
import { the, theRoom } from "../../text/say.js";
import type { Position } from "../position.js";

const SWITCHING: Readonly<Record<Switch, readonly [off: string, on: string]>> = {
  open: ["closes", "opens"],
  locked: ["unlocks", "locks"],
  on: ["switches off", "switches on"],
  worn: ["takes off", "puts on"],
  aboard: ["takes the player out of", "puts the player in"],
};

function moving(thing: string, place: number, { story, state, last }: Position): string {
  const name = the(story, thing);
  const action = last?.action;
  const isGiven = action?.type === "give" && action.item === thing;
  if (place === NOWHERE) return isGiven ? `${the(story, action.person, true)} keeps ${name}` : `This loses ${name}`;
  if (place === CARRIED) return `This leaves ${name} with the player`;
  const holder = story.holderAt.get(place)?.id;
  const preposition = holder !== undefined && story.items.get(holder)?.supporter ? "on" : "in";
  const where = holder === undefined ? theRoom(story.map, place) : the(story, holder);
  const isInTheDark = place === state.here && isDark(new Scene(state));
  return `This leaves ${name} ${preposition} ${where}${isInTheDark ? ", where it is dark" : ""}`;
}

/** A sentence, without its full stop. `isFinal` says that the change is known to be for good. */
export function lossOf({ id, meaning }: Variable, after: Position, isFinal: boolean): string {
  const { story } = after;
  const value = after.values[id] ?? 0;
  const forGood = isFinal ? " for good" : "";
  switch (meaning.type) {
    case "place":
      return moving(meaning.thing, value, after);
    case "switch":
      return `This ${SWITCHING[meaning.which][value]} ${the(story, meaning.item)}${forGood}`;
    case "flag":
      return `This ${value === 1 ? "sets" : "clears"} the flag ${quote(meaning.name)}${forGood}`;
    case "counter":
      return `This leaves the counter ${quote(meaning.name)} at ${value}`;
    case "fired":
      return "This spends a rule that fires only once";
    case "unlocked":
      return `This unlocks the way ${meaning.direction} from ${theRoom(story.map, meaning.room)}`;
    case "room":
      return `This takes the player to ${theRoom(story.map, value)}`;
    case "load":
    case "note":
      return "This lets a turn pass";
  }
}
