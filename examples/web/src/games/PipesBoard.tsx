// The grid and the panel beside it, for classic and arcade pipes alike.
import type { Step } from "@kit/core";
import {
  type ArcadeState,
  type ArcadeView,
  type GameState,
  openings,
  pipeToImage,
  statusLines,
  type Tile,
  tileAtPixel,
  type View,
  viewToImage,
} from "@kit/pipes";
import { type CSSProperties, type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";
import { Picture } from "../shell/Picture.js";
import { solve } from "../shell/solve.js";
import { useRemark } from "../shell/useRemark.js";

interface Props {
  readonly state: GameState | ArcadeState;
  readonly view: View | ArcadeView;
  readonly onClick: (tile: Tile) => Step<unknown, unknown>;
  /** Lies over the grid. */
  readonly banner: ReactNode;
  /** Stands beside it. */
  readonly children: (onHint: () => void) => ReactNode;
}

const ARROWS: Readonly<Record<string, Tile>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const TILE = 56;
const BORE = 22;

function describe(view: View | ArcadeView, { x, y }: Tile): string {
  const isHere = (tile: Tile): boolean => tile.x === x && tile.y === y;
  const placed = view.pipes.find(isHere);
  const empty = "blocked" in view && view.blocked.some(isHere) ? "blocked" : "empty";
  return `Column ${x + 1}, row ${y + 1}: ${placed ? `pipe open ${openings(placed.pipe).join(" and ")}${placed.filled ? ", with goo" : ""}` : empty}`;
}

export function PipesBoard({ state, view, onClick, banner, children }: Props): ReactNode {
  const [wanted, setCursor] = useState<Tile>(state.goo);
  const [hinted, setHinted] = useState<{ grid: unknown; tile: Tile }>();
  const [remark, say] = useRemark(state.grid);
  const inside = (at: number): number => Math.max(0, Math.min(view.dim - 1, at));
  const cursor = { x: inside(wanted.x), y: inside(wanted.y) };
  const over = ({ x, y }: Tile): CSSProperties => ({
    left: `${(100 * x) / view.dim}%`,
    top: `${(100 * y) / view.dim}%`,
    width: `${100 / view.dim}%`,
  });

  const tileUnder = ({ currentTarget, clientX, clientY }: MouseEvent): Tile => {
    const box = currentTarget.getBoundingClientRect();
    return tileAtPixel(clientX - box.left, clientY - box.top, box.width / view.dim);
  };
  const click = (tile: Tile): void => {
    const step = onClick(tile);
    setCursor(tile);
    say(step.ok ? "" : step.refusal.message);
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) setCursor({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
    else if (event.key === "Enter" || event.key === " ") click(cursor);
    else return;
    event.preventDefault();
  };
  const hint = async (): Promise<string> => {
    const advice = await solve("pipesHint", state);
    if (advice.type === "next") {
      setHinted({ grid: state.grid, tile: advice.tile });
      setCursor(advice.tile);
    }
    return advice.message;
  };

  const next = view.status === "playing" ? view.incoming[0] : undefined;
  return (
    <div className="game">
      <div className="stage">
        <div className="board">
          <div
            className={"remaining" in view && view.remaining === 0 ? "grid flowing" : "grid"}
            role="application"
            aria-label="Pipes grid. Arrow keys move, Enter places a pipe."
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid is one control, worked by its arrow keys
            tabIndex={0}
            onClick={(event) => click(tileUnder(event))}
            onMouseMove={(event) => setCursor(tileUnder(event))}
            onKeyDown={press}
          >
            <Picture svg={viewToImage(view, { panel: false })} decorative />
            {hinted?.grid === state.grid && <div className="mark hinted" style={over(hinted.tile)} />}
            <div className="mark cursor" style={over(cursor)}>
              {next && <Picture svg={pipeToImage(next, TILE, BORE, false)} decorative />}
            </div>
          </div>
          {banner && <div className="banner">{banner}</div>}
        </div>
        <p className="unseen" aria-live="polite">
          {describe(view, cursor)}
        </p>
      </div>
      <div className="side">
        <section className="card" aria-label="Score and next pipes">
          <ol className="preview" aria-label="Next pipes">
            {view.incoming.slice(0, 40).map((pipe, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a place in the queue is all the identity that a pipe has
              <li key={i}>
                <Picture svg={pipeToImage(pipe, TILE, BORE, false)} />
              </li>
            ))}
          </ol>
          <ul className="stats">
            {statusLines(view).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <p className="remark" role="status">
            {remark}
          </p>
        </section>
        {children(() => say(hint()))}
      </div>
    </div>
  );
}
