import {
  closeSync,
  fchmodSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { Failure } from "./failure.js";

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
  ["ENAMETOOLONG", "the name is too long"],
]);

function reasonFor(error: unknown): string {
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
    throw new Failure(`${file}: cannot be read: ${reasonFor(error)}.`);
  }
}

/** Writes a temporary file and renames it, so that a crash or a full disk leaves the old file whole. */
export function writeSafely(file: string, text: string): void {
  let temporary: string | undefined;
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw new Error(old.isDirectory() ? "it is a folder" : "it is not an ordinary file");
    const target = old ? realpathSync(file) : file;
    const name = `${target}.${process.pid}.tmp`;
    const handle = openSync(name, "w");
    temporary = name;
    try {
      if (old) fchmodSync(handle, old.mode);
      writeFileSync(handle, text);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(temporary, target);
  } catch (error) {
    if (temporary !== undefined) rmSync(temporary, { force: true });
    throw new Failure(`${file}: cannot be written: ${reasonFor(error)}.`);
  }
}
