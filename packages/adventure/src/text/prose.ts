// Lists of things as `voice: prose` writes them.

import type { Scene } from "../state/scene.js";
import { thingOf } from "../story/story.js";
import { messageOf } from "../story/words.js";
import { say, series, withArticle } from "./say.js";

/** English words that start with a vowel sound. */
const TAKES_AN = /^(?:[aei](?!u)|au|o(?!n[ec]e?\b)|u(?!ni[^mn]|s[aeu]|t[eio]|k|r[aio])|h(?:our|onest|onou?r|eir))/i;

function indefinite(scene: Scene, id: string): string {
  const { map, story } = scene;
  const thing = thingOf(story, id);
  const singular = TAKES_AN.test(thing.name) ? "article-an" : "article-a";
  return withArticle(map, thing, messageOf(map, story.items.get(id)?.plural ? "article-some" : singular));
}

/** "a rake, a coin (2 of them) and some oars". `noteOn` gives what follows a name, such as " (open)". */
export function proseList(scene: Scene, ids: readonly string[], noteOn: (id: string) => string): string {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  const entries = [...counts].map(([id, count]) => {
    const word = indefinite(scene, id) + noteOn(id);
    return count === 1 ? word : say(scene, "copies", { word, count });
  });
  return series(scene.map, entries, "word-and");
}
