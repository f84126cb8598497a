// TextWorld's facts as our conditions and effects. What the world model has no field for becomes a flag.
import type { Condition, Conditions } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import { type Fact, show } from "./game.js";

/** The predicates that the world model has fields for. */
export const BUILT_IN: ReadonlySet<string> = new Set(
  "at in on open closed locked match link free north_of south_of east_of west_of".split(" "),
);

export interface Setting {
  /** Our id for each room and thing. */
  readonly ids: ReadonlyMap<string, string>;
  readonly initial: ReadonlySet<string>;
  /** Whether a fact can ever be other than it starts. */
  canChange(fact: Fact): boolean;
}

/** Flags start clear, so a fact that starts true has a flag for its end. */
function flagFor({ ids, initial }: Setting, fact: Fact): string {
  return `${fact.args.map((arg) => ids.get(arg) ?? arg).join(", ")} ${initial.has(show(fact)) ? "no longer " : ""}${fact.name}`;
}

/** What makes a fact true; `true` or `false` for one that never changes, and `undefined` for one that we cannot test. */
function conditionsFor(setting: Setting, fact: Fact): Conditions | boolean | undefined {
  if (fact.name.startsWith("not_")) {
    const plain = conditionsFor(setting, { ...fact, name: fact.name.slice("not_".length) });
    if (typeof plain !== "object") return plain === undefined ? plain : !plain;
    return (plain.if?.length ?? 0) + (plain.unless?.length ?? 0) === 1
      ? { if: plain.unless, unless: plain.if }
      : undefined;
  }
  if (!setting.canChange(fact)) return setting.initial.has(show(fact));
  const [item = "", place = ""] = fact.args.map((arg) => setting.ids.get(arg) ?? "");
  const holds = (condition: Condition): Conditions => ({ if: [condition] });
  switch (fact.name) {
    case "at":
      return holds(fact.args[0] === "P" ? { in: place } : { item, in: place });
    case "in":
    case "on":
      return holds(fact.args[1] === "I" ? { carrying: item } : { item, inside: place });
    case "open":
      return holds({ open: item });
    case "locked":
      return holds({ locked: item });
    case "closed":
      return { unless: [{ open: item }, { locked: item }] };
    default:
      if (BUILT_IN.has(fact.name)) return undefined;
      return { [setting.initial.has(show(fact)) ? "unless" : "if"]: [{ flag: flagFor(setting, fact) }] };
  }
}

/** All of some facts together. */
export function conjunction(setting: Setting, facts: readonly Fact[]): Conditions | false | undefined {
  const each = facts.map((fact) => conditionsFor(setting, fact));
  if (each.includes(false)) return false;
  if (each.includes(undefined)) return undefined;
  const gather = (field: "if" | "unless"): Conditions => {
    const conditions = each.flatMap((part) => (typeof part === "object" ? (part[field] ?? []) : []));
    return conditions.length > 0 ? { [field]: conditions } : {};
  };
  return { ...gather("if"), ...gather("unless") };
}

export const isPlace = ({ name }: Fact): boolean => name === "at" || name === "in" || name === "on";

/** The effects that make a fact true or false; `undefined` when we have none. */
export function effectsFor(setting: Setting, fact: Fact, value: boolean): Effect[] | undefined {
  const [item = "", place = ""] = fact.args.map((arg) => setting.ids.get(arg) ?? "");
  if (!BUILT_IN.has(fact.name)) {
    const flag = flagFor(setting, fact);
    return setting.canChange(fact) ? [value !== setting.initial.has(show(fact)) ? { set: flag } : { clear: flag }] : [];
  }
  if (isPlace(fact) && fact.args[0] === "P") return value ? [{ go: place }] : [];
  if (isPlace(fact))
    return [
      !value
        ? { remove: item }
        : fact.args[1] === "I"
          ? { give: item }
          : fact.name === "at"
            ? { item, to: place }
            : { item, inside: place },
    ];
  if (fact.name === "open") return [value ? { open: item } : { close: item }];
  return fact.name === "closed" || fact.name === "free" || !value ? [] : undefined;
}
