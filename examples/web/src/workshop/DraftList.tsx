import type { ReactNode } from "react";
import { allDrafts, type Draft } from "./drafts.js";

const EXAMPLE = "example";
const UNKEPT = "unkept";
const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
  second: "numeric",
});

/** Chooses among the drafts. `open` is the story on show, which need not be one of them. */
export function DraftList({
  open,
  onDraft,
  onExample,
}: {
  readonly open: { readonly id?: string; readonly name: string };
  readonly onDraft: (draft: Draft) => void;
  readonly onExample: () => void;
}): ReactNode {
  const drafts = allDrafts();
  const isKept = drafts.some(({ id }) => id === open.id);
  return (
    <select
      aria-label="Drafts"
      value={isKept ? open.id : UNKEPT}
      onChange={({ currentTarget: { value } }) => {
        const draft = allDrafts().find(({ id }) => id === value);
        if (draft) onDraft(draft);
        else if (value === EXAMPLE) onExample();
      }}
    >
      {!isKept && <option value={UNKEPT}>{open.name}</option>}
      {drafts.map(({ id, name, time }) => (
        <option key={id} value={id}>
          {time > 0 ? `${name} · ${WHEN.format(time)}` : name}
        </option>
      ))}
      <option value={EXAMPLE}>New, from Cloak of Darkness</option>
    </select>
  );
}
