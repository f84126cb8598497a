// A record is an ordinary save with one more field, `site`, which a save from version 1 lacks.
import * as v from "valibot";
import { readRecord, recordIds } from "./records.js";

// A plain save under a game's own id is version 1 of the storage, and a record like any other.
const GAME_IDS = /^(?:game|adventure|pipes|desert)(?:-|$)/;

const entrySchema = v.object({
  command: v.optional(v.string()),
  /** The timeline's, before the command. */
  cursor: v.optional(v.number()),
  output: v.string(),
});
const headerSchema = v.object({
  title: v.string(),
  status: v.picklist(["playing", "won", "lost"]),
  /** How far the game has come, in a few words. */
  progress: v.optional(v.string()),
  /** How many of its actions are the player's own moves, where not all are. */
  moves: v.optional(v.number()),
  /** When it last changed, in milliseconds. */
  changed: v.number(),
  /** How often each visit has written it. A visit that finds its own count too low knows that it was overwritten. */
  writes: v.record(v.string(), v.number()),
  /** An adventure's transcript, and the timeline's cursor at its end. */
  transcript: v.optional(v.object({ entries: v.array(entrySchema), cursor: v.number() })),
});
const recordSchema = v.object({
  game: v.string(),
  cursor: v.number(),
  actions: v.optional(v.array(v.unknown())),
  site: v.optional(headerSchema),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Header = v.InferOutput<typeof headerSchema>;
export type Transcript = Header["transcript"];

export const withHeader = (save: string, header: Header): string =>
  `{"site":${JSON.stringify(header)},${save.slice(1)}`;

/** What can be told of a record without replaying it. Nothing, if it is damaged. */
export function glance(text: string): Partial<v.InferOutput<typeof recordSchema>> {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), recordSchema), text);
  return read.success ? read.output : {};
}

export type Listed = ReturnType<typeof glance> & { readonly id: string; readonly game: string; readonly text: string };

/** Whether a game has any moves, even undone ones. A damaged one may have. */
export const isPlayed = ({ actions }: ReturnType<typeof glance>): boolean => actions?.length !== 0;

/** Every kept game of the site's, or of those with other ids, the last changed first. */
export function recentGames(ids: RegExp = GAME_IDS): Listed[] {
  return recordIds(ids)
    .map((id) => {
      const text = readRecord(id) ?? "";
      return { id, game: id, text, ...glance(text) };
    })
    .sort((a, b) => (b.site?.changed ?? 0) - (a.site?.changed ?? 0));
}
