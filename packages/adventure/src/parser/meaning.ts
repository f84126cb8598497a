// What one entry of a slot means: a name, a pronoun, a plural, or a number of things.
import { fold } from "@kit/core/internal";
import type { Direction } from "@kit/mapfile";
import type { Need } from "@kit/mapfile/language";
import { isDark } from "../mechanics/conditions.js";
import { isInReach } from "../mechanics/reach.js";
import { holds } from "../state/pile.js";
import type { Scene } from "../state/scene.js";
import { inHand, itemsIn, lyingSpots, type Spot, spotsAround, spotsInReach } from "../state/scope.js";
import { nameOf, thingOf } from "../story/story.js";
import { type MessageKey, namesDoor, words } from "../story/words.js";
import { directionName } from "../text/say.js";
import { after, matching, withoutArticle } from "./matching.js";
import {
  calledExactly,
  calledLoosely,
  doorOwner,
  isProse,
  type Noun,
  nameWithin,
  preferred,
  suits,
  thingNoun,
  waysCalled,
  waysToRoom,
} from "./names.js";
import { referents } from "./pronouns.js";
import type { Option, Session } from "./session.js";

/** Where in a slot's words the trouble is. */
interface Hole {
  readonly before: string;
  readonly after: string;
}

export interface Found {
  readonly type: "found";
  /** Each entry is one thing to act on, as a list of namesakes. */
  readonly nouns: readonly (readonly Noun[])[];
  readonly exact: boolean;
  /** For "all", where one refusal does not stop the rest. */
  readonly sweep?: true;
}

export type Meaning =
  | Found
  | ({ readonly type: "which"; readonly options: readonly Option[]; readonly ways: boolean } & Hole)
  | ({ readonly type: "absent"; readonly word: string; readonly key?: MessageKey } & Hole);

export interface Query {
  readonly session: Session;
  readonly need: Need | undefined;
  /** Whether "all" is allowed. */
  readonly many: boolean;
  /** The place that things are taken from, if the command names one. */
  readonly from?: number;
}

export const firstNoun = (meaning: Meaning | undefined): Noun | undefined =>
  meaning?.type === "found" ? meaning.nouns[0]?.[0] : undefined;

const WHOLE: Hole = { before: "", after: "" };

export const absent = (word: string, key?: MessageKey): Meaning => ({ type: "absent", word, key, ...WHOLE });

const one = (noun: Noun, exact = false): Meaning => ({ type: "found", nouns: [[noun]], exact });

export const each = (ids: readonly string[], exact = false): Found => ({
  type: "found",
  nouns: ids.map((id) => [thingNoun(id)]),
  exact,
});

/** One of these things. Namesakes need no question, and nor do things that the verb will refuse whichever is meant. */
export function oneOf({ session: { scene }, need, from }: Query, meant: readonly string[], exact: boolean): Meaning {
  const there = from === undefined ? [] : meant.filter((id) => holds(scene.pileAt(from), id));
  const ids = there.length > 0 ? there : meant;
  const [first = ""] = ids;
  if (ids.length === 1) return one(thingNoun(first), exact);

  const byName = new Map<string, Option>();
  for (const id of ids) {
    const name = nameOf(scene.story, id);
    if (!byName.has(fold(name))) byName.set(fold(name), { name, words: `#${fold(id)}` });
  }
  const needsNoQuestion = byName.size === 1 || (need !== "lock" && !suits(scene, need, first));
  if (needsNoQuestion) return { type: "found", nouns: [ids.map(thingNoun)], exact };
  return { type: "which", options: [...byName.values()], ways: false, ...WHOLE };
}

export const wayOptions = ({ map }: Scene, ways: readonly Direction[]): Option[] =>
  ways.map((way) => ({ name: directionName(map, way), words: `>${way}` }));

export function oneWay(scene: Scene, ways: readonly Direction[]): Meaning | undefined {
  if (ways.length < 2) return ways[0] && one({ type: "way", direction: ways[0] });
  return { type: "which", options: wayOptions(scene, ways), ways: true, ...WHOLE };
}

/** Where a verb looks first. */
function spotsFor(scene: Scene, need: Need | undefined): Spot[] {
  if (need === "held") return [inHand(scene)];
  return need === "lying" ? lyingSpots(scene) : spotsInReach(scene);
}

