// Tab completion.

import { printable } from "@kit/core";
import { directions } from "@kit/mapfile";
import { isSlot, type Slot } from "@kit/mapfile/language";
import { lockedAmong } from "../mechanics/locks.js";
import { topicsOf } from "../mechanics/rules.js";
import { waysHere } from "../mechanics/ways.js";
import { type Scene, sceneOf } from "../state/scene.js";
import { peopleHere, thingsInReach } from "../state/scope.js";
import { seenRooms } from "../state/seen.js";
import type { State } from "../state/state.js";
import type { Way } from "../story/exits.js";
import { nameOf, roomAt } from "../story/story.js";
import { type KnownVerb, type Pattern, verbsOf } from "../story/verbs.js";
import { words } from "../story/words.js";
import { directionName } from "../text/say.js";
import { suits } from "./names.js";

/** What may fill a slot here. `line` is what stands before it. */
function fillers(scene: Scene, verb: KnownVerb, slot: Slot, line: string): readonly string[] {
  const { map, story } = scene;
  const wayName = ({ direction }: Way): string => directionName(map, direction);
  const all = words(map, "word-all").slice(0, 1);
  if (slot === "direction") return waysHere(scene).map(wayName);
  if (slot === "thing" || slot === "target") {
    const need = verb[slot];
    const things = thingsInReach(scene).filter((id) => suits(scene, need, id));
    const ways = need === "lock" ? lockedAmong(scene, waysHere(scene)) : [];
    return [
      ...things.map((id) => nameOf(story, id)),
      ...ways.map(wayName),
      ...(slot === "thing" && verb.many ? all : []),
    ];
  }
  if (verb.values) return [];
  if (verb.thing === "person")
    return peopleHere(scene).flatMap(({ id, name }) => (line.includes(name) ? topicsOf(scene, id) : []));
  if (verb.name === "help") return all;
  return verb.name === "travel" ? seenRooms(scene).map((room) => roomAt(map, room).name) : [];
}

/** Whole names are offered first, then their last words, as in "get car" for the credit card, and only then a verb's own words. */
function longerLines(scene: Scene, patterns: readonly Pattern[], start: string): readonly string[] {
  const names: string[] = [];
  const lastWords: string[] = [];
  const verbWords: string[] = [];
  const extend = (pattern: Pattern, at: number, line: string): void => {
    const part = pattern.parts[at];
    if (part === undefined) return;
    for (const choice of isSlot(part) ? fillers(scene, pattern.verb, part, line) : part) {
      const longer = line + choice;
      const short = line + choice.replace(/.* /, "");
      if (start.startsWith(`${longer.toLowerCase()} `)) extend(pattern, at + 1, `${longer} `);
      else if (longer.toLowerCase().startsWith(start)) (isSlot(part) ? names : verbWords).push(longer);
      else if (short.toLowerCase().startsWith(start)) lastWords.push(short);
    }
  };
  for (const pattern of patterns) extend(pattern, 0, "");
  return [names, lastWords].find(({ length }) => length > 0) ?? verbWords;
}

function firstWords({ map }: Scene, patterns: readonly Pattern[], start: string): readonly string[] {
  const ofVerbs = patterns.flatMap(({ parts: [first = []] }) => (isSlot(first) ? [] : first.slice(0, 1)));
  return [...directions.map((way) => directionName(map, way)), ...ofVerbs].filter((word) => word.startsWith(start));
}

/** The lines that begin with what has been typed, for tab completion. They give away nothing unseen, and no secret verb. `hints: false` leaves out `hint`. */
export function completions(
  state: State,
  typed: string,
  { hints = true }: { readonly hints?: boolean } = {},
): readonly string[] {
  const scene = sceneOf(state);
  const start = typed.trimStart().toLowerCase();
  const patterns = verbsOf(scene.map).patterns.filter(({ secret, verb }) => !secret && (hints || verb.name !== "hint"));
  const lines = (start.includes(" ") ? longerLines : firstWords)(scene, patterns, start);
  return [...new Set(lines.map(printable))];
}
