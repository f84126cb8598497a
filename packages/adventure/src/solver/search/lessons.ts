// The relaxed game does not see what an errand destroys or leaves behind. A round of the search finds out, and tells the next.

import type { Dice } from "@kit/core/internal";
import { Scene } from "../../state/scene.js";
import { CARRIED } from "../../story/places.js";
import { type Blame, isLaterStage } from "../marks.js";
import { firstWhere, Position, previous } from "../position.js";
import { type Aim, isHopeless } from "../relaxation/aim.js";
import { withHindsight } from "../relaxation/missed.js";

const RECENT_DEEDS = 4;

export class Lessons {
  /** The steps that have lost, and that the relaxed game can do without. */
  readonly avoided = new Set<number>();
  /** The facts whose lack has lost, such as a rope tied for the way back, or a suit put on before the airlock opens. */
  readonly provisions = new Set<number>();
  /** The errands that have lost in this round, each by what is to blame for its end. */
  readonly seen = new Set<Blame>();
  /** The last deeds of rounds that stalled, the latest last. They may have come too soon, as lighting a torch far from the cave does. */
  postponed: Blame[] = [];

  postpone(best: Position, dice: Dice): void {
    const deeds = best.trail().flatMap(({ blame }) => (typeof blame === "object" ? blame : []));
    const chosen: Blame[] = deeds.length > 0 ? [dice.pick(deeds.slice(-RECENT_DEEDS)), deeds.at(-1)] : [];
    this.postponed = [...new Set([...this.postponed.filter((blame) => !chosen.includes(blame)), ...chosen])];
  }

  learn(aim: Aim, lost: Position, from: Position): void {
    if (this.seen.has(lost.blame)) return;
    this.seen.add(lost.blame);
    const stops = lost.trail(from);
    const fatal = stops[firstWhere(stops, (stop) => isHopeless(aim, stop))] ?? lost;
    const { blame } = fatal;
    const steps = typeof blame === "object" ? aim.relaxation.stepsWith(blame) : [];
    const [start = from] = from.trail();
    const canDoWithout = steps.length > 0 && !isHopeless({ ...aim, blocked: [...this.avoided, ...steps] }, start);
    if (canDoWithout) for (const node of steps) this.avoided.add(node);

    const isPassage = !fatal.isOver && fatal.state.here !== previous(fatal).state.here;
    const missed = isPassage ? withHindsight(aim, fatal).missed : [];
    for (const node of [...missed, ...precautionFor(aim, fatal)]) this.provisions.add(node);
  }
}

/** The easiest fact that would have kept a `turn` rule or a standing rule from losing the game, if one fact would. */
function precautionFor(aim: Aim, fatal: Position): number[] {
  const { story, last, budget } = fatal;
  const strikes = fatal.marks.filter((mark) => isLaterStage(story, mark));
  if (!last || strikes.length === 0) return [];
  const { literals } = aim.relaxation;
  const { state, values } = last.from;
  const options: { node: number; change: (scene: Scene) => void }[] = [];
  for (const [variable, twin] of literals.encoding.twins) {
    const value = 1 - (values[twin.id] ?? 0);
    if (variable.meaning.type === "switch" || variable.meaning.type === "flag")
      options.push({ node: literals.between(twin, value, value), change: (scene) => scene.set(variable, value) });
  }
  for (const [thing, [copy]] of literals.encoding.copies)
    options.push({
      node: literals.at(thing, CARRIED),
      change: (scene) => scene.move(thing, CARRIED, values[copy?.id ?? 0]),
    });

  const { sweep } = aim.relaxation.explore(values, budget);
  const costOf = ({ node }: { node: number }): number => sweep.costs[node] ?? 0;
  const possible = options.filter(({ node }) => sweep.isReached(node)).sort((a, b) => costOf(a) - costOf(b));
  const found = possible.find(({ change }) => {
    const scene = new Scene(state);
    change(scene);
    const next = new Position(scene.toState(), [], budget).after(last.action);
    return (
      next &&
      next.blame === fatal.blame &&
      !strikes.every((mark) => next.marks.includes(mark)) &&
      !isHopeless(aim, next)
    );
  });
  return found ? [found.node] : [];
}
