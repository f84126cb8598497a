// Which rules bear on winning, and which steps change nothing that does.
import type { Direction, GameMap } from "@kit/mapfile";
import { type Rule, testOf } from "../model/compile.js";
import type { Passage } from "../model/route.js";
import { hasFired, isLocked, type State } from "../model/state.js";
import { behind, hasProperty, roomAt, type World, worldOf } from "../model/world.js";
import { standingIn } from "../rules/settle.js";
import { move } from "../verbs/exits.js";

const cache = new WeakMap<World, readonly Rule[]>();

function changesPlay(rule: Rule): boolean {
  return (
    rule.refuse !== undefined ||
    rule.instead === true ||
    rule.effects.length > 0 ||
    rule.deeds.some(({ verb }) => verb === "give")
  );
}

/** The rules that do more than talk and score, and those that can keep such a rule from firing. */
export function weightyRules(world: World): readonly Rule[] {
  const hides = (rule: Rule): boolean => {
    const [deed] = rule.deeds;
    const byRoom = deed && world.answers.get(deed.thing);
    const rivals =
      rule.room === undefined ? [...(byRoom?.values() ?? [])] : [byRoom?.get(rule.room), byRoom?.get(undefined)];
    return rivals.some((shelf) => shelf?.get(deed?.verb ?? "")?.some(({ rule: rival }) => rival.number > rule.number));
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
    world.rules.some((rule) => rule.effects.some((effect) => effect.kind === "end" && effect.end === "won"))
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
    weightyRules(world).every((rule) => !rule.once || hasFired(before, rule) === hasFired(after, rule))
  );
}

/** The moves that do nothing but move the player. */
export function idlePassage(state: State): Passage {
  const world = worldOf(state.map);
  if (!onlyLocks(world)) {
    return (here: number, direction: Direction) => {
      const step = move(standingIn(state, worldOf(state.map), here), direction);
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

/** Whether a world keeps to what the reduced spaces model. */
export function isModelled(map: GameMap): boolean {
  const { rules, fixtures, darkness } = worldOf(map);
  const isOld = ({ kind }: { readonly kind: string }): boolean =>
    /^(?:flag|carrying|following|\w+In|set|clear|give|remove|itemTo|personTo|follow|stay|go|end)$/.test(kind);
  const hasOldTrigger = ({ when }: NonNullable<GameMap["rules"]>[number]): boolean =>
    !when || (typeof when === "object" && !Array.isArray(when) && !("verb" in when) && !("enter" in when));
  const goal = testOf(map.goal ?? {});
  return (
    fixtures.size + darkness.size === 0 &&
    [map.wearing, map.carryLimit].every((field) => field === undefined) &&
    !map.items?.some(hasProperty) &&
    (map.rules ?? []).every(hasOldTrigger) &&
    [{ ...goal, effects: [] }, ...rules].every(({ all, none, effects }) => [...all, ...none, ...effects].every(isOld))
  );
}
