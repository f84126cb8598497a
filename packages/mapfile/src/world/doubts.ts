// Warnings about what makes sense, but is unlikely to be what its author meant.

import type { Problem } from "@kit/core";
import { didYouMean, fold, quote } from "@kit/core/internal";
import type { TaggedEffect } from "../language/effects.js";
import { movedItems } from "../language/effects.js";
import { acts, callsCode, effectsOf, wordingsIn } from "../language/rule.js";
import { amountIn, GAP } from "../language/text.js";
import { deedsOf, TURN } from "../language/triggers.js";
import { choicesOf, copiesOf, exitPath, exitsOf, type GameMap, type Thing } from "../map.js";
import { membersByKind } from "../shorthand/kinds.js";
import type { PlainMap } from "../shorthand/plain.js";
import { originOf, writtenRules } from "../shorthand/plain.js";
import { distinct } from "../warnings.js";
import { hasConditions } from "./sense.js";

const SUGGESTIONS = 10;

/** Warnings about rules that an earlier one always fires in place of. */
export function hiddenRules(map: PlainMap): Problem[] {
  const always = new Set<string>();
  const hidden = (map.rules ?? []).map((rule) => {
    const key = (room: string | undefined): string => JSON.stringify([rule.when, room]);
    const deeds = deedsOf(rule.when);
    const answers = deeds.length > 0 && !deeds.some(({ verb }) => verb === TURN);
    const isHidden = answers && (always.has(key(rule.in)) || always.has(key(undefined)));
    if (!rule.once && !hasConditions(rule)) always.add(key(rule.in));
    return isHidden;
  });
  const message =
    "This rule never fires, as an earlier one always answers the same action. Put the special case first.";
  return [...writtenRules(map)]
    .filter(([, indexes]) => indexes.every((index) => hidden[index]))
    .map(([i]) => ({ code: "hidden-rule", message, path: `rules[${i}]` }));
}

/** Warnings about exits of a list that an earlier one is always taken in place of. */
export function hiddenExits({ rooms }: GameMap): Problem[] {
  const message =
    "This exit is never taken, as an earlier one in its list has no conditions. Put the special case first.";
  return rooms.flatMap((room, index) =>
    exitsOf(room).flatMap(([direction, exit]) => {
      if (!exit.otherwise) return [];
      const last = choicesOf(exit).findIndex((choice) => !hasConditions(choice) && choice.by === undefined);
      if (last === -1 || last === exit.otherwise.length) return [];
      return { code: "hidden-exit", message, path: exitPath(index, direction, last + 1) };
    }),
  );
}

/** Warnings about a key on an exit whose door is an item, which then opens without it. */
export function keysOffDoors({ rooms, items = [] }: GameMap): Problem[] {
  const doors = new Set(items.filter(({ openable }) => openable).map(({ id }) => id));
  return rooms.flatMap((room, index) =>
    exitsOf(room).flatMap(([direction, { door, key }]) => {
      if (key === undefined || door === undefined || !doors.has(door)) return [];
      const message = `This key locks the way, but not ${quote(door)}, which is an item with a lock of its own. Move the key to that item.`;
      return { code: "key-off-door", message, path: exitPath(index, direction) };
    }),
  );
}

/** Warnings about shorthand that comes to nothing. */
export function idleShorthand(map: GameMap): Problem[] {
  const members = membersByKind(map);
  const kinds = Object.keys(map.kinds ?? {})
    .filter((kind) => !members.has(fold(kind)))
    .map((kind, nth) => ({
      code: "empty-kind",
      message: `Nothing is of the kind ${quote(kind)}.${nth < SUGGESTIONS ? didYouMean(kind, members.keys()) : ""}`,
      path: `kinds.${kind}`,
    }));
  const message =
    "A rule that only refuses is no step of a win, so its hint is never given. Move it to the rule that solves the puzzle.";
  const hints = (map.rules ?? []).flatMap((rule, i) =>
    rule.hint !== undefined && !acts(rule) ? { code: "idle-hint", message, path: `rules[${i}].hint` } : [],
  );
  return [...kinds, ...hints];
}

/** A purchase or a route moves only what is in the game already. */
const authorsEffects = ({ rules = [] }: PlainMap): TaggedEffect[] =>
  effectsOf(rules.filter((rule, i) => originOf(rule, i).form === "rule"));

/** Warnings about items that are described but can never be met. */
export function absentItems(map: PlainMap): Problem[] {
  if (!map.items || callsCode(map.rules)) return [];
  const placed = copiesOf(map);
  const brought = new Set(
    authorsEffects(map)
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
export function absentPeople(map: PlainMap): Problem[] {
  const { people = [], rules } = map;
  if (callsCode(rules)) return [];
  const brought = new Set<string>();
  for (const effect of authorsEffects(map)) {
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
function* textsOf(map: PlainMap): Generator<[path: string, texts: (string | undefined)[]]> {
  yield ["intro", [map.intro]];
  yield ["goal", [map.goal?.say]];
  for (const [i, rule] of map.rules?.entries() ?? []) {
    const { form, path } = originOf(rule, i);
    const texts = form === "price" ? [] : [...wordingsIn(rule), rule.refuse, rule.hint];
    // A rule may also show what was typed.
    yield [path, texts.map((text) => text?.replaceAll("{text}", ""))];
  }
  for (const field of ["items", "people"] as const)
    for (const [i, thing] of map[field]?.entries() ?? []) yield [`${field}[${i}]`, proseOf(thing)];
  for (const [i, room] of map.rooms.entries()) {
    const locked = exitsOf(room).map(([, exit]) => exit.locked);
    yield [`rooms[${i}]`, [...proseOf(room), ...Object.values(room.scenery ?? {}), ...locked]];
  }
}

/** Warnings about a `{name}` in a text that is no counter. */
export function strayBraces(map: PlainMap): Problem[] {
  const problems: Problem[] = [];
  for (const [path, texts] of textsOf(map)) {
    const braced = texts.flatMap((text) => (text?.includes("{") ? [...text.matchAll(GAP)] : []));
    for (const [, gap = ""] of braced) {
      const { name } = amountIn(gap);
      if ([gap, name].some((one) => Object.hasOwn(map.counters ?? {}, one))) continue;
      const cause = /^[Ii]t$|\|/.test(name)
        ? `{${name}} is about a member only inside an "each"`
        : `Nothing under "counters" declares ${quote(name)}`;
      problems.push({
        code: "unknown-counter",
        message: `${cause}, so it is shown as written, with its braces.`,
        path,
      });
    }
  }
  return distinct(problems);
}
