import { type ReactNode, useCallback } from "react";
import { GameRow, useRows } from "../storage/GameList.js";
import { isPlayed, type Listed } from "../storage/header.js";
import { summaryOf } from "../storage/summary.js";
import type { StoryGames } from "./story-games.js";

interface Props {
  readonly games: StoryGames;
  /** The id of the game that is being played. */
  readonly current: string;
  readonly onOpen: (game: Listed) => void;
}

/** The other games that this browser keeps of a published story. */
export function OtherGames({ games, current, onOpen }: Props): ReactNode {
  const rows = useRows(useCallback(() => games.all(), [games]));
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
              {!games.isOfThisVersion(row.id) && " · replay from another version"}
            </button>
          </GameRow>
        ))}
      </ul>
    </section>
  );
}
