// What can be said about a state, as numbers. A fact is about one variable; a literal is a fact or its denial.
import type { Switch } from "@kit/mapfile/internal";
import { type Check, entryOf, type Rule, type Test } from "../../model/compile.js";
import { NOWHERE, switchKey, WITH_PLAYER, type World } from "../../model/world.js";

export type Sort = "here" | "flag" | "fired" | "lock" | "switch" | "item" | "person" | "counter" | "dark" | "luck";

export interface Variable {
  readonly id: number;
  readonly sort: Sort;
  readonly name: string;
  readonly facts: Fact[];
}

/** The value of a fact about an item or a person who is in view, wherever that is. */
export const NEAR = -3;

export interface Fact {
  /** Its literal. The next number is its denial. */
  readonly literal: Literal;
  readonly variable: Variable;
  /** The place, the room, or the least that a counter is. 1 for what is simply true or false. */
  readonly value: number;
}

export type Literal = number;

/** A literal made of others. */
export interface Junction {
  readonly literal: Literal;
  readonly all: boolean;
  readonly parts: readonly Literal[];
}

export const not = (literal: Literal): Literal => literal ^ 1;
export const isDenial = (literal: Literal): boolean => (literal & 1) === 1;

export class Logic {
  readonly variables: Variable[] = [];
  /** By half their literal. */
  readonly facts: (Fact | undefined)[] = [];
  readonly junctions: (Junction | undefined)[] = [];
  private readonly variablesByName = new Map<string, Variable>();
  private readonly literalsByName = new Map<string, Literal>();
  readonly here: Variable = this.variable("here", "");

  constructor(readonly world: World) {}

  variable(sort: Sort, name: string): Variable {
    return entryOf(this.variablesByName, `${sort} ${name}`, () => {
      const variable = { id: this.variables.length, sort, name, facts: [] };
      this.variables.push(variable);
      return variable;
    });
  }

  thing(id: string): Variable {
    return this.variable(this.world.people.has(id) ? "person" : "item", id);
  }

  switch(item: string, which: Switch): Variable {
    return this.variable("switch", switchKey(item, which));
  }

  is(variable: Variable, value = 1): Literal {
    return entryOf(this.literalsByName, `${variable.id}=${value}`, () => {
      const fact = { literal: 2 * this.facts.length, variable, value };
      this.facts.push(fact);
      this.junctions.push(undefined);
      variable.facts.push(fact);
      return fact.literal;
    });
  }

  factOf(literal: Literal): Fact | undefined {
    return this.facts[literal >> 1];
  }

  junctionOf(literal: Literal): Junction | undefined {
    return this.junctions[literal >> 1];
  }

  /** True when `all` of the parts are, or else when one is. A junction is never denied: its parts are. */
  join(all: boolean, literals: readonly Literal[]): Literal {
    // What is always true adds nothing to "all", nor what never is to "one".
    const isEmpty = (literal: Literal): boolean =>
      this.junctionOf(literal)?.all === all && this.junctionOf(literal)?.parts.length === 0;
    const parts = [...new Set(literals)].filter((literal) => !isEmpty(literal)).sort((a, b) => a - b);
    if (parts.length === 1) return parts[0] ?? 0;
    return entryOf(this.literalsByName, `${all} ${parts}`, () => {
      const literal = 2 * this.facts.length;
      this.facts.push(undefined);
      this.junctions.push({ literal, all, parts });
      return literal;
    });
  }

  /** A literal, where some others are known to be true. */
  given(literal: Literal, known: readonly Literal[]): Literal {
    const junction = this.junctionOf(literal);
    if (!junction)
      return known.includes(literal)
        ? this.join(true, [])
        : known.includes(not(literal))
          ? this.join(false, [])
          : literal;
    return this.join(
      junction.all,
      junction.parts.map((part) => this.given(part, known)),
    );
  }

  room(id: string): number {
    return this.world.roomIndex.get(id) ?? NOWHERE;
  }

  at(room: number): Literal {
    return this.is(this.here, room);
  }

  near(id: string): Literal {
    return this.is(this.thing(id), NEAR);
  }

  held(item: string): Literal {
    return this.is(this.thing(item), WITH_PLAYER);
  }

  /** What each kind of condition reads. */
  check(check: Check, wanted: boolean): Literal {
    const as = (literal: Literal, sense = wanted): Literal => (sense ? literal : not(literal));
    switch (check.kind) {
      case "flag":
        return as(this.is(this.variable("flag", check.flag)));
      case "carrying":
        return as(this.held(check.carrying));
      case "following":
        return as(this.held(check.following));
      case "itemIn":
        return as(this.is(this.thing(check.item), this.room(check.in)));
      case "inside":
        return as(this.is(this.thing(check.item), this.world.holders.get(check.inside) ?? NOWHERE));
      case "personIn": {
        const led = this.join(wanted, [as(this.held(check.person)), as(this.at(this.room(check.in)))]);
        return this.join(!wanted, [as(this.is(this.thing(check.person), this.room(check.in))), led]);
      }
      case "playerIn":
        return as(this.at(this.room(check.in)));
      case "counter": {
        const from = (least: number | undefined): Literal[] =>
          least === undefined ? [] : [as(this.is(this.variable("counter", check.counter), least))];
        const upTo = (most: number | undefined): Literal[] => from(most === undefined ? most : most + 1).map(not);
        return this.join(wanted, [
          ...from(check.atLeast),
          ...upTo(check.atMost),
          ...from(check.equals),
          ...upTo(check.equals),
        ]);
      }
      case "here":
        return as(this.near(check.here));
      case "open":
        return as(this.is(this.switch(check.open, "open")));
      case "locked":
        return as(this.is(this.switch(check.locked, "locked")));
      case "switchedOn":
        return as(this.is(this.switch(check.switchedOn, "on")));
      case "wearing":
        return as(this.is(this.switch(check.wearing, "worn")));
      case "dark":
        return as(this.is(this.variable("dark", "")), wanted === check.dark);
      case "any":
        return this.join(
          !wanted,
          check.any.map((inner) => this.check(inner, wanted)),
        );
      case "chance":
        return as(this.is(this.variable("luck", "")));
    }
  }

  test({ all, none }: Test, wanted: boolean): Literal {
    return this.join(wanted, [
      ...all.map((check) => this.check(check, wanted)),
      ...none.map((check) => this.check(check, !wanted)),
    ]);
  }

  /** That a rule applies, or that it does not. `room` is where the player is known to be. */
  applies(rule: Rule, wanted: boolean, room?: number): Literal {
    const extra = [
      ...(rule.once ? [not(this.is(this.variable("fired", rule.key)))] : []),
      ...(rule.room === undefined || this.room(rule.room) === room ? [] : [this.at(this.room(rule.room))]),
    ];
    return this.join(wanted, [this.test(rule, wanted), ...(wanted ? extra : extra.map(not))]);
  }
}
