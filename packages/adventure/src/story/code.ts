// A program's functions, for the stories that call them. A state is plain JSON, so they are kept beside its map.
import type { GameMap } from "@kit/mapfile";
import type { TaggedEffect } from "@kit/mapfile/language";
import type { Facts } from "../mechanics/facts.js";

interface WrittenCall {
  readonly call: string;
  readonly with?: unknown;
}

/** What a function may return, besides the effects of a file. */
export interface Saying {
  readonly kind: "say";
  readonly say: string;
}

export interface Code {
  holds(facts: Facts, call: WrittenCall): boolean;
  /** Its dice are those of the `site`. */
  effectsOf(facts: Facts, call: WrittenCall, site: string): readonly (TaggedEffect | Saying)[];
}

/** By the map with its shorthand written out. */
export const codeByMap = /* @__PURE__ */ new WeakMap<GameMap, Code>();

/** Why a story cannot be played without a function. */
export const lacking = (name: string, kind: string): string =>
  `This story calls the ${kind} "${name}", which this game lacks. Play it in a game from defineAdventure that has it.`;

export function codeOf(map: GameMap, { call }: WrittenCall): Code {
  const code = codeByMap.get(map);
  if (!code) throw new RangeError(lacking(call, "function"));
  return code;
}
