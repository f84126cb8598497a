// The page of any pipes game: its board, its queue, and what is said about them.

import type { Action, AnyView, Tile } from "@kit/pipes";
import type { Hint } from "@kit/pipes/solver";
import { type ReactNode, useEffectEvent, useLayoutEffect, useMemo } from "react";
import { Legend, type LegendEntry } from "../shell/Legend.js";
import { News } from "../shell/News.js";
import type { Offer } from "../shell/notice.js";
import type { Remark } from "../shell/remark.js";
import { THINKING } from "../shell/remark.js";
import { COMMON_KEYS, Screen, type ScreenProps } from "../shell/Screen.js";
import { PipesBoard } from "./PipesBoard.js";
import { PipesQueue } from "./PipesQueue.js";
import { boardOf } from "./pipes-legend.js";

interface Props<Setup, State, Other, Event, View>
  extends Omit<
    ScreenProps<Setup, State, Action | Other, Event, View>,
    "stage" | "shape" | "status" | "onHint" | "keys"
  > {
  readonly advise: (state: State) => Promise<Hint>;
  /** What to say while there is no remark: how to begin, or how the game ended. */
  readonly news: ReactNode;
  readonly offer: Offer | false;
  readonly legend: readonly LegendEntry[];
  /** The game's own keys, in words. */
  readonly keys?: ReactNode;
  /** Called when a click has been played. */
  readonly onPlaced?: () => void;
}

function adviceOf(hint: Hint, view: AnyView, canUndo: boolean): Remark {
  if (view.status === "lost") return { text: "Undo lets you try another way." };
  if (hint.hopeless && canUndo) return { text: "A win is out of reach from here. Undo, and try another way." };
  return hint.type === "next" ? { text: hint.message, tile: hint.tile } : { text: hint.message };
}

export function PipesScreen<Setup, State, Other, Event, View extends AnyView>({
  advise,
  news,
  offer,
  legend,
  onPlaced,
  ...screen
}: Props<Setup, State, Other, Event, View>): ReactNode {
  const { session } = screen;
  const { game, setup, state, cursor } = session.timeline;
  const view: AnyView = session.view;
  const { width, height } = boardOf(view);
  const room = useMemo(() => game.view(game.start(setup)).incoming.length, [game, setup]);

  // The clock can end a level or the game with no move of the player's, and a remark on the board is then stale.
  const { remark, say } = session;
  const forgetRemark = useEffectEvent(() => remark !== THINKING && say());
  const level = "level" in view ? view.level : undefined;
  const isCleared = "phase" in view && view.phase === "cleared";
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs because these have changed
  useLayoutEffect(() => void forgetRemark(), [view.status, level, isCleared]);

  const place = ({ x, y }: Tile): void => {
    const step = session.play({ type: "click", x, y });
    if (step.ok) onPlaced?.();
    else if (view.status === "playing") say({ text: step.refusal.message });
  };
  const hint = (): void => session.await(advise(state), (answer) => say(adviceOf(answer, view, cursor > 0)));

  return (
    <Screen
      {...screen}
      stage={<PipesBoard view={view} hinted={remark?.tile} onChoose={place} />}
      shape={width / height}
      status={
        <>
          <PipesQueue view={view} room={room} />
          <News remark={remark} isOver={view.status !== "playing"} offer={offer}>
            {news}
          </News>
        </>
      }
      rules={
        <>
          {screen.rules}
          <Legend entries={legend} />
        </>
      }
      keys={
        <>
          The arrow keys choose a tile, and <kbd>Enter</kbd> places the pipe. {screen.keys} {COMMON_KEYS}
        </>
      }
      onHint={hint}
    />
  );
}
