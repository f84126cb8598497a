// Reads `KB.logic`: the types, and each rule with the command that runs it.
import type { Fact } from "./game.js";

export interface Law {
  readonly name: string;
  readonly needs: readonly Fact[];
  /** Those of `needs` that it uses up. */
  readonly spends: readonly Fact[];
  readonly gives: readonly Fact[];
  /** Such as `cook {f} with {oven}`, and `cooking the {f} with the {oven}`. */
  readonly command: string | undefined;
  readonly doing: string | undefined;
}

export interface Logic {
  readonly laws: readonly Law[];
  isA(type: string, ancestor: string): boolean;
}

function factsIn(text: string): (Fact & { readonly kept: boolean })[] {
  return text.split("&").flatMap((part) => {
    const [, kept, name, args] = /^(\$?)([\w/]+) ?\(([^()]*)\)$/.exec(part.trim()) ?? [];
    return name === undefined
      ? []
      : [{ name, args: (args ?? "").split(",").map((arg) => arg.trim()), kept: kept === "$" }];
  });
}

export function readLogic(source: string): Logic {
  const parents = new Map<string, string[]>();
  const aliases = new Map<string, readonly [Fact, readonly Fact[]]>();
  const commands = new Map<string, readonly (string | undefined)[]>();
  const rules: (readonly [name: string, before: string, after: string])[] = [];
  let section = "";
  // A block's heading or a statement, with the quoted texts in it taken whole.
  for (const [, body = "", end] of source.matchAll(/((?:"""[\s\S]*?"""|"[^"\n]*"|#.*|[^{};"#])*)([{};]|$|")/g)) {
    const statement = body
      .replace(/("[^"\n]*")|#.*/g, "$1")
      .replace(/\s+/g, " ")
      .trim();
    const [name = "", content = "", more] = statement.split("::").map((part) => part.trim());
    const [, type, bases = ""] = /^type (\w+)(?: ?: ?(.*))?$/.exec(statement) ?? [];
    if (end === "{" && type) parents.set(type, bases.split(/, ?/).filter(Boolean));
    if (end !== ";") section = end === "{" ? statement : "";
    else if (section === "commands")
      commands.set(
        name,
        [content, more].map((text) => text?.replaceAll('"', "")),
      );
    else if (section === "rules") rules.push([name, content.split("->")[0] ?? "", content.split("->")[1] ?? ""]);
    else if (section === "predicates") {
      const [[alias] = [], meaning] = statement.split("=").map(factsIn);
      if (alias && meaning && meaning.length > 1) aliases.set(alias.name, [alias, meaning]);
    }
  }
  const expand = (fact: Fact): readonly Fact[] => {
    const [alias, meaning] = aliases.get(fact.name) ?? [];
    return alias && meaning
      ? meaning.map(({ name, args }) => ({ name, args: args.map((arg) => fact.args[alias.args.indexOf(arg)] ?? arg) }))
      : [fact];
  };
  const laws = rules.map(([name, before, after]): Law => {
    const [command, doing] = commands.get(name) ?? [];
    const needs = factsIn(before);
    return {
      name,
      needs: needs.flatMap(expand),
      spends: needs.filter(({ kept }) => !kept).flatMap(expand),
      gives: factsIn(after).flatMap(expand),
      command,
      doing,
    };
  });
  return {
    laws,
    isA(type, ancestor) {
      const line = new Set([type]);
      for (const known of line) for (const parent of parents.get(known) ?? []) line.add(parent);
      return line.has(ancestor);
    },
  };
}
