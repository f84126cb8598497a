// Control characters other than tab and newline, and the two overrides that spell a line backwards.
// The isolates and embeddings that Hebrew and Arabic need are ordinary text.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202d\u202e]/gu;
const LONGEST_QUOTE = 80;

/** Text that is safe to print: control characters, such as terminal escapes, become `\uFFFD`. Tabs and newlines stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** A user's value, short and on one line, for a message. */
export function quote(value: unknown): string {
  if (typeof value === "string") {
    const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return `"${printable(short).replaceAll("\n", "\\n")}"`;
  }
  if (Array.isArray(value)) return "a list";
  if (value === null || value === undefined) return "nothing";
  return typeof value === "object" ? "a group of fields" : String(value);
}

const ALREADY_FOLDED = /^[!-@[-~]+(?: [!-@[-~]+)*$/;

/** A name without the differences that people do not mean: letter case, spacing, curly quotes, accents and wide letters typed another way. */
export function fold(name: string): string {
  if (name.length <= LONGEST_QUOTE && ALREADY_FOLDED.test(name)) return name;
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
