// Reading the map that a command names.
import type { Problem } from "@kit/core";
import { maxMapBytes, type ParsedMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { FileFailure, problemLines, type Result } from "../io/failure.js";
import { readUpTo } from "../io/files.js";
import { withProgress } from "../io/progress.js";

/** A map, and the file's content, in which later findings are located. */
export interface MapFile extends ParsedMap {
  readonly bytes: Uint8Array;
}

export function readMap(file: string): Result<MapFile> {
  try {
    const bytes = readUpTo(file, maxMapBytes);
    const read = withProgress("Reading the map", () => parseAnyMap(bytes));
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
