import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { FileFailure } from "./failure.js";

const REASONS: ReadonlyMap<unknown, string> = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "part of its path is not a folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["EROFS", "the disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "the file would be too large"],
  ["ELOOP", "its links lead round in a circle"],
  ["ENAMETOOLONG", "the name is too long"],
]);

export function reasonFor(error: unknown): string {
  return error instanceof Error
    ? (REASONS.get("code" in error ? error.code : undefined) ?? error.message)
    : String(error);
}

/** Reads a file, but no more than one byte past a limit: that is enough for its parser to refuse it. */
export function readUpTo(file: string, limit: number): Uint8Array {
  try {
    const handle = openSync(file, "r");
    const bytes = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    try {
      for (let got = 1; got > 0 && length < bytes.length; length += got)
        got = readSync(handle, bytes, length, bytes.length - length, null);
    } finally {
      closeSync(handle);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw new FileFailure(file, `cannot be read: ${reasonFor(error)}.`);
  }
}

const MOST_TEXT_MEBIBYTES = 4;

/** A file of commands or tests. */
export function readCommands(file: string): Uint8Array {
  const limit = MOST_TEXT_MEBIBYTES * 2 ** 20;
  const bytes = readUpTo(file, limit);
  if (bytes.length > limit) throw new FileFailure(file, `is over the limit of ${MOST_TEXT_MEBIBYTES} MiB.`);
  return bytes;
}

/** A file's name as it was typed at one of our prompts, where no shell has seen to quotes and `~`. */
export function typedPath(typed: string): string {
  const unquoted = typed.trim().replace(/^(~\/)?["'“‘](.*)["'”’]$/, "$1$2");
  return unquoted.replace(/^~(?=$|[\\/])/, homedir);
}

/** A name that no file here has. */
export function unusedName(stem: string, extension: string): string {
  for (let count = 1; ; count++) {
    const name = `${stem}${count === 1 ? "" : `-${count}`}${extension}`;
    if (!existsSync(name)) return name;
  }
}

/** A file to write, as it was typed in a game. `--force` may come before or after it. */
export function typedTarget(typed: string): { readonly file: string | undefined; readonly force: boolean } {
  const name = typed.replace(/^--force(?: |$)| --force$/, "");
  return { file: typedPath(name) || undefined, force: name !== typed };
}
