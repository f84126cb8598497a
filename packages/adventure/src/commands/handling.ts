import type { Action } from "../action.js";
import { whichExit } from "../phrase.js";
import { holds } from "../pile.js";
import { lockedWays } from "../rules/exits.js";
import { applyItem, notCarried, notHere } from "../rules/items.js";
import { inventory, type State } from "../state.js";
import { nameOf, roomAt, worldOf } from "../world.js";
import type { It } from "./nouns.js";
import { calledExactly, EVERYWHERE, identify, type Reach, thingsIn, withoutArticle } from "./nouns.js";
import { give } from "./people.js";
import { declined, inTurn, perform, performOn, type Reply, unlockQuestion } from "./reply.js";
import { cutAt, listed } from "./split.js";
import { DIRECTIONS } from "./verbs.js";

const ALL = /^(?:all|everything)(?: (?:except for|except|but) (.+))?$/;
const ROOM: readonly Reach[] = ["room"];
const CARRIED: readonly Reach[] = ["carried"];
const AT_HAND: readonly Reach[] = ["carried", "room"];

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
  let ok = true;
  const reply = inTurn(state, items, (now, { id }) => {
    const next = perform(now, make(id));
    ok &&= next.ok;
    return { ...next, ok: true };
  });
  return { ...reply, ok };
}

/** The items that "lamp", "lamp on" or "on lamp" may mean. */
function itemsNamed(state: State, phrase: string, it: It): readonly string[] {
  const tries = [phrase, directObject(state, phrase), phrase.replace(/^(?:on|off|up|down) /, "")];
  return tries.map((name) => identify(state, AT_HAND, name, it)).find((ids) => ids.length > 0) ?? [];
}

/** The use of an item, or of the first namesake in hand that works where it does not. `#id` means that one only. */
function useOf(state: State, phrase: string, id: string): Action {
  const world = worldOf(state.map);
  const namesakes = phrase.startsWith("#")
    ? []
    : inventory(state).filter((item) => nameOf(world, item) === nameOf(world, id));
  return { type: "use", item: [id, ...namesakes].find((item) => applyItem(state, item).ok) ?? id };
}

export function use(state: State, phrase: string, it: It): Reply {
  const [tool = "", target] = cutAt(state, phrase, / on /g);
  if (target !== undefined && identify(state, ["people"], target, it).length > 0)
    return give(state, `${tool} to ${target}`, it);
  const found = itemsNamed(state, phrase, it);
  const usable = found.filter((id) => holds(state.carried, id) || worldOf(state.map).fixed.has(id));
  return performOn(state, usable, (id) => useOf(state, phrase, id), notCarried);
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
  const barrier = BARRIER.test(target);
  const meansLock =
    barrier && ways.length > 0 && calledExactly(state, EVERYWHERE, withoutArticle(target)) === undefined;
  if (!direction && barrier && tool !== undefined) return use(state, tool, it);
  // "open cabinet" means the cabinet, and must not spend a key on the door beside it.
  if (!direction && !meansLock) {
    const isThing = identify(state, AT_HAND, target, it).length > 0;
    return isThing ? use(state, tool ?? target, it) : declined(state, "You see nothing like that to unlock.");
  }
  const key = direction && roomAt(state.map, state.here).exits[direction]?.key;
  if (tool !== undefined && key !== undefined && !identify(state, CARRIED, tool, it).includes(key)) {
    return declined(state, "That does not unlock it.");
  }
  const way = direction ?? (ways.length === 1 ? ways[0] : undefined);
  return way
    ? perform(state, { type: "unlock", direction: way })
    : { ...declined(state, whichExit(ways)), question: unlockQuestion(ways) };
}
