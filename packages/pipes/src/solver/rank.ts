// How plans are ordered. A win goes by the path's length and a score also by replacements, so the two can disagree.
import type { GameState } from "../classic.js";

/** Which comes first, the score or a win. The other breaks ties. */
export type Priority = "score" | "win";

/** Higher is better. It never falls as `length` or `worth` rises, so bounds on those give a bound on it. */
export type Rank = (length: number, worth: number) => number;

/** More than any two worths can differ by. */
const WIN_BONUS = 2 ** 40;
/** Less than any two worths can differ by. */
const TIE_BREAK = 0.5;

export function rankFor({ deal, goo }: GameState, priority: Priority): Rank {
  const needed = deal.target - goo.path.length;
  const bonus = priority === "win" ? WIN_BONUS : TIE_BREAK;
  return (length, worth) => (length >= needed ? worth + bonus : worth);
}
