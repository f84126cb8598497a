// Each story has a storage key of its own, so opening one never replaces another.

import * as v from "valibot";
import { deleteRecord, moveRecord, newId, readRecord, recordIds, writeRecord } from "../storage/records.js";
import { recall, remember } from "../storage/tab.js";
import { forgetHistory } from "./history.js";

/** A story being written. */
export interface Draft {
  readonly id: string;
  /** The name of the file that it came from, or else one that the workshop gave it. */
  readonly name: string;
  readonly text: string;
  /** When it last changed, as from `Date.now`. */
  readonly time: number;
}

const OPEN_KEY = "open-draft";
const draftSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.string(), text: v.string(), time: v.number() }),
);

export function storedDraft(id: string): Draft | undefined {
  const json = readRecord(id);
  if (json === null) return undefined;
  const read = v.safeParse(draftSchema, json);
  return read.success ? { id, ...read.output } : { id, name: "damaged.txt", text: json, time: 0 };
}

function draftsLike(ids: RegExp): Draft[] {
  return recordIds(ids)
    .flatMap((id) => storedDraft(id) ?? [])
    .sort((a, b) => b.time - a.time);
}

/** Every draft, the last changed first. */
export const allDrafts = (): Draft[] => draftsLike(/^draft-/);

const BIN = "deleted-";

export const deletedDrafts = (): Draft[] => draftsLike(/^deleted-/);

/** A draft that is not kept yet. */
export function newDraft(name: string, text: string): Draft {
  return { id: newId("draft"), name, text, time: Date.now() };
}

/** Makes a draft the one that this tab comes back to. */
export const markOpen = ({ id }: Draft): void => remember(OPEN_KEY, id);

/** The draft that this tab had open, or else the last changed. */
export function lastDraft(): Draft | undefined {
  const drafts = allDrafts();
  return drafts.find(({ id }) => id === recall(OPEN_KEY)) ?? drafts[0];
}

function keep(draft: Draft, formerId?: string): Draft {
  const { id, ...record } = draft;
  if (formerId === undefined) writeRecord(id, JSON.stringify(record));
  else moveRecord(formerId, id, JSON.stringify(record));
  return draft;
}

/** Keeps a story as a draft, unless there is one just like it. */
export function addDraft(name: string, text: string): Draft {
  return allDrafts().find((draft) => draft.text === text) ?? keep(newDraft(name, text));
}

/** Whether another tab has changed a draft since this one read it. */
export function isStale({ id, text }: Draft): boolean {
  const latest = storedDraft(id);
  return latest !== undefined && latest.text !== text;
}

/** Keeps a draft's new text: under a new id if it would overwrite another tab's work. */
export function revise(draft: Draft, text: string): Draft {
  return keep(isStale(draft) ? newDraft(draft.name, text) : { ...draft, text, time: Date.now() });
}

/** Moves a draft to the bin, and returns it as it is there. */
export function deleteDraft(draft: Draft): Draft {
  return keep({ ...draft, id: BIN + draft.id }, draft.id);
}

export function restoreDraft(deleted: Draft): Draft {
  const draft = { ...deleted, id: deleted.id.slice(BIN.length) };
  // Another tab may have gone on with it.
  return keep(isStale(draft) ? newDraft(draft.name, draft.text) : draft, deleted.id);
}

export function emptyBin(): void {
  for (const { id } of deletedDrafts()) {
    deleteRecord(id);
    if (!storedDraft(id.slice(BIN.length))) forgetHistory(id.slice(BIN.length));
  }
}
