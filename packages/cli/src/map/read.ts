// Reading the story that a command names.
import type { Problem } from "@kit/core";
import { callsOf, locateProblems, maxMapBytes, type ParsedMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { Failure, FileFailure, orFail, problemLines, type Result } from "../io/failure.js";
import { readUpTo } from "../io/files.js";
import { withProgress } from "../io/progress.js";

/** A map, and the file's content, in which later findings are located. */
export interface MapFile extends ParsedMap {
  readonly bytes: Uint8Array;
}

/** The command has no functions for a story to call, so it can check and draw such a story but not play it. */
export function requirePlayable({ map, bytes }: MapFile, file: string): void {
  const problems = callsOf(map).map(({ name, path }) => ({
    code: "unknown-function",
    message: `This story calls the function "${name}", so only the program that has it can play the story.`,
    path,
  }));
  if (problems.length > 0) throw new Failure(problemLines(locateProblems(bytes, problems), file).join("\n"), problems);
}

export function readPlayable(file: string): MapFile {
  const read = orFail(readMap(file), file);
  requirePlayable(read, file);
  return read;
}

export function readMap(file: string): Result<MapFile> {
  try {
    const bytes = readUpTo(file, maxMapBytes);
    const read = withProgress("Reading the story", () => parseAnyMap(bytes));
    return read._tag === "Left" ? read : { _tag: "Right", right: { ...read.right, bytes } };
  } catch (error) {
    if (!(error instanceof FileFailure)) throw error;
    return { _tag: "Left", left: [{ code: "unreadable", message: error.reason }] };
  }
}

export const warningLines = (warnings: readonly Problem[], file: string): string[] =>
  problemLines(
    warnings.map((warning) => ({ ...warning, message: `warning: ${warning.message}` })),
    file,
  );
