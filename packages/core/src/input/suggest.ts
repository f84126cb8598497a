import { fold, quote } from "../text/text.js";

const LONGEST_COMPARED = 60;

/** The fewest insertions, deletions, changes and swaps that turn one word into another. */
function editDistance(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (above[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (twoAbove[j - 2] ?? 0) + 1 : Infinity,
      );
    }
    [twoAbove, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The known name that a misspelt one most likely means. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const wanted = fold(word);
  let best: string | undefined;
  let bound = Math.max(1, Math.floor((wanted.length + 1) / 3)) + 1;
  let extended: string | undefined;
  for (const name of known) {
    if (name.length > LONGEST_COMPARED) continue;
    const folded = fold(name);
    if (wanted.length >= 3 && folded.length >= 3 && (folded.includes(wanted) || wanted.includes(folded))) {
      extended ??= name;
    }
    if (Math.abs(folded.length - wanted.length) >= bound) continue;
    const distance = editDistance(wanted, folded);
    if (distance < bound && distance < Math.max(wanted.length, folded.length)) [best, bound] = [name, distance];
  }
  return best ?? extended;
}

/** A sentence to append to a message, or nothing when no name is near. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const name = nearest(word, known);
  return name === undefined ? "" : ` Did you mean ${quote(name)}?`;
}
