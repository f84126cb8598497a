// Standard input, as lines or as keys. Piped input is one stream, so a menu leaves the rest of it for the game.
import { constants } from "node:os";
import { createInterface, type Interface } from "node:readline";
import { printable } from "@kit/core";
import { say, takesEscapes } from "./output.js";

export const interactive: boolean = process.stdin.isTTY === true && takesEscapes(process.stdout);

// Longer than any action or command. The rest of such a line is dropped, so that it cannot fill the memory.
export const LONGEST_LINE = 1_000_000;
export const INTERRUPTED = 130;

/** Makes the signals that would kill the process end it in order, with its `exit` listeners run. */
export function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

let pending = "";
let ended = false;
let listening = false;

/** Waits for more input. False at its end. */
async function more(): Promise<boolean> {
  const { stdin } = process;
  if (!listening) stdin.setEncoding("utf8").once("end", end).once("error", end);
  listening = true;
  if (ended) return false;
  await new Promise<void>((resolve) => {
    const done = (chunk: unknown): void => {
      if (typeof chunk === "string") pending += chunk;
      stdin.pause().off("data", done).off("end", done).off("error", done);
      resolve();
    };
    stdin.on("data", done).on("end", done).on("error", done).resume();
  });
  return true;
}

function end(): void {
  ended = true;
}

/** Takes from the input whatever `size` says is a whole unit at its front. `null` at the end of input. */
export async function take(size: (text: string, last: boolean) => number): Promise<string | null> {
  for (;;) {
    const length = pending === "" ? 0 : size(pending, ended);
    if (length > 0) {
      const unit = pending.slice(0, length);
      pending = pending.slice(length);
      return unit;
    }
    if (!(await more())) return null;
  }
}

let afterReturn = false;

/** The next line of input, with no prompt or echo. */
export async function readLine(): Promise<string | null> {
  let line = "";
  for (;;) {
    const piece = await take((text) => text.search(/[\r\n]/) + 1 || text.length);
    if (piece === null) return line === "" ? null : line;
    const secondHalf = afterReturn && piece === "\n";
    afterReturn = piece.endsWith("\r");
    if (secondHalf) continue;
    if (line.length <= LONGEST_LINE) line += piece;
    if (/[\r\n]$/.test(piece)) return line.replace(/^\ufeff|[\r\n]$/g, "");
  }
}

type Completer = (typed: string) => readonly string[];
let editor: { readonly lines: AsyncIterator<string>; readonly readline: Interface; open: boolean } | undefined;
let completer: Completer | undefined;

/** Asks for a line. A terminal gets editing, history and completion; piped input is echoed, so that it reads the same. */
export async function ask(prompt: string, complete?: Completer): Promise<string | null> {
  if (!interactive) {
    process.stdout.write(printable(prompt));
    const line = await readLine();
    if (!process.stdin.isTTY) say(line ?? "");
    return line;
  }
  completer = complete;
  if (!editor) {
    const readline = createInterface({
      input: process.stdin,
      output: process.stdout,
      historySize: 500,
      completer: (typed: string) => [
        (completer?.(typed) ?? []).map((line) => typed.trimStart() + line.slice(typed.trimStart().length)),
        typed.trimStart(),
      ],
    });
    readline.on("SIGINT", () => {
      // As in a shell, Ctrl-C first abandons what has been typed.
      if (readline.line !== "") {
        readline.write(null, { ctrl: true, name: "e" });
        return readline.write(null, { ctrl: true, name: "u" });
      }
      say();
      process.exit(INTERRUPTED);
    });
    const opened = { readline, lines: readline[Symbol.asyncIterator](), open: true };
    readline.once("close", () => {
      opened.open = false;
    });
    editor = opened;
  }
  editor.readline.setPrompt(printable(prompt));
  // Ctrl-D closes the editor at once, while lines typed before it may still be waiting.
  if (editor.open) editor.readline.prompt();
  const next = await editor.lines.next();
  if (next.done) say();
  return next.done ? null : next.value;
}

/** Hands the terminal back from line editing. */
export function stopAsking(): void {
  editor?.readline.close();
  editor = undefined;
}
