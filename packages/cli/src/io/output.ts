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

/** `JSON.stringify` leaves some control characters raw, so those are escaped too. */
function toJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Prints one line of JSON. */
export function sayJson(value: unknown): void {
  process.stdout.write(`${toJson(value)}\n`);
}

const ITEMS_AT_ONCE = 10_000;

type WithActions = { readonly actions?: readonly unknown[] };

function* piecesOf({ actions = [], ...head }: WithActions): Generator<string> {
  yield `${toJson(head).slice(0, -1)},"actions":[`;
  for (let at = 0; at < actions.length; at += ITEMS_AT_ONCE)
    yield (at === 0 ? "" : ",") + toJson(actions.slice(at, at + ITEMS_AT_ONCE)).slice(1, -1);
  yield "]}";
}

/** Prints an answer, or an array of them, as one line of JSON. Long lists of actions go in pieces, as they may not fit in a string. */
export async function sayAnswer(answer: WithActions | readonly WithActions[]): Promise<void> {
  const answers = [answer].flat();
  const isShort = answers.reduce((sum, { actions }) => sum + (actions?.length ?? 0), 0) <= ITEMS_AT_ONCE;
  if (isShort) return send(`${toJson(answer)}\n`);
  const [opening, closing] = Array.isArray(answer) ? ["[", "]"] : ["", ""];
  for (const [i, one] of answers.entries()) {
    await send(i === 0 ? opening : ",");
    for (const piece of piecesOf(one)) await send(piece);
  }
  await send(`${closing}\n`);
}

/** A reader slower than us must not make the answers pile up in memory. */
async function send(text: string): Promise<void> {
  if (!process.stdout.write(text)) await new Promise((resolve) => process.stdout.once("drain", resolve));
}

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

/** Whether a stream is a terminal that understands escapes. */
export const takesEscapes = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && TERM !== "dumb";

export const colourful: boolean =
  !NO_COLOR && (FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : takesEscapes(process.stdout));

/** Text in two of the terminal's 256 colours, where colour is wanted. */
export function paint(text: string, ink: number, paper: number): string {
  return colourful ? `\x1b[38;5;${ink};48;5;${paper}m${text}\x1b[0m` : text;
}

/** A number and its noun, as in "1 test" and "2 tests". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
