// The YAML parser says where it gave up, in its own terms. This names what the author is likely to have done.
import type { Problems } from "@kit/core";
import { fail, locator, MAX_DEPTH, parseJson, quote } from "@kit/core/internal";
import { type Either, left } from "fp-ts/lib/Either.js";
import type { YAMLException } from "js-yaml";

const LONGEST_LINE = 1000;

/** Advice for the line at fault. The first pattern that fits wins. */
const ADVICE: readonly (readonly [line: RegExp, advice: string])[] = [
  [/^ *\t/, "This line is indented with a tab. Use spaces."],
  [/^[^:"'{[]*: [^"'{[]+\{[^{}]*: /, 'Put quotes around text that has ": " in it, even inside { }.'],
  [/^[^:"'{[]*: [^"'{[]*: /, 'Put quotes around text that has ": " in it.'],
  [/^[^:]*: "[^"]*" *[^ ,}#]/, "Put 'single quotes' around text that starts with a quotation."],
  [/: [^"'{}[\]:]+, "[^"]*" *[^ ,:}]/, "Inside { } a comma ends the text. Put 'single quotes' around the text."],
];

// YAML forbids this layout. Some parsers read it, but none of those also says where each value stands.
const TOO_SHALLOW =
  "Indent this line further than the name of its field. It goes on with brackets or a quoted text from a line above. If it should not, close that bracket or quote.";

// A quoted text or a comment, both of which are passed over, or else a bracket.
const BRACKETS = /(?<=^|[\s,[{])(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*)|[{}[\]]/gm;

/** The offset of the last `{` or `[` before `end` that nothing in the text closes. */
function unclosedBracket(text: string, end: number): number | undefined {
  const open: number[] = [];
  const unclosed: number[] = [];
  for (const { 0: token, index } of text.matchAll(BRACKETS)) {
    if (token === "{" || token === "[") open.push(index);
    if (token !== "}" && token !== "]") continue;
    const start = open.pop();
    if (start === undefined || text[start] === (token === "}" ? "{" : "[")) continue;
    // As in `[{ flag: lit ]`: this closes the outer bracket.
    unclosed.push(start);
    open.pop();
  }
  return [...open, ...unclosed].sort((a, b) => a - b).findLast((start) => start < end);
}

export function syntaxProblems(text: string, error: YAMLException): Either<Problems, never> {
  const locate = locator(text);
  const offset = error.mark?.position ?? 0;
  const place = locate(offset);
  if (error.reason.includes("maxDepth"))
    return fail("too-deep", `This story nests deeper than the limit of ${MAX_DEPTH} levels.`, place);
  const json = /^\s*\{\s*"/.test(text) ? parseJson(text, "story") : undefined;
  if (json?._tag === "Left") return left(json.left);

  const lineStart = offset - place.column + 1;
  const [line = ""] = text.slice(lineStart, lineStart + LONGEST_LINE).split("\n");
  const advice = ADVICE.find(([pattern]) => pattern.test(line))?.[1];
  const bracket = advice === undefined ? unclosedBracket(text, offset) : undefined;
  if (bracket !== undefined)
    return fail(
      "syntax",
      `This story is not valid YAML: a "${text[bracket]}" on this line is never closed.`,
      locate(bracket),
    );
  if (error.reason === "deficient indentation" && advice === undefined) return fail("syntax", TOO_SHALLOW, place);
  const reason = quote(error.reason).slice(1, -1);
  return fail("syntax", `This story is not valid YAML: ${reason}.${advice ? ` ${advice}` : ""}`, place);
}
