// The `do` action: every verb that has no type of its own.
import { fold } from "@kit/core/internal";
import { type Direction, exitsOf } from "@kit/mapfile";
import { type Deed, isSlot, standardVerb } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import { holds } from "../model/pile.js";
import { isSet, type State } from "../model/state.js";
import { behind, roomAt, thingOf, type World } from "../model/world.js";
import { type Attempt, type Denial, impossible } from "../rules/attempt.js";
import { answerFor, answersTo } from "../rules/match.js";
import { thingCalled } from "../rules/scope.js";
import { fill, the } from "../text/say.js";
import { asThing, matching, namesDoor, reply } from "../text/words.js";
import { lockedWays } from "./exits.js";
import { NOT_CARRIED, NOT_HERE } from "./items.js";
import { ordinary } from "./ordinary.js";
import { type KnownVerb, opener, tableOf, verbText } from "./table.js";

export type Do = Extract<Action, { type: "do" }>;

export function doAction(verb: string, thing?: string, target?: string): Do {
  if (thing === undefined) return { type: "do", verb };
  return target === undefined ? { type: "do", verb, thing } : { type: "do", verb, thing, target };
}

/** The action with its things as ids; `undefined` when one of them is not in reach. */
function withIds(state: State, world: World, action: Do): Deed | undefined {
  const thing = action.thing === undefined ? undefined : thingCalled(state, world, action.thing);
  const target = action.target === undefined ? undefined : thingCalled(state, world, action.target);
  const lost =
    (thing === undefined && action.thing !== undefined) || (target === undefined && action.target !== undefined);
  return lost ? undefined : { verb: action.verb, thing, target };
}

/** The ways out that lead to a room which a phrase may name. */
export function waysNamed(state: State, world: World, phrase: string): Direction[] {
  const rooms = exitsOf(roomAt(state.map, state.here)).map(([direction]) => ({
    ...asThing(state.map.rooms[behind(world, state.here, direction) ?? -1]?.name ?? ""),
    direction,
  }));
  return matching(state.map, rooms, phrase).map(({ direction }) => direction);
}

/** `use TOOL` for "use TOOL on" something else, if a rule answers it. A key is never spent on a lock that was not named. */
export function plainUse(state: State, world: World, tool: string): Action | undefined {
  const rule = answerFor({ state, world }, [{ verb: "use", thing: tool }])?.rule;
  const safe = rule && (rule.instead || rule.refuse !== undefined || lockedWays(state, tool).length === 0);
  return safe ? { type: "use", item: tool } : undefined;
}

export const isUsable = (state: State, world: World, id: string): boolean =>
  holds(state.carried, id) || world.fixed.has(id);

function fallbackFor(state: State, world: World, verb: KnownVerb, { thing, target }: Deed): Action | undefined {
  if (thing === undefined) {
    const { way } = verb;
    const leads =
      way && (behind(world, state.here, way) !== undefined || answersTo(state, world, "move", way).length > 0);
    return leads ? { type: "move", direction: way } : undefined;
  }
  if (verb.name === "use" && target !== undefined) {
    if (world.items.get(target)?.key === thing) return doAction("unlock", target, thing);
    if (world.people.has(target) || world.addressed.has(target)) return giftFor(state, world, thing, target);
    // A "door" that does not open by itself only depicts a locked exit.
    const isWay = namesDoor(state, fold(target)) && !world.items.get(target)?.openable && lockedWays(state, thing)[0];
    return isWay ? { type: "use", item: thing } : plainUse(state, world, thing);
  }
  switch (verb.fallback) {
    case "examine":
      return { type: "examine", thing };
    case "use":
      if (verb.thing === "lock" && target !== undefined)
        return meant(state, world, doAction("use", target, thing), true);
      // "You don't have that item" is a help only where having it would do something.
      return isUsable(state, world, thing) || answersTo(state, world, "use", thing).length > 0
        ? { type: "use", item: thing }
        : undefined;
    case "move": {
      const name = fold(thingOf(world, thing).name);
      const isSo = (way: Direction): boolean =>
        fold(roomAt(state.map, behind(world, state.here, way) ?? state.here).name) === name;
      const direction = waysNamed(state, world, name).find(isSo);
      return direction && { type: "move", direction };
    }
    case undefined:
      return undefined;
  }
}

/** Using an item on a person offers it to them, unless only its use has a rule. */
function giftFor(state: State, world: World, item: string, person: string): Action {
  const wanted = answerFor({ state, world }, [{ verb: "give", thing: item, target: person }]);
  return (wanted ? undefined : plainUse(state, world, item)) ?? { type: "give", item, person };
}

