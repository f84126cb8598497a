// Plays one action of a typed line, and tells of it.
import type { Action } from "../action.js";
import { worldOf } from "../model/world.js";
import { topicsOf } from "../rules/match.js";
import { act, type Session, show, tell } from "../session.js";
import { descriptionOf, look } from "../text/describe.js";
import { narrate, retell } from "../text/narrate.js";
import { directionName } from "../text/say.js";
import { lockedWays } from "./exits.js";

/** Whether a refusal is only a reply, such as a description, so that the rest of the line goes on. */
export function isReply(action: Action, code: string): boolean {
  return code === "no-effect" && (action.type === "examine" || (action.type === "do" && action.verb === "wait"));
}

export function perform(session: Session, action: Action): void {
  const { here, map } = session.state;
  const outcome = act(session, action);
  const { state } = outcome;
  const code = outcome.ok ? undefined : outcome.refusal.code;
  const goesOn = state.story.status === "playing";
  if (session.memory.verbose && goesOn && state.here !== here && descriptionOf(state, worldOf(map)) === "") {
    show(session, retell(outcome, true));
    show(session, look(state));
  } else show(session, narrate(outcome));

  if (code !== undefined && isReply(action, code)) session.refusal = null;
  if (action.type === "talk" && goesOn && (action.topic === undefined || code === "no-effect")) {
    const topics = topicsOf(state, worldOf(map), action.person);
    if (topics.length > 0) tell(session, "topics", { thing: action.person, list: topics.join(", ") });
  }
  if (action.type === "use" && code === "which-exit") {
    const options = lockedWays(state, action.item).map((way) => ({ name: directionName(map, way), words: `>${way}` }));
    session.memory.question = { verb: "unlock", slots: {}, slot: "thing", before: "", after: "", options };
  }
}
