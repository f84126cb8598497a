// A game kept across reloads. What is stored is an ordinary save.
import { formatProblem, type Game, loadTimeline, saveTimeline, type Timeline } from "@kit/core";

const keyFor = (game: { readonly id: string }): string => `kit.${game.id}`;

/** The stored game; a message when there is one that cannot be opened; nothing when there is none. */
export function recall<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
): Timeline<Setup, State, Action, Event, View> | string | undefined {
  try {
    const text = localStorage.getItem(keyFor(game));
    const loaded = text === null ? undefined : loadTimeline(game, text);
    return loaded?._tag === "Left"
      ? `The game kept in this browser is damaged, so here is a new one. (${formatProblem(loaded.left[0])})`
      : loaded?.right;
  } catch {
    return "This browser's storage cannot be read, so games will not survive a reload.";
  }
}

/** Returns whether the game could be stored. */
export function store<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): boolean {
  try {
    localStorage.setItem(keyFor(timeline.game), saveTimeline(timeline));
    return true;
  } catch {
    return false;
  }
}
