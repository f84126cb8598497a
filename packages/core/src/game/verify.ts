// A save as evidence of a run. Nothing in it is believed but its actions.
import { type Either, flatMap, right } from "fp-ts/lib/Either.js";
import { fail, type Problems } from "../input/problem.js";
import { sameJson } from "../json/plain.js";
import { readSave } from "./envelope.js";
import type { Game, Status } from "./game.js";
import { notFromStart, otherGame } from "./load.js";
import { payoffsIn } from "./payoffs.js";
import { replay } from "./replay.js";
import { setupFault } from "./save.js";
import { startTimeline } from "./timeline.js";

/** How a run that `verifyRun` has replayed stands. */
export interface Run {
  readonly status: Status;
  /** `null` in a game that has no score. */
  readonly score: number | null;
  /** How many actions were played. Those that were undone do not count. */
  readonly moves: number;
  /** In a game with turns, once it is over. */
  readonly payoffs?: readonly number[];
}

/**
 * For a leaderboard or a contest: replays a save's actions, up to its cursor, on your setup and by today's rules.
 * It refuses a save of another setup or version, and one that starts from a stored state.
 */
export function verifyRun<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  text: string | Uint8Array,
  setup: NoInfer<Setup>,
): Either<Problems, Run> {
  const fault = setupFault(game, setup);
  if (fault !== undefined) throw new RangeError(`setup must be one that parseSetup accepts: ${fault}`);
  return readSave(text, (save) => {
    if (save.game !== game.id) return otherGame(save, game);
    if (save.gameVersion !== game.version) {
      const code = save.gameVersion < game.version ? "older-version" : "newer-version";
      const message = `This run was played by version ${save.gameVersion} of ${game.id}, not version ${game.version}.`;
      return fail(code, message, { path: "gameVersion" });
    }
    if (save.origin !== undefined) return notFromStart();
    // Both are parsed, so that a default which is left out makes no difference.
    if (!sameJson(game.parseSetup(save.setup), game.parseSetup(JSON.parse(JSON.stringify(setup ?? null)))))
      return fail("other-setup", "This run was played on another setup.", { path: "setup" });

    const played = { ...save, actions: save.actions.slice(0, save.cursor) };
    return flatMap(replay(startTimeline(game, setup), played, {}), ({ state, cursor }) => {
      const payoffs = payoffsIn(game, state);
      const score = game.score?.(state) ?? null;
      return right({ status: game.status(state), score, moves: cursor, ...(payoffs && { payoffs }) });
    });
  });
}
