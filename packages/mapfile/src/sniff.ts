import { splitRow } from "./list/cells.js";
import { FIELDS } from "./list/room.js";

export type FileKind = "list" | "world" | "trizbort-desktop" | "trizbort-web" | "textworld" | "binary";

export const SNIFFED_LETTERS = 20_000;

const NOT_TEXT = /(?:[^\P{Cc}\t].{0,20}){4}/u;

/** Tells the formats apart by content. */
export function formatOf(text: string): FileKind {
  const lines = text
    .trimStart()
    .slice(0, SNIFFED_LETTERS)
    .split("\n")
    .map((line) => line.trim().replace(/^--- +/, ""))
    .filter((line) => !/^(?:$|#|\/\/|---|%YAML|%TAG)/.test(line));
  const [first = ""] = lines;
  if (/^<(?:\?xml|!--|!DOCTYPE|trizbort[\s>/])/.test(first) && !lines.some((line) => /<svg(?:[\s>]|$)/.test(line)))
    return "trizbort-desktop";
  if (/^\{\s*(?:$|["'}/]|\w+\s*:)/.test(first)) {
    if (/(?<!\\)"infos"\s*:\s*\[/.test(text) && /(?<!\\)"(?:world|KB)"\s*:/.test(text)) return "textworld";
    return /"_?elements"\s*:/.test(text) && !/\brooms["']?\s*:\s*\[/.test(text) ? "trizbort-web" : "world";
  }
  if (/^[ \t\u00a0]{0,16}["']?rooms["']?[ \t]*:(?:[ \t\u00a0]*$|\s[ \t]*[#[&{!*])/m.test(text)) return "world";
  // A world with its `rooms` misspelt should hear about that, not about too few fields.
  const looksLikeYaml = /^(?:\[\s*(?:$|[[{])|[-?] |[&!]\S*(?:$| \{)|["']?[\w$]+["']?\s*:)/.test(first);
  const hasRow = lines.some((line) => !/^(?:[-[{]|\w+:)/.test(line) && splitRow(line, ",").cells.length >= FIELDS);
  if (!hasRow && lines.some((line) => NOT_TEXT.test(line))) return "binary";
  return looksLikeYaml && !hasRow ? "world" : "list";
}
