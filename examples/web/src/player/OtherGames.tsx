import type { GameMap } from "@kit/adventure";
import { type ReactNode, useEffect, useState } from "react";
import { watchRecords } from "../storage/records.js";
import { summaryOf } from "../storage/summary.js";
import { gamesOf } from "./shelf.js";

interface Props {
  readonly map: GameMap;
  /** The id of the game that is being played. */
  readonly current: string;
  readonly onOpen: (id: string) => void;
}

/** The other games that this browser keeps of a published story. */
export function OtherGames({ map, current, onOpen }: Props): ReactNode {
  const [games, setGames] = useState(() => gamesOf(map));
  useEffect(() => watchRecords(() => setGames(gamesOf(map))), [map]);
  const others = games.filter(({ id, cursor = 0 }) => id !== current && cursor > 0);
  if (others.length === 0) return null;
  return (
    <section className="card">
      <h2>Your other games</h2>
      {others.map((game) => (
        <button type="button" key={game.id} onClick={() => onOpen(game.id)}>
          {summaryOf(game)}
        </button>
      ))}
    </section>
  );
}
