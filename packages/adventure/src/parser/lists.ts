// What all the words of a slot mean: one entry, a list of them, "all", or any of those with an exception.
import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { itemsOf } from "../state/pile.js";
import type { Scene } from "../state/scene.js";
import { itemsIn, lyingSpots, peopleHere } from "../state/scope.js";
import { CARRIED } from "../story/places.js";
import { nameOf } from "../story/story.js";
import { words } from "../story/words.js";
import { after, withoutArticle } from "./matching.js";
import { absent, each, type Meaning, oneOf, oneWay, type Query, single, wholeName } from "./meaning.js";
import { calledExactly, type Noun, waysCalled } from "./names.js";

/** How many pieces of a list may make one name. */
const LONGEST_NAME = 8;

interface Span {
  readonly start: number;
  end: number;
}

/** The runs of words between commas and "and"s. */
function piecesOf(map: GameMap, phrase: string): Span[] {
  const joints = new Set([",", ...words(map, "word-and")]);
  const pieces: Span[] = [];
  let current: Span | undefined;
  for (const { 0: word, index } of phrase.matchAll(/,|[^\s,]+/g)) {
    if (joints.has(word)) current = undefined;
    else if (current) current.end = index + word.length;
    else {
      current = { start: index, end: index + word.length };
      pieces.push(current);
    }
  }
  return pieces;
}

/** "cup, fork and knife". The longest run that is a whole name, such as "salt and pepper", is one entry. */
function listed(query: Query, phrase: string): Meaning {
  const { scene } = query.session;
  const pieces = piecesOf(scene.map, phrase);
  if (pieces.length < 2) return single(query, phrase.slice(pieces[0]?.start, pieces[0]?.end));
  const nouns: (readonly Noun[])[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const start = pieces[at]?.start;
    const endsName = ({ end }: Span): boolean =>
      calledExactly(scene, withoutArticle(scene.map, phrase.slice(start, end))).length > 0;
    at += Math.max(pieces.slice(at, at + LONGEST_NAME).findLastIndex(endsName), 0);
    const end = pieces[at]?.end;
    const meaning = single(query, phrase.slice(start, end));
    if (meaning.type !== "found") return { ...meaning, before: phrase.slice(0, start), after: phrase.slice(end) };
    for (const noun of meaning.nouns) nouns.push(noun);
  }
  return { type: "found", nouns, exact: false };
}

/** Whether a place is in or on something portable, whose contents come along with it. */
function isPacked(scene: Scene, place: number): boolean {
  const holder = scene.story.holderAt.get(place);
  if (!holder) return place === CARRIED;
  const variable = scene.story.places.get(holder.id);
  return !scene.story.fixed.has(holder.id) || (variable !== undefined && isPacked(scene, scene.valueOf(variable)));
}

function everything({ session: { scene }, need, from }: Query): Meaning {
  const sweep = (ids: readonly string[]): Meaning => ({ ...each(ids, true), sweep: true });
  if (need !== "lying") return sweep(itemsOf(scene.carried));
  const spots = lyingSpots(scene).filter(({ place }) =>
    from === undefined ? !isPacked(scene, place) : place === from,
  );
  return sweep(itemsIn(spots).filter((id) => !scene.story.fixed.has(id)));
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
  const wanted = meaningOf(query, wantedWords);
  if (wanted.type === "absent") return wanted;
  const spared = listed({ ...query, need: undefined, from: undefined }, sparedWords);
  // Going ahead after a misspelt exception would take the very thing that the player wanted left.
  if (spared.type === "absent") return absent(spared.word, "absent-exception");

  const { story } = query.session.scene;
  const nameOfNoun = (noun: Noun | undefined): string => (noun?.type === "thing" ? nameOf(story, noun.id) : "");
  const names = spared.type === "which" ? spared.options.map(({ name }) => name) : spared.nouns.flat().map(nameOfNoun);
  const isWanted = (name: string): boolean => !names.some((other) => fold(other) === fold(name));
  if (wanted.type === "found") return { ...wanted, nouns: wanted.nouns.filter(([noun]) => isWanted(nameOfNoun(noun))) };
  const options = wanted.options.filter(({ name }) => isWanted(name));
  if (options.length > 1) return { ...wanted, options };
  return options[0] ? meaningOf(query, options[0].words) : each([]);
}

/** With no words, a slot means the one person or the one lock that is here, if it wants such a thing. */
export function implied(query: Query): Meaning | undefined {
  const { scene } = query.session;
  if (query.need === "lock") return oneWay(scene, waysCalled(scene, ""));
  if (query.need !== "person") return undefined;
  const people = peopleHere(scene).map(({ id }) => id);
  return people.length > 0 ? oneOf(query, people, false) : absent("");
}

export function meaningOf(query: Query, phrase: string): Meaning {
  const { map } = query.session.scene;
  const named = wholeName(query, phrase);
  if (named) return named;
  if (words(map, "word-all").includes(phrase)) return query.many ? everything(query) : absent(phrase, "just-one");
  const exception = splitAtException(map, phrase);
  return exception ? excepting(query, ...exception) : listed(query, phrase);
}
