// Node's keypress events know nothing of the mouse, so the few sequences that the games need are read here.
import { interactive, take } from "./input.js";

/** A key by name ("up", "enter", "k"), or a click at a column and row of the screen, from 0. */
export type Key = string | { readonly column: number; readonly row: number };

const ESCAPE = "\x1b";
// Older terminals follow this with the button, the column and the row: a byte each, counted from that of a space.
const OLD_MOUSE = `${ESCAPE}[M`;
const NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries({ A: "up", B: "down", C: "right", D: "left" }).flatMap(([letter, name]): [string, string][] => [
    [`${ESCAPE}[${letter}`, name],
    [`${ESCAPE}O${letter}`, name],
  ]),
  ...Object.entries({
    "\r": "enter",
    "\n": "enter",
    "\r\n": "enter",
    "\x7f": "backspace",
    "\b": "backspace",
    "\x03": "interrupt",
    "\x04": "q",
  }),
  // A script may spell a command out, on a line of its own.
  ...Object.entries({ undo: "u", redo: "r", hint: "h", save: "k", quit: "q", exit: "q" }),
]);

function keyLength(text: string, last: boolean): number {
  if (!text.startsWith(ESCAPE))
    return (interactive ? /^\r\n/ : /^\r\n|^(?:undo|redo|hint|save|quit|exit)\b(?:\r?\n)?/).exec(text)?.[0].length ?? 1;
  if (text.startsWith(OLD_MOUSE))
    return text.length >= OLD_MOUSE.length + 3 ? OLD_MOUSE.length + 3 : last ? text.length : 0;
  const rest = text.slice(1, 32);
  const unfinished = !last && rest.length < 31 && /^(?:O|\[[0-?]*)?$/.test(rest);
  return unfinished ? 0 : 1 + (/^(?:O.|\[[0-?]*[@-~])/.exec(rest)?.[0].length ?? 0);
}

/** The next key; `null` at the end of input. */
export async function readKey(): Promise<Key | null> {
  const text = await take(keyLength);
  if (text === null) return null;
  if (text.startsWith(`${OLD_MOUSE} `) && text.length === OLD_MOUSE.length + 3) {
    const place = (at: number): number => text.charCodeAt(OLD_MOUSE.length + at) - "!".charCodeAt(0);
    return { column: place(1), row: place(2) };
  }
  const press = /^\[<0;(\d+);(\d+)M$/.exec(text.slice(1));
  if (press) return { column: Number(press[1]) - 1, row: Number(press[2]) - 1 };
  return NAMES.get(text) ?? NAMES.get(text.trim()) ?? text.toLowerCase();
}
