// Warnings about what makes sense, but is unlikely to be what its author meant.

import type { Problem } from "@kit/core";
import { didYouMean, quote } from "@kit/core/internal";
import { movedItems } from "../language/effects.js";
import { callsCode, effectsOf } from "../language/rule.js";
import { deedsOf, TURN } from "../language/triggers.js";
import { exitsOf, type GameMap, type Thing } from "../map.js";
import { hasConditions } from "./sense.js";
import { copiesOf } from "./things.js";

const SUGGESTIONS = 10;

/** Warnings about rules that an earlier one always fires in place of. */
export function hiddenRules({ rules = [] }: GameMap): Problem[] {
  const always = new Set<string>();
  return rules.flatMap((rule, i) => {
    const key = (room: string | undefined): string => JSON.stringify([rule.when, room]);
    const hidden =
      deedsOf(rule.when).length > 0 &&
      !deedsOf(rule.when).some(({ verb }) => verb === TURN) &&
      (always.has(key(rule.in)) || always.has(key(undefined)));
    if (!rule.once && !hasConditions(rule)) always.add(key(rule.in));
    const message =
      "This rule never fires, as an earlier one always answers the same action. Put the special case first.";
    return hidden ? [{ code: "hidden-rule", message, path: `rules[${i}]` }] : [];
  });
}

/** Warnings about items that are described but can never be met. */
export function absentItems(map: GameMap): Problem[] {
  if (!map.items || callsCode(map.rules)) return [];
  const placed = copiesOf(map);
  const brought = new Set(
    effectsOf(map.rules)
      .filter(({ kind }) => kind !== "remove")
      .flatMap(movedItems),
  );
  for (const room of map.rooms) for (const [, { door }] of exitsOf(room)) if (door !== undefined) brought.add(door);
  const described = new Set(map.items.map(({ id }) => id));
  const others = [...placed.keys()].filter((id) => !described.has(id));
  return map.items
    .map(({ id }, i) => ({ id, path: `items[${i}]` }))
    .filter(({ id }) => !placed.has(id) && !brought.has(id))
    .map(({ id, path }, nth) => ({
      code: "absent-item",
      message: `The item ${quote(id)} is in no room, and no rule brings it in.${nth < SUGGESTIONS ? didYouMean(id, others) : ""}`,
      path,
    }));
}

/** Warnings about people who start nowhere, and whom no rule brings in. */
export function absentPeople({ people = [], rules }: GameMap): Problem[] {
  if (callsCode(rules)) return [];
  const brought = new Set<string>();
  for (const effect of effectsOf(rules)) {
    if (effect.kind === "personTo") brought.add(effect.person);
    if (effect.kind === "follow") brought.add(effect.follow);
  }
  return people.flatMap(({ id, room }, i) => {
    const message = `${quote(id)} can never appear: they have no room, and no rule brings them in.`;
    return room === undefined && !brought.has(id) ? [{ code: "absent-person", message, path: `people[${i}]` }] : [];
  });
}

const proseOf = ({ description, details = [] }: Thing): (string | undefined)[] => [
  description,
  ...details.map(({ say }) => say),
];

/** The texts that may show counters, by the path of what has them. */
function* textsOf(map: GameMap): Generator<[path: string, texts: (string | undefined)[]]> {
  yield ["intro", [map.intro]];
  yield ["goal", [map.goal?.say]];
  // A rule may also show what was typed.
  for (const [i, { say, refuse }] of map.rules?.entries() ?? [])
    yield [`rules[${i}]`, [(say ?? refuse)?.replaceAll("{text}", "")]];
  for (const field of ["items", "people"] as const)
    for (const [i, thing] of map[field]?.entries() ?? []) yield [`${field}[${i}]`, proseOf(thing)];
  for (const [i, room] of map.rooms.entries()) {
    const locked = Object.values(room.exits).map((exit) => exit.locked);
    yield [`rooms[${i}]`, [...proseOf(room), ...Object.values(room.scenery ?? {}), ...locked]];
  }
}

/** Warnings about a `{name}` in a text that is no counter. */
export function strayBraces(map: GameMap): Problem[] {
  const problems: Problem[] = [];
  for (const [path, texts] of textsOf(map)) {
    const braced = texts.flatMap((text) => (text?.includes("{") ? [...text.matchAll(/\{([^{}]+)\}/g)] : []));
    for (const [, name = ""] of braced) {
      if (Object.hasOwn(map.counters ?? {}, name)) continue;
      const message = `Nothing under "counters" declares ${quote(name)}, so it is shown as written, with its braces.`;
      problems.push({ code: "unknown-counter", message, path });
    }
  }
  return problems;
}
