// Which rules bear on winning, and which steps change nothing that does.
import type { Direction } from "@kit/mapfile";
import type { Passage } from "../route.js";
import { firesOnce, hasFired } from "../rules/conditions.js";
import { move } from "../rules/exits.js";
import { isLocked, type State } from "../state.js";
import { behind, type NumberedRule, roomAt, triggerKey, type World, worldOf } from "../world.js";

const cache = new WeakMap<World, readonly NumberedRule[]>();

function changesPlay(rule: NumberedRule): boolean {
  return (
    rule.refuse !== undefined ||
    rule.instead === true ||
    Boolean(rule.do?.length) ||
    (rule.when !== undefined && "give" in rule.when)
  );
}

/** The rules that do more than talk and score, and those that can keep such a rule from firing. */
export function weightyRules(world: World): readonly NumberedRule[] {
  const hides = (rule: NumberedRule): boolean => {
    const byRoom = rule.when && world.triggered.get(triggerKey(rule.when));
    const rivals =
      rule.in === undefined ? [...(byRoom?.values() ?? [])] : [byRoom?.get(rule.in), byRoom?.get(undefined)];
    return rivals.some((group) => group?.some((rival) => rival.number > rule.number && changesPlay(rival)));
  };
  const rules = cache.get(world) ?? world.rules.filter((rule) => changesPlay(rule) || hides(rule));
  cache.set(world, rules);
  return rules;
}

/** True when nothing but rooms, keys and locks stands between the player and a goal room. */
export function onlyLocks(world: World): boolean {
  const { goal } = world.map;
  return weightyRules(world).length === 0 && goal?.room !== undefined && !goal.if?.length && !goal.unless?.length;
}

export function hasGoal(world: World): boolean {
  return (
    world.map.goal !== undefined ||
    world.rules.some((rule) => rule.do?.some((effect) => "end" in effect && effect.end === "won"))
  );
}

/** Whether a step changed nothing of weight, apart from where the player stands. */
export function isIdle(world: World, before: State, after: State): boolean {
  const a = before.story;
  const b = after.story;
  if (before.carried !== after.carried || before.piles !== after.piles) return false;
  if (a.status !== b.status || a.flags !== b.flags || a.opened !== b.opened || a.people !== b.people) return false;
  return (
    a.fired === b.fired ||
    weightyRules(world).every((rule) => !firesOnce(rule) || hasFired(before, rule) === hasFired(after, rule))
  );
}

/** The moves that do nothing but move the player. */
export function idlePassage(state: State): Passage {
  const world = worldOf(state.map);
  if (!onlyLocks(world)) {
    return (here: number, direction: Direction) => {
      const step = move({ ...state, here }, direction);
      return step.ok && isIdle(world, state, step.state) ? step.state.here : undefined;
    };
  }
  return (room, direction) => {
    const exit = roomAt(state.map, room).exits[direction];
    return !exit || exit.to === state.map.goal?.room || isLocked(state, room, direction, exit)
      ? undefined
      : behind(world, room, direction);
  };
}
