// The legal actions. They are drawn from the exits, the things in reach and the rules filed under those, so that the cost
// follows what is here, and not the size of the story.

import { GREETING } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import { type Answer, addTo, type Rule } from "../model/compile.js";
import { itemsOf } from "../model/pile.js";
import type { Spot } from "../model/places.js";
import { isSet, type State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { hasProperty, NOWHERE, perMap, roomAt, type World, worldOf } from "../model/world.js";
import { accepts } from "../rules/attempt.js";
import { answersTo, applies } from "../rules/match.js";
import { peopleHere, scopeOf } from "../rules/scope.js";
import { words } from "../text/words.js";
import { type Do, doAction, meant } from "./do.js";
import { lockedWays } from "./exits.js";
import { pickupAt } from "./items.js";
import { ANY_TARGET, type Menu, menuFor, roomMenu } from "./menu.js";
import { ordinary } from "./ordinary.js";
import { attemptOf } from "./step.js";
import { type KnownVerb, tableOf } from "./table.js";

type Offer = (action: Action) => void;

const SHORT = 16;
const distinct = (ids: readonly string[]): readonly string[] =>
  ids.length < SHORT && ids.every((id, i) => ids.indexOf(id) === i) ? ids : [...new Set(ids)];

/** One way to reach each rule that would answer: the greeting first, then the topics. */
function talksWith(state: State, world: World, person: string, answers: readonly Answer[]): Action[] {
  const talks: Action[] = [];
  const settled = new Set<string>();
  let reached: Rule | undefined;
  for (const { rule, deed } of answers) {
    if (
      (deed.target !== undefined && settled.has(deed.target)) ||
      !(rule === reached || applies({ state, world }, rule))
    )
      continue;
    // A rule for any topic is reached by the greeting, unless that has a rule of its own.
    const topic =
      deed.target === undefined && settled.has(GREETING) ? words(state.map, "word-anything")[0] : deed.topic;
    if (rule !== reached && rule.refuse === undefined) {
      if (topic === undefined) talks.unshift({ type: "talk", person });
      else talks.push({ type: "talk", person, topic });
    }
    if (deed.target === undefined) break;
    settled.add(deed.target);
    reached = rule;
  }
  return talks;
}

/** The `do`s that an item's own properties may allow. */
function offerOrdinary(
  state: State,
  world: World,
  id: string,
  carried: readonly string[],
  offer: (action: Do) => void,
): void {
  const item = world.items.get(id);
  if (!item || !(hasProperty(item) || state.map.wearing?.includes(id))) return;
  for (const { name, does, target } of changersOf(state.map)) {
    if (does === "container" || does === "supporter")
      for (const held of item[does] ? carried : []) offer(doAction(name, held, id));
    else if (ordinary(state, world, does, { verb: name, thing: id }))
      offer(doAction(name, id, target === "held" ? item.key : undefined));
  }
}

const changersOf = /* @__PURE__ */ perMap((map) =>
  [...tableOf(map).verbs.values()].filter(({ does }) => does && does !== "time"),
);

/** Waiting. If that has rules of its own, another verb stands for all the actions that only an `any` rule answers. */
function offerIdling(state: State, world: World, offer: (action: Do) => void): void {
  offer(doAction("wait"));
  if (answersTo(state, world, "wait", undefined).length === 0) return;
  const isIdle = ({ name, kind, takes, fallback }: KnownVerb): boolean =>
    !kind && !fallback && takes[0] === true && answersTo(state, world, name, undefined).length === 0;
  const idle = [...tableOf(state.map).verbs.values()].find(isIdle);
  if (idle) offer(doAction(idle.name));
}

/** Taking the copies of an item that a plain `pickup` passes over, as they lie in a later place. */
function furtherCopies(state: State, world: World, spots: readonly Spot[]): Action[] {
  const met = new Set<string>();
  const actions: Action[] = [];
  for (const { place, pile } of spots.slice(1)) {
    for (const item of distinct(itemsOf(pile))) {
      if (met.has(item) && place !== NOWHERE) actions.push(pickupAt(state, world, item, place));
      met.add(item);
    }
  }
  return actions;
}

export function legalActions(state: State): readonly Action[] {
  requireState(state);
  if (state.story.status !== "playing") return [];
  const world = worldOf(state.map);
  const legal: Action[] = [];
  const isLegal = (action: Action): boolean => accepts(state, world, attemptOf(state, world, action));
  const offer: Offer = (action) => void (isLegal(action) && legal.push(action));
  /** For what is ordinarily allowed, and so needs no trial unless a rule might stand in its way. */
  const allow = (action: Action, ruled: boolean): unknown =>
    ruled || world.timed ? offer(action) : legal.push(action);
  const mayAnswer = (rules: readonly Rule[]): boolean =>
    rules.some((rule) => rule.refuse === undefined && applies({ state, world }, rule));

  const spots = scopeOf(state, world);
  const carried = distinct(itemsOf(state.carried));
  const lying = distinct(
    spots.reduce<readonly string[]>((ids, { pile }, nth) => (nth === 0 ? ids : ids.concat(itemsOf(pile))), []),
  );
  const items = distinct(carried.concat(lying));
  const people = peopleHere(state, world).map(({ id }) => id);
  const things = items.concat(people);
  const room = roomMenu(state, world);
  const menu = (thing: string | undefined): Menu => menuFor(state, world, room, thing);
  const menus = things.map(menu);

  const { exits } = roomAt(state.map, state.here);
  for (const { direction, ruled } of room.ways)
    allow(
      { type: "move", direction },
      ruled || world.guarded || exits[direction]?.key !== undefined || world.doors.size > 0,
    );
  const locked = room.ways.some(({ direction }) => exits[direction]?.key !== undefined) ? lockedWays(state) : [];
  for (const direction of locked) offer({ type: "unlock", direction });
  for (const item of lying) {
    const rules = menu(item).pickup;
    if (!world.fixed.has(item) || mayAnswer(rules))
      allow({ type: "pickup", item }, rules.length > 0 || state.map.carryLimit !== undefined);
  }
  if (spots.length > 2) for (const action of furtherCopies(state, world, spots)) offer(action);
  for (const item of carried)
    allow(
      { type: "drop", item },
      menu(item).drop.length > 0 || (world.answers.size > 0 && isSet(state, world, item, "worn")),
    );
  for (const [nth, item] of items.entries())
    if (mayAnswer(menus[nth]?.use ?? []) || locked.some((way) => exits[way]?.key === item))
      offer({ type: "use", item });
  for (const [nth, thing] of things.entries())
    if (mayAnswer(menus[nth]?.examine ?? [])) offer({ type: "examine", thing });
  const listeners = world.addressed.size > 0 ? people.concat(items.filter((id) => world.addressed.has(id))) : people;
  const gifts = listeners.length > 0 ? carried.filter((item) => mayAnswer(menu(item).give)) : [];
  for (const person of listeners) {
    for (const talk of talksWith(state, world, person, menu(person).talk)) allow(talk, false);
    for (const item of gifts) offer({ type: "give", item, person });
  }

  // A property and several rules may all lead to one `do`.
  const dos = new Map<string | undefined, Do[]>();
  const offerDo = (action: Do): void => {
    const isNew = !dos.get(action.thing)?.some(({ verb, target }) => verb === action.verb && target === action.target);
    if (isNew && isLegal(action) && (!world.timed || meant(state, world, action) === action)) {
      addTo(dos, action.thing, action);
      legal.push(action);
    }
  };
  for (const item of items) offerOrdinary(state, world, item, carried, offerDo);
  if (world.timed) offerIdling(state, world, offerDo);
  for (const thing of [undefined, ...things]) {
    for (const { verb, target, rules } of menu(thing).dishes) {
      if (!mayAnswer(rules)) continue;
      if (target === ANY_TARGET) for (const other of things) offerDo(doAction(verb, thing, other));
      else if (target === undefined || things.includes(target)) offerDo(doAction(verb, thing, target));
    }
  }
  return legal;
}
