// Each draft's undo history is stored beside it, so that it outlasts a reload and a switch of drafts.
import * as v from "valibot";
import { deleteRecord, readRecord, writeRecord } from "../storage/records.js";
import { STORY_LIMIT } from "./source.js";

const stepsSchema = v.array(v.unknown());
const recordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ time: v.number(), done: stepsSchema, undone: stepsSchema }),
);

/** CodeMirror's history, as JSON. */
export type UndoHistory = Record<"done" | "undone", readonly unknown[]>;

/** One text of a draft. */
interface Revision {
  readonly id: string;
  readonly time: number;
}

/** Enough to bring back the largest story. */
const MOST_CHARACTERS = 1.5 * STORY_LIMIT.bytes;

const idFor = (draft: string): string => `history-${draft}`;

export function keepHistory({ id, time }: Revision, { done, undone }: UndoHistory): void {
  let kept = done;
  const record = (): string => JSON.stringify({ time, done: kept, undone });
  let text = record();
  while (text.length > MOST_CHARACTERS && kept.length > 1) {
    kept = kept.slice(Math.ceil(kept.length / 10));
    text = record();
  }
  writeRecord(idFor(id), text);
}

/** The history that leads to this very text, if it was kept. */
export function historyOf({ id, time }: Revision): UndoHistory | undefined {
  const read = v.safeParse(recordSchema, readRecord(idFor(id)));
  return read.success && read.output.time === time ? read.output : undefined;
}

export const forgetHistory = (draft: string): void => deleteRecord(idFor(draft));
