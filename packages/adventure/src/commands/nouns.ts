// What the words of one slot mean: a name, a pronoun, a plural, a number of things, "all", or a list of those.
import { fold } from "@kit/core/internal";
import type { Direction, GameMap } from "@kit/mapfile";
import type { Need } from "@kit/mapfile/internal";
import { holds, itemsOf } from "../model/pile.js";
import { doorOf, type Spot, spotsAround } from "../model/places.js";
import { pileAt } from "../model/state.js";
import { nameOf, roomAt, thingOf, WITH_PLAYER, type World } from "../model/world.js";
import { isDark } from "../rules/conditions.js";
import { inScope, peopleHere, scopeOf } from "../rules/scope.js";
import type { Option, Session } from "../session.js";
import { directionName } from "../text/say.js";
import { after, type Key, matching, namesDoor, withoutArticle, words } from "../text/words.js";
import { waysNamed } from "../verbs/do.js";
import type { Noun } from "../verbs/intend.js";
import {
  calledExactly,
  calledLoosely,
  doorOwner,
  isProse,
  nameWithin,
  preferred,
  suits,
  thingNoun,
  waysCalled,
} from "./names.js";
import { referents } from "./pronouns.js";

/** Where in a slot's words the trouble is. */
interface Hole {
  readonly before: string;
  readonly after: string;
}

export type Meaning =
  /** Each entry is one thing to act on, as a list of namesakes. `sweep` is for "all", where one refusal does not stop the rest. */
  | {
      readonly type: "found";
      readonly nouns: readonly (readonly Noun[])[];
      readonly exact: boolean;
      readonly sweep?: true;
    }
  | ({ readonly type: "which"; readonly options: readonly Option[]; readonly ways: boolean } & Hole)
  | ({ readonly type: "absent"; readonly word: string; readonly key?: Key } & Hole);

export interface Query {
  readonly session: Session;
  readonly world: World;
  readonly need: Need | undefined;
  /** Whether "all" is allowed. */
  readonly many: boolean;
  /** The place that things are taken from, if the command names one. */
  readonly from?: number;
}

const WHOLE: Hole = { before: "", after: "" };
const absent = (word: string, key?: Key): Meaning => ({ type: "absent", word, key, ...WHOLE });
const one = (noun: Noun, exact = false): Meaning => ({ type: "found", nouns: [[noun]], exact });
const each = (ids: readonly string[]): Meaning & { type: "found" } => ({
  type: "found",
  nouns: ids.map((id) => [thingNoun(id)]),
  exact: false,
});

/** One of these things. Namesakes need no question, and nor do things that the verb will refuse whichever is meant. */
function oneOf({ session, world, need, from }: Query, meant: readonly string[], exact: boolean): Meaning {
  const there = from === undefined ? [] : meant.filter((id) => holds(pileAt(session.state, from, world), id));
  const ids = there.length > 0 ? there : meant;
  const [first = ""] = ids;
  if (ids.length === 1) return one(thingNoun(first), exact);
  const byName = new Map(ids.toReversed().map((id) => [fold(nameOf(world, id)), id]));
  if (byName.size === 1 || (need !== "lock" && !suits(session.state, world, need, thingNoun(first))))
    return { type: "found", nouns: [ids.map(thingNoun)], exact };
  const options = [...new Set(ids)]
    .filter((id) => byName.get(fold(nameOf(world, id))) === id)
    .map((id) => ({ name: nameOf(world, id), words: `#${fold(id)}` }));
  return { type: "which", options, ways: false, ...WHOLE };
}

function oneWay({ world }: Query, ways: readonly Direction[]): Meaning | undefined {
  if (ways.length < 2) return ways[0] && one({ type: "way", direction: ways[0] });
  return {
    type: "which",
    options: ways.map((way) => ({ name: directionName(world.map, way), words: `>${way}` })),
    ways: true,
    ...WHOLE,
  };
}

