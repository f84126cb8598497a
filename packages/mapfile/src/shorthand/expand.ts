// Writes a story's shorthand out in full. The mechanics, the solver and the checks of sense see only the result.

import { cached } from "@kit/core/internal";
import type { GameMap } from "../map.js";
import { Expansion } from "./expansion.js";
import { withoutKinds } from "./kinds.js";
import type { PlainMap } from "./plain.js";
import { withRefusals } from "./refusals.js";
import { withShops } from "./shops.js";
import { routeRules, withTimer } from "./time.js";
import { topicRules } from "./topics.js";

function expandedStory(written: GameMap): PlainMap {
  const expansion = new Expansion(written);
  const story = withoutKinds(written, expansion);
  const people = story.people ?? [];
  const authors = story.rules
    .flatMap((rule) => withTimer(rule, expansion))
    .flatMap((rule) => withRefusals(rule, expansion));
  const routes = people.flatMap((person, index) => routeRules(person, `people[${index}].route`, expansion));
  const shops = withShops(authors, story, expansion);
  // People move first, so that the author's `turn` rules see where they have got to.
  const rules = [
    ...routes,
    ...shops.rules,
    ...people.flatMap((person, index) => topicRules(person, `people[${index}].topics`, expansion)),
  ];
  if (!expansion.isUsed) return written;
  const { kinds: _kinds, currency: _currency, ...plain } = story;
  return {
    ...plain,
    counters: expansion.counters,
    items: shops.items,
    people: story.people?.map(({ route: _route, topics: _topics, ...person }) => person),
    rules,
  };
}

/** A story with no shorthand in it: the very same one, if it had none. Throws `TooLarge` past the limit. */
export const expand: (story: GameMap) => PlainMap = /* @__PURE__ */ cached(expandedStory);
