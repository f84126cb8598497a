// A line of a test that checks what the game said.
import { quote } from "@kit/core/internal";

export interface Assertion {
  readonly line: number;
  /** Whether it names something that the game should not say. */
  readonly isInverted: boolean;
  /** What is wrong with an output, if anything. */
  faultIn(output: string): string | undefined;
}

/** RegTest's patterns are Python's. Its flag for any letter case is the one difference that is common. */
function patternOf(source: string): RegExp {
  const bare = source.replace(/^\(\?i\)/, "");
  return new RegExp(bare, bare === source ? "m" : "mi");
}

/** An assertion, or why a line is none. */
export function parseAssertion(written: string, line: number): Assertion | string {
  const isInverted = written.startsWith("!");
  const text = written
    .slice(isInverted ? 1 : 0)
    .trim()
    .normalize();
  const modifier = /^\{[^{}]*\}/.exec(text)?.[0];
  if (modifier) return `RegTest's ${modifier} is not supported. To look for that very text, write a /pattern.`;
  const isPattern = text.startsWith("/");
  const wanted = isPattern ? text.slice(1).trim() : text;
  if (wanted === "") return `${quote(written)} needs something to look for.`;

  let isIn = (output: string): boolean => output.includes(wanted);
  try {
    const pattern = isPattern ? patternOf(wanted) : undefined;
    if (pattern) isIn = (output) => pattern.test(output);
  } catch (error) {
    return `This is no regular expression: ${String(error).replace(/.*: /, "")}.`;
  }
  const fault = `The game should ${isInverted ? "not " : ""}say ${isPattern ? `something like /${wanted}` : `"${wanted}"`}`;
  return { line, isInverted, faultIn: (output) => (isIn(output.normalize()) === isInverted ? fault : undefined) };
}

/** An assertion for one line of output. One that starts with a sign of the format has to be a pattern. */
export function lineToAssertion(text: string): string {
  return /^[*>!/#{]/.test(text) ? `/${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}` : text;
}
