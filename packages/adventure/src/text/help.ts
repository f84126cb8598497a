// The command `help`.

import type { Item } from "@kit/mapfile";
import { isEnterable } from "@kit/mapfile/language";
import type { Scene } from "../state/scene.js";
import type { Story } from "../story/story.js";
import { type KnownVerb, opener, verbsOf } from "../story/verbs.js";
import { say, verbText } from "./say.js";

const COLUMN = 28;

/** A line for each verb that has one, and then the names of the others. */
export function fullHelp(scene: Scene, hasHints: boolean): string {
  const verbs = [...verbsOf(scene.map).verbs.values()]
    .filter(({ patterns }) => patterns.some(({ secret }) => !secret))
    .filter(({ name }) => hasHints || name !== "hint");
  const helpOf = ({ name }: KnownVerb): string | undefined => verbText(scene, `help-${name}`);
  const lines = verbs.flatMap((verb) => helpOf(verb)?.replace(/^.*?: /, (usage) => usage.padEnd(COLUMN)) ?? []);
  const others = verbs.filter((verb) => !verb.kind && helpOf(verb) === undefined).map(opener);
  const list = [...new Set(others)].sort().join(", ");
  return ["", ...lines, "", ...(list ? [say(scene, "help-others", { list })] : []), say(scene, "help-end")].join("\n");
}

const hasProperty = (item: Item): boolean =>
  [
    item.container,
    item.supporter,
    item.openable,
    item.switchable,
    item.wearable,
    item.edible,
    isEnterable(item),
  ].includes(true);

function isPlain({ map, waysByKey, rules, people }: Story): boolean {
  return waysByKey.size + rules.length + people.size === 0 && !map.verbs?.length && !map.items?.some(hasProperty);
}

/** A story of nothing but rooms and things to carry needs few commands. */
export const usualHelp = (scene: Scene, hasHints: boolean): string =>
  isPlain(scene.story) ? say(scene, "help-basic") : fullHelp(scene, hasHints);
