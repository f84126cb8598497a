import type { ArcadeView } from "./arcade/view.js";
import type { View } from "./view.js";

function arcadeProgress({ phase, wait, hurried }: ArcadeView): string {
  if (phase === "countdown") return `Goo flows in ${Math.ceil(wait / 1000)} s`;
  return phase === "cleared" ? "Level cleared!" : hurried ? "The goo hurries" : "The goo flows";
}

/** The lines that stand beside the grid: score, progress, and what comes next. */
export function statusLines(view: View | ArcadeView): readonly string[] {
  const timed = "level" in view;
  const going = timed
    ? arcadeProgress(view)
    : view.remaining > 0
      ? `Pipes left: ${view.remaining}`
      : "Let the goo flow";
  return [
    ...(timed ? [`Level: ${view.level}`] : []),
    `Score: ${view.score}`,
    ...(!timed && view.par !== null ? [`Par: ${view.par}`] : []),
    `Filled: ${view.goo.length} (need ${view.target})`,
    view.status === "playing" ? going : view.status === "won" ? "You won!" : "You lost.",
  ];
}
