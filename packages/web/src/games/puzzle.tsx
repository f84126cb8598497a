// What the classic game and the campaign share: all the pipes are placed first, and then the goo flows.
import { seek } from "@kit/core";
import { type Action, type DefinedState, type DefinedView, flowActions, pointsPerTile, type View } from "@kit/pipes";
import { type ReactNode, useEffect } from "react";
import type { Offer } from "../shell/notice.js";
import type { Session } from "../shell/useKept.js";

const FLOW_MS = 220;

const needsEnd = (view: View | DefinedView): boolean => "reachedEnd" in view && view.reachedEnd !== null;

/** What it takes to win, as in "fill 8 tiles and reach an end pipe". */
export const goalOf = (view: View | DefinedView): string =>
  `fill ${view.target} tiles${needsEnd(view) ? " and reach an end pipe" : ""}`;

/** How an ended game went. */
export function resultOf({ status, score, par, goo, target }: View | DefinedView): string {
  if (status === "lost" && goo.length < target) return `You lost. The goo filled ${goo.length} of ${target} tiles.`;
  if (status === "lost") return "You lost. The goo reached no end pipe.";
  if (par === null) return `You won! ${score} points.`;
  return score >= par ? `You won! ${score} points, and that is par.` : `You won! ${score} points; par is ${par}.`;
}

export function PuzzleRules({ view }: { readonly view: View | DefinedView }): ReactNode {
  return (
    <>
      <p>
        Tap a tile to lay the first pipe of the queue on it. When the queue is empty, the goo flows from the starting
        pipe for as far as the pipes join. To win, it must {goalOf(view)}.
      </p>
      <p>
        Only the pipes that the goo fills score. Laying a pipe on one of your own replaces it, and costs {pointsPerTile}{" "}
        points.
        {view.par !== null && ` Par, the score to aim for, is ${view.par}.`}
      </p>
    </>
  );
}

/**
 * Once the pipes are placed the page does the clicking, except while the player is looking back or another tab does it.
 * While the goo stands still for a look back, it returns what to tell the player.
 */
export function useFlow<Setup, State extends DefinedState, Event, Seen>({
  timeline,
  followed,
  pass,
  set,
}: Session<Setup, State, Action, Event, Seen>): { news: string; offer: Offer } | undefined {
  useEffect(() => {
    const [next] = flowActions(timeline.game, timeline.state);
    if (!next || followed || timeline.cursor < timeline.length) return;
    const timer = setTimeout(() => pass(next), FLOW_MS);
    return () => clearTimeout(timer);
  }, [timeline, followed, pass]);
  const { game, state, cursor, length } = timeline;
  if (cursor === length || flowActions(game, state).length === 0) return undefined;
  const offer = { label: "Go on", run: () => set(seek(timeline, length)) };
  return { news: "The goo waits while you look back. Undo takes back a pipe.", offer };
}
