import { printable } from "@kit/core";
import { directions, exitsOf } from "@kit/mapfile";
import { isSlot, type Slot } from "@kit/mapfile/internal";
import { type State, seenRooms } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { nameOf, roomAt, worldOf } from "../model/world.js";
import { topicsOf } from "../rules/match.js";
import { peopleHere, thingsInScope } from "../rules/scope.js";
import { directionName } from "../text/say.js";
import { words } from "../text/words.js";
import { lockedWays } from "../verbs/exits.js";
import { type KnownVerb, type Pattern, tableOf } from "../verbs/table.js";
import { suits, thingNoun } from "./names.js";

/** What may fill a slot here. `line` is what stands before it. */
function fillers(state: State, verb: KnownVerb, slot: Slot, line: string): readonly string[] {
  const { map } = state;
  const world = worldOf(map);
  if (slot === "direction") return exitsOf(roomAt(map, state.here)).map(([way]) => directionName(map, way));
  if (slot === "thing" || slot === "target") {
    const need = verb[slot];
    const things = thingsInScope(state, world).filter((id) => suits(state, world, need, thingNoun(id)));
    const ways = need === "lock" ? lockedWays(state).map((way) => directionName(map, way)) : [];
    return [
      ...things.map((id) => nameOf(world, id)),
      ...ways,
      ...(slot === "thing" && verb.many ? words(map, "word-all").slice(0, 1) : []),
    ];
  }
  if (verb.thing === "person")
    return peopleHere(state, world).flatMap(({ id, name }) => (line.includes(name) ? topicsOf(state, world, id) : []));
  if (verb.name === "help") return words(map, "word-all").slice(0, 1);
  return verb.name === "travel" ? seenRooms(state).map((room) => roomAt(map, room).name) : [];
}

/** The lines that begin with what has been typed, for tab completion. They give away nothing unseen, and no secret verb. */
export function completions(state: State, typed: string): readonly string[] {
  requireState(state);
  const start = typed.trimStart().toLowerCase();
  const patterns = tableOf(state.map).patterns.filter(({ secret }) => !secret);
  if (!start.includes(" ")) {
    const firsts = patterns.flatMap(({ parts: [first = []] }) => (isSlot(first) ? [] : first.slice(0, 1)));
    return [...new Set([...directions.map((way) => directionName(state.map, way)), ...firsts])]
      .filter((word) => word.startsWith(start))
      .map(printable);
  }
  // Whole names are offered first, then their last words, as in "get car" for the credit card, and only then a verb's own words.
  const tiers: [string[], string[], string[]] = [[], [], []];
  const extend = (pattern: Pattern, at: number, line: string): void => {
    const part = pattern.parts[at];
    if (part === undefined) return;
    for (const choice of isSlot(part) ? fillers(state, pattern.verb, part, line) : part) {
      const longer = line + choice;
      const short = line + choice.replace(/.* /, "");
      if (start.startsWith(`${longer.toLowerCase()} `)) extend(pattern, at + 1, `${longer} `);
      else if (longer.toLowerCase().startsWith(start)) tiers[isSlot(part) ? 0 : 2].push(longer);
      else if (short.toLowerCase().startsWith(start)) tiers[1].push(short);
    }
  };
  for (const pattern of patterns) extend(pattern, 0, "");
  return [...new Set(tiers.find(({ length }) => length > 0)?.map(printable))];
}
