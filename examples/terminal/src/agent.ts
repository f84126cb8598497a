// `--json`: one action a line in, one line of JSON out.
import { type Problem, startTimeline } from "@kit/core";
import type { Flags } from "./flags.js";
import { readLine } from "./io/input.js";
import { sayJson } from "./io/output.js";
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

/** `reseed` gives the setup for a `reset` that names a seed. */
export async function serveAgent<Setup, State, Action, Event, View>(
  session: Session<Setup, State, Action, Event, View>,
  flags: Flags,
  reseed: (seed: Seed) => Setup,
): Promise<void> {
  const { game } = session.timeline;
  const answer = (outcome: object): void => {
    const { state } = session.timeline;
    sayJson({
      ...outcome,
      status: game.status(state),
      score: game.score?.(state) ?? null,
      view: game.view(state),
      actions: game.actions(state),
    });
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

  answer({ ok: true, events: [] });
  for (let number = 1, line = await readLine(); line !== null; number++, line = await readLine()) {
    if (line.trim() === "") continue;
    const parsed = parseLine(line.trim());
    const problems = "value" in parsed ? obey(parsed.value) : [parsed];
    if (problems[0])
      answer({
        ok: false,
        error: { code: problems[0].code, message: problems.map(({ message }) => message).join(" "), line: number },
      });
    // A reader slower than us must not make the answers pile up in memory.
    if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once("drain", resolve));
  }
  if (flags.has("save")) session.write();
}
