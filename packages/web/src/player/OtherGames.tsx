import { type ReactNode, useCallback } from "react";
import { GameRow, useRows } from "../storage/GameList.js";
import { isPlayed, type Listed } from "../storage/header.js";
import { summaryOf } from "../storage/summary.js";
import type { Shelf } from "./shelf.js";

interface Props {
  readonly shelf: Shelf;
  /** The id of the game that is being played. */
  readonly current: string;
  readonly onOpen: (game: Listed) => void;
}

/** The other games that this browser keeps of a published story. */
export function OtherGames({ shelf, current, onOpen }: Props): ReactNode {
  const rows = useRows(useCallback(() => shelf.games(), [shelf]));
  const others = rows.filter((row) => row.id !== current && isPlayed(row));
  if (others.length === 0) return null;
  return (
    <section className="card">
      <h2>Your other games</h2>
      <ul className="recent">
        {others.map((row, index) => (
          <GameRow key={row.id} row={row} name={`game ${index + 1}`}>
            <button type="button" disabled={row.deleted} onClick={() => onOpen(row)}>
              {summaryOf(row)}
              {!shelf.isOfThisVersion(row.id) && " · replay from another version"}
            </button>
          </GameRow>
        ))}
      </ul>
    </section>
  );
}
