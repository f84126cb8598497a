// Every sentence that the engine writes comes through here, from the story's `messages` or else the catalogue.

import type { Direction, GameMap } from "@kit/mapfile";
import { articled, capitalised, splitList, VERB_TEXTS } from "@kit/mapfile/language";
import { entryOf } from "../collections.js";
import type { Scene } from "../state/scene.js";
import { perMap } from "../story/cache.js";
import { roomAt, type Story, thingOf } from "../story/story.js";
import { type MessageKey, messageOf, reworded, words } from "../story/words.js";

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

/** The first of a list of small words, which is the one that the game writes. */
const firstWord = (map: GameMap, key: MessageKey): string | undefined => splitList(messageOf(map, key))[0];

export const directionName = (map: GameMap, direction: Direction): string =>
  map.messages ? (firstWord(map, `word-${direction}`) ?? direction) : direction;

interface Named {
  readonly name: string;
  readonly article?: string;
}

/** A name with its article. One that has an article of its own, such as The Attic, gets no second. */
export function withArticle(map: GameMap, { name, article }: Named, usual: string): string {
  const space = name.indexOf(" ");
  const hasOwn = space > 0 && words(map, "word-articles").includes(name.slice(0, space).toLowerCase());
  return articled(article ?? (hasOwn ? "" : usual), name);
}

/** By the id of a thing, or the index of a room. */
const articledNames = /* @__PURE__ */ perMap(() => new Map<string | number, string>());

/** An item or a person, as a sentence names it. A person's bare name is never given a capital. */
export function the(story: Story, id: string, isFirstWord = false): string {
  const { map, people } = story;
  const usual = (): string => (people.has(id) ? "" : messageOf(map, "article-item"));
  const text = entryOf(articledNames(map), id, () => withArticle(map, thingOf(story, id), usual()));
  return isFirstWord && text !== people.get(id)?.name ? capitalised(text) : text;
}

export const theRoom = (map: GameMap, room: number): string =>
  entryOf(articledNames(map), room, () => withArticle(map, roomAt(map, room), messageOf(map, "article-room")));

/** A `{parameter}` of a message, and the text that follows it. */
interface Gap {
  readonly written: string;
  readonly field: string;
  readonly isCapital: boolean;
  /** For `{is|are}`: its two forms, and the field that it agrees with. */
  readonly agreement: { readonly forms: readonly string[]; readonly subject: "thing" | "target" } | undefined;
  readonly rest: string;
}

function detail({ map, story }: Scene, { field, isCapital, agreement }: Gap, details: Details): string | undefined {
  if (agreement) return agreement.forms[thingOf(story, details[agreement.subject] ?? "").plural ? 1 : 0];
  const { thing, target, afterThing, room, direction } = details;
  if (field === "thing" && thing !== undefined && afterThing) return `${the(story, thing, isCapital)} ${afterThing}`;
  if (field === "thing") return thing === undefined ? "" : the(story, thing, isCapital);
  if (field === "target") return target === undefined ? "" : the(story, target, isCapital);
  let value: unknown;
  if (field === "room" && room !== undefined) value = theRoom(map, room);
  else if (field === "name" && room !== undefined && !story.counters.has(field)) value = roomAt(map, room).name;
  else if (field === "direction" && direction) value = directionName(map, direction);
  else if (Object.hasOwn(details, field)) value = Reflect.get(details, field);
  if (value === undefined) return undefined;
  return isCapital ? capitalised(String(value)) : String(value);
}

interface Template {
  readonly start: string;
  readonly gaps: readonly Gap[];
}

function parse(message: string): Template {
  const [start = "", ...pieces] = message.split(/(\{[^{}]+\})/);
  const gaps: Gap[] = [];
  let subject: "thing" | "target" | undefined;
  for (let i = 0; i < pieces.length; i += 2) {
    const written = pieces[i] ?? "";
    const name = written.slice(1, -1);
    const field = name.toLowerCase();
    if (field === "thing" || field === "target") subject = field;
    gaps.push({
      written,
      field,
      isCapital: name !== field,
      agreement: subject && /^[^:|]*\|[^:|]*$/.test(name) ? { forms: name.split("|"), subject } : undefined,
      rest: pieces[i + 1] ?? "",
    });
  }
  return { start, gaps };
}

function filled(scene: Scene, { start, gaps }: Template, details: Details = {}): string {
  let text = start;
  for (const gap of gaps) text += (detail(scene, gap, details) ?? scene.withCounters(gap.written)) + gap.rest;
  return text;
}

/** A message with its `{parameters}` filled in. */
export const fill = (scene: Scene, message: string, details?: Details): string =>
  filled(scene, parse(message), details);

const templates = /* @__PURE__ */ perMap(() => new Map<MessageKey, Template>());

export function say(scene: Scene, key: MessageKey, details?: Details): string {
  const template = entryOf(templates(scene.map), key, () => parse(messageOf(scene.map, key)));
  return filled(scene, template, details);
}

/** One of a verb's own messages, if it has that one. */
export function verbText(scene: Scene, key: string, details?: Details): string | undefined {
  const message = reworded(scene.map, key) ?? (Object.hasOwn(VERB_TEXTS, key) ? VERB_TEXTS[key] : undefined);
  return message === undefined ? undefined : fill(scene, message, details);
}

/** "a", "a or b", "a, b or c". */
export function series(map: GameMap, entries: readonly string[], joint: "word-and" | "word-or"): string {
  if (entries.length < 2) return entries.join("");
  return `${entries.slice(0, -1).join(", ")} ${firstWord(map, joint)} ${entries.at(-1)}`;
}
