// What the forms of shorthand share: the limit on their size, and names for the counters and flags that they need.
import type { Condition } from "../language/conditions.js";
import { flagsSetBy } from "../language/rule.js";
import type { Counter, GameMap } from "../map.js";
import { idMaker } from "../names.js";
import type { Traced } from "./plain.js";

/** How long all shorthand may be when it is written out, in letters of JSON. */
const MAX_EXPANDED = 10_000_000;

export class TooLarge extends RangeError {
  constructor(readonly path: string) {
    super("Written out in full, this story's shorthand is over the limit of 10,000,000 letters.");
  }
}

export class Expansion {
  /** The story's own, and those added since. */
  readonly counters: Record<string, number | Counter>;
  isUsed = false;
  private size = 0;
  private sites = 0;
  private readonly unusedName = idMaker([]);
  private taken: ReadonlySet<string> | undefined;

  constructor(private readonly story: GameMap) {
    this.counters = { ...story.counters };
  }

  spend(letters: number, path: string): void {
    this.isUsed = true;
    this.size += letters;
    if (this.size > MAX_EXPANDED) throw new TooLarge(path);
  }

  /** Counts a new rule against the limit. */
  add(rule: Traced): Traced {
    this.spend(JSON.stringify(rule).length, rule.origin.path);
    return rule;
  }

  /** For a flag or a counter. Authors see it in the reason for a trap, so it is the wanted one unless that is taken. */
  newName(wanted: string): string {
    const { counters = {}, rules } = this.story;
    this.taken ??= new Set([...Object.keys(counters), ...flagsSetBy(rules)]);
    const name = this.unusedName(wanted);
    return this.taken.has(name) ? this.newName(wanted) : name;
  }

  newCounter(wanted: string, max: number): string {
    const name = this.newName(wanted);
    this.counters[name] = { max };
    return name;
  }

  /** A condition that several rules may test in one turn. Each `chance` in it gets a `site`, so that they all see one draw. */
  shared(condition: Condition): Condition {
    if ("not" in condition) return { not: this.shared(condition.not) };
    if ("any" in condition) return { any: condition.any.map((inner) => this.shared(inner)) };
    const site = "chance" in condition && { site: `shared ${this.sites++}` };
    return { ...site, ...condition };
  }
}
