// What makes a story's positions too many to prove, in the story's names.

import { quote } from "@kit/core/internal";
import { roomAt, type Story } from "../../story/story.js";
import { listed } from "../traps/names.js";

/** A counter with fewer values than this adds little. */
const MANY_VALUES = 10;

export function whyTooLarge({ map, rules, counters, holders, fixed, items, darkness }: Story): string {
  const effects = rules.flatMap((rule) => rule.effects);
  const added = new Set(effects.flatMap((effect) => (effect.kind === "add" ? effect.counter : [])));
  const long = [...counters].filter(([name, { min, max }]) => added.has(name) && max - min >= MANY_VALUES);
  const portable = [...items.keys()].filter((item) => !fixed.has(item));
  const factors: [words: string, names: readonly string[]][] = [
    ["each value of the counters", long.map(([name]) => name)],
    [`each way to put ${portable.length} things in or on`, [...holders.keys()]],
    ["each thing that can be left in the dark in", [...darkness.keys()].map((room) => roomAt(map, room).id)],
    ["each room for", [...new Set(effects.flatMap((effect) => (effect.kind === "wander" ? effect.wander : [])))]],
  ];
  const told = factors.flatMap(([words, names]) => (names.length > 0 ? `${words} ${listed(names.map(quote))}` : []));
  if (map.carryLimit !== undefined) told.push(`each choice of ${map.carryLimit} things to carry`);
  if (told.length === 0)
    told.push(`each order of its ${rules.length} rules, with ${portable.length} things to move about`);
  return `A proof has to cover ${told.join("; ")}.`;
}
