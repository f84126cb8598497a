// The one way that kit writes a file.

import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { maxSaveBytes, savedGameId } from "@kit/core";
import { isUnedited } from "@kit/web/stamp";
import writeFileAtomic from "write-file-atomic";
import { FileFailure } from "./failure.js";
import { readUpTo, reasonFor } from "./files.js";

/** The files that a write may replace, and how to tell one by its content. */
export interface Kind {
  readonly name: string;
  includes(bytes: Uint8Array): boolean;
}

const ANYONE_MAY_WRITE = 0o222;

/** A file with an unedited stamp, or with the very text that is to be written. */
export const ownOutput = (text: string): Kind => ({
  name: "kit's own output, or has been edited since",
  includes(bytes) {
    const old = new TextDecoder().decode(bytes);
    return old === text || isUnedited(old);
  },
});

export const saveOf = (game: string): Kind => ({
  name: `a save of ${game}`,
  includes(bytes) {
    const id = savedGameId(bytes);
    return id._tag === "Right" && id.right === game;
  },
});

/** Where a write lands. A link is followed even to a file that is not there yet. */
function targetOf(file: string): string {
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

function attempt<Value>(file: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof FileFailure ? error : new FileFailure(file, `cannot be written: ${reasonFor(error)}.`);
  }
}

/** A file that is not empty is replaced only if it is of the kind, or by force. Returns where the write would land. */
export function checkWritable(file: string, kind: Kind, force: boolean): string {
  return attempt(file, () => {
    const target = targetOf(file);
    accessSync(dirname(target), constants.W_OK);
    if (!existsSync(target)) return target;
    const old = statSync(target);
    if (!old.isFile()) throw new Error(old.isDirectory() ? "it is a folder" : "it is not an ordinary file");
    // Renaming needs no permission on the file itself, and root has them all.
    if ((old.mode & ANYONE_MAY_WRITE) === 0) throw new Error("it is read-only");
    accessSync(target, constants.W_OK);
    if (force || old.size === 0 || kind.includes(readUpTo(target, maxSaveBytes))) return target;
    throw new FileFailure(
      file,
      `this is not ${kind.name}, and writing would destroy it. Use another name, or --force.`,
    );
  });
}

/** Writes a temporary file and renames it, so that a crash or a full disk leaves the old file whole. */
export function writeSafely(file: string, text: string, kind: Kind, force: boolean): void {
  const target = checkWritable(file, kind, force);
  // The library would take a short write, as on a full disk, for a whole one. So the text goes in by its hook.
  attempt(file, () => writeFileAtomic.sync(target, "", { tmpfileCreated: (draft) => writeFileSync(draft, text) }));
}