/** What a `do` comes to once fallbacks are taken. With `orNothing`, one that nothing answers gives `undefined`. */
export function meant(state: State, world: World, action: Do, orNothing: true): Action | undefined;
export function meant(state: State, world: World, action: Do): Action;
export function meant(state: State, world: World, action: Do, orNothing = false): Action | undefined {
  const verb = tableOf(state.map).verbs.get(action.verb);
  const deed = verb && withIds(state, world, action);
  if (!deed) return action;
  const answer = answerFor({ state, world }, [deed]);
  // `use` has a type of its own, so it stays a `do` only for a rule that names its target.
  if (answer && (verb.kind !== "action" || answer.deed.target !== undefined)) return action;
  // To open something locked with a tool is first to unlock it.
  if (verb.name === "open" && deed.target !== undefined && isSet(state, world, deed.thing ?? "", "locked"))
    return doAction("unlock", deed.thing, deed.target);
  if (ordinary(state, world, verb.does, deed)) return action;
  return fallbackFor(state, world, verb, deed) ?? (orNothing ? undefined : action);
}

export function usualRefusal(state: State, world: World, verb: KnownVerb, deed: Deed, typed?: Around): string {
  if (verb.refuse !== undefined) return fill(state, verb.refuse, deed);
  if (verb.target === "person" && deed.target !== undefined && !world.people.has(deed.target))
    return reply(state, "not-a-person", { thing: deed.target });
  if (verb.does === "time") return verbText(state, `no-${verb.name}`) ?? reply(state, "did-wait");
  const alone = deed.thing === undefined ? verbText(state, `no-${verb.name}-alone`) : undefined;
  return (
    alone ?? verbText(state, `no-${verb.name}`, deed) ?? cannot(state, deed, typed ?? wordsAround(state, verb, deed))
  );
}

/** The words of a command before its thing, and after it. */
export type Around = readonly [before: string, after: string];

function wordsAround(state: State, verb: KnownVerb, { target }: Deed): Around {
  const fitting = verb.patterns.filter(({ slots }) => slots.length === (target === undefined ? 1 : 2));
  if (standardVerb(verb.name) && opener(verb)) return [opener(verb), ""];
  const { parts = [] } = fitting.find(({ secret }) => !secret) ?? fitting[0] ?? {};
  const spelt = parts.map((part) => (isSlot(part) ? the(state.map, target ?? "") : part[0]));
  const at = parts.indexOf("thing");
  return [spelt.slice(0, at).join(" "), spelt.slice(at + 1).join(" ")];
}

function cannot(state: State, { thing }: Deed, [command, afterThing]: Around): string {
  if (thing === undefined || command === "") return reply(state, "no-verb");
  return reply(state, "cannot", { thing, command, afterThing });
}

const NO_VERB: Denial = { code: "no-verb", text: (state) => reply(state, "unknown-command") };

/** A `do` as it stands, with no fallback. */
export function tryDo(state: State, world: World, action: Do): Attempt {
  const verb = tableOf(state.map).verbs.get(action.verb);
  const count = action.target === undefined ? Number(action.thing !== undefined) : action.thing === undefined ? -1 : 2;
  if (!verb?.takes[count] || (verb.kind && !(verb.name === "use" && count === 2))) return impossible(NO_VERB);
  const named = withIds(state, world, action);
  if (!named) return NOT_HERE;
  // Locking and unlocking use the key in hand, named or not, and rules see which that is.
  const key = verb.thing === "lock" && verb.target === "held" ? world.items.get(named.thing ?? "")?.key : undefined;
  const deed =
    named.target === undefined && key !== undefined && holds(state.carried, key) ? { ...named, target: key } : named;
  const lacks = (need: KnownVerb["thing"], id: string | undefined): boolean =>
    id !== undefined &&
    ((need === "held" && !holds(state.carried, id)) || (need === "usable" && !isUsable(state, world, id)));
  if (lacks(verb.thing, deed.thing) || lacks(verb.target, deed.target)) return NOT_CARRIED;
  if (verb.kind) {
    const denial: Denial = { code: "no-effect", text: () => reply(state, "no-use-on", deed) };
    return answerFor({ state, world }, [deed])?.deed.target === undefined
      ? impossible(denial)
      : { deeds: [deed], denial };
  }
  return (
    ordinary(state, world, verb.does, deed) ?? {
      deeds: [deed],
      denial: { code: "no-effect", text: () => usualRefusal(state, world, verb, deed) },
    }
  );
}
