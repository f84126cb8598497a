import { printable } from "@kit/core";

const WIDEST_PROSE = 100;

/** Prints a line. Names and file names pass through here, so no escape in one reaches the terminal. */
export function say(text = ""): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Prints prose. A terminal gets it broken between words; a pipe gets it as it is. */
export function tell(text: string): void {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 80, WIDEST_PROSE) : undefined;
  say(width ? text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n") : text);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Prints one line of JSON. `JSON.stringify` leaves some control characters raw, so those are escaped too. */
export function sayJson(value: unknown): void {
  const escaped = JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${escaped}\n`);
}

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

export const colourful: boolean =
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb");

/** Text in two of the terminal's 256 colours, where colour is wanted. */
export function paint(text: string, ink: number, paper: number): string {
  return colourful ? `\x1b[38;5;${ink};48;5;${paper}m${text}\x1b[0m` : text;
}
