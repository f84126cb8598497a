import type { ReactNode } from "react";
import { allDrafts, type Draft, deletedDrafts } from "./drafts.js";
import { labelOf } from "./names.js";

const EXAMPLE = "example";
const BLANK = "blank";
const ERASE = "erase";
const UNKEPT = "unkept";
const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
  second: "numeric",
});

const optionFor = (draft: Draft): ReactNode => (
  <option key={draft.id} value={draft.id}>
    {draft.time > 0 ? `${labelOf(draft)} · ${WHEN.format(draft.time)}` : draft.name}
  </option>
);

/** Chooses among the drafts. `open` is the story on show, which need not be one of them. */
export function DraftList({
  open,
  onDraft,
  onExample,
  onBlank,
  onRestore,
  onErase,
}: {
  readonly open: { readonly id?: string; readonly name: string; readonly text?: string };
  readonly onDraft: (draft: Draft) => void;
  readonly onExample: () => void;
  readonly onBlank: () => void;
  readonly onRestore: (deleted: Draft) => void;
  readonly onErase: () => void;
}): ReactNode {
  const drafts = allDrafts();
  const deleted = deletedDrafts();
  const isKept = drafts.some(({ id }) => id === open.id);
  return (
    <select
      aria-label="Drafts"
      value={isKept ? open.id : UNKEPT}
      onChange={({ currentTarget: { value } }) => {
        const draft = allDrafts().find(({ id }) => id === value);
        const inBin = deletedDrafts().find(({ id }) => id === value);
        if (draft) onDraft(draft);
        else if (inBin) onRestore(inBin);
        else if (value === ERASE) onErase();
        else if (value === EXAMPLE) onExample();
        else if (value === BLANK) onBlank();
      }}
    >
      {!isKept && <option value={UNKEPT}>{labelOf(open)}</option>}
      {drafts.map(optionFor)}
      <option value={BLANK}>New, blank story</option>
      <option value={EXAMPLE}>New, from Cloak of Darkness</option>
      {deleted.length > 0 && (
        <optgroup label="Deleted: choose one to restore it">
          {deleted.map(optionFor)}
          <option value={ERASE}>Erase these for good…</option>
        </optgroup>
      )}
    </select>
  );
}
