import { badView } from "@kit/core/internal";
import type { ArcadeView, DefinedArcadeView } from "./arcade/view.js";
import type { DefinedView, View } from "./view.js";

/** The view of any pipes game: classic or arcade, built in or defined. */
export type AnyView<Name extends string = string> = View | ArcadeView | DefinedView<Name> | DefinedArcadeView<Name>;

export const sizeOf = (view: AnyView): { readonly width: number; readonly height: number } =>
  "dim" in view ? { width: view.dim, height: view.dim } : view;

export function requireView(view: AnyView): void {
  if (!Array.isArray(view?.pipes) || !Array.isArray(view.goo)) badView("pipes");
}

function arcadeProgress({ phase, wait, hurried }: ArcadeView | DefinedArcadeView): string {
  if (phase === "countdown") return `Goo flows in ${Math.ceil(wait / 1000)} s`;
  return phase === "cleared" ? "Level cleared!" : hurried ? "The goo hurries" : "The goo flows";
}

/** The lines that stand beside the grid: score, progress, and what comes next. */
export function statusLines(view: AnyView): readonly string[] {
  requireView(view);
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
    ...("reachedEnd" in view && view.reachedEnd !== null
      ? [view.reachedEnd ? "End pipe reached" : "Reach an end pipe"]
      : []),
    view.status === "playing" ? going : view.status === "won" ? "You won!" : "You lost.",
  ];
}
