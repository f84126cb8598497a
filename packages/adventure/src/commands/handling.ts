// The commands that name items and people.
import type { Action } from "../action.js";
import { topicsOf } from "../rules/conditions.js";
import { lockedWays } from "../rules/exits.js";
import { notCarried, notHere } from "../rules/items.js";
import { nobody } from "../rules/people.js";
import type { State } from "../state.js";
import { whichExit } from "../text/phrase.js";
import { worldOf } from "../world.js";
import { calledExactly, EVERYWHERE, identify, matching, type Reach, thingsIn, withoutArticle } from "./nouns.js";
import { asking, declined, inTurn, perform, performOn, type Reply, unlockQuestion } from "./reply.js";
import { cutAt, halves, listed } from "./split.js";
import { DIRECTIONS } from "./verbs.js";

type It = string | null;

const ALL = /^(?:all|everything)(?: (?:except for|except|but) (.+))?$/;
const ROOM: readonly Reach[] = ["room"];
const CARRIED: readonly Reach[] = ["carried"];

/** The name alone, from "cup up", "key on the door" or "mattress into the hole". */
function directObject(state: State, phrase: string): string {
  return cutAt(state, phrase, / (?:up|down|on|off|in|into|onto|through|from|with)(?: |$)/g)[0] ?? phrase;
}

export function getOrDrop(state: State, type: "pickup" | "drop", phrase: string, it: It): Reply {
  const reach = type === "pickup" ? ROOM : CARRIED;
  const make = (item: string): Action => ({ type, item });
  const one = (now: State, name: string): Reply =>
    performOn(now, identify(now, reach, name, it), make, type === "pickup" ? notHere : notCarried);
  if (calledExactly(state, reach, phrase) !== undefined) return one(state, phrase);
  const all = ALL.exec(phrase);
  if (!all)
    return inTurn(state, listed(state, phrase), (now, name) =>
      one(now, identify(now, reach, name, it).length > 0 ? name : directObject(now, name)),
    );

  const exceptions = listed(state, all[1] ?? "").map((name) => ({ name, ids: identify(state, EVERYWHERE, name, it) }));
  // Going ahead after a misspelt exception would take the very thing that the player wanted left.
  const stray = exceptions.find(({ ids }) => ids.length === 0);
  if (stray) return declined(state, `There is no ${withoutArticle(stray.name)} here to leave out.`);
  const world = worldOf(state.map);
  const spared = new Set(exceptions.flatMap(({ ids }) => ids.map((id) => world.items.get(id)?.name.toLowerCase())));
  const items = thingsIn(state, reach).filter(
    ({ id, name }) => !spared.has(name.toLowerCase()) && !(type === "pickup" && world.fixed.has(id)),
  );
  if (items.length === 0)
    return declined(state, type === "pickup" ? "There is nothing here to take." : "You have nothing to drop.");
  // One item that will not come does not keep the player from the rest.
  const replies: Reply[] = [];
  const reply = inTurn(state, items, (now, { id }) => {
    const next = perform(now, make(id));
    replies.push(next);
    return { ...next, ok: true };
  });
  return { ...reply, ok: replies.every(({ ok }) => ok) };
}

function named(state: State, reach: readonly Reach[], phrase: string, it: It): readonly string[] {
  const whole = identify(state, reach, phrase, it);
  return whole.length > 0 ? whole : identify(state, reach, directObject(state, phrase), it);
}

export function use(state: State, phrase: string, it: It): Reply {
  const carried = named(state, CARRIED, phrase, it);
  return performOn(
    state,
    carried.length > 0 ? carried : named(state, ROOM, phrase, it),
    (item) => ({ type: "use", item }),
    notCarried,
  );
}

export function examine(state: State, phrase: string, it: It): Reply {
  const ids = identify(state, EVERYWHERE, phrase, it);
  if (ids.length === 0) return declined(state, "You see nothing like that to examine.");
  return performOn(state, ids, (thing) => ({ type: "examine", thing }), notHere);
}

export function unlock(state: State, phrase: string, it: It): Reply {
  const [target = "", key] = cutAt(state, phrase, / with /g);
  const direction =
    DIRECTIONS.get(target) ??
    target
      .split(" ")
      .map((word) => DIRECTIONS.get(word))
      .find(Boolean);
  if (direction) return perform(state, { type: "unlock", direction });
  if (key !== undefined) return use(state, key, it);
  // "open cabinet" means the cabinet, not the door beside it.
  if (identify(state, ["carried", "room"], target, it).length > 0) return use(state, target, it);
  const ways = lockedWays(state);
  if (ways.length > 1) return { ...declined(state, whichExit(ways)), question: unlockQuestion(ways) };
  return ways[0]
    ? perform(state, { type: "unlock", direction: ways[0] })
    : declined(state, "There is nothing locked here.");
}

/** The people that a phrase may mean. With no phrase, anyone here. */
function addressed(state: State, phrase: string, it: It): readonly string[] {
  return phrase === "" ? thingsIn(state, ["people"]).map(({ id }) => id) : identify(state, ["people"], phrase, it);
}

export function talk(state: State, phrase: string, it: It): Reply {
  const [who, subject] =
    calledExactly(state, ["people"], phrase) === undefined ? halves(state, phrase, "about", ["people"]) : [phrase, ""];
  const people = addressed(state, who, it);
  const [person] = people;
  const topics = (id: string): readonly string[] =>
    matching(
      topicsOf(state, worldOf(state.map), id).map((name) => ({ id: name, name })),
      subject,
    ).map(({ id: topic }) => topic);
  if (subject !== "" && people.length === 1 && person !== undefined && topics(person).length > 1) {
    return asking(
      state,
      topics(person).map((topic) => ({ name: topic, action: { type: "talk", person, topic } })),
    );
  }
  return performOn(
    state,
    people,
    (id) => ({ type: "talk", person: id, ...(subject !== "" && { topic: topics(id)[0] ?? subject }) }),
    nobody,
  );
}

export function give(state: State, phrase: string, it: It): Reply {
  const [what, whom] = halves(state, phrase, "to", CARRIED);
  const [items, people] = [identify(state, CARRIED, what, it), addressed(state, whom, it)];
  const [item, person] = [items[0], people[0]];
  if (items.length === 1 && item !== undefined)
    return performOn(state, people, (id) => ({ type: "give", item, person: id }), nobody);
  if (item !== undefined && people.length > 1)
    return declined(state, "Say which item and to whom: give ITEM to PERSON.");
  return performOn(state, items, (id) => ({ type: "give", item: id, person: person ?? "" }), notCarried);
}
