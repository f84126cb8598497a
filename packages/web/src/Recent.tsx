import type { ReactNode } from "react";
import { kindWithId } from "./kinds.js";
import { Heading } from "./shell/Notices.js";
import { addressOf } from "./shell/route.js";
import { GameRow, useRows } from "./storage/GameList.js";
import { recentGames } from "./storage/header.js";
import { summaryOf } from "./storage/summary.js";

export function RecentGames(): ReactNode {
  const rows = useRows(recentGames);
  if (rows.length === 0) return <p className="lead">The games that you start are kept here, in this browser.</p>;
  return (
    <ul className="recent" aria-label="Recent games">
      {rows.map((row) => {
        const { id, deleted } = row;
        const kind = kindWithId(row.game);
        const title = row.site?.title ?? kind?.name ?? "A game";
        return (
          <GameRow key={id} row={row} name={title}>
            <a href={kind && !deleted ? addressOf(kind.page, id) : undefined}>
              <b>{title}</b> <small>{deleted ? "Deleted" : summaryOf(row)}</small>
            </a>
          </GameRow>
        );
      })}
    </ul>
  );
}

export function Games(): ReactNode {
  return (
    <>
      <Heading>Recent games</Heading>
      <RecentGames />
    </>
  );
}
