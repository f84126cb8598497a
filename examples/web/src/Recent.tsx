import { type ReactNode, useEffect, useState } from "react";
import { kindWithId } from "./kinds.js";
import { Heading } from "./shell/Notices.js";
import { addressOf } from "./shell/route.js";
import { type Listed, recentGames } from "./storage/header.js";
import { deleteRecord, watchRecords, writeRecord } from "./storage/records.js";
import { summaryOf } from "./storage/summary.js";

type Row = Listed & { readonly deleted?: boolean };

/** The rows keep their places, deleted ones too, so that a second tap cannot hit another game. */
function refreshed(rows: readonly Row[]): Row[] {
  const games = new Map(recentGames().map((game) => [game.id, game]));
  const shown = new Set(rows.map(({ id }) => id));
  return [
    ...rows.map((row) => games.get(row.id) ?? { ...row, deleted: true }),
    ...[...games.values()].filter(({ id }) => !shown.has(id)),
  ];
}

export function RecentGames(): ReactNode {
  const [rows, setRows] = useState<readonly Row[]>([]);
  useEffect(() => {
    setRows(refreshed);
    return watchRecords(() => setRows(refreshed));
  }, []);
  if (rows.length === 0) return <p className="lead">The games that you start are kept here, in this browser.</p>;
  return (
    <ul className="recent" aria-label="Recent games">
      {rows.map((row) => {
        const { id, deleted, text } = row;
        const kind = kindWithId(row.game);
        const title = row.site?.title ?? kind?.name ?? "A game";
        const verb = deleted ? "Restore" : "Delete";
        return (
          <li key={id} className={deleted ? "deleted" : undefined}>
            <a href={kind && !deleted ? addressOf(kind.page, id) : undefined}>
              <b>{title}</b> <small>{deleted ? "Deleted" : summaryOf(row)}</small>
            </a>
            <button
              type="button"
              aria-label={`${verb} ${title}`}
              onClick={() => (deleted ? writeRecord(id, text) : deleteRecord(id))}
            >
              {verb}
            </button>
          </li>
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
