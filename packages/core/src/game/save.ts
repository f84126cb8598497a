import { type Either, flatMap, left, map, mapLeft, right } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { badArgument } from "../argument.js";
import { MEBIBYTE, readText } from "../input/decode.js";
import {
  capped,
  fail,
  MOST_PROBLEMS,
  mapProblems,
  type Problem,
  type Problems,
  reasonOf,
  unlessProblems,
} from "../input/problem.js";
import { check, whole } from "../input/shape.js";
import { parseJson, placer } from "../json/parse.js";
import { isRecord } from "../json/record.js";
import { quote } from "../text/text.js";
import type { Game, SavedPlay } from "./game.js";
import { history, playApart, seek, startTimeline, type Timeline } from "./timeline.js";

const FORMAT = "kit-save";
const FORMAT_VERSION = 1;
const PROGRESS_EVERY = 4096;

/** The largest save that `loadTimeline` reads, in bytes. */
export const maxSaveBytes: number = 128 * MEBIBYTE;

const loadable = new WeakSet<object>();

/** Why loading would refuse a setup, if it would. */
export function setupFault<Setup>(
  game: Pick<Game<Setup, never, never, never, never>, "parseSetup">,
  setup: Setup,
): string | undefined {
  if (isRecord(setup) && loadable.has(setup)) return undefined;
  const parsed = game.parseSetup(JSON.parse(JSON.stringify(setup ?? null)));
  if (parsed._tag === "Left") return reasonOf(parsed.left);
  if (isRecord(setup)) loadable.add(setup);
  return undefined;
}

/** A timeline as JSON text that stands alone: the setup, every action, and the undo position. */
export function saveTimeline<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): string {
  const { game, setup } = timeline;
  const { actions, cursor } = history(timeline);
  // A save that cannot be opened is worse than none.
  const fault = setupFault(game, setup);
  if (fault !== undefined) throw new RangeError(`timeline.setup must be one that parseSetup accepts: ${fault}`);
  const head = JSON.stringify({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    game: game.id,
    gameVersion: game.version,
    cursor,
  });
  // One action a line, so that a problem's line number points at one action.
  const lines = actions.map((action) => `\n${JSON.stringify(action)}`).join(",");
  return `${head.slice(0, -1)},\n"setup":${JSON.stringify(setup ?? null)},\n"actions":[${lines}\n]}\n`;
}

interface Envelope extends SavedPlay {
  readonly game: string;
  readonly gameVersion: number;
}

function openEnvelope(raw: unknown): Either<Problems, Envelope> {
  if (!isRecord(raw) || raw.format !== FORMAT)
    return fail("not-a-save", "This is not a saved game.", { path: "format" });
  if (typeof raw.formatVersion === "number" && raw.formatVersion > FORMAT_VERSION) {
    const message = `This save is from a newer version: its format is ${raw.formatVersion}, and this program reads up to ${FORMAT_VERSION}.`;
    return fail("newer-version", message, { path: "formatVersion" });
  }
  const schema = v.object({
    formatVersion: whole(1),
    game: v.string("text"),
    gameVersion: whole(0),
    cursor: whole(0),
    setup: v.unknown(),
    actions: v.custom<readonly unknown[]>(Array.isArray, "a list"),
  });
  return check(schema, raw, "The save");
}

function readSave<Value>(
  input: string | Uint8Array,
  use: (save: Envelope) => Either<Problems, Value>,
): Either<Problems, Value> {
  if (typeof input !== "string" && !ArrayBuffer.isView(input))
    badArgument("text", "a save's text or bytes, not yet parsed", input);
  return flatMap(readText(input, "save", maxSaveBytes), (text) =>
    flatMap(parseJson(text, "save"), (raw) =>
      mapLeft((problems: Problems) => mapProblems(problems, placer(text, problems)))(flatMap(openEnvelope(raw), use)),
    ),
  );
}

/** Moves a game's problems to their place in the save. */
function within(base: string, problems: readonly Problem[]): Problems {
  const [first = { code: "bad-value", message: "It is not valid." }, ...rest] = capped(problems);
  return mapProblems([first, ...rest], ({ code, message, path }) => ({
    code,
    message: `The save is damaged at ${base}: ${message}`,
    path: path ? `${base}${path.startsWith("[") ? "" : "."}${path}` : base,
  }));
}

function playOf<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  save: Envelope,
): Either<Problems, SavedPlay> {
  if (save.game !== game.id) {
    return fail("other-game", `This is a save of another game: ${quote(save.game)}, not ${quote(game.id)}.`, {
      path: "game",
    });
  }
  if (save.gameVersion > game.version) {
    const message = `This save is from a newer version of ${game.id}: ${save.gameVersion}, and this program plays up to ${game.version}.`;
    return fail("newer-version", message, { path: "gameVersion" });
  }
  const { setup, actions, cursor } = save;
  return right(
    save.gameVersion < game.version && game.upgrade ? game.upgrade({ setup, actions, cursor }, save.gameVersion) : save,
  );
}

/** Options for `loadTimeline`. */
export interface LoadOptions {
  /** Called now and then while a long save is replayed. */
  readonly onProgress?: (done: number, total: number) => void;
}

function replay<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  saved: SavedPlay,
  { onProgress }: LoadOptions,
): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
  const total = saved.actions.length;
  const setup = game.parseSetup(saved.setup);
  if (setup._tag === "Left") return left(within("setup", setup.left));
  const problems: Problem[] = [];
  let timeline = startTimeline(game, setup.right);
  for (let index = 0; index < total; index++) {
    if (index % PROGRESS_EVERY === 0) onProgress?.(index, total);
    const action = game.parseAction(saved.actions[index]);
    if (action._tag === "Left") problems.push(...within(`actions[${index}]`, action.left));
    // After one fault the later actions can still be checked for form, but no longer against the rules.
    else if (problems.length === 0) {
      const step = playApart(timeline, action.right);
      if (!step.ok)
        problems.push(...within(`actions[${index}]`, [{ code: "refused-action", message: step.refusal.message }]));
      timeline = step.state;
    }
    if (problems.length > MOST_PROBLEMS) break;
  }
  if (saved.cursor > total) {
    problems.push(
      ...within("cursor", [
        { code: "bad-value", message: `It is ${saved.cursor}, but there are only ${total} actions.` },
      ]),
    );
  }
  return map((played: typeof timeline) => seek(played, saved.cursor))(unlessProblems(problems, timeline));
}

/** Opens a save by replaying it through the rules. A damaged save is refused whole, with the place where it fails. */
export function loadTimeline<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  text: string | Uint8Array,
  options: LoadOptions = {},
): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
  return readSave(text, (save) => flatMap(playOf(game, save), (saved) => replay(game, saved, options)));
}

/** The id of the game that a save belongs to, so that an app can choose which game to load it with. */
export function savedGameId(text: string | Uint8Array): Either<Problems, string> {
  return readSave(text, (save) => right(save.game));
}
