// What a save records of its position, so that loading can tell whether the moves still lead there.
// A digest is a list of hashes: one of what the save holds, and then one for each field of the position's summary.
import { isRecord } from "../json/record.js";
import { hashText, mix } from "../random/hash.js";
import type { Game } from "./game.js";

type Summarised<State> = Pick<Game<never, State, never, unknown, unknown>, "status" | "score" | "summary" | "view">;

/** The parts of a save that decide where its moves lead. */
interface Contents {
  readonly setup: unknown;
  readonly origin?: unknown;
  readonly actions: readonly unknown[];
  readonly cursor: number;
}

/** An object with more keys than this is a table. Its keys are data, and not fields. */
const MOST_FIELDS = 64;

const inBase36 = (hash: number): string => (hash >>> 0).toString(36);
const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

function sortedJson(value: unknown): string {
  return JSON.stringify([value], (_, inner) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(byKey)) : inner,
  );
}

/** A hash of JSON that ignores the order of fields. */
function hashJson(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((hash: number, item) => mix(hash + hashJson(item)), 1);
  if (!isRecord(value)) return hashText(JSON.stringify(value) ?? "null");
  if (typeof value.toJSON === "function") return hashJson(value.toJSON());
  let sum = 0;
  for (const [key, inner] of Object.entries(value))
    if (inner !== undefined) sum = (sum + mix(hashText(key) ^ hashJson(inner))) | 0;
  return sum;
}

const contentsHash = ({ setup, origin, actions, cursor }: Contents): string =>
  inBase36(hashJson([setup, origin, actions, cursor]));

/** A hash for each field, at any depth. The items of a list share their fields, so a new field changes no other's hash. */
function fieldHashes(summary: unknown): string[] {
  const hashes = new Map<string, number>();
  function visit(value: unknown, path: string, place: number): void {
    if (isRecord(value) && Object.keys(value).length <= MOST_FIELDS) {
      for (const [key, inner] of Object.entries(value)) visit(inner, `${path}.${key}`, place);
      return;
    }
    if (value === undefined) return;
    const own = Array.isArray(value) ? value.length : hashJson(value);
    hashes.set(path, mix((hashes.get(path) ?? hashText(path)) + mix(place ^ own)));
    if (Array.isArray(value)) for (const [index, item] of value.entries()) visit(item, `${path}[]`, mix(place + index));
  }
  visit(summary, "", 1);
  return [...hashes.values()].map(inBase36);
}

function positionHashes<State>(game: Summarised<State>, state: State): string[] {
  const outcome = { status: game.status(state), score: game.score?.(state) };
  try {
    return fieldHashes({ ...outcome, summary: game.summary ? game.summary(state) : game.view(state) });
  } catch {
    // A view that is not JSON breaks a law, but is no reason to lose a game.
    return fieldHashes(outcome);
  }
}

export function digestOf<State>(game: Summarised<State>, state: State, contents: Contents): string {
  return [contentsHash(contents), ...positionHashes(game, state)].join(" ");
}

/** Whether a save holds other moves, or another setup, than when its digest was made. */
export const isEdited = (digest: string, contents: Contents): boolean =>
  !digest.startsWith(`${contentsHash(contents)} `);

/** The first digests hashed the whole state, which may change while the rules do not. */
export const hashesWholeState = (digest: string): boolean => !digest.includes(" ");

/** Whether a state is at the position that a digest records. Its summary may have gained fields since. */
export function matchesDigest<State>(game: Summarised<State>, state: State, digest: string): boolean {
  if (hashesWholeState(digest)) {
    const text = sortedJson(state);
    return digest === `${text.length.toString(36)}-${inBase36(hashText(text))}`;
  }
  const [, ...recorded] = digest.split(" ");
  const present = new Set(positionHashes(game, state));
  return recorded.every((hash) => present.has(hash));
}
