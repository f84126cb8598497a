// The grid and its preview, for every pipes game.
import {
  type Action,
  type AnyView,
  classicPieces,
  type Pieces,
  pieceToImage,
  statusLines,
  type Tile,
  viewToImage,
} from "@kit/pipes";
import type { Hint } from "@kit/pipes/solver";
import { type CSSProperties, type MouseEvent, type ReactNode, useState } from "react";
import { useKeys } from "../shell/keys.js";
import { Picture } from "../shell/Picture.js";
import { COMMON_KEYS, Screen, type ScreenProps } from "../shell/Screen.js";
import { tapOf } from "../shell/taps.js";

interface Props<Setup, State, Other, Event, View>
  extends Omit<ScreenProps<Setup, State, Action | Other, Event, View>, "stage" | "status" | "onHint"> {
  readonly advise: (state: State) => Promise<Hint>;
  /** Called when a click has been played. */
  readonly onPlaced?: () => void;
}

const ARROWS = Object.entries({ ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] } as const);
const MOST_PREVIEWED = 40;
const SIDES: Readonly<Record<string, string>> = { T: "up", B: "down", L: "left", R: "right" };

function describe(view: AnyView, pieces: Pieces, { x, y }: Tile): string {
  const isHere = (tile: Tile): boolean => tile.x === x && tile.y === y;
  const placed = view.pipes.find(isHere);
  const empty = "blocked" in view && view.blocked.some(isHere) ? "blocked" : "empty";
  const routes =
    placed &&
    (pieces[placed.pipe]?.routes ?? [placed.pipe]).map((route) =>
      [...route].flatMap((side) => SIDES[side] ?? []).join(route.includes(">") ? " to " : " and "),
    );
  return `Column ${x + 1}, row ${y + 1}: ${routes ? `pipe open ${routes.join("; ")}${placed.filled ? ", with goo" : ""}` : empty}`;
}

export function PipesScreen<Setup, State extends { readonly grid: unknown }, Other, Event, View extends AnyView>({
  advise,
  onPlaced,
  ...screen
}: Props<Setup, State, Other, Event, View>): ReactNode {
  const { session } = screen;
  const { state } = session.timeline;
  const view: AnyView = session.view;
  const { width, height, pieces } = "dim" in view ? { width: view.dim, height: view.dim, pieces: classicPieces } : view;
  const [pointed, setCursor] = useState<Tile>();
  const cursor = pointed ?? view.goo[0] ?? { x: 0, y: 0 };
  const [hinted, setHinted] = useState<{ grid: unknown; tile: Tile }>();

  const inside = (x: number, y: number): Tile => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const over = ({ x, y }: Tile): CSSProperties => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
    width: `${100 / width}%`,
  });
  const click = ({ x, y }: Tile): void => {
    const step = session.play({ type: "click", x, y });
    setCursor({ x, y });
    if (step.ok) onPlaced?.();
    else if (view.status === "playing") session.say(step.refusal.message);
  };
  const tap = (event: MouseEvent): void => {
    const at = tapOf(event, width);
    // Only against the clock does a player mean to replace a pipe at once.
    const isEcho = event.detail > 1 && "remaining" in view && view.remaining > 0;
    if (at && !isEcho) click(inside(at.x, at.y));
  };
  const hover = ({ currentTarget, nativeEvent }: MouseEvent): void =>
    setCursor(
      inside(
        (width * nativeEvent.offsetX) / currentTarget.clientWidth,
        (height * nativeEvent.offsetY) / currentTarget.clientHeight,
      ),
    );
  const hint = (): void =>
    session.await(advise(state), (advice) => {
      session.say(advice.message);
      if (advice.type !== "next") return;
      setHinted({ grid: state.grid, tile: advice.tile });
      setCursor(advice.tile);
    });
  useKeys([
    ...ARROWS.map(([code, [x, y]]) => ({
      codes: [code],
      run: () => setCursor(inside(cursor.x + x, cursor.y + y)),
      repeats: true,
    })),
    { codes: ["Enter", "NumpadEnter", "Space"], run: () => (pointed ? click(pointed) : setCursor(cursor)) },
  ]);

  const picture = (pipe: string): string => pieceToImage<string>(pieces, pipe);
  const next = view.status === "playing" ? view.incoming[0] : undefined;
  const stage = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: its keys work anywhere on the page
    <div
      className={`board grid focal${"remaining" in view && view.remaining === 0 ? " flowing" : ""}`}
      style={{ width: `min(100cqw, ${(100 * width) / height}cqh)` }}
      role="application"
      aria-label="Pipes grid. Arrow keys move, Enter places a pipe."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is one control, worked by its arrow keys
      tabIndex={0}
      onClick={tap}
      onMouseMove={hover}
    >
      <Picture svg={viewToImage<string>(view, { panel: false })} decorative />
      {hinted && hinted.grid === state.grid && <div className="mark hinted" style={over(hinted.tile)} />}
      {next && pointed && (
        <div className="mark cursor" style={over(cursor)}>
          <Picture svg={picture(next)} decorative />
        </div>
      )}
      <p className="unseen" aria-live="polite">
        {describe(view, pieces, cursor)}
      </p>
    </div>
  );
  const status = (
    <section className="queue" aria-label="Score and next pipes">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ol className="preview" aria-label="Next pipes" tabIndex={0}>
        {view.incoming.slice(0, MOST_PREVIEWED).map((pipe, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a place in the queue is all the identity that a pipe has
          <li key={i}>
            <Picture svg={picture(pipe)} />
          </li>
        ))}
      </ol>
      <ul className="stats">
        {statusLines(view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
  const keys = (
    <>
      The arrow keys choose a tile, and <kbd>Enter</kbd> places the pipe. {screen.keys} {COMMON_KEYS}
    </>
  );
  return <Screen {...screen} stage={stage} status={status} keys={keys} onHint={hint} />;
}
