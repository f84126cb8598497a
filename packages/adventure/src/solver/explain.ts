// Why a win is out of reach, and what else in a story can never happen.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { summed } from "@kit/mapfile/internal";
import { addTo } from "../model/compile.js";
import { hasFired, hasSeen, type State } from "../model/state.js";
import { roomAt, WITH_PLAYER } from "../model/world.js";
import { startAdventure } from "../rules/settle.js";
import { answersOf } from "./ground/acts.js";
import { isDenial, type Literal, NEAR } from "./ground/logic.js";
import { type Model, modelOf } from "./ground/model.js";
import { Outlook } from "./reduce/outlook.js";

function describe({ logic, world, holderAt }: Model, literal: Literal): string | undefined {
  const fact = logic.factOf(literal);
  if (!fact) return undefined;
  const { variable, value } = fact;
  const name = quote(variable.name);
  const no = isDenial(literal) ? "not " : "";
  const place = (): string => quote(holderAt.get(value) ?? roomAt(world.map, value).id);
  switch (variable.sort) {
    case "here":
      return `reaching ${place()}`;
    case "flag":
      return `the flag ${name} ${no ? "clear" : "set"}`;
    case "fired":
      return `rules[${variable.name}] ${no}spent`;
    case "lock": {
      const [, room, way] = /^(\d+) (.*)/.exec(variable.name) ?? [];
      return `${room ? `the way ${way} from ${quote(roomAt(world.map, Number(room)).id)}` : `the ${variable.name}`} ${no ? "still locked" : "unlocked"}`;
    }
    case "switch":
      return variable.name.replace(/^(\w+) (.*)/s, (_, which, item) => `${quote(item)} ${no}${which}`);
    case "counter":
      return `the counter ${name} ${no ? "below" : "at"} ${value}`;
    case "item":
    case "person":
      return `${name} ${no}${value === NEAR ? "in reach" : value === WITH_PLAYER ? "with the player" : `in ${place()}`}`;
    case "dark":
    case "luck":
      return undefined;
  }
}

const LONGEST_CHAIN = 6;

/** What a win needs and can never have, and what that needs in its turn. `undefined` when only a search can show that there is no win. */
export function whyNoWin(state: State): string | undefined {
  const model = modelOf(state.map);
  const outlook = model && new Outlook(model, state, false);
  if (!model || !outlook || outlook.plan) return undefined;
  const { possible } = outlook.reach;
  const lacks = new Map<Literal, Literal[]>();
  for (const { needs, gives } of model.clauses)
    for (const given of gives)
      for (const need of needs) if (!possible[need] && !possible[given]) addTo(lacks, given, need);
  for (const [seen, things] of outlook.start.sights.entries())
    for (const near of things ?? []) if (!possible[near]) addTo(lacks, near, seen);
  const chain: Literal[] = [];
  const isRoom = (literal: Literal): boolean => model.logic.factOf(literal)?.variable === model.logic.here;
  // From a room out of reach, the nearest thing that bars the way says more than the rooms between.
  const causeOf = (from: readonly Literal[], rooms: boolean): Literal | undefined => {
    const causes = new Set(from);
    for (const cause of causes) {
      const isAgain =
        !isRoom(cause) && model.logic.factOf(cause)?.variable === model.logic.factOf(chain.at(-1) ?? -1)?.variable;
      if (describe(model, cause) && !isAgain && (rooms || !isRoom(cause))) return cause;
      for (const next of lacks.get(cause) ?? []) causes.add(next);
    }
    return undefined;
  };
  let next = causeOf(
    model.ops.filter(({ ends }) => ends === "won").map(({ needs }) => needs),
    true,
  );
  for (; next !== undefined && !chain.includes(next); next = causeOf(lacks.get(next) ?? [], !isRoom(next)))
    chain.push(next);
  const named = chain.map((literal) => describe(model, literal));
  if (named.length === 0) return "Nothing that wins can ever happen.";
  const shown = named.length > LONGEST_CHAIN ? [named[0], "…", ...named.slice(2 - LONGEST_CHAIN)] : named;
  const end = next === undefined ? "which nothing can bring about" : `which needs ${describe(model, next)} first`;
  return `A win needs ${shown.join(", which needs ").replace("which needs …, which needs", "which in the end needs")}, ${end}.`;
}

/** Warnings of rules that can never fire and rooms that can never be entered. Each is certain, but it may not find them all. */
export function findUnused(map: GameMap): readonly Problem[] {
  const model = modelOf(map);
  if (!model) return [];
  const start = startAdventure(map);
  const { possible, live } = new Outlook(model, start, false).reach;
  const fire = new Set(live.map(({ rule }) => rule));
  for (const act of model.acts)
    if (act.presence.every((literal) => possible[literal]))
      for (const { rule } of answersOf(model.world, act.deeds, act.room)) if (rule.refuse !== undefined) fire.add(rule);
  // What the standing rules did before the first action is already past.
  const rules = model.world.rules.filter((rule) => !fire.has(rule) && !hasFired(start, rule));
  const rooms = [...map.rooms.entries()].filter(([room]) => !possible[model.logic.at(room)] && !hasSeen(start, room));
  return summed([
    ...rules.map(({ number }) => ({
      code: "dead-rule",
      message: `rules[${number}] can never fire.`,
      path: `rules[${number}]`,
    })),
    ...rooms.map(([room, { id }]) => ({
      code: "closed-room",
      message: `${quote(id)} can never be entered.`,
      path: `rooms[${room}]`,
    })),
  ]);
}