/** "gems", "all gems", "both", "two gems". */
function counted(query: Query, phrase: string): Meaning | undefined {
  const { session, need, from } = query;
  const { scene } = session;
  const { map } = scene;
  const [first = ""] = phrase.split(" ", 1);
  const count = /^\d+$/.test(first) ? Number(first) : words(map, "word-numbers").indexOf(first) + 1;
  const everyWords = [...words(map, "word-all"), ...words(map, "word-both")];
  const rest = count > 0 ? phrase.slice(first.length + 1) : after(phrase, everyWords);
  const name = rest === undefined ? phrase : (after(rest, words(map, "word-fillers")) ?? rest);
  const found = calledLoosely(scene, need, name, true);
  // A thing that is both carried and lying about counts only where the verb looks for it.
  const spots = spotsFor(scene, need).filter(({ place }) => from === undefined || place === from);
  const near = itemsIn(spots).filter((id) => found.includes(id));
  const ids = near.length > 0 ? near : found;
  if (ids.length === 0) return undefined;
  if (count === 1) return oneOf(query, ids, false);
  return count > ids.length ? absent(name, "too-few") : each(count > 0 ? ids.slice(0, count) : ids);
}

export function wholeName(query: Query, phrase: string): Meaning | undefined {
  const { scene } = query.session;
  const ids = calledExactly(scene, phrase);
  return ids.length > 0 ? oneOf(query, preferred(scene, query.need, ids), true) : undefined;
}

function pronoun(query: Query, phrase: string): Meaning | undefined {
  const { session, need } = query;
  const { scene } = session;
  const meant = referents(session, need, phrase);
  if (!meant) return words(scene.map, "word-me").includes(phrase) ? one({ type: "self" }, true) : undefined;
  const near = meant.ids.filter((id) => isInReach(scene, id));
  if (near.length > 0) return meant.all ? each(near, true) : oneOf(query, near, true);
  const lock = need === "lock" ? oneWay(scene, waysCalled(scene, "")) : undefined;
  if (lock) return lock;
  const [gone] = meant.ids;
  if (gone !== undefined) return absent(nameOf(scene.story, gone));
  return absent(phrase, need === "person" ? undefined : "no-pronoun");
}

/** The things that some words of a name may mean. The door of something that opens stands for the thing. */
function thingsLike(scene: Scene, need: Need | undefined, phrase: string, bare: string): readonly string[] {
  const alike = calledLoosely(scene, need, phrase);
  if (alike.length > 0 || !namesDoor(scene.map, bare)) return alike;
  const owners = calledExactly(scene, doorOwner(scene.map, bare).join(" "));
  return owners.filter((id) => scene.story.items.get(id)?.openable);
}

/** Some words of the name of a thing or of a way out, whichever the verb more likely wants. */
function partOfName(query: Query, phrase: string, bare: string): Meaning | undefined {
  const { session, need } = query;
  const { scene } = session;
  const { items, itemWords } = scene.story;
  const ids = thingsLike(scene, need, phrase, bare);
  const asThing = (): Meaning | undefined => (ids.length > 0 ? oneOf(query, ids, false) : counted(query, bare));
  const asWay = (): Meaning | undefined => oneWay(scene, waysCalled(scene, phrase));

  // The name of a room stands for the lock or the door on the way to it.
  const [toRoom] = waysToRoom(scene, phrase);
  const asRoom = toRoom && one({ type: "way", direction: toRoom.direction });
  const isBarred = toRoom?.lock !== undefined || toRoom?.door !== undefined;
  const namesOnlyItsKey = isBarred && need === undefined && ids.every((id) => id === toRoom?.lock?.key);
  const opens = (id: string): boolean | undefined =>
    items.get(id)?.openable || itemWords.aliases.get(bare)?.includes(id);

  const prefersWay = (need === "lock" && !ids.some(opens)) || namesOnlyItsKey;
  if (prefersWay) return asWay() ?? (isBarred ? asRoom : undefined) ?? asThing();
  return asThing() ?? (need === "way" ? asRoom : undefined) ?? asWay();
}

/** Groping for what is there in the dark is an action, which an `any` rule may answer. */
function groped(scene: Scene, phrase: string): Meaning | undefined {
  if (!isDark(scene)) return undefined;
  const unseen = itemsIn(spotsAround(scene)).map((id) => thingOf(scene.story, id));
  const [thing] = matching(scene.map, unseen, phrase);
  return thing && one(thingNoun(thing.id));
}

export function single(query: Query, phrase: string): Meaning {
  const { scene } = query.session;
  const bare = withoutArticle(scene.map, phrase);
  const meaning =
    wholeName(query, phrase) ??
    wholeName(query, bare) ??
    pronoun(query, phrase) ??
    partOfName(query, phrase, bare) ??
    groped(scene, phrase);
  if (meaning) return meaning;
  if (isProse(scene, phrase)) return one({ type: "prose", word: nameWithin(scene, bare) });
  return absent(phrase.startsWith("#") ? nameOf(scene.story, phrase.slice(1)) : bare);
}
