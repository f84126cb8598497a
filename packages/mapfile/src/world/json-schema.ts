import { toJsonSchema } from "@valibot/to-json-schema";
import { worldSchema } from "./schema.js";

/** The JSON Schema of a world file, for editors. It is made from the same source as the validation. */
export function worldJsonSchema(): Readonly<Record<string, unknown>> {
  const schema = toJsonSchema(worldSchema, {
    typeMode: "output",
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === "object_with_rest" ? { ...jsonSchema, additionalProperties: false } : undefined,
    errorMode: "ignore",
  });
  return { title: "kit world file", ...schema };
}
