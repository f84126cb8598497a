import { play, printable, seek, type Timeline } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action, Event } from "../action.js";
import type { State } from "../state.js";
import type { View } from "../view.js";
import { roomAt } from "../world.js";
import { MAX_LINE, run, TOO_LONG } from "./execute.js";
import { matching } from "./nouns.js";
import { asking, declined, perform, type Question, type Reply } from "./reply.js";
import { firstCommand } from "./split.js";
import { DIRECTIONS, readCommand } from "./verbs.js";

/** An adventure in progress, with its past. */
export type AdventureTimeline = Timeline<GameMap, State, Action, Event, View>;

/** What `converse` remembers between lines. Plain JSON; start with `newContext`. */
export interface Context {
  /** The id of the thing that `it` means. */
  readonly it: string | null;
  /** @internal The command that `again` repeats. */
  readonly last: string | null;
  /** @internal */
  readonly question: Question | null;
}

/** The context before the first line. */
export const newContext: Context = { it: null, last: null, question: null };

/** What the player asked of the app, which a pure function cannot or does not do. */
export type Request = { readonly type: "hint" } | { readonly type: "save"; readonly file: string | null };

/** What a line came to, in a conversation. */
export interface Exchange {
  readonly timeline: AdventureTimeline;
  readonly context: Context;
  readonly output: string;
  /** True when the player asked to leave. */
  readonly quit: boolean;
  readonly request: Request | null;
}

/** The reply to a command that answers the open question; `undefined` when it is a new command. */
function answer(state: State, question: Question, command: string): Reply | undefined {
  const direction = DIRECTIONS.get(command);
  const exact = question.find(({ name, action }) =>
    action.type === "unlock" ? action.direction === direction : fold(name) === command,
  );
  if (exact) return perform(state, exact.action);
  if (readCommand(command).verb) return undefined;
  const meant = matching(
    question.map(({ name }) => ({ id: name, name })),
    command.replace(/ one$/, ""),
  );
  const left = question.filter(({ name }) => meant.some(({ id }) => id === name));
  return left.length > 1 ? asking(state, left) : left[0] && perform(state, left[0].action);
}

function rewind(timeline: AdventureTimeline, verb: "undo" | "redo", count: number): [AdventureTimeline, Reply] {
  const cursor =
    verb === "undo" ? Math.max(timeline.cursor - count, 0) : Math.min(timeline.cursor + count, timeline.length);
  const moves = Math.abs(cursor - timeline.cursor);
  if (moves === 0) return [timeline, declined(timeline.state, `There is nothing to ${verb}.`)];
  const moved = seek(timeline, cursor);
  const { state } = moved;
  const output = `${verb === "undo" ? "Undid" : "Redid"} ${moves === 1 ? "one move" : `${moves} moves`}. You are in the ${roomAt(state.map, state.here).name}.`;
  return [moved, { state, output: printable(output), actions: [], ok: true }];
}

/** `execute` with a memory: `undo`, `redo`, `again`, `it`, and answers to its questions. It records what it does in the timeline. */
export function converse(timeline: AdventureTimeline, context: Context, line: string): Exchange {
  if (line.length > MAX_LINE) return { timeline, context, output: TOO_LONG, quit: false, request: null };
  const outputs: string[] = [];
  let now = timeline;
  let memory = context;
  let rest = fold(line);
  const exchange = (quit: boolean, request: Request | null): Exchange => ({
    timeline: now,
    context: memory,
    output: outputs.join("\n"),
    quit,
    request,
  });
  for (;;) {
    // A file's name keeps its dots and its letter case, so `save` takes the rest of the line as it was typed.
    if (/^save(?: |$)/.test(rest)) {
      const words = rest.split(" ").length - 1;
      return exchange(false, {
        type: "save",
        file:
          words === 0
            ? null
            : line
                .trim()
                .split(/(\s+)/)
                .slice(1 - 2 * words)
                .join(""),
      });
    }
    const [typed, after] = firstCommand(now.state, rest);
    const repeats = readCommand(typed).verb === "again";
    const command = repeats ? (memory.last ?? typed) : typed;
    const { verb, object } = readCommand(command);
    let reply = memory.question ? answer(now.state, memory.question, command) : undefined;
    const last = reply || repeats ? memory.last : command;
    if (!reply && object === "" && (verb === "hint" || verb === "save")) {
      memory = { ...memory, last, question: null };
      return exchange(false, verb === "hint" ? { type: verb } : { type: verb, file: null });
    }
    if (!reply && (verb === "undo" || verb === "redo") && /^\d*$/.test(object))
      [now, reply] = rewind(now, verb, Number(object || 1));
    reply ??= run(now.state, command, memory.it);
    for (const action of reply.actions) now = play(now, action).state;
    outputs.push(reply.output);
    memory = { it: reply.it ?? memory.it, last, question: reply.question ?? null };
    rest = after;
    if (!reply.ok || rest === "") return exchange(reply.quit === true, null);
  }
}
