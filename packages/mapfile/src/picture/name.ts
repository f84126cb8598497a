// Fits a room's name into its box.

interface Type {
  readonly size: number;
  readonly leading: number;
  readonly letters: number;
  readonly lines: number;
}

const USUAL: Type = { size: 13, leading: 15, letters: 14, lines: 3 };
const SMALL: Type = { size: 10, leading: 11.5, letters: 18, lines: 4 };
/** More than a box can show, so the rest need not be measured. */
const LONGEST_TEXT = 200;

/** Chinese, Japanese, Korean and emoji take about two letters' room, and capitals a little more than one. */
function widthOf(text: string): number {
  return [...text].reduce(
    (sum, sign) => sum + (sign >= "\u2e80" ? 1.8 : /[MWmw@]/.test(sign) ? 1.5 : /[A-Z]/.test(sign) ? 1.15 : 0.95),
    0,
  );
}

function wrap(text: string, letters: number): string[] {
  const lines = [""];
  const add = (piece: string, gap: string): void => {
    const line = lines.pop() ?? "";
    lines.push(
      ...(line === "" ? [piece] : widthOf(line + gap + piece) <= letters ? [line + gap + piece] : [line, piece]),
    );
  };
  for (const word of text.split(/\s+/)) {
    if (widthOf(word) <= letters) add(word, " ");
    else for (const [i, sign] of [...word].entries()) add(sign, i === 0 ? " " : "");
  }
  return lines;
}

/** A name's lines and their type: smaller if it is long or has a long word, and cut short if it is longer still. */
export function fitName(name: string): { readonly lines: readonly string[]; readonly type: Type } {
  const text = name.slice(0, LONGEST_TEXT);
  const usual = wrap(text, USUAL.letters);
  const breaksWord = text.split(/\s+/).some((word) => widthOf(word) > USUAL.letters && widthOf(word) <= SMALL.letters);
  if (usual.length <= USUAL.lines && !breaksWord) return { lines: usual, type: USUAL };
  const small = wrap(text, SMALL.letters);
  const cut = small.length > SMALL.lines;
  const lines = small.slice(0, SMALL.lines).map((line, i) => (cut && i === SMALL.lines - 1 ? `${line}…` : line));
  return { lines, type: SMALL };
}