/** "gems", "all gems", "both", "two gems". */
function counted(query: Query, phrase: string): Meaning | undefined {
  const { session, world, need } = query;
  const { map } = world;
  const [first = ""] = phrase.split(" ", 1);
  const number = /^\d+$/.test(first) ? Number(first) : words(map, "word-numbers").indexOf(first) + 1;
  const rest =
    number > 0
      ? phrase.slice(first.length + 1)
      : after(phrase, [...words(map, "word-all"), ...words(map, "word-both")]);
  const name = rest === undefined ? phrase : (after(rest, words(map, "word-fillers")) ?? rest);
  const found = calledLoosely(session.state, world, need, name, true);
  // A thing that is both carried and lying about counts only where the verb looks for it.
  const spots = scopeOf(session.state, world).slice(need === "lying" ? 1 : 0, need === "held" ? 1 : undefined);
  const near = spots
    .filter(({ place }) => place === (query.from ?? place))
    .flatMap(({ pile }) => itemsOf(pile))
    .filter((id) => found.includes(id));
  const ids = near.length > 0 ? near : found;
  if (ids.length === 0) return undefined;
  if (number === 1) return oneOf(query, ids, false);
  return number > ids.length ? absent(name, "too-few") : each(number > 0 ? ids.slice(0, number) : ids);
}

function single(query: Query, phrase: string): Meaning {
  const { session, world, need } = query;
  const { state } = session;
  const bare = withoutArticle(state.map, phrase);
  for (const name of bare === phrase ? [phrase] : [phrase, bare]) {
    const ids = calledExactly(state, world, name);
    if (ids.length > 0) return oneOf(query, preferred(state, world, need, ids), true);
  }
  const pronoun = referents(session, world, need, phrase);
  if (pronoun) {
    const near = pronoun.ids.filter((id) => inScope(state, world, id));
    if (near.length > 0) return pronoun.all ? { ...each(near), exact: true } : oneOf(query, near, true);
    const [gone] = pronoun.ids;
    const lock = need === "lock" ? oneWay(query, waysCalled(state, world, "")) : undefined;
    return (
      lock ??
      (gone === undefined ? absent(phrase, need === "person" ? undefined : "no-pronoun") : absent(nameOf(world, gone)))
    );
  }
  if (words(state.map, "word-me").includes(phrase)) return one({ type: "self" }, true);
  const ways = (): Meaning | undefined => oneWay(query, waysCalled(state, world, phrase));
  const alike = calledLoosely(state, world, need, phrase);
  // The door of something that opens stands for the thing.
  const ids =
    alike.length === 0 && namesDoor(state, bare)
      ? calledExactly(state, world, doorOwner(state, bare).join(" ")).filter((id) => world.items.get(id)?.openable)
      : alike;
  const loosely = (): Meaning | undefined => (ids.length > 0 ? oneOf(query, ids, false) : counted(query, bare));
  const opens = (id: string): boolean | undefined =>
    world.items.get(id)?.openable || world.itemWords.aliases.get(bare)?.includes(id);
  const isThing = need === "lock" && ids.some(opens);
  // The name of a room stands for the lock or the door on the way to it.
  const { exits } = roomAt(state.map, state.here);
  const toRoom = waysNamed(state, world, phrase).slice(0, 1);
  const barred = toRoom.filter((way) => exits[way]?.key !== undefined || doorOf(world, state.here, way) !== undefined);
  const isOnlyKey = need === undefined && ids.every((id) => barred.some((way) => exits[way]?.key === id));
  const found =
    (need === "lock" && !isThing) || (isOnlyKey && barred.length > 0)
      ? (ways() ?? oneWay(query, barred) ?? loosely())
      : (loosely() ?? (need === "way" ? oneWay(query, toRoom) : undefined) ?? ways());
  if (found) return found;
  // Groping for what is there in the dark is an action, which an `any` rule may answer.
  const unseen = isDark(state, world) ? spotsAround(state, world).flatMap(({ pile }) => itemsOf(pile)) : [];
  const [groped] = matching(
    state.map,
    unseen.map((id) => thingOf(world, id)),
    phrase,
  );
  if (groped) return one(thingNoun(groped.id));
  return isProse(state, world, phrase)
    ? one({ type: "prose", word: nameWithin(state, world, bare) })
    : absent(phrase.startsWith("#") ? nameOf(world, phrase.slice(1)) : bare);
}

