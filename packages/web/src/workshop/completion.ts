// Completes the names of a story's fields, from its JSON Schema.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { worldJsonSchema } from "@kit/mapfile";

/** The part of JSON Schema that says which fields there are. */
interface Schema {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly description?: string;
}

const STORY: Schema = worldJsonSchema();

/** Each form that a value may take. A list counts as its entries. */
function formsOf(schemas: readonly Schema[]): Schema[] {
  const forms = new Set(schemas);
  for (const { $ref = "", anyOf = [], items } of forms)
    for (const form of [STORY.$defs?.[$ref.replace("#/$defs/", "")], items, ...anyOf]) if (form) forms.add(form);
  return [...forms];
}

function fieldsUnder(path: readonly string[]): Completion[] {
  let forms = formsOf([STORY]);
  for (const key of path) {
    const values = forms.map(({ properties, additionalProperties }) => properties?.[key] ?? additionalProperties);
    forms = formsOf(values.filter((value) => typeof value === "object"));
  }
  const fields = new Map(forms.flatMap(({ properties = {} }) => Object.entries(properties)).reverse());
  return [...fields]
    .filter(([label]) => !label.startsWith("$"))
    .map(([label, { description }]) => ({ label, apply: `${label}: `, info: description }));
}

/** A quoted text or a comment, both of which are passed over, or else a bracket. */
const BRACKETS = /(?<=^|[\s,[{])(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*)|[{}[\]]/gm;

/** The brackets that would close those which a text leaves open. */
function closersOf(text: string): string {
  const closers: string[] = [];
  for (const [token] of text.matchAll(BRACKETS)) {
    if (token === "{" || token === "[") closers.push(token === "{" ? "}" : "]");
    else if (token === closers.at(-1)) closers.pop();
  }
  return closers.reverse().join("");
}

/** The fields around the end of a text, the outermost first. `undefined` where no field's name can stand. */
function pathAtEnd(before: string): string[] | undefined {
  // A half-typed name parses badly, so a whole field stands in for it.
  const text = `${before}name: 0 ${closersOf(before)}`;
  const probe = yamlLanguage.parser.parse(text).resolveInner(before.length, 1).parent;
  if (probe?.name !== "Key" || probe.from !== before.length) return undefined;
  const path: string[] = [];
  for (let node = probe.parent?.parent; node; node = node.parent) {
    const key = node.name === "Pair" ? node.getChild("Key") : null;
    if (key) path.unshift(text.slice(key.from, key.to).replace(/^["']|["']$/g, ""));
  }
  return path;
}

export function completeField(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/\w*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const before = context.state.sliceDoc(0, word.from);
  const isFieldsPlace = /(?:^[ -]*|[{,] *)$/.test(before.slice(before.lastIndexOf("\n") + 1));
  const isNamed = /^\w*:/.test(context.state.sliceDoc(word.to, context.state.doc.lineAt(word.to).to));
  const path = isFieldsPlace && !isNamed ? pathAtEnd(before) : undefined;
  return path ? { from: word.from, options: fieldsUnder(path), validFor: /^\w*$/ } : null;
}
