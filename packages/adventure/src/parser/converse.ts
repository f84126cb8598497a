// Typed lines in a conversation, which remembers what was said and can move along the game's timeline.

import { play, seek } from "@kit/core";
import { fold } from "@kit/core/internal";
import { CONVERSATION_TEXTS, splitList } from "@kit/mapfile/language";
import type { AdventureTimeline } from "../play/game.js";
import { requireTimeline } from "../state/check.js";
import type { Scene } from "../state/scene.js";
import { reworded } from "../story/words.js";
import { look } from "../text/describe.js";
import { remark } from "../text/remark.js";
import { answered } from "./answer.js";
import { choose, type Understood, understand } from "./choose.js";
import type { Remembering } from "./commands.js";
import { askWhich, unknownCommand } from "./complain.js";
import { type Outcome, runLine } from "./execute.js";
import { calledLoosely } from "./names.js";
import { readingsOf, startsVerb } from "./read.js";
import { run } from "./run.js";
import { blankMemory, type Command, type Memory, type Question, Session, type Stepper } from "./session.js";
import { firstCommand } from "./split.js";

/** What `converse` remembers between lines. Plain JSON, but not to be kept across releases. Start with `newContext`. */
export interface Context {
  /** The id of the thing that `it` means. */
  readonly it: string | null;
  /** @internal */
  readonly memory?: Readonly<Memory>;
}

/** The context before the first line. */
export const newContext: Context = { it: null };

/** What the player asked of the app, which a pure function cannot or does not do. More kinds may be added. */
export type Request =
  | { readonly type: "hint" }
  | { readonly type: "save"; readonly file: string | null }
  | { readonly type: "load"; readonly file: string | null }
  /** See `transcriptOf`, in `@kit/adventure/testing`. */
  | { readonly type: "transcript"; readonly file: string | null };

/** What a line came to, in a conversation. */
export interface Exchange extends Outcome {
  readonly timeline: AdventureTimeline;
  readonly context: Context;
  readonly request: Request | null;
}

interface Conversation {
  timeline: AdventureTimeline;
  request: Request | null;
  readonly session: Session;
  readonly strict: boolean;
}

/** Options for `converse`. */
export interface ConverseOptions {
  /** For agents that are being measured. It takes one command to a line, which must be an action, `look`, `inventory` or `exits`. */
  readonly strict?: boolean;
  /** `false` for an app that gives no hints. `help` then does not offer them. */
  readonly hints?: boolean;
  /** `false` for an app that does not end on `quit`. The output then has no word of quitting. */
  readonly quits?: boolean;
}

const LOOKS: readonly string[] = ["look", "inventory", "exits"];
const ONLY_ACTIONS = "In strict play a command must act in the story, or look at it.";
const ONLY_ONE = "In strict play a line holds only one command.";

/** Carries a command out, or returns an earlier one to run in its place. */
type Handler = (talk: Conversation, slots: Command["slots"]) => Command | undefined;

/** Moves along the timeline, by as many actions as there are up to `count`. Returns how many that was. */
function rewind(talk: Conversation, count: number): number {
  const { cursor, length } = talk.timeline;
  talk.timeline = seek(talk.timeline, Math.max(0, Math.min(cursor + count, length)));
  talk.session.goTo(talk.timeline.state);
  talk.session.memory.back = null;
  return Math.abs(talk.timeline.cursor - cursor);
}

function undoOrRedo(talk: Conversation, verb: "undo" | "redo", slots: Command["slots"]): undefined {
  const { session } = talk;
  const { text = "1" } = slots;
  if (!/^\d+$/.test(text)) return session.decline("no-verb", "unknown-command");
  session.memory.last = { verb, slots };
  const count = rewind(talk, verb === "undo" ? -Number(text) : Number(text));
  if (count === 0) return session.decline("no-effect", `no-${verb}`);
  session.show(remark(session.state, `${verb}-${count === 1 ? "one" : "many"}`, { count, room: session.state.here }));
}

function setMode(session: Session, mode: "verbose" | "brief"): undefined {
  session.memory.verbose = mode === "verbose";
  session.show(remark(session.state, mode));
}

function request(talk: Conversation, wanted: Request): undefined {
  talk.request = wanted;
}

/** The command with the first word that named nothing replaced. */
function mended(scene: Scene, { verb, slots, slot, before, after }: Question, word: string): Command {
  const typed = (slots[slot] ?? "").split(" ");
  const at = typed.findIndex((old) => calledLoosely(scene, undefined, old).length === 0);
  return { verb, slots: { ...slots, [slot]: before + typed.with(Math.max(at, 0), word).join(" ") + after } };
}

/** A command that fitted no verb, with its first word replaced. If that word was known, the slip is in the last. */
function withVerbMended({ map }: Scene, unknown: string, word: string): string {
  const typed = unknown.split(" ");
  return typed.with(startsVerb(map, typed[0] ?? "") ? -1 : 0, word).join(" ");
}

