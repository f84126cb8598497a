// Guards in which a thing in the player's room still has the value `HERE`. Such a variable is called relative.

import { HERE } from "../../../story/places.js";
import { AWAY, ROOM } from "../../encoding.js";
import type { Change } from "../diagrams/relations.js";
import { ALL, type Diagram, EMPTY } from "../diagrams/store.js";
import { changeOf } from "../task.js";
import { isRelative, type Model } from "./model.js";

/** Whether it makes a difference to a guard that some thing is `HERE`. */
export function readsHere(model: Model, guard: Diagram): boolean {
  const { diagrams } = model;
  return [...diagrams.nodesOf(guard)].some(
    (node) =>
      isRelative(model, diagrams.variableOf(node)) && diagrams.childOf(node, HERE) !== diagrams.childOf(node, AWAY),
  );
}

/** Where some changes would lead into a set. A thing comes to be `HERE` when it moves, and also when the player does. */
export function before(model: Model, changes: readonly Change[], set: Diagram): Diagram {
  const { diagrams } = model;
  const newValue = (variable: number): number | undefined => changeOf({ changes }, variable)?.value;
  const newRoom = newValue(ROOM);

  /** Where a thing's real place will lie in a range. */
  function willLie(thing: number, low: number, high: number): Diagram {
    const place = newValue(thing);
    const ifHere = diagrams.range(ROOM, low, high);
    if (place === HERE) return ifHere;
    if (place !== undefined) return low <= place && place <= high ? ALL : EMPTY;
    return diagrams.either(diagrams.range(thing, HERE, HERE), ifHere, diagrams.range(thing, low, high));
  }

  function willBeHere(thing: number): Diagram {
    if (newRoom !== undefined) return willLie(thing, newRoom, newRoom);
    const place = newValue(thing) ?? HERE;
    return place === HERE ? ALL : diagrams.range(ROOM, place, place);
  }

  let result = set;
  for (const { variable, type, value } of changes) {
    if (type === "add") result = diagrams.shift(result, variable, -value);
    else if (!isRelative(model, variable)) result = diagrams.restrict(result, variable, value);
  }
  const isMoved = (variable: number): boolean =>
    isRelative(model, variable) && (newRoom ?? newValue(variable)) !== undefined;
  if (![...diagrams.support(result)].some(isMoved)) return result;
  return diagrams.rewriter((variable, edges) => {
    const inRange = (low: number, high: number): Diagram =>
      isMoved(variable) ? willLie(variable, low, high) : diagrams.range(variable, low, high);
    const usual = diagrams.any(edges.map(({ low, high, child }) => diagrams.and(inRange(low, high), child)));
    const here = edges.find(({ high }) => high >= HERE)?.child ?? EMPTY;
    return isMoved(variable) ? diagrams.either(willBeHere(variable), here, usual) : usual;
  })(result);
}
