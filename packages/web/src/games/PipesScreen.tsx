// The page of any pipes game: its board, its queue, and what is said about them.
import type { Action, AnyView, Tile } from "@kit/pipes";
import type { Hint } from "@kit/pipes/solver";
import { type ReactNode, useMemo, useState } from "react";
import { Legend, type LegendEntry } from "../shell/Legend.js";
import { News } from "../shell/News.js";
import type { Offer } from "../shell/notice.js";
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

/** What is known of a remark, beside its words. */
interface Said {
  readonly phase: string;
  readonly tile?: Tile;
}

/** A remark holds until the game reaches another phase, which the clock can bring about with no move of the player's. */
function phaseOf(view: AnyView): string {
  return "level" in view ? `${view.status} ${view.level} ${view.phase === "cleared"}` : view.status;
}

function adviceOf(hint: Hint, view: AnyView, canUndo: boolean): { readonly text: string; readonly tile?: Tile } {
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

  const [said, setSaid] = useState<Said>();
  const phase = phaseOf(view);
  const isFresh = said?.phase === phase && session.remark !== "" && !session.isWaiting;
  const say = (text: string, tile?: Tile): void => {
    session.say(text);
    setSaid({ phase, tile });
  };

  const place = ({ x, y }: Tile): void => {
    const step = session.play({ type: "click", x, y });
    if (step.ok) onPlaced?.();
    else if (view.status === "playing") say(step.refusal.message);
  };
  const hint = (): void =>
    session.await(advise(state), (answer) => {
      const { text, tile } = adviceOf(answer, view, cursor > 0);
      say(text, tile);
    });

  return (
    <Screen
      {...screen}
      stage={<PipesBoard view={view} hinted={isFresh ? said.tile : undefined} onChoose={place} />}
      shape={width / height}
      status={
        <>
          <PipesQueue view={view} room={room} />
          <News
            remark={isFresh || session.isWaiting ? session.remark : ""}
            isOver={view.status !== "playing"}
            offer={offer}
          >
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
