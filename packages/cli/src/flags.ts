import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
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
  /** What `--help` prints above the flags. */
  readonly usage: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** The most arguments that it takes besides flags. */
  readonly operands: number;
  run(flags: Flags): Promise<void> | void;
  /** What `--json` prints when the command fails. */
  failureAsJson?(errors: readonly Problem[], operands: readonly string[]): unknown;
}

export function helpFor({ usage, flags }: Command): string {
  const lines = Object.entries(flags).map(
    ([name, { value = "", about }]) => `  ${`--${name} ${value}`.padEnd(18)} ${about}`,
  );
  return lines.length > 0 ? `${usage}\n\n${lines.join("\n")}` : usage;
}

export class Flags {
  private readonly values = new Map<string, string>();
  readonly operands: string[] = [];

  constructor(name: string, command: Command, args: readonly string[]) {
    const options = new Map(
      Object.entries(command.flags).map(([flag, { value }]) => [flag, { type: value ? "string" : "boolean" } as const]),
    );
    const mistake = (what: string): Failure => new Failure(`kit ${name}: ${what} Try "kit ${name} --help".`);
    // Not strict, so that a value may be negative and the messages can be plainer than Node's.
    for (const token of parseArgs({
      args: [...args],
      options: Object.fromEntries(options),
      strict: false,
      tokens: true,
    }).tokens) {
      if (token.kind === "positional") this.operands.push(token.value);
      if (token.kind !== "option") continue;
      const type = options.get(token.name)?.type;
      if (!type) throw mistake(`there is no flag ${token.rawName}.`);
      if (type === "string" && (!token.value || token.value.startsWith("--")))
        throw mistake(`${token.rawName} needs a value.`);
      if (type === "boolean" && token.value !== undefined) throw mistake(`${token.rawName} takes no value.`);
      this.values.set(token.name, token.value ?? "");
    }
    for (const flag of this.values.keys()) {
      const needed = command.flags[flag]?.needs;
      if (needed && !this.has(needed)) throw mistake(`--${flag} cannot be used without --${needed}.`);
    }
    if (this.operands.length > command.operands)
      throw mistake(`"${this.operands[command.operands]}" is one argument too many.`);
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
