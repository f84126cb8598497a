// A person's `topics`: a rule for each. They come last, so that the author's rules answer first.

import { speechOf } from "../language/rule.js";
import type { Person } from "../map.js";
import { byNames } from "../map.js";
import type { Expansion } from "./expansion.js";
import type { Traced } from "./plain.js";

export function topicRules({ id, topics }: Person, path: string, expansion: Expansion): Traced[] {
  return byNames(topics).map(([names, say]) =>
    expansion.add({
      when: names.map((about) => ({ talk: id, about })),
      ...speechOf(say),
      origin: { form: "topic", path },
    }),
  );
}
