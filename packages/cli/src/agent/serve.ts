// `--json`: the line protocol, on standard input and output.
import { type AgentOptions, openAgent, respond } from "@kit/core/agent";
import type { Flags } from "../flags.js";
import { exitOnSignals, LONGEST_LINE, readLine } from "../io/input.js";
import { sayAnswer, warn } from "../io/output.js";
import type { Session } from "../session.js";

const MOST_ENVS = 4096;

/** Saves however the process ends: at the end of input, on a signal, or when the reader closes the pipe. */
function saveOnExit(session: Pick<Session<never, never, never, never, never>, "checkFile" | "write">): void {
  session.checkFile();
  exitOnSignals();
  process.on("exit", () => {
    try {
      session.write();
    } catch (error) {
      warn(`The game was not saved. ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  });
}

export async function serveAgent<Setup, State, Action, Event, View>(
  session: Session<Setup, State, Action, Event, View>,
  flags: Flags,
  options: AgentOptions<Setup, State, Action, Event, View>,
): Promise<void> {
  const envs = flags.whole("envs", 1, MOST_ENVS) ?? options.envs;
  if (envs !== undefined) flags.forbid(["save"], "with --envs");
  if (flags.has("save")) saveOnExit(session);
  let reply = openAgent(session.timeline, {
    maxLineLength: LONGEST_LINE,
    ...options,
    envs,
    compact: flags.has("compact") || options.compact,
    strict: flags.has("strict") || options.strict,
  });
  for (;;) {
    session.timeline = reply.agent.timelines[0] ?? session.timeline;
    if (reply.answer) await sayAnswer(reply.answer);
    const line = await readLine();
    if (line === null) return;
    reply = respond(reply.agent, line);
  }
}
