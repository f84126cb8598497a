import { type ReactNode, useEffect, useState } from "react";
import type { Listed } from "./header.js";
import { deleteRecord, watchRecords, writeRecord } from "./records.js";

export type Row = Listed & { readonly deleted?: boolean };

/** The rows keep their places, deleted ones too, so that a second tap cannot hit another game. */
function refreshed(rows: readonly Row[], listed: readonly Listed[]): Row[] {
  const games = new Map(listed.map((game) => [game.id, game]));
  const shown = new Set(rows.map(({ id }) => id));
  return [
    ...rows.map((row) => games.get(row.id) ?? { ...row, deleted: true }),
    ...listed.filter(({ id }) => !shown.has(id)),
  ];
}

/** Some kept games, as they change. One that is deleted stays until the page is left. */
export function useRows(list: () => readonly Listed[]): readonly Row[] {
  const [rows, setRows] = useState<readonly Row[]>([]);
  useEffect(() => {
    const refresh = (): void => setRows((old) => refreshed(old, list()));
    refresh();
    return watchRecords(refresh);
  }, [list]);
  return rows;
}

/** A kept game, with a button that deletes or restores it. */
export function GameRow({
  row,
  name,
  children,
}: {
  readonly row: Row;
  readonly name: string;
  readonly children: ReactNode;
}): ReactNode {
  const { id, deleted, text } = row;
  const verb = deleted ? "Restore" : "Delete";
  return (
    <li className={deleted ? "deleted" : undefined}>
      {children}
      <button
        type="button"
        aria-label={`${verb} ${name}`}
        onClick={() => (deleted ? writeRecord(id, text) : deleteRecord(id))}
      >
        {verb}
      </button>
    </li>
  );
}
