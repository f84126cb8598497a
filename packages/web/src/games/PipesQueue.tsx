import { type AnyView, pieceToImage, statusLines } from "@kit/pipes";
import type { ReactNode } from "react";
import { Picture } from "../shell/Picture.js";
import { boardOf } from "./pipes-legend.js";

const MOST_SHOWN = 48;
const MOST_ROWS = 3;
const SHORT_ROW = 8;
const LONG_ROW = 12;

interface Props {
  readonly view: AnyView;
  /** How many pipes were in view at the start. The queue keeps that size, so that nothing below it moves. */
  readonly room: number;
}

/** The pipes to come, and the score. */
export function PipesQueue({ view, room }: Props): ReactNode {
  const { pieces } = boardOf(view);
  const shown = Math.min(room, MOST_SHOWN);
  const columns = shown <= SHORT_ROW ? SHORT_ROW : Math.max(LONG_ROW, Math.ceil(shown / MOST_ROWS));
  const rows = Math.max(1, Math.ceil(shown / columns));
  const grid = {
    gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
    aspectRatio: `${columns} / ${rows}`,
  };
  return (
    <section className="queue" aria-label="Score and next pipes">
      <ol className="preview" aria-label="Next pipes" style={grid}>
        {view.incoming.slice(0, shown).map((pipe, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a place in the queue is all the identity that a pipe has
          <li key={i}>
            <Picture svg={pieceToImage<string>(pieces, pipe)} />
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
}
