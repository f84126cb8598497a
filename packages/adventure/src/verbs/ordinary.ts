// What a verb ordinarily does to a thing that has the property for it.
import type { Deed, Switch, Verb } from "@kit/mapfile/internal";
import type { RefusalCode } from "../action.js";
import { holds } from "../model/pile.js";
import { encloses, isShut } from "../model/places.js";
import { isSet, type State } from "../model/state.js";
import { NOWHERE, WITH_PLAYER, type World } from "../model/world.js";
import { type Attempt, type Denial, deny } from "../rules/attempt.js";
import { moveItem, setSwitch } from "../rules/changes.js";
import type { Turn } from "../rules/turn.js";
import { stateWord } from "../text/describe.js";
import { type Key, reply } from "../text/words.js";
import { shut } from "./exits.js";
import { handsAreFull, NOT_CARRIED } from "./items.js";

type Outcome = Denial | ((turn: Turn) => void) | undefined;

function switching(state: State, world: World, { thing = "", target }: Deed, which: Switch, value: boolean): Outcome {
  const item = world.items.get(thing);
  const has = (other: Switch): boolean => isSet(state, world, thing, other);
  const no = (code: RefusalCode, key: Key, other = which): Denial => ({
    code,
    text: () => reply(state, key, { thing, word: stateWord(state, other, has(other)) }),
  });
  const able = {
    open: item?.openable,
    locked: item?.key ?? has("locked"),
    on: item?.switchable,
    worn: (value && item?.wearable) || has("worn"),
  };
  if (!able[which]) return undefined;
  if (has(which) === value) return no("already", "already");
  if (which === "worn" && !holds(state.carried, thing)) return NOT_CARRIED.denial;
  if (which === "worn" && !value && handsAreFull(state, world)) return deny("hands-full", "hands-full");
  if (which === "locked" && has("open")) return no("open", "is", "open");
  if (which === "open" && has("locked")) return shut(state, world, thing);
  if (which === "locked" && target !== undefined && target !== item?.key) return no("wrong-key", "wrong-key");
  if (which === "locked" && !holds(state.carried, item?.key ?? "")) return no("not-carried", "no-key");
  return (turn) => setSwitch(turn, thing, which, value);
}

function outcomeOf(state: State, world: World, does: Verb["does"], deed: Deed): Outcome {
  const { thing = "", target = "" } = deed;
  if (typeof does === "object") return switching(state, world, deed, ...does);
  if (does === "time") return world.timed ? () => {} : undefined;
  if (!does || !world.items.get(does === "edible" ? thing : target)?.[does]) return undefined;
  if (!holds(state.carried, thing)) return NOT_CARRIED.denial;
  const place = does === "edible" ? NOWHERE : (world.holders.get(target) ?? NOWHERE);
  if (encloses(state, world, thing, place)) return { code: "in-itself", text: () => reply(state, "in-itself") };
  return place !== NOWHERE && isShut(state, world, target)
    ? shut(state, world, target)
    : (turn) => moveItem(turn, thing, WITH_PLAYER, place);
}

/** `undefined` when the thing lacks the property. */
export function ordinary(state: State, world: World, does: Verb["does"], deed: Deed): Attempt | undefined {
  const outcome = outcomeOf(state, world, does, deed);
  if (typeof outcome !== "function") return outcome && { deeds: [deed], denial: outcome };
  const { verb, thing, target } = deed;
  return {
    deeds: [deed],
    releases: typeof does === "string" ? thing : undefined,
    change(turn) {
      outcome(turn);
      turn.events.push({
        type: "did",
        verb,
        ...(thing !== undefined && { thing }),
        ...(target !== undefined && { target }),
      });
    },
  };
}
