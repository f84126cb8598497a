// What the rules may answer in one room, sorted out once for each thing, so that listing actions is mostly looking up.
import { type Direction, directions } from "@kit/mapfile";
import { type Answer, entryOf, type Rule } from "../model/compile.js";
import type { State } from "../model/state.js";
import { perMap, roomAt, type World } from "../model/world.js";
import { answersTo, shelvesFor } from "../rules/match.js";
import { tableOf } from "./table.js";

/** A `do` that some rules may answer. `ANY_TARGET` is for a verb that needs a target where they name none. */
export interface Dish {
  readonly verb: string;
  readonly target: string | typeof ANY_TARGET | undefined;
  readonly rules: readonly Rule[];
}

export const ANY_TARGET = true;

export interface Menu extends Readonly<Record<"pickup" | "drop" | "use" | "examine" | "give", readonly Rule[]>> {
  readonly talk: readonly Answer[];
  readonly dishes: readonly Dish[];
}

export interface RoomMenu {
  /** The directions that have an exit or a rule. */
  readonly ways: readonly { readonly direction: Direction; readonly ruled: boolean }[];
  /** By thing, and by `undefined` for the verbs that take none. */
  readonly things: Map<string | undefined, Menu>;
}

const MOST_ROOMS_KEPT = 1000;
const menusOf = /* @__PURE__ */ perMap(() => new Map<number, RoomMenu>());

export function roomMenu(state: State, world: World): RoomMenu {
  const menus = menusOf(state.map);
  if (menus.size > MOST_ROOMS_KEPT) menus.clear();
  return entryOf(menus, state.here, () => ({
    ways: directions
      .map((direction) => ({ direction, ruled: answersTo(state, world, "move", direction).length > 0 }))
      .filter(({ direction, ruled }) => ruled || roomAt(state.map, state.here).exits[direction]),
    things: new Map(),
  }));
}

function dishesFor(state: State, world: World, thing: string | undefined): Dish[] {
  const shelves = [...shelvesFor(state, world, undefined), ...shelvesFor(state, world, thing)];
  return [...new Set(shelves.flatMap((shelf) => [...shelf.keys()]))].flatMap((verb): Dish[] => {
    const { kind, takes } = tableOf(state.map).verbs.get(verb) ?? {};
    if (!takes || (kind && verb !== "use") || (thing === undefined && !takes[0])) return [];
    const answers = answersTo(state, world, verb, thing);
    const targets = new Set(answers.map(({ deed }) => deed.target));
    return [...targets]
      .filter((target) => (target === undefined ? !kind : thing !== undefined))
      .map((target) => ({
        verb,
        target: target ?? (thing === undefined || takes[1] ? undefined : ANY_TARGET),
        rules: answers.filter(({ deed }) => deed.target === target).map(({ rule }) => rule),
      }));
  });
}

export function menuFor(state: State, world: World, { things }: RoomMenu, thing: string | undefined): Menu {
  const known = things.get(thing);
  if (known) return known;
  const on = (verb: string): Rule[] => answersTo(state, world, verb, thing).map(({ rule }) => rule);
  const dishes = dishesFor(state, world, thing);
  const menu = {
    pickup: on("pickup"),
    drop: on("drop"),
    use: on("use"),
    examine: on("examine"),
    give: on("give"),
    talk: answersTo(state, world, "talk", thing),
    dishes,
  };
  things.set(thing, menu);
  return menu;
}
