import { play, seek, type Timeline } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import type { Action, Event } from "../action.js";
import { choose, type Understood, understand } from "../commands/choose.js";
import { askWhich, unknownCommand } from "../commands/complain.js";
import { type Outcome, runLine } from "../commands/execute.js";
import { calledLoosely } from "../commands/names.js";
import { readingsOf } from "../commands/read.js";
import { run } from "../commands/run.js";
import { firstCommand } from "../commands/split.js";
import type { State } from "../model/state.js";
import { requireTimeline } from "../model/state-check.js";
import type { World } from "../model/world.js";
import {
  blankMemory,
  type Command,
  decline,
  type Memory,
  type Question,
  type Session,
  sessionOf,
  show,
} from "../session.js";
import { look } from "../text/describe.js";
import { remark } from "../text/remark.js";
import type { Remembering } from "../verbs/commands.js";
import type { View } from "../view.js";
import { answered } from "./answer.js";

/** An adventure in progress, with its past. */
export type AdventureTimeline = Timeline<GameMap, State, Action, Event, View>;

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
  | { readonly type: "load"; readonly file: string | null };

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
}

/** Carries a command out, or returns an earlier one to run in its place. */
type Handler = (talk: Conversation, slots: Command["slots"], world: World) => Command | undefined;

/** Moves along the timeline, by as many actions as there are up to `count`. Returns how many that was. */
function rewind(talk: Conversation, count: number): number {
  const { cursor, length } = talk.timeline;
  talk.timeline = seek(talk.timeline, Math.max(0, Math.min(cursor + count, length)));
  talk.session.state = talk.timeline.state;
  talk.session.memory.back = null;
  return Math.abs(talk.timeline.cursor - cursor);
}

const undoOrRedo =
  (verb: "undo" | "redo"): Handler =>
  (talk, slots): undefined => {
    const { session } = talk;
    const { text = "1" } = slots;
    if (!/^\d+$/.test(text)) return decline(session, "no-verb", "unknown-command");
    session.memory.last = { verb, slots };
    const count = rewind(talk, verb === "undo" ? -Number(text) : Number(text));
    if (count === 0) return decline(session, "no-effect", `no-${verb}`);
    show(
      session,
      remark(session.state, `${verb}-${count === 1 ? "one" : "many"}`, { count, room: session.state.here }),
    );
  };

const setMode =
  (mode: "verbose" | "brief"): Handler =>
  ({ session }): undefined => {
    session.memory.verbose = mode === "verbose";
    show(session, remark(session.state, mode));
  };

const ask =
  (type: Request["type"]): Handler =>
  (talk, { file = null }): undefined => {
    talk.request = type === "hint" ? { type } : { type, file };
  };

/** The command with the first word that named nothing replaced. */
function mended(state: State, world: World, { verb, slots, slot, before, after }: Question, word: string): Command {
  const typed = (slots[slot] ?? "").split(" ");
  const at = Math.max(
    0,
    typed.findIndex((old) => calledLoosely(state, world, undefined, old).length === 0),
  );
  return { verb, slots: { ...slots, [slot]: before + typed.with(at, word).join(" ") + after } };
}

const HANDLERS: Readonly<Record<Remembering, Handler>> = {
  again: ({ session }) => session.memory.last ?? decline(session, "no-effect", "no-again"),
  oops({ session }, { text = "" }, world) {
    if (session.memory.slip) return mended(session.state, world, session.memory.slip, text);
    session.refusal = { code: "no-effect", message: remark(session.state, "no-oops") };
    return void show(session, session.refusal.message);
  },
  undo: undoOrRedo("undo"),
  redo: undoOrRedo("redo"),
  restart(talk): undefined {
    const count = rewind(talk, -Infinity);
    if (count > 0) show(talk.session, remark(talk.session.state, "restarted", { count }));
    show(talk.session, look(talk.session.state));
  },
  verbose: setMode("verbose"),
  brief: setMode("brief"),
  hint: ask("hint"),
  save: ask("save"),
  load: ask("load"),
};

const BY_NAME: ReadonlyMap<string, Handler> = new Map(Object.entries(HANDLERS));

function carryOut(talk: Conversation, world: World, understood: Understood | undefined): void {
  const handler = understood && !understood.missing ? BY_NAME.get(understood.verb.name) : undefined;
  if (understood && handler) {
    const earlier = handler(talk, understood.command.slots, world);
    if (earlier) carryOut(talk, world, understand(talk.session, world, earlier));
  } else if (understood) {
    talk.session.memory.slip = null;
    run(talk.session, world, understood);
  }
}

/** A file's name keeps its dots and its letter case, so a command with one takes the rest of the line as it was typed. */
function fileCommand(session: Session, world: World, rest: string, line: string): Understood | undefined {
  const readings = readingsOf(world.map, rest);
  const chosen = readings.some(({ slots }) => slots.file) ? choose(session, world, readings) : undefined;
  const words = chosen?.command.slots.file?.split(" ").length;
  if (!chosen || !words) return undefined;
  const file = line
    .trim()
    .split(/(\s+)/)
    .slice(1 - 2 * words)
    .join("");
  return { ...chosen, command: { verb: chosen.verb.name, slots: { file } } };
}

/** Runs the first command of what is left of a line, and returns the rest. */
function runFirst(talk: Conversation, world: World, left: string, line: string): string {
  const { session } = talk;
  const { question } = session.memory;
  session.memory.question = null;
  const [text, rest] = firstCommand(session.state, world, left, question !== null);
  const answer = question && answered(session, world, question, text);
  const understood = answer
    ? undefined
    : (fileCommand(session, world, left, line) ?? choose(session, world, readingsOf(world.map, text)));
  if (answer && "options" in answer) askWhich(session, answer);
  else if (answer || understood) carryOut(talk, world, answer ? understand(session, world, answer) : understood);
  else unknownCommand(session, world, text);
  return talk.request ? "" : rest;
}

/** `execute` with a memory: `undo`, `again`, pronouns, and answers to its questions. It plays through the timeline's own game. */
export function converse(timeline: AdventureTimeline, context: Context, line: string): Exchange {
  requireTimeline(timeline);
  const step: Session["step"] = (_, action) => {
    const played = play(talk.timeline, action);
    talk.timeline = played.state;
    return { ...played, state: played.state.state };
  };
  const session = sessionOf(timeline.state, step, { ...(context.memory ?? blankMemory()), it: context.it });
  const talk: Conversation = { timeline, request: null, session };
  runLine(session, line, (_, world, left) => runFirst(talk, world, left, line));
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
