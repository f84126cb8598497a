// Safe steps and tidying do things early. That can meet the goal on the way to a stuck position, and so hide it.
// In a copy of the story whose goal also waits for a latch, which no reduction touches, it cannot.
import type { GameMap } from "@kit/mapfile";
import { NEAR } from "../ground/logic.js";
import type { Model, Op } from "../ground/model.js";
import type { Freedom } from "./freedom.js";
import type { Outlook } from "./outlook.js";

/** The name of the verb and of its flag. No story can hold it, as names have no control characters. */
export const LATCH = "\0latch";

/** Whether walking about or handling things could meet part of the goal, while another part is done early. */
export function mayWinInPassing(outlook: Outlook): boolean {
  const { world, logic, ops } = outlook.model;
  const goal = ops.find(({ kind }) => kind === "goal");
  if (!goal) return false;
  const facts = outlook.leavesOf(goal.needs).flatMap((leaf) => logic.factOf(leaf) ?? []);
  const isPassing = ({ variable: { sort }, value }: (typeof facts)[number]): boolean =>
    /^(?:here|item|switch|dark)$/.test(sort) || (sort === "person" && value === NEAR);
  // Both reductions are off while the goal hangs on luck, and while a room with no way out can be walked into.
  if (facts.some(({ variable }) => variable.sort === "luck")) return false;
  const isFinal = goal.room !== undefined && Object.keys(world.map.rooms[goal.room]?.exits ?? {}).length === 0;
  return !isFinal && facts.length > 1 && facts.some(isPassing);
}

/** The copy. Setting the latch takes a turn, so there is none where a rule could tell that turn from waiting. */
export function latched({ world: { map }, ops, wait }: Model): GameMap | undefined {
  if (ops.some(({ kind, act, rule }) => kind === "any" || (rule && act && act === wait))) return undefined;
  return {
    ...map,
    verbs: [...(map.verbs ?? []), { name: LATCH, patterns: ["latch"] }],
    rules: [...(map.rules ?? []), { when: { verb: LATCH }, do: [{ set: LATCH }] }],
    goal: { ...map.goal, if: [...(map.goal?.if ?? []), { flag: LATCH }] },
  };
}

const setsLatch = ({ act }: Op): boolean => act?.action.type === "do" && act.action.verb === LATCH;

/** The latch is set last, or every position would be met twice. That may lose a win, but never hides a stuck position. */
export function isTooSoon(freedom: Freedom, op: Op): boolean {
  const isWork = (other: Op): boolean => other.act !== undefined && !other.act.way && !freedom.isFree(other);
  return setsLatch(op) && [...(freedom.outlook.plan ?? [])].some((other) => other !== op && isWork(other));
}
