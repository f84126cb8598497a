import { printable } from "@kit/core";
import type { State } from "../model/state.js";
import { reply } from "../text/words.js";
import { type KnownVerb, opener, tableOf, verbText } from "./table.js";

const COLUMN = 28;

/** A line for each verb that has one, and then the names of the others. */
export function fullHelp(state: State): string {
  const verbs = [...tableOf(state.map).verbs.values()].filter(({ patterns }) => patterns.some(({ secret }) => !secret));
  const helpOf = ({ name }: KnownVerb): string | undefined => verbText(state, `help-${name}`);
  const lines = verbs.flatMap((verb) => helpOf(verb)?.replace(/^.*?: /, (usage) => usage.padEnd(COLUMN)) ?? []);
  const others = verbs.filter((verb) => !verb.kind && helpOf(verb) === undefined).map(opener);
  const list = [...new Set(others)].sort().join(", ");
  return printable(
    ["", ...lines, "", ...(list ? [reply(state, "help-others", { list })] : []), reply(state, "help-end")].join("\n"),
  );
}
