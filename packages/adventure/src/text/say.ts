// Every sentence that the engine writes comes through here, from the world's `messages` or else the catalogue.
import type { Direction, GameMap } from "@kit/mapfile";
import { STORY_TEXTS } from "@kit/mapfile/internal";
import { entryOf } from "../model/compile.js";
import { counterValue, type State } from "../model/state.js";
import { perMap, roomAt, thingOf, worldOf } from "../model/world.js";

export type StoryKey = keyof typeof STORY_TEXTS;

/** What a message may show. `thing` and `target` are ids, and `room` an index. */
export interface Details {
  readonly thing?: string;
  readonly target?: string;
  /** Words that follow the name of `thing`, as in "the safe to 317". */
  readonly afterThing?: string;
  readonly room?: number;
  readonly direction?: Direction;
  readonly list?: string;
  readonly word?: string;
  readonly command?: string;
  readonly points?: string | number;
  readonly most?: number;
  readonly count?: number;
}

export function wording(map: GameMap, key: string, english: string): string {
  return map.messages ? (worldOf(map).messages.get(key) ?? english) : english;
}

export const splitList = (list: string): string[] =>
  list
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);

export const storyWords = (map: GameMap, key: StoryKey): string[] => splitList(wording(map, key, STORY_TEXTS[key]));

export const directionName = (map: GameMap, direction: Direction): string =>
  map.messages ? (storyWords(map, `word-${direction}`)[0] ?? direction) : direction;

const articlesOf = /* @__PURE__ */ perMap((map) => new Set(storyWords(map, "word-articles")));

/** A name with its article. One that has an article of its own, such as The Attic, gets no second. */
function named(
  map: GameMap,
  thing: { readonly name: string; readonly article?: string },
  usual: StoryKey | undefined,
  capital: boolean,
): string {
  const { name } = thing;
  const space = name.indexOf(" ");
  const hasOwn = space > 0 && articlesOf(map).has(name.slice(0, space).toLowerCase());
  const article = thing.article ?? (hasOwn || !usual ? "" : wording(map, usual, STORY_TEXTS[usual]));
  const text = article === "" ? name : /['’]$/.test(article) ? article + name : `${article} ${name}`;
  return capital && (usual || article !== "") ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

export function the(map: GameMap, id: string, capital = false): string {
  const world = worldOf(map);
  return named(map, thingOf(world, id), world.people.has(id) ? undefined : "article-item", capital);
}

function detail({ map }: State, name: string, details: Details): string | number | undefined {
  const field = name.toLowerCase();
  const capital = field !== name;
  if (field === "thing" && details.thing !== undefined && details.afterThing)
    return `${the(map, details.thing, capital)} ${details.afterThing}`;
  if (field === "thing" || field === "target")
    return details[field] === undefined ? "" : the(map, details[field], capital);
  if (field === "room" && details.room !== undefined)
    return named(map, roomAt(map, details.room), "article-room", capital);
  const value =
    field === "direction" && details.direction
      ? directionName(map, details.direction)
      : new Map(Object.entries(details)).get(field);
  return capital && typeof value === "string" ? value.charAt(0).toUpperCase() + value.slice(1) : value;
}

/** An author's text, with each declared `{counter}` shown as its value. */
export function withCounters(state: State, text: string): string {
  if (!state.map.counters) return text;
  const world = worldOf(state.map);
  return text.replace(/\{([^{}]+)\}/g, (written, name) =>
    world.counters.has(name) ? String(counterValue(state, world, name)) : written,
  );
}

const piecesOf = /* @__PURE__ */ perMap(() => new Map<string, readonly string[]>());

/** A message with its `{parameters}` filled in. */
export function fill(state: State, message: string, details: Details = {}): string {
  const known = piecesOf(state.map);
  const pieces = entryOf(known, message, () => message.split(/\{([^{}]+)\}/));
  let text = pieces[0] ?? "";
  for (let i = 1; i < pieces.length; i += 2)
    text += `${detail(state, pieces[i] ?? "", details) ?? withCounters(state, `{${pieces[i]}}`)}${pieces[i + 1]}`;
  return text;
}

export function say(state: State, key: StoryKey, details?: Details): string {
  return fill(state, wording(state.map, key, STORY_TEXTS[key]), details);
}

/** "a", "a or b", "a, b or c". */
export function series(map: GameMap, words: readonly string[], joint: "word-and" | "word-or"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${storyWords(map, joint)[0]} ${words.at(-1)}`;
}
