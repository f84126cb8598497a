// RegTest's patterns are Python's. This spells their differences in JavaScript.

const WORD = "\\p{L}\\p{N}\\p{M}_";
const BOUNDARY = `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`;

/** An escape, a class, the start of a named group, a count, or a lone brace or bracket. */
const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P<|\(\?P=\w+\)|\{\d*,?\d*\}|[{}\]]/gsu;

const INSIDE_CLASS: Readonly<Record<string, string>> = { "\\w": WORD, "\\d": "\\p{Nd}" };
const OUTSIDE_CLASS: Readonly<Record<string, string>> = {
  "\\A": "^",
  "\\Z": "$",
  "\\w": `[${WORD}]`,
  "\\W": `[^${WORD}]`,
  "\\d": "\\p{Nd}",
  "\\D": "\\P{Nd}",
  "\\b": BOUNDARY,
  "\\B": `(?!${BOUNDARY})`,
  "(?P<": "(?<",
  "{}": "\\{\\}",
};

/** Python lets a backslash stand before any sign, and a brace or a bracket stand alone. */
function asLiteral(token: string): string {
  const sign = /^\\?([^\w])$/su.exec(token)?.[1];
  return sign === undefined ? token : `\\u{${sign.codePointAt(0)?.toString(16)}}`;
}

function translate(token: string): string {
  if (token.startsWith("[")) {
    const members = token.slice(1, -1).replace(/\\.|\]/gsu, (inner) => INSIDE_CLASS[inner] ?? asLiteral(inner));
    return `[${members}]`;
  }
  if (token.startsWith("(?P=")) return `\\k<${token.slice("(?P=".length, -1)}>`;
  if (token.startsWith("{,")) return `{0${token.slice(1)}`;
  return OUTSIDE_CLASS[token] ?? asLiteral(token);
}

/** A pattern for one line of output. Throws a `SyntaxError` for one that is wrong, or not supported. */
export function patternOf(source: string): RegExp {
  const [written = "", flags = ""] = /^\(\?([imsu]+)\)/.exec(source) ?? [];
  const bare = source.slice(written.length);
  if (bare.match(TOKEN)?.includes("\\n")) throw new SyntaxError("it is tried on each line, so \\n never matches");
  return new RegExp(bare.replace(TOKEN, translate), flags.includes("i") ? "iu" : "u");
}
