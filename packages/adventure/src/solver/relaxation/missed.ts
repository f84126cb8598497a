// What the player should have brought along, or done first, before a passage with no way back.

import { CARRIED } from "../../story/places.js";
import { type Position, previous } from "../position.js";
import { type Aim, type Prospect, prospectOf } from "./aim.js";

/** The relaxed game's prospect, if all that could have been done before the last passage had been, and those facts. */
export function withHindsight(aim: Aim, lost: Position): { prospect: Prospect; missed: number[] } {
  const { relaxation } = aim;
  const { arrivals, stays, things, variables } = relaxation.literals;
  const { values, budget, state } = lost;
  const blocked = [arrivals, stays].flatMap((nodes) => nodes[state.here] ?? []);
  const earlier = relaxation.explore(previous(lost).values, budget, { blocked }).sweep;
  const now = relaxation.explore(values, budget).sweep;
  const facts = [
    ...[...things.values()].flatMap(({ at }) => at.get(CARRIED) ?? []),
    ...[...variables].flatMap(([{ meaning }, { tests }]) => {
      // Having come on foot is nothing that could have been brought along.
      const isSeat = meaning.type === "switch" && meaning.which === "aboard";
      return tests.filter(({ low }) => !isSeat || low > 0).map(({ node }) => node);
    }),
  ];
  const wasToDo = (node: number): boolean => earlier.isReached(node) && (earlier.costs[node] ?? 0) > 0;
  const granted = facts.filter((node) => wasToDo(node) && !now.isReached(node));
  const prospect = prospectOf({ ...aim, granted }, values, budget);
  return { prospect, missed: granted.filter((node) => prospect.type === "open" && prospect.plan.supports.has(node)) };
}
