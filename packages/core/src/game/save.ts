import { reasonOf } from "../input/problem.js";
import { isRecord } from "../json/record.js";
import { digestOf } from "./digest.js";
import { FORMAT, FORMAT_VERSION } from "./envelope.js";
import type { Game } from "./game.js";
import { history, originOf, type Timeline } from "./timeline.js";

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
  const { game, setup, state } = timeline;
  const { actions, cursor } = history(timeline);
  // A save that cannot be opened is worse than none.
  const fault = setupFault(game, setup);
  if (fault !== undefined) throw new RangeError(`timeline.setup must be one that parseSetup accepts: ${fault}`);
  const origin = originOf(timeline);
  const head = JSON.stringify({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    game: game.id,
    gameVersion: game.version,
    cursor,
    digest: digestOf(game, state, { setup, origin, actions, cursor }),
  });
  const positions = Object.entries({ origin, state: game.restore ? state : undefined })
    .filter(([, position]) => position !== undefined)
    .map(([name, position]) => `\n"${name}":${JSON.stringify(position)},`)
    .join("");
  // One action a line, so that a problem's line number points at one action.
  const lines = actions.map((action) => `\n${JSON.stringify(action)}`).join(",");
  return `${head.slice(0, -1)},${positions}\n"setup":${JSON.stringify(setup ?? null)},\n"actions":[${lines}\n]}\n`;
}
