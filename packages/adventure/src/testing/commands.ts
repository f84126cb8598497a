// Reads a list of commands, such as a walkthrough, as people write one.
import { orThrow } from "@kit/core";
import { readLines } from "./script.js";

/** A command in a list, with the number of its line, from 1. */
export interface ListedCommand {
  readonly command: string;
  readonly line: number;
}

const NUMBER_OR_BULLET = /^(?:\(?\d+[.):]\s|\d+(?:\t|[,;](?=\S))|[-+•–]\s)\s*/;
/** A `#` that is joined to a word is part of an id. */
const COMMENT = /(?:^#|\s#(?=\s|$)|(?:^|\s)\/\/).*/;
/** A spreadsheet's quotes round a cell, and the empty cells after it. */
const CELL = /^(?:"((?:[^"]|"")*)"|(.*?))[,;\t]{0,100}$/;

function commandIn(written: string): string {
  const [, quoted, bare = ""] = CELL.exec(written.replace(NUMBER_OR_BULLET, "")) ?? [];
  return (quoted?.replaceAll('""', '"') ?? bare).replace(COMMENT, "").trim();
}

export function commandsIn(lines: readonly string[]): ListedCommand[] {
  const listed = lines
    .map((written, index) => ({ command: commandIn(written), line: index + 1 }))
    .filter(({ command }) => command !== "");
  const prompted = listed.filter(({ command }) => command.startsWith(">"));
  // Among other lines, one with a star is a playtester's note.
  const isMarked = prompted.length > 0 || listed.every(({ command }) => command.startsWith("*"));
  if (!isMarked) return listed;
  return (prompted.length > 0 ? prompted : listed)
    .map(({ command, line }) => ({ command: command.slice(1).trim(), line }))
    .filter(({ command }) => command !== "");
}

/**
 * Reads a list of commands, one to a line. It skips blank lines, `#` comments, and numbers and bullets.
 * If any lines start with `>`, only those are commands. It throws for more than 4 MiB.
 */
export function parseCommands(input: string | Uint8Array): readonly ListedCommand[] {
  return commandsIn(orThrow(readLines(input)));
}
