import { lookup } from "@kit/core/internal";
import type { TaggedCondition } from "@kit/mapfile/internal";
import type { Test } from "../model/compile.js";
import { holds } from "../model/pile.js";
import { pileAt, placeOfPerson } from "../model/state.js";
import { NOWHERE, WITH_PLAYER } from "../model/world.js";
import type { Turn } from "./turn.js";

function isTrue({ state, world }: Turn, condition: TaggedCondition): boolean {
  switch (condition.kind) {
    case "flag":
      return lookup(state.story.flags, condition.flag) === true;
    case "carrying":
      return holds(state.carried, condition.carrying);
    case "following":
      return placeOfPerson(state, world, condition.following) === WITH_PLAYER;
    case "itemIn":
      return holds(pileAt(state, world.roomIndex.get(condition.in) ?? NOWHERE, world), condition.item);
    case "personIn": {
      const place = placeOfPerson(state, world, condition.person);
      return world.roomIndex.get(condition.in) === (place === WITH_PLAYER ? state.here : place);
    }
    case "playerIn":
      return world.roomIndex.get(condition.in) === state.here;
  }
}

export function passes(turn: Turn, { all, none }: Test): boolean {
  for (const condition of all) if (!isTrue(turn, condition)) return false;
  for (const condition of none) if (isTrue(turn, condition)) return false;
  return true;
}
