import { randomInt } from "node:crypto";
import type { Problem } from "@kit/core";
import { Failure } from "./io/failure.js";

export interface Flag {
  /** What its value is called in the help. A flag without one takes none. */
  readonly value?: string;
  readonly about: string;
  /** A flag without which this one means nothing. */
  readonly needs?: string;
}

export interface Command {
  /** Its arguments besides flags, such as `<FILE> [OUT]`. */
  readonly operands?: string;
  /** Its line in the list of commands. */
  readonly summary: string;
  /** What `--help` prints above the flags. */
  readonly about: string;
  readonly flags: Readonly<Record<string, Flag>>;
  run(flags: Flags): Promise<void> | void;
  /** What `--json` prints when the command fails. */
  failureAsJson?(errors: readonly Problem[], operands: readonly string[]): unknown;
}

export class Flags {
  constructor(
    private readonly values: ReadonlyMap<string, string>,
    readonly operands: readonly string[],
  ) {}

  /** The first operand, of a command that requires one. */
  get file(): string {
    return this.operands[0] ?? "";
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.values.get(name);
  }

  whole(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new Failure(`--${name} should be a whole number from ${min} to ${max}, not "${text}".`);
  }

  choice<const Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const text = this.text(name);
    const word = words.find((known) => known.toLowerCase() === text?.toLowerCase().replaceAll("-", ""));
    if (text !== undefined && !word)
      throw new Failure(`--${name} should be one of ${words.join(", ")}, not "${text}".`);
    return word;
  }

  /** Refuses flags that would otherwise be ignored in silence. */
  forbid(names: readonly string[], reason: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw new Failure(`--${given} cannot be used ${reason}.`);
  }

  /** The seed given, or a short new one that is easy to pass on. */
  seed(): string {
    return this.text("seed") ?? String(randomInt(1, 100_000));
  }
}

export const FORCE_FLAG: Command["flags"] = { force: { about: "replace a file even if kit did not write it" } };

export const OUTPUT_FLAGS: Command["flags"] = { out: { value: "FILE", about: "the same as OUT" }, ...FORCE_FLAG };

export const OPEN_ANYWAY_FLAG: Command["flags"] = {
  "open-anyway": { about: "open a save even if its moves now lead to another position" },
};

export const SESSION_FLAGS: Command["flags"] = {
  load: { value: "FILE", about: "go on with a saved game" },
  ...OPEN_ANYWAY_FLAG,
  save: { value: "FILE", about: "where to save (default: the loaded file, else a new file here)" },
  ...FORCE_FLAG,
  json: { about: "play by lines of JSON, for programs" },
  envs: { value: "N", about: "with --json, play N games at once", needs: "json" },
  compact: { about: "with --json, answer only with what a learner reads", needs: "json" },
  strict: { about: "with --json, allow no hints, undo or marks, and reward a win", needs: "json" },
};
