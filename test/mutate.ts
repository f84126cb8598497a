// Ways to damage a good input: as text, as bytes, or as a JSON value.

// biome-ignore format: a heap of troublemakers
const SNIPPETS = [
  "__proto__", "constructor", "prototype", "toString", "\x1b[2J", "\x1b]0;x\x07", "\x9b", "\0", "\r", "\n", "\t", " ", "\u202e", "\ufeff", "\ud800", "\u00a0",
  '"', "'", "“", "’", ",", ";", "|", ":", ": ", "- ", "#", "&a ", "*a", "<<: ", "!!js/function ", "? ", "---\n", "[", "]", "{", "}", "<", ">", "&", "&#27;", "\\", "\\u001b",
  "None", "null", "true", "-1", "0", "-0", "1e999", "0.5", "99999999999999999999", "all", "it", " and ", " then ", " to ", " about ", " except ", ".", "İ", "é", "🐛",
];
const VALUES = [
  null,
  true,
  -1,
  0,
  1,
  0.5,
  99,
  1e9,
  2 ** 53,
  "",
  "7",
  [],
  {},
  [[]],
  [null],
  { type: "constructor" },
  JSON.parse('{"__proto__":{"polluted":1}}'),
  ...SNIPPETS,
];

export function mutateText(text, dice) {
  let result = text;
  for (let edits = 1 + dice.below(3); edits > 0; edits--) {
    const at = dice.below(result.length + 1);
    const [head, cut] = [result.slice(0, at), dice.below(dice.pick([2, 10, 100]))];
    const word = dice.pick(result.match(/[\w ]{2,}/g) ?? ["x"]);
    const elsewhere = dice.below(result.length + 1);
    result = dice.pick([
      () => head + dice.pick(SNIPPETS) + result.slice(at),
      () => head + dice.pick(SNIPPETS) + result.slice(at + cut),
      () => head + result.slice(at + cut),
      () => head + result.slice(elsewhere, elsewhere + cut) + result.slice(at),
      () => (dice.below(4) ? result.replace(word, dice.pick(result.match(/[\w ]{2,}/g) ?? [""])) : head),
      // Renaming throughout keeps a map valid, which carries the odd name on into play.
      () => result.replaceAll(word.trim() || "x", dice.pick(["", word.trim()]) + dice.pick(SNIPPETS)),
    ])();
  }
  return result;
}

export function mutateBytes(text, dice) {
  const bytes = Buffer.from(mutateText(text, dice), dice.pick(["utf8", "utf8", "latin1", "utf16le"]));
  if (dice.below(2) && bytes.length > 0) bytes[dice.below(bytes.length)] = dice.below(256);
  return bytes;
}

export function mutateValue(value, dice) {
  if (typeof value === "string" && dice.below(3) === 0) return mutateText(value, dice);
  if (typeof value === "number" && dice.below(3) === 0) return value + dice.below(9) - 4;
  if (typeof value !== "object" || value === null || dice.below(12) === 0) return dice.pick(VALUES);
  const entries = Object.entries(value);
  const at = dice.below(entries.length);
  const [key, child] = entries[at] ?? ["x", null];
  const changed = dice.pick([
    [],
    [[dice.pick(SNIPPETS), child]],
    [
      [key, child],
      [`${key}2`, child],
    ],
    ...Array.from({ length: 6 }, () => null),
  ]) ?? [[key, mutateValue(child, dice)]];
  entries.splice(at, 1, ...changed);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
