// Plays one action of a typed line, and tells of it.

import type { Action } from "../action.js";
import { waysLockedWith } from "../mechanics/locks.js";
import { topicsOf } from "../mechanics/rules.js";
import { withComingsAndGoings } from "../text/company.js";
import { descriptionOf, isProseVoice, look } from "../text/describe.js";
import { inFull, retell } from "../text/narrate.js";
import { wayOptions } from "./meaning.js";
import { questionAbout, type Session } from "./session.js";

/** Whether an action's `no-effect` is only a reply, such as a description, so that the rest of the line goes on. */
const onlyAsks = (action: Action): boolean =>
  action.type === "examine" || (action.type === "do" && action.verb === "wait");

export function perform(session: Session, action: Action): void {
  const before = session.scene;
  const { here } = before;
  const played = session.act(action);
  const { scene } = session;
  const outcome = withComingsAndGoings(before, scene, played);
  const code = outcome.ok ? undefined : outcome.refusal.code;
  // In prose, a blank line sets a new room apart from the replies before it.
  if (isProseVoice(scene) && scene.here !== here && session.output !== "") session.output += "\n";
  const isVerboseArrival = session.memory.verbose && !scene.ending && scene.here !== here;
  if (isVerboseArrival && descriptionOf(scene) === "" && !isProseVoice(scene)) {
    session.show(retell(scene, outcome, true));
    session.show(look(session.state));
  } else session.show(inFull(scene, outcome));

  if (code === "no-effect" && onlyAsks(action)) session.refusal = null;
  if (action.type === "talk" && !scene.ending && (action.topic === undefined || code === "no-effect")) {
    const topics = topicsOf(scene, action.person);
    if (topics.length > 0) session.tell("topics", { thing: action.person, list: topics.join(", ") });
  }
  if (action.type === "use" && code === "which-exit") {
    const ways = waysLockedWith(scene, action.item).map(({ direction }) => direction);
    session.memory.question = questionAbout({ verb: "unlock", slots: {} }, "thing", wayOptions(scene, ways));
  }
}
