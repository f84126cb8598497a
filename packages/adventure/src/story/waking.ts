// A watching rule sleeps until a fact that it reads changes, so that thousands of them cost nothing.
import { addTo } from "../collections.js";
import type { Check, Rule, Watchers } from "./rules.js";
import type { Switches, Variable } from "./variables.js";

/** Something that can change: a variable, where an item or a person is (its id), or whether the player is in a room (its index). */
export type Fact = Variable | string | number | undefined;

export interface Waking {
  /** Each watching rule, less the conditions that have to be asked on every turn. It is awake while this applies. */
  readonly rules: readonly Rule[];
  /** The indexes of the rules that read each fact. */
  readonly readers: ReadonlyMap<Fact, readonly number[]>;
}

interface Names {
  readonly flags: ReadonlyMap<string, Variable>;
  readonly counters: ReadonlyMap<string, Variable>;
  readonly switches: ReadonlyMap<string, Switches>;
  readonly roomIndex: ReadonlyMap<string, number>;
}

/** The facts that a condition reads. A kind that is not listed is asked on every turn, which is slower but never wrong. */
function readSet(check: Check, names: Names): readonly Fact[] | undefined {
  const { flags, counters, switches, roomIndex } = names;
  switch (check.kind) {
    case "flag":
      return [flags.get(check.flag)];
    case "counter":
      return [counters.get(check.counter)];
    case "carrying":
      return [check.carrying];
    case "following":
      return [check.following];
    case "itemIn":
    case "inside":
      return [check.item];
    case "personIn":
      return [check.person, roomIndex.get(check.in)];
    case "playerIn":
      return [roomIndex.get(check.in)];
    case "open":
      return [switches.get(check.open)?.open];
    case "locked":
      return [switches.get(check.locked)?.locked];
    case "switchedOn":
      return [switches.get(check.switchedOn)?.on];
    case "wearing":
      return [switches.get(check.wearing)?.worn];
    case "aboard":
      return [switches.get(check.aboard)?.aboard];
    case "not":
      return readSet(check.not, names);
    case "any": {
      const inner = check.any.map((one) => readSet(one, names));
      return inner.includes(undefined) ? undefined : inner.flat();
    }
    default:
      return undefined;
  }
}

export function wakingOf(watchers: Watchers, names: Names): Waking {
  const isWatchable = (check: Check): boolean => readSet(check, names) !== undefined;
  const rules = watchers.rules.map((rule) => ({
    ...rule,
    all: rule.all.filter(isWatchable),
    none: rule.none.filter(isWatchable),
  }));
  const readers = new Map<Fact, number[]>();
  for (const [index, { all, none, room, fired }] of rules.entries()) {
    const facts = [...all, ...none].flatMap((check) => readSet(check, names));
    for (const fact of new Set([...facts, room, fired])) addTo(readers, fact, index);
  }
  return { rules, readers };
}
