// What a player types for a NUMBER or a TEXT.
import type { KnownVerb } from "../story/verbs.js";

const withoutQuotes = (text: string): string => text.replace(/^["'“‘](.+)["'”’]$/, "$1");

/** The value that a rule names for a verb, if some words are it. Quotation marks and a closing stop do not count. */
export function namedValue({ values }: KnownVerb, typed: string): string | undefined {
  if (!values) return undefined;
  const bare = withoutQuotes(typed);
  return [typed, bare, bare.replace(/[.!?]+$/, "")].find((text) => values.has(text));
}

/** The `text` of a `do`. A verb has none until a rule reads it. */
export function valueFor(verb: KnownVerb, typed: string | undefined): string | undefined {
  if (!verb.values || typed === undefined) return undefined;
  return namedValue(verb, typed) ?? withoutQuotes(typed);
}
