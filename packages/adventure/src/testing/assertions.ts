// A line of a test that checks what the game said.

import { quote } from "@kit/core/internal";
import { patternOf } from "./pattern.js";

export interface Assertion {
  readonly line: number;
  /** Whether it names something that the game should not say. */
  readonly isInverted: boolean;
  /** What is wrong with an output, if anything. */
  faultIn(output: string): string | undefined;
}

/** A check cannot tell what looks the same: accents that are typed another way, no-break spaces, and curly quotes. */
const plain = (text: string): string =>
  text
    .normalize()
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');

/** An assertion, or why a line is none. */
export function parseAssertion(written: string, line: number): Assertion | string {
  const isInverted = written.startsWith("!");
  const text = plain(written.slice(isInverted ? 1 : 0).trim());
  const modifier = /^\{[^{}]*\}/.exec(text)?.[0];
  if (modifier) return `RegTest's ${modifier} is not supported. To look for that very text, write a /pattern.`;
  const isPattern = text.startsWith("/");
  const wanted = isPattern ? text.slice(1).trim() : text;
  if (wanted === "") return `${quote(written)} needs something to look for.`;

  let isIn = (output: string): boolean => output.includes(wanted);
  try {
    const pattern = isPattern ? patternOf(wanted) : undefined;
    if (pattern) isIn = (output) => output.split("\n").some((one) => pattern.test(one));
  } catch (error) {
    return `This is no regular expression that kit can use: ${String(error).replace(/.*: /, "")}.`;
  }
  const fault = `The game should ${isInverted ? "not " : ""}say ${isPattern ? `something like /${wanted}` : `"${wanted}"`}`;
  return { line, isInverted, faultIn: (output) => (isIn(plain(output)) === isInverted ? fault : undefined) };
}

/** An assertion for one line of output. One that starts with a sign of the format has to be a pattern. */
export function lineToAssertion(text: string): string {
  return /^[*>!/#{]/.test(text) ? `/${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}` : text;
}
