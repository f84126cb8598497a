import type { Action } from "../action.js";
import { whichExit } from "../phrase.js";
import { holds } from "../pile.js";
import { lockedWays } from "../rules/exits.js";
import { notCarried, notHere } from "../rules/items.js";
import { step } from "../rules/step.js";
import type { State } from "../state.js";
import { nameOf, roomAt, worldOf } from "../world.js";
import { calledExactly, EVERYWHERE, identify, type Reach, thingsIn, withoutArticle } from "./nouns.js";
import { give } from "./people.js";
import { declined, inTurn, perform, performOn, type Reply, unlockQuestion } from "./reply.js";
import { cutAt, listed } from "./split.js";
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
  const tries = [phrase, directObject(state, phrase), phrase.replace(/^(?:on|off|up|down) /, "")];
  return tries.map((name) => identify(state, reach, name, it)).find((ids) => ids.length > 0) ?? [];
}

/** Of an item and its namesakes in hand, the first for which an action works. `#id` means that one only. */
function fittest(state: State, phrase: string, id: string, make: (item: string) => Action): Action {
  const world = worldOf(state.map);
  const namesakes = phrase.startsWith("#")
    ? []
    : thingsIn(state, CARRIED).filter(({ name }) => name === nameOf(world, id));
  return [make(id), ...namesakes.map((item) => make(item.id))].find((action) => step(state, action).ok) ?? make(id);
}

export function use(state: State, phrase: string, it: It): Reply {
  const [tool = "", target] = cutAt(state, phrase, / on /g);
  if (target !== undefined && identify(state, ["people"], target, it).length > 0)
    return give(state, `${tool} to ${target}`, it);
  const found = named(state, ["carried", "room"], phrase, it);
  const usable = found.filter((id) => holds(state.carried, id) || worldOf(state.map).fixed.has(id));
  return performOn(state, usable, (id) => fittest(state, phrase, id, (item) => ({ type: "use", item })), notCarried);
}

export function examine(state: State, phrase: string, it: It): Reply {
  const ids = identify(state, EVERYWHERE, phrase, it);
  if (ids.length === 0) return declined(state, "You see nothing like that to examine.");
  return performOn(state, ids, (thing) => ({ type: "examine", thing }), notHere);
}

const BARRIER = /^(?:|it|(?:.* )?(?:door|doors|gate|lock|latch|hatch|exit|way))$/;

export function unlock(state: State, phrase: string, it: It): Reply {
  const [target = "", tool] = cutAt(state, phrase, /(?:^| )with /g);
  const direction = DIRECTIONS.get(
    withoutArticle(target).replace(/ (?:door|gate|exit|way)$|^(?:door|gate|exit|way) (?:to the )?/, ""),
  );
  const ways = lockedWays(state);
  // "open cabinet" means the cabinet, and must not spend a key on the door beside it.
  if (
    !direction &&
    !(BARRIER.test(target) && ways.length > 0 && calledExactly(state, EVERYWHERE, withoutArticle(target)) === undefined)
  ) {
    const thing = identify(state, ["carried", "room"], target, it).length > 0;
    return thing || (BARRIER.test(target) && tool !== undefined)
      ? use(state, tool ?? target, it)
      : declined(state, "You see nothing like that to unlock.");
  }
  if (tool !== undefined) {
    const key = direction && roomAt(state.map, state.here).exits[direction]?.key;
    if (!direction) return use(state, tool, it);
    if (key !== undefined && !identify(state, CARRIED, tool, it).includes(key))
      return declined(state, "That does not unlock it.");
  }
  const way = direction ?? (ways.length === 1 ? ways[0] : undefined);
  return way
    ? perform(state, { type: "unlock", direction: way })
    : { ...declined(state, whichExit(ways)), question: unlockQuestion(ways) };
}
