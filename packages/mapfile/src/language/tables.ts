// Triggers, conditions and effects are each a table of kinds. The schema, the check of references and the tagged form
// that the rules run on all come from those tables.

/** What a field holds: a reference of some sort, or a plain value. An `object` is an item or scenery, and a `thing` may also be a person. */
export type Sort =
  | Reference
  | "name"
  | "ending"
  | "number"
  | "percent"
  | "truth"
  | "verbs"
  | "pair"
  | "json"
  | "condition"
  | "conditions"
  | "effects";

export type Reference =
  | "room"
  | "item"
  | "holder"
  | "openable"
  | "switchable"
  | "enterable"
  | "kind"
  | "person"
  | "thing"
  | "object"
  | "flag"
  | "counter"
  | "direction";

/** For each kind, the sort of each field. An optional field's sort stands in brackets. The first field names the kind. */
export type Table<Kinds> = {
  readonly [Kind in keyof Kinds]: {
    readonly [Field in keyof Kinds[Kind]]-?: undefined extends Kinds[Kind][Field] ? readonly [Sort] : Sort;
  };
};

export type Fields = Readonly<Record<string, Sort | readonly [Sort]>>;

/** A written value together with the name of its kind. */
export type Tagged<Kinds> = { [Kind in keyof Kinds]: { readonly kind: Kind } & Kinds[Kind] }[keyof Kinds];

export const sortOf = (field: Sort | readonly [Sort]): Sort => (typeof field === "string" ? field : field[0]);

/** Of the kinds whose first field a value has, the one that explains most of its fields. */
export function tagOf(table: Readonly<Record<string, Fields>>, written: object): string | undefined {
  let best: string | undefined;
  let most = 0;
  for (const kind in table) {
    let explained = 0;
    for (const name in table[kind]) {
      if (name in written) explained++;
      else if (explained === 0) break;
    }
    if (explained > most) [best, most] = [kind, explained];
  }
  return best;
}

export function tag<Kinds>(table: Table<Kinds>, written: object): Tagged<Kinds> {
  const kind = tagOf(table, written);
  if (kind === undefined) throw new RangeError(`map must be one that checkMap accepts: ${JSON.stringify(written)}`);
  // The table has just shown that the value is of this kind.
  return { kind, ...written } as Tagged<Kinds>;
}
