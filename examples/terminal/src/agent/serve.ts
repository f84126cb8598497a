// `--json`: one action a line in, one line of JSON out.
import { type Problem, startTimeline } from "@kit/core";
import type { Flags } from "./flags.js";
import { exitOnSignals, readLine } from "./io/input.js";
import { sayJsonWithList, warn } from "./io/output.js";
import type { Session } from "./session.js";

type Seed = string | number;

function parseLine(line: string): { readonly value: unknown } | Problem {
  const words = /^reset(?:\s+(\S.*))?$/.exec(line);
  if (words) return { value: { type: "reset", seed: words[1] } };
  try {
    return { value: JSON.parse(line) };
  } catch {
    return {
      code: "syntax",
      message: 'This line is not JSON. Send one of the listed actions, or {"type":"reset","seed":1}.',
    };
  }
}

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

/** `reseed` gives the setup for a `reset` that names a seed. */
export async function serveAgent<Setup, State, Action, Event, View>(
  session: Session<Setup, State, Action, Event, View>,
  flags: Flags,
  reseed: (seed: Seed) => Setup,
): Promise<void> {
  const { game } = session.timeline;
  let pending = Promise.resolve();
  const answer = (outcome: object): void => {
    const { state } = session.timeline;
    const head = { ...outcome, status: game.status(state), score: game.score?.(state) ?? null, view: game.view(state) };
    pending = sayJsonWithList(head, "actions", game.actions(state));
  };
  const reset = (seed: unknown): readonly Problem[] => {
    const usable = typeof seed === "string" || (typeof seed === "number" && Number.isFinite(seed));
    if (seed !== undefined && !usable)
      return [{ code: "wrong-type", message: "seed should be a number or some text.", path: "seed" }];
    session.timeline = startTimeline(game, usable ? reseed(seed) : session.timeline.setup);
    answer({ ok: true, events: [] });
    return [];
  };
  const obey = (value: unknown): readonly Problem[] => {
    if (typeof value === "object" && value !== null && "type" in value && value.type === "reset") {
      const stray = Object.keys(value).find((key) => key !== "type" && key !== "seed");
      return stray === undefined
        ? reset("seed" in value ? value.seed : undefined)
        : [{ code: "unknown-field", message: "A reset takes only a seed.", path: stray }];
    }
    const action = game.parseAction(value);
    if (action._tag === "Left") return action.left;
    const step = session.play(action.right);
    answer(step.ok ? { ok: true, events: step.events } : { ok: false, refusal: step.refusal });
    return [];
  };

  if (flags.has("save")) saveOnExit(session);
  answer({ ok: true, events: [] });
  await pending;
  for (let number = 1, line = await readLine(); line !== null; number++, line = await readLine()) {
    if (line.trim() === "") continue;
    const parsed = parseLine(line.trim());
    const problems = "value" in parsed ? obey(parsed.value) : [parsed];
    if (problems[0])
      answer({
        ok: false,
        error: { code: problems[0].code, message: problems.map(({ message }) => message).join(" "), line: number },
      });
    await pending;
  }
}
