import { splitRow } from "./list/cells.js";
import { FIELDS } from "./list/room.js";

export type FileKind = "list" | "world" | "trizbort-desktop" | "trizbort-web";

const SNIFFED_LETTERS = 20_000;

/** Tells the formats apart by content. */
export function kindOf(text: string): FileKind {
  const lines = text
    .trimStart()
    .slice(0, SNIFFED_LETTERS)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^(?:$|#|\/\/|---|%YAML)/.test(line));
  const [first = ""] = lines;
  if (/^<(?:\?xml|!--|!DOCTYPE|trizbort[\s>/])/.test(first)) return "trizbort-desktop";
  if (/^\{\s*(?:$|["'}/]|\w+\s*:)/.test(first)) {
    return /"_?elements"\s*:/.test(text) && !/"rooms"\s*:\s*\[/.test(text) ? "trizbort-web" : "world";
  }
  if (/^[ \t\u00a0]{0,16}["']?rooms["']?[ \t]*:(?:[ \t\u00a0]*$|\s[ \t]*[#[&{])/m.test(text)) return "world";
  // A world with its `rooms` misspelt should hear about that, not about too few fields.
  const looksLikeYaml = /^(?:\[\s*(?:$|[[{])|- |[\w$]+\s*:)/.test(first);
  const hasRow = lines.some((line) => !/^(?:[-[{]|\w+:)/.test(line) && splitRow(line, ",").cells.length >= FIELDS);
  return looksLikeYaml && !hasRow ? "world" : "list";
}
