// The grid of any pipes game, with the cursor that the mouse and the arrow keys move.
import { type AnyView, describePiece, pieceToImage, type Tile, viewToImage } from "@kit/pipes";
import {
  type CSSProperties,
  type FocusEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from "react";
import { useKeys } from "../shell/keys.js";
import { Picture } from "../shell/Picture.js";
import { tapOf } from "../shell/taps.js";
import { boardOf } from "./pipes-legend.js";

interface Props {
  readonly view: AnyView;
  /** The tile that a hint points at. */
  readonly hinted: Tile | undefined;
  readonly onChoose: (tile: Tile) => void;
}

const ARROWS = Object.entries({ ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] } as const);

function contentsOf(view: AnyView, { x, y }: Tile): string {
  const isHere = (tile: Tile): boolean => tile.x === x && tile.y === y;
  const placed = view.pipes.find(isHere);
  if (!placed) return "blocked" in view && view.blocked.some(isHere) ? "rock" : "empty";
  const { name } = describePiece<string>(boardOf(view).pieces, placed.pipe);
  return placed.filled ? `${name}, with goo` : name;
}

export function PipesBoard({ view, hinted, onChoose }: Props): ReactNode {
  const { width, height, pieces } = boardOf(view);
  const board = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Tile>();
  const cursor = pointed ?? view.goo[0] ?? { x: 0, y: 0 };
  const isPlacing = !("remaining" in view) || view.remaining > 0;
  const next = view.status === "playing" ? view.incoming[0] : undefined;

  const inside = (x: number, y: number): Tile => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const over = ({ x, y }: Tile): CSSProperties => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
    width: `${100 / width}%`,
  });
  const tap = (event: MouseEvent): void => {
    const at = tapOf(event, width);
    // Only against the clock does a player mean to replace a pipe at once.
    const isEcho = event.detail > 1 && "remaining" in view && isPlacing;
    if (!at || isEcho) return;
    const tile = inside(at.x, at.y);
    setPointed(tile);
    onChoose(tile);
  };
  const hover = ({ currentTarget, nativeEvent }: MouseEvent): void => {
    const tileSide = currentTarget.clientWidth / width;
    setPointed(inside(nativeEvent.offsetX / tileSide, nativeEvent.offsetY / tileSide));
  };
  /** The board also has the focus when the page opens, where a cursor would only puzzle someone with no keyboard. */
  const arrive = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (relatedTarget && currentTarget.matches(":focus-visible")) setPointed(cursor);
  };
  const pointByKey = (tile: Tile): void => {
    board.current?.focus({ preventScroll: true });
    setPointed(tile);
  };
  useKeys([
    ...ARROWS.map(([code, [x, y]]) => ({
      codes: [code],
      run: () => pointByKey(inside(cursor.x + x, cursor.y + y)),
      repeats: true,
    })),
    { codes: ["Enter", "NumpadEnter", "Space"], run: () => (pointed ? onChoose(pointed) : pointByKey(cursor)) },
  ]);
  useEffect(() => hinted && setPointed(hinted), [hinted]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: its keys work anywhere on the page
    <div
      ref={board}
      className={isPlacing ? "board grid focal" : "board grid focal flowing"}
      role="application"
      aria-label="Pipes grid. Arrow keys move, Enter places a pipe."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is one control, worked by its arrow keys
      tabIndex={0}
      onClick={tap}
      onMouseMove={hover}
      onFocus={arrive}
    >
      <Picture svg={viewToImage<string>(view, { panel: false })} decorative />
      {hinted && <div className="mark hinted" style={over(hinted)} />}
      {next && pointed && (
        <div className="mark cursor" style={over(cursor)}>
          <Picture svg={pieceToImage<string>(pieces, next)} decorative />
        </div>
      )}
      <p className="unseen" aria-live="polite">
        {`Column ${cursor.x + 1}, row ${cursor.y + 1}: ${contentsOf(view, cursor)}`}
      </p>
    </div>
  );
}