const HANDLERS: Readonly<Record<Remembering, Handler>> = {
  again: ({ session }) => session.memory.last ?? session.decline("no-effect", "no-again"),
  oops(talk, { text = "" }) {
    const { session } = talk;
    const { slip, unknown } = session.memory;
    if (slip) return mended(session.scene, slip, text);
    if (unknown === null) return session.refuse("no-effect", remark(session.state, "no-oops"));
    session.memory.unknown = null;
    const line = withVerbMended(session.scene, unknown, text);
    runFirst(talk, line, line);
    return undefined;
  },
  undo: (talk, slots) => undoOrRedo(talk, "undo", slots),
  redo: (talk, slots) => undoOrRedo(talk, "redo", slots),
  restart(talk) {
    const { session } = talk;
    const count = rewind(talk, -Infinity);
    if (count > 0) session.show(remark(session.state, "restarted", { count }));
    return session.show(look(session.state));
  },
  verbose: ({ session }) => setMode(session, "verbose"),
  brief: ({ session }) => setMode(session, "brief"),
  hint: (talk) => request(talk, { type: "hint" }),
  save: (talk, { file = null }) => request(talk, { type: "save", file }),
  load: (talk, { file = null }) => request(talk, { type: "load", file }),
};

const BY_NAME: ReadonlyMap<string, Handler> = new Map(Object.entries(HANDLERS));

function carryOut(talk: Conversation, understood: Understood | undefined): undefined {
  if (!understood) return;
  const { kind, name } = understood.verb;
  if (talk.strict && kind === "command" && !LOOKS.includes(name)) return talk.session.refuse("strict", ONLY_ACTIONS);
  const handler = understood.missing ? undefined : BY_NAME.get(understood.verb.name);
  if (handler) {
    const earlier = handler(talk, understood.command.slots);
    if (earlier) carryOut(talk, understand(talk.session, earlier));
  } else {
    talk.session.memory.slip = null;
    talk.session.memory.unknown = null;
    run(talk.session, understood);
  }
}

const lastWords = (line: string, count: number): string =>
  line.slice([...line.matchAll(/\S+/g)].at(-count)?.index).trim();

/** A file's name keeps its dots and its letter case, so a command with one takes the rest of the line as it was typed. */
function fileCommand(session: Session, rest: string, line: string): Understood | undefined {
  const readings = readingsOf(session.scene.map, rest);
  const chosen = readings.some(({ slots }) => slots.file) ? choose(session, readings) : undefined;
  const wordCount = chosen?.command.slots.file?.split(" ").length;
  if (!chosen || !wordCount) return undefined;
  return { ...chosen, command: { verb: chosen.verb.name, slots: { file: lastWords(line, wordCount) } } };
}

/** `transcript` is no verb, since a story may already have one of that name. It counts only where the story has no other use for the word. */
function transcriptRequest({ map }: Scene, left: string, line: string): Request | undefined {
  const [word = "", ...rest] = left.split(" ");
  const known = splitList(fold(reworded(map, "word-transcript") ?? CONVERSATION_TEXTS["word-transcript"]));
  if (!known.includes(word) || startsVerb(map, word)) return undefined;
  return { type: "transcript", file: rest.length > 0 ? lastWords(line, rest.length) : null };
}

/** Runs the first command of what is left of a line, and returns the rest. */
function runFirst(talk: Conversation, left: string, line: string): string {
  const { session } = talk;
  const { question } = session.memory;
  session.memory.question = null;
  const [text, rest] = firstCommand(session.scene, left, question !== null);
  if (talk.strict && rest !== "") {
    session.refuse("strict", ONLY_ONE);
    return "";
  }
  const answer = question && answered(session, question, text);
  if (answer && "options" in answer) askWhich(session, answer);
  else if (answer) carryOut(talk, understand(session, answer));
  else {
    const understood = fileCommand(session, left, line) ?? choose(session, readingsOf(session.scene.map, text));
    if (understood) carryOut(talk, understood);
    else {
      if (!talk.strict) talk.request = transcriptRequest(session.scene, left, line) ?? null;
      if (!talk.request) unknownCommand(session, text);
    }
  }
  return talk.request ? "" : rest;
}

/** `execute` with a memory: `undo`, `again`, pronouns, and answers to its questions. It plays through the timeline's own game. */
export function converse(
  timeline: AdventureTimeline,
  context: Context,
  line: string,
  { strict = false, hints = true, quits = true }: ConverseOptions = {},
): Exchange {
  requireTimeline(timeline);
  const step: Stepper = (_, action) => {
    const played = play(talk.timeline, action);
    talk.timeline = played.state;
    return { ...played, state: played.state.state };
  };
  const session = new Session(timeline.state, step, { ...(context.memory ?? blankMemory()), it: context.it });
  session.hasHints = hints;
  session.canQuit = quits;
  const talk: Conversation = { timeline, request: null, session, strict };
  runLine(session, line, (_, left) => runFirst(talk, left, line));
  const { memory, output, quit, actions, events, refusal } = session;
  const last = memory.last && { verb: memory.last.verb, slots: memory.last.slots, around: memory.last.around };
  return {
    timeline: talk.timeline,
    context: { it: memory.it, memory: { ...memory, last } },
    output,
    quit,
    actions,
    events,
    refusal,
    request: talk.request,
  };
}
