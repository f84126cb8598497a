// What a draft is called, in a list and as a file.
import { parseMap } from "@kit/mapfile";

interface Named {
  readonly name: string;
  readonly text?: string;
}

/** The top-level field `title` of YAML or of indented JSON, with any lines that go on with it. */
const TITLE_FIELD = /^(?:title *:.*(?:\r?\n +.*){0,5}| {0,4}"title" *:.*?(?=,?\s*$))/m;
const LONGEST_FIELD = 500;

/** A draft with errors cannot be read whole, so its title is read as part of a story that has none. */
function titleOf({ text = "" }: Named): string | undefined {
  const field = TITLE_FIELD.exec(text)?.[0].trim().slice(0, LONGEST_FIELD);
  const read = field === undefined ? undefined : parseMap(`${field}\nrooms: [{ name: A }]`);
  return read?._tag === "Right" ? read.right.map.title : undefined;
}

/** The names that kit gives to a new story. Any other is the author's choice, and is kept. */
const GIVEN_NAME = /^(?:story|linked|cloak)\.yaml$/;
const LONGEST_STEM = 60;

/** The name of a draft's file, by default with its own extension. */
export function fileNameOf(draft: Named, extension: string = /\.\w+$/.exec(draft.name)?.[0] ?? ""): string {
  const title = GIVEN_NAME.test(draft.name) ? titleOf(draft) : undefined;
  const words = title
    ?.toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join("-").slice(0, LONGEST_STEM) ?? draft.name.replace(/\.\w+$/, "")) + extension;
}

export function labelOf(draft: Named): string {
  const title = titleOf(draft);
  return title ? `${title} (${fileNameOf(draft)})` : draft.name;
}
