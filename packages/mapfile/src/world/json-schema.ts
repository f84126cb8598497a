// The JSON Schema is made from the validation's own schemas. Added here is what those say in code: the lenient
// spellings, and the checks of `sense.ts`, `things.ts` and `doors.ts` that need no other part of the file.
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { rule } from "./rule-schema.js";
import { fullExit, goal, item, listedExit, worldSchema } from "./schema.js";
import {
  coordinate,
  count,
  DECIMAL,
  MAX_POINTS,
  name,
  percent,
  points,
  prose,
  seed,
  truth,
  turns,
  version,
} from "./values.js";

/** Any of these words, in any letter case. A JSON Schema's patterns have no flags. */
function spelt(words: readonly unknown[]): JsonSchema {
  const letters = words.join("|").replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return { type: "string", pattern: `^\\s*(?:${letters})\\s*$` };
}

const YES: JsonSchema = { anyOf: [{ const: true }, spelt(["true", "yes", "on"])] };
const NO: JsonSchema = { anyOf: [{ const: false }, spelt(["false", "no", "off"])] };

const has = (field: string, value: JsonSchema = { not: { type: "null" } }): JsonSchema => ({
  required: [field],
  properties: { [field]: value },
});
const either = (...schemas: JsonSchema[]): JsonSchema => ({ anyOf: schemas });
const implies = (given: JsonSchema, wanted: JsonSchema): JsonSchema => either({ not: given }, wanted);

function refinements(): Readonly<Record<string, JsonSchema>> {
  const conditions = ["if", "unless"].map((field) => has(field, { type: "array", minItems: 1 }));
  const acts = ["do", "say", "score", "instead"].map((field) => has(field));
  const entryElse = ["if", "unless"].map((field) =>
    has(field, { type: "array", contains: { type: "object", ...has("else") } }),
  );
  const hasElse = either(has("else"), ...entryElse);
  const turn = spelt(["turn"]);
  const exit = {
    allOf: [
      implies(either(has("locked"), has("consumesKey", YES)), either(has("key"), has("door"))),
      { not: has("locked", either({ type: "boolean" }, spelt(["true", "false", "yes", "no"]))) },
    ],
  };
  // A kind may give an item the field that another needs.
  const needs = (given: JsonSchema, wanted: JsonSchema): JsonSchema => implies(given, either(wanted, has("kind")));
  return {
    rule: {
      allOf: [
        either(has("refuse"), hasElse, ...acts),
        implies(hasElse, has("when", { not: either({ type: "null" }, turn, { type: "array", contains: turn }) })),
        implies(has("else"), either(...conditions)),
        implies(has("every"), { not: has("after") }),
        implies(
          either(has("every"), has("after")),
          has("when", either(turn, { type: "array", maxItems: 1, items: turn })),
        ),
        either(has("when"), has("in"), ...conditions),
        implies(has("refuse"), { not: either(has("once", YES), ...acts) }),
        implies(either(has("refuse"), has("instead", YES)), has("when", { not: either({ type: "null" }, turn) })),
      ],
    },
    exit,
    listedExit: exit,
    item: {
      allOf: [
        needs(has("contents"), either(has("container", YES), has("supporter", YES))),
        implies(has("container", YES), { not: has("supporter", YES) }),
        needs(either(has("open", YES), has("key"), has("locked", YES)), has("openable", YES)),
        implies(has("open", YES), { not: has("locked", YES) }),
        needs(has("switchedOn", YES), has("switchable", YES)),
      ],
    },
    goal: either(has("room"), ...conditions),
  };
}

// Every scalar of a file is read as text first, so `name: 101` is a name and `score: "5"` a number.
const SCALARS: Readonly<Record<string, JsonSchema>> = {
  name: either({ type: "string", pattern: "\\S" }, { type: "number" }, { type: "boolean" }),
  prose: either({ type: "string" }, { type: "number" }, { type: "boolean" }),
  truth: either(YES, NO),
  points: either(
    { type: "integer", minimum: -MAX_POINTS, maximum: MAX_POINTS },
    { type: "string", pattern: "^\\s*[+-]?0*(?:\\d{1,6}|1000000)(?:\\.0*)?\\s*$" },
  ),
  count: either(
    { type: "integer", minimum: 0, maximum: MAX_POINTS },
    { type: "string", pattern: "^\\s*(?:\\+?0*(?:\\d{1,6}|1000000)|-0+)(?:\\.0*)?\\s*$" },
  ),
  turns: either(
    { type: "integer", minimum: 1, maximum: MAX_POINTS },
    { type: "string", pattern: "^\\s*\\+?0*(?:[1-9]\\d{0,5}|1000000)(?:\\.0*)?\\s*$" },
  ),
  percent: either(
    { type: "integer", minimum: 0, maximum: 100 },
    { type: "string", pattern: "^\\s*(?:\\+?0*(?:\\d{1,2}|100)|-0+)(?:\\.0*)?\\s*$" },
  ),
  coordinate: either({ type: "number" }, { type: "string", pattern: DECIMAL.source }),
  seed: { $ref: "#/$defs/name" },
  version: either({ const: 1 }, { type: "string", pattern: "^\\s*\\+?0*1(?:\\.0*)?\\s*$" }),
};

/** A group takes no other fields, and any that it does not need may be left empty, except `key`. */
function closed(group: JsonSchema): JsonSchema {
  const properties = Object.entries(group.properties ?? {}).map(([field, schema]) => {
    if (field === "rooms" && typeof schema === "object") return [field, { ...schema, minItems: 1 }];
    if (typeof schema !== "object" || field === "key" || group.required?.includes(field)) return [field, schema];
    const { description, ...rest } = schema;
    return [field, { ...(description && { description }), ...either(rest, { type: "null" }) }];
  });
  return { ...group, properties: Object.fromEntries(properties), additionalProperties: false };
}

/** The JSON Schema of a world file, for editors. It accepts what `parseMap` does, but cannot check references. */
export function worldJsonSchema(): Readonly<Record<string, unknown>> {
  const { $defs = {}, ...schema } = toJsonSchema(worldSchema, {
    typeMode: "output",
    definitions: {
      name,
      prose,
      truth,
      points,
      count,
      turns,
      percent,
      coordinate,
      seed,
      version,
      rule,
      exit: fullExit,
      listedExit,
      goal,
      item,
    },
    overrideSchema({ valibotSchema: { type }, jsonSchema }) {
      if (type === "picklist") return either(jsonSchema, spelt(jsonSchema.enum ?? []));
      return type === "object_with_rest" ? closed(jsonSchema) : undefined;
    },
    errorMode: "ignore",
  });
  const refined = Object.entries(refinements()).map(([id, more]) => [id, Object.assign({}, $defs[id], more)]);
  return { title: "kit story", ...schema, $defs: { ...$defs, ...SCALARS, ...Object.fromEntries(refined) } };
}
