// Runs a program's functions for a story, and checks what they give back.
import { formatProblem } from "@kit/core";
import { cached, isRecord, quote, requireWhole } from "@kit/core/internal";
import type { Effect } from "@kit/mapfile";
import { effectChecker, movedItems, type TaggedEffect } from "@kit/mapfile/language";
import { isCarried } from "../mechanics/containers.js";
import type { Facts } from "../mechanics/facts.js";
import type { Code, Saying } from "../story/code.js";
import { roomAt, type Story } from "../story/story.js";
import { counterIn, flagIn, unknownName } from "./values.js";

/** The game as a program's function sees it. A name that the story lacks is a `RangeError`. */
export interface World {
  /** The id of the player's room. */
  readonly room: string;
  readonly flag: (name: string) => boolean;
  readonly counter: (name: string) => number;
  readonly carrying: (item: string) => boolean;
}

/** The same, with dice. */
export interface EffectWorld extends World {
  /** A whole number from 0 to just below `bound`. It comes from the story's `seed`, so a save replays it exactly. */
  readonly random: (bound: number) => number;
}

/** The functions that a story may call, by name. They must be pure. Give the second parameter the type of the call's `with`. */
export interface Functions {
  readonly conditions?: Readonly<Record<string, (world: World, value: never) => boolean>>;
  readonly effects?: Readonly<
    Record<string, (world: EffectWorld, value: never) => readonly (Effect | { readonly say: string })[]>
  >;
}

function worldOf(facts: Facts): World {
  const { story } = facts;
  return {
    room: roomAt(story.map, facts.valueOf(story.room)).id,
    flag: (name) => flagIn(facts, name),
    counter: (name) => counterIn(facts, name),
    carrying: (item) =>
      story.items.has(item) ? isCarried(facts, item) : unknownName("item", item, story.items.keys()),
  };
}

const checkerOf = /* @__PURE__ */ cached(({ map, items, fixtureRooms, people, flags, counters }: Story) =>
  effectChecker({
    rooms: map.rooms,
    items: [...items.values()].filter(({ id }) => !fixtureRooms.has(id) || map.items?.some((item) => item.id === id)),
    scenery: [],
    people: [...people.values()],
    flags: [...flags.keys()],
    verbs: map.verbs,
    counters: [...counters.keys()],
  }),
);

function checkedEffect(story: Story, name: string, raw: unknown): TaggedEffect | Saying {
  function wrong(why: string): never {
    throw new RangeError(`The effect ${quote(name)} returned ${JSON.stringify(raw)}. ${why}`);
  }
  if (isRecord(raw) && "say" in raw)
    return typeof raw.say === "string" && Object.keys(raw).length === 1
      ? { kind: "say", say: raw.say }
      : wrong("A say is some text, with no other field.");
  const checked = checkerOf(story)(raw);
  if (checked._tag === "Left") {
    const [problem] = checked.left;
    const isNewFlag = problem.code === "unknown-flag";
    return wrong(isNewFlag ? "The story must name that flag, in a condition or an effect." : formatProblem(problem));
  }
  if (checked.right.kind === "call") return wrong("Call that function yourself, and return its effects.");
  const copied = movedItems(checked.right).find((item) => !story.moved.has(item));
  return copied === undefined ? checked.right : wrong(`There is more than one ${quote(copied)}. Give each an id.`);
}

export function codeFor({ conditions = {}, effects = {} }: Functions): Code {
  // The story gives the value, so only its author knows the type.
  const run = (table: object, name: string, world: World, value: unknown): unknown =>
    Reflect.apply(Reflect.get(table, name), undefined, [world, value]);
  return {
    holds: (facts, { call, with: value }) => Boolean(run(conditions, call, worldOf(facts), value)),
    effectsOf(facts, { call, with: value }, site) {
      let draws = 0;
      function random(bound: number): number {
        requireWhole("bound", bound, 1, 2 ** 32);
        return facts.pick(`${site}#${draws++}`, bound);
      }
      const world: EffectWorld = { ...worldOf(facts), random };
      const returned = run(effects, call, world, value);
      if (!Array.isArray(returned)) throw new RangeError(`The effect ${quote(call)} must return a list of effects.`);
      return returned.map((raw) => checkedEffect(facts.story, call, raw));
    },
  };
}
