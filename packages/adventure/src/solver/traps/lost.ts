// Proves that no win is left, by trying every play that the relaxed game does not rule out. That ends only where few are left.

import { isAround } from "../../mechanics/containers.js";
import { Scene } from "../../state/scene.js";
import type { State } from "../../state/state.js";
import { actionsIn, actionsWith, everyThing } from "../actions.js";
import { type Choose, eachWay } from "../choices.js";
import { encodingOf } from "../encoding.js";
import { type Position, QuietScene } from "../position.js";
import { type Aim, isHopeless } from "../relaxation/aim.js";

/** A scene in which luck falls as it is told. */
class RiggedScene extends QuietScene {
  constructor(
    state: State,
    private readonly choose: Choose,
  ) {
    super(state);
  }

  override isLucky(): boolean {
    return this.choose(2) === 0;
  }

  override pick(_site: string, count: number): number {
    return this.choose(count);
  }
}

/** Where each action leads, on any luck. */
function successorsOf(from: Position): Position[] {
  const { state, story } = from;
  const scene = new Scene(state);
  const things = everyThing(story).filter((thing) => isAround(scene, thing));
  const successors: Position[] = [];
  for (const action of [...actionsIn(story, state.here), ...actionsWith(encodingOf(state.map), things)]) {
    eachWay((choose) => {
      const next = from.after(action, new RiggedScene(state, choose));
      if (next) successors.push(next);
    });
  }
  return successors;
}

function everyPlayFails(aim: Aim, start: Position): boolean {
  const open = new Map([[start.key, start]]);
  for (const position of open.values()) {
    if (isHopeless(aim, position)) continue;
    for (const next of successorsOf(position)) {
      if (aim.isMet(next)) return false;
      if (!next.isOver && !open.has(next.key)) open.set(next.key, next);
    }
  }
  return true;
}

/** `false` may mean only that the budget does not tell. */
export function isProvedLost(aim: Aim, position: Position): boolean {
  return !aim.isMet(position) && position.budget.run("tinySearch", () => everyPlayFails(aim, position)) === true;
}
