// The legal actions. They are drawn from the exits, the things in reach and the rules filed under those, so that the cost
// follows what is here, and not the size of the story.
import { directions } from "@kit/mapfile";
import { GREETING } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import type { Shelf } from "../model/compile.js";
import { itemsOf } from "../model/pile.js";
import { peopleHere, scopeOf } from "../model/scope.js";
import type { State } from "../model/state.js";
import { roomAt, type World, worldOf } from "../model/world.js";
import { accepts } from "../rules/attempt.js";
import { answersTo, shelvesFor, topicsOf } from "../rules/match.js";
import { words } from "../text/words.js";
import { doAction } from "./do.js";
import { lockedWays } from "./exits.js";
import { attemptOf } from "./step.js";
import { tableOf } from "./table.js";

type Offer = (action: Action) => void;

const distinct = (ids: readonly string[]): readonly string[] => (ids.length < 2 ? ids : [...new Set(ids)]);

function offerTalk(state: State, world: World, person: string, offer: Offer): void {
  const answers = answersTo(state, world, "talk", person);
  if (answers.length === 0) return;
  offer({ type: "talk", person });
  for (const topic of topicsOf(state, world, person, true)) offer({ type: "talk", person, topic });
  // A rule for any topic is reached by the greeting, unless that has a rule of its own.
  if (answers.some(({ deed }) => deed.target === undefined) && answers.some(({ deed }) => deed.target === GREETING))
    offer({ type: "talk", person, topic: words(state.map, "word-anything")[0] });
}

/** The `do`s that the rules on a shelf may answer, for one thing or for none. */
function offerDos(
  state: State,
  shelf: Shelf,
  thing: string | undefined,
  things: readonly string[],
  offer: Offer,
): void {
  for (const [name, answers] of shelf) {
    const verb = tableOf(state.map).verbs.get(name);
    if (!verb || (verb.kind && name !== "use")) continue;
    if (thing === undefined) {
      if (verb.takes[0]) offer(doAction(name));
      continue;
    }
    for (const { deed } of answers) {
      if (deed.target !== undefined) things.includes(deed.target) && offer(doAction(name, thing, deed.target));
      else if (!verb.takes[1]) for (const target of things) offer(doAction(name, thing, target));
      else if (!verb.kind) offer(doAction(name, thing));
    }
  }
}

export function legalActions(state: State): readonly Action[] {
  if (state.story.status !== "playing") return [];
  const world = worldOf(state.map);
  const legal: Action[] = [];
  const offer: Offer = (action) => void (accepts(state, world, attemptOf(state, world, action)) && legal.push(action));
  const [held, ...around] = scopeOf(state, world).spots.map(({ pile }) => itemsOf(pile));
  const carried = distinct(held ?? []);
  const lying = distinct(around.length === 1 ? (around[0] ?? []) : ([] as string[]).concat(...around));
  const items = distinct(carried.concat(lying));
  const people = peopleHere(state, world).map(({ id }) => id);
  const things = items.concat(people);
  const general = shelvesFor(state, world, undefined);
  const own = things.map((thing) => shelvesFor(state, world, thing));
  const has = (shelves: readonly Shelf[] | undefined, verb: string): boolean =>
    shelves?.some((shelf) => shelf.has(verb)) === true;
  const isRuled = (verb: string, nth: number): boolean => has(own[nth], verb) || has(general, verb);

  const { exits } = roomAt(state.map, state.here);
  for (const direction of directions)
    if (exits[direction] || answersTo(state, world, "move", direction).length > 0) offer({ type: "move", direction });
  const locked = lockedWays(state);
  for (const direction of locked) offer({ type: "unlock", direction });
  for (const item of lying)
    if (!world.fixed.has(item) || isRuled("pickup", things.indexOf(item))) offer({ type: "pickup", item });
  for (const item of carried) offer({ type: "drop", item });
  items.forEach((item, nth) => {
    if (isRuled("use", nth) || locked.some((way) => exits[way]?.key === item)) offer({ type: "use", item });
  });
  things.forEach((thing, nth) => void (isRuled("examine", nth) && offer({ type: "examine", thing })));
  const gifts = carried.filter((_, nth) => isRuled("give", nth));
  for (const person of people) {
    offerTalk(state, world, person, offer);
    for (const item of gifts) offer({ type: "give", item, person });
  }

  // Several rules may answer one `do`.
  const tried = new Set<string>();
  const once: Offer = (action) => {
    if (action.type === "do" && tried.size < tried.add(`${action.verb}\n${action.thing}\n${action.target}`).size)
      offer(action);
  };
  for (const shelf of general) offerDos(state, shelf, undefined, things, once);
  things.forEach((thing, nth) => {
    for (const shelf of own[nth] ?? []) offerDos(state, shelf, thing, things, once);
    for (const shelf of general) offerDos(state, shelf, thing, things, once);
  });
  return legal;
}
