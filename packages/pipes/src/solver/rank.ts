// How plans are ordered. A win goes by the path's length and a score also by replacements, so the two can disagree.

/** Which comes first, the score or a win. The other breaks ties. */
export type Priority = "score" | "win";

/** Higher is better. It never falls as an argument rises, so bounds on those give a bound on it. */
export type Rank = (length: number, worth: number, arrives: boolean) => number;

/** More than any two worths can differ by. */
const WIN_BONUS = 2 ** 50;
/** Less than any two worths can differ by. */
const TIE_BREAK = 0.5;

/** `needed` is how many more tiles a win takes. */
export function rankFor(needed: number, priority: Priority): Rank {
  const bonus = priority === "win" ? WIN_BONUS : TIE_BREAK;
  return (length, worth, arrives) => (arrives && length >= needed ? worth + bonus : worth);
}
