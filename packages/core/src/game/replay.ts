import { type Either, map } from "fp-ts/lib/Either.js";
import { capped, MOST_PROBLEMS, mapProblems, type Problem, type Problems, unlessProblems } from "../input/problem.js";
import type { SavedPlay } from "./game.js";
import { playApart, seek, type Timeline } from "./timeline.js";

const PROGRESS_EVERY = 4096;

/** Moves a game's problems to their place in the save. */
export function within(base: string, problems: readonly Problem[]): Problems {
  const [first = { code: "bad-value", message: "It is not valid." }, ...rest] = capped(problems);
  return mapProblems([first, ...rest], ({ code, message, path }) => ({
    code,
    message: `The save is damaged at ${base}: ${message}`,
    path: path ? `${base}${path.startsWith("[") ? "" : "."}${path}` : base,
  }));
}

/** Options for `loadTimeline`. */
export interface LoadOptions {
  /** Called now and then while a long save is replayed. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Opens a save whose moves now lead to another position. The first move that is refused is dropped, with all after it. */
  readonly openAnyway?: boolean;
  /** Never believes a state that is stored in the save, so that the position is one that play has reached. */
  readonly fromStart?: boolean;
}

/** Plays a save's actions, and goes back to its cursor. */
export function replay<Setup, State, Action, Event, View>(
  start: Timeline<Setup, State, Action, Event, View>,
  saved: SavedPlay,
  { onProgress, openAnyway }: LoadOptions,
): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
  const total = saved.actions.length;
  const problems: Problem[] = [];
  let timeline = start;
  for (let index = 0; index < total; index++) {
    if (index % PROGRESS_EVERY === 0) onProgress?.(index, total);
    const action = start.game.parseAction(saved.actions[index]);
    if (action._tag === "Left") problems.push(...within(`actions[${index}]`, action.left));
    // After one fault the later actions can still be checked for form, but no longer against the rules.
    else if (problems.length === 0) {
      const step = playApart(timeline, action.right);
      if (!step.ok && openAnyway) break;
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
  const cursor = Math.min(saved.cursor, timeline.length);
  return map((played: typeof timeline) => seek(played, cursor))(unlessProblems(problems, timeline));
}
