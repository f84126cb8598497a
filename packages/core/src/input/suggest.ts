import damerau from "damerau-levenshtein";
import { fold, quote } from "../text/text.js";

const LONGEST_COMPARED = 60;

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
    const distance = damerau(wanted, folded).steps;
    if (distance < bound && distance < Math.max(wanted.length, folded.length)) [best, bound] = [name, distance];
  }
  return best ?? extended;
}

/** A sentence to append to a message, or nothing when no name is near. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const name = nearest(word, known);
  return name === undefined ? "" : ` Did you mean ${quote(name)}?`;
}
