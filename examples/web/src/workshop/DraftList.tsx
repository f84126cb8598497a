import type { ReactNode } from "react";
import { allDrafts, type Draft, labelOf } from "./drafts.js";

const EXAMPLE = "example";
const BLANK = "blank";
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
  onBlank,
}: {
  readonly open: { readonly id?: string; readonly name: string; readonly text?: string };
  readonly onDraft: (draft: Draft) => void;
  readonly onExample: () => void;
  readonly onBlank: () => void;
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
        else if (value === BLANK) onBlank();
      }}
    >
      {!isKept && <option value={UNKEPT}>{labelOf(open)}</option>}
      {drafts.map((draft) => (
        <option key={draft.id} value={draft.id}>
          {draft.time > 0 ? `${labelOf(draft)} · ${WHEN.format(draft.time)}` : draft.name}
        </option>
      ))}
      <option value={BLANK}>New, blank story</option>
      <option value={EXAMPLE}>New, from Cloak of Darkness</option>
    </select>
  );
}