/** "cup, fork and knife". The longest run that is a whole name, such as "salt and pepper", is one entry. */
function listed(query: Query, phrase: string): Meaning {
  const { session, world } = query;
  const joints = new Set([",", ...words(world.map, "word-and")]);
  const pieces: { start: number; end: number }[] = [];
  let open = false;
  for (const { 0: word, index } of phrase.matchAll(/,|[^\s,]+/g)) {
    const start = open && !joints.has(word) ? pieces.pop()?.start : index;
    open = !joints.has(word);
    if (open) pieces.push({ start: start ?? index, end: index + word.length });
  }
  if (pieces.length < 2) return single(query, phrase.slice(pieces[0]?.start, pieces[0]?.end));
  const nouns: (readonly Noun[])[] = [];
  for (let at = 0; at < pieces.length; ) {
    const start = pieces[at]?.start;
    const isName = ({ end }: { end: number }): boolean =>
      calledExactly(session.state, world, withoutArticle(world.map, phrase.slice(start, end))).length > 0;
    at += Math.max(pieces.slice(at, at + LONGEST_NAME).findLastIndex(isName), 0);
    const end = pieces[at++]?.end;
    const meaning = single(query, phrase.slice(start, end));
    if (meaning.type !== "found") return { ...meaning, before: phrase.slice(0, start), after: phrase.slice(end) };
    for (const noun of meaning.nouns) nouns.push(noun);
  }
  return { type: "found", nouns, exact: false };
}

const LONGEST_NAME = 8;

/** "all". What is in or on something portable comes along with it, and is not taken out. */
function everything({ session, world, need, from }: Query): Meaning {
  const wanted = ({ place, carried, packed }: Spot): boolean => {
    if (need !== "lying") return place === WITH_PLAYER;
    return from === undefined ? !carried && !packed : place === from;
  };
  const spots = scopeOf(session.state, world).filter(wanted);
  const ids = spots.flatMap(({ pile }) => itemsOf(pile)).filter((id) => need !== "lying" || !world.fixed.has(id));
  return { ...each(ids), exact: true, sweep: true };
}

/** The words before "except", and those after it. */
export function splitAtException(map: GameMap, phrase: string): readonly [wanted: string, spared: string] | undefined {
  for (const { index } of phrase.matchAll(/ /g)) {
    const spared = after(phrase.slice(index + 1), words(map, "word-except"));
    if (spared) return [phrase.slice(0, index), spared];
  }
  return undefined;
}

/** "all except the fork", "balls but red", or "ball except red". */
function excepting(query: Query, wantedWords: string, sparedWords: string): Meaning {
  const { world } = query;
  const wanted = meaningOf(query, wantedWords);
  if (wanted.type === "absent") return wanted;
  const spared = listed({ ...query, need: undefined, from: undefined }, sparedWords);
  // Going ahead after a misspelt exception would take the very thing that the player wanted left.
  if (spared.type === "absent") return absent(spared.word, "absent-exception");
  const nameOfNoun = (noun: Noun | undefined): string => (noun?.type === "thing" ? nameOf(world, noun.id) : "");
  const names = spared.type === "which" ? spared.options.map(({ name }) => name) : spared.nouns.flat().map(nameOfNoun);
  const isWanted = (name: string): boolean => !names.some((other) => fold(other) === fold(name));
  if (wanted.type === "found") return { ...wanted, nouns: wanted.nouns.filter(([noun]) => isWanted(nameOfNoun(noun))) };
  const options = wanted.options.filter(({ name }) => isWanted(name));
  if (options.length > 1) return { ...wanted, options };
  return options[0] ? meaningOf(query, options[0].words) : each([]);
}

/** With no words, a slot means the one person or the one lock that is here, if it wants such a thing. */
export function implied(query: Query): Meaning | undefined {
  const { session, world, need } = query;
  if (need === "lock") return oneWay(query, waysCalled(session.state, world, ""));
  if (need !== "person") return undefined;
  const people = peopleHere(session.state, world).map(({ id }) => id);
  return people.length > 0 ? oneOf(query, people, false) : absent("");
}

export function meaningOf(query: Query, phrase: string): Meaning {
  const { session, world, need } = query;
  const ids = calledExactly(session.state, world, phrase);
  if (ids.length > 0) return oneOf(query, preferred(session.state, world, need, ids), true);
  if (words(world.map, "word-all").includes(phrase)) return query.many ? everything(query) : absent(phrase, "just-one");
  const exception = splitAtException(world.map, phrase);
  return exception ? excepting(query, ...exception) : listed(query, phrase);
}
