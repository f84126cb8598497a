// A translation drops the English patterns, and a verb with no pattern is no action. These warnings name the verbs that it still needs.

import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import { deedsOf, TURN } from "../language/triggers.js";
import { standardVerb } from "../language/verbs.js";
import { exitsOf, isFixed, isTranslated } from "../map.js";
import type { PlainMap } from "../shorthand/plain.js";
import { originOf } from "../shorthand/plain.js";

/** Something that needs one of some verbs. */
interface Need {
  readonly who: string;
  readonly path: string;
  readonly verbs: readonly string[];
}

// biome-ignore format: reads as a table
const VERB_FOR = { openable: "open", key: "unlock", switchable: "switch-on", wearable: "wear", edible: "eat", enterable: "enter", vehicle: "enter" } as const;

function* needsOf({ rooms, items = [], rules = [] }: PlainMap): Generator<Need> {
  const fixed = new Set(items.filter(isFixed).map(({ id }) => id));
  for (const [index, room] of rooms.entries()) {
    const path = `rooms[${index}]`;
    for (const item of room.contents) if (!fixed.has(item)) yield { who: quote(item), path, verbs: ["pickup"] };
    for (const [direction, { key }] of exitsOf(room))
      if (key) yield { who: "This lock", path: `${path}.exits.${direction}`, verbs: ["unlock", "open", "use"] };
  }
  for (const [index, item] of items.entries())
    for (const [property, verb] of Object.entries(VERB_FOR))
      if (Reflect.get(item, property)) yield { who: quote(item.id), path: `items[${index}]`, verbs: [verb] };
  const seat = items.findIndex(({ vehicle }) => vehicle);
  if (seat !== -1) yield { who: quote(items[seat]?.id), path: `items[${seat}]`, verbs: ["leave", "stand"] };
  for (const [index, rule] of rules.entries()) {
    const { form, path } = originOf(rule, index);
    const verbs = deedsOf(rule.when).map(({ verb }) => (verb === TURN ? "wait" : verb));
    const hasEffect = form === "topic" || (rule.do !== undefined && rule.do.length > 0);
    if (hasEffect && verbs.length > 0 && verbs.every((verb) => verb !== "move" && standardVerb(verb)))
      yield { who: path, path, verbs };
  }
}

export function untypableVerbs(map: PlainMap): Problem[] {
  if (!isTranslated(map)) return [];
  const known = new Set(map.verbs?.filter(({ patterns }) => patterns.length > 0).map(({ name }) => name));
  const problems = new Map<string, Problem>();
  for (const { who, path, verbs } of needsOf(map)) {
    const [verb = ""] = verbs;
    if (problems.has(verb) || verbs.some((one) => known.has(one))) continue;
    const message = `${who} needs the verb ${quote(verb)}, which has no pattern in this story's language. Give it one under "verbs".`;
    problems.set(verb, { code: "untypable-verb", message, path });
  }
  return [...problems.values()];
}
