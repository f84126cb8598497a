// What the player reads on looking around.

import { printable } from "@kit/core";
import type { Thing } from "@kit/mapfile";
import type { ItemSwitch } from "@kit/mapfile/language";
import { sceneryOf, shopText } from "@kit/mapfile/language";
import { isDark, passes } from "../mechanics/conditions.js";
import { isShut } from "../mechanics/containers.js";
import { isSet } from "../mechanics/facts.js";
import { isLocked } from "../mechanics/locks.js";
import { isDoorClosed } from "../mechanics/movement.js";
import { isFollowing } from "../mechanics/people.js";
import { aboardKey, isAboard, seatOf } from "../mechanics/seats.js";
import { waysFrom } from "../mechanics/ways.js";
import { itemsOf } from "../state/pile.js";
import { type Scene, sceneOf } from "../state/scene.js";
import { fixturesHere, peopleHere } from "../state/scope.js";
import { hasSeen } from "../state/seen.js";
import type { State } from "../state/state.js";
import { testOf } from "../story/rules.js";
import { nameOf, roomAt, thingOf } from "../story/story.js";
import { proseList } from "./prose.js";
import { directionName, say, series, the } from "./say.js";

/** A description, with the details that are true now. */
function withDetails(scene: Scene, { description = "", details }: Pick<Thing, "description" | "details">): string {
  if (!details) return scene.withCounters(description);
  const holding = details.filter((detail, nth) => passes(scene, testOf(detail, `detail ${nth}`)));
  return scene.withCounters([description, ...holding.map(({ say }) => say)].filter(Boolean).join(" "));
}

/** The room's. Empty when it has none. */
export function descriptionOf(scene: Scene): string {
  return isDark(scene) ? say(scene, "dark") : withDetails(scene, roomAt(scene.map, scene.here));
}

const STATES = {
  open: { yes: "open", no: "closed" },
  locked: { yes: "locked", no: "unlocked" },
  on: { yes: "on", no: "off" },
  worn: { yes: "worn", no: "off" },
} as const;

export const stateWord = (scene: Scene, which: ItemSwitch, value: boolean): string =>
  say(scene, `state-${value ? STATES[which].yes : STATES[which].no}`);

/** The words for how an item is now, such as "closed". */
function stateWords(scene: Scene, id: string): string[] {
  const switches = scene.story.switches.get(id);
  const shown: ItemSwitch[] = [];
  if (switches?.open) shown.push("open");
  if (switches?.on) shown.push("on");
  if (isSet(scene, id, "worn")) shown.push("worn");
  return shown.map((which) => stateWord(scene, which, isSet(scene, id, which)));
}

function noteOn(scene: Scene, id: string): string {
  const words = stateWords(scene, id);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

const labelOf = (scene: Scene, id: string): string => nameOf(scene.story, id) + noteOn(scene, id);

export const isProseVoice = ({ map }: Scene): boolean => map.voice === "prose";

/** Some items, as a sentence lists them. */
function listOf(scene: Scene, ids: readonly string[]): string {
  if (isProseVoice(scene)) return proseList(scene, ids, (id) => noteOn(scene, id));
  return ids.map((id) => labelOf(scene, id)).join(", ");
}

const isListed = ({ story }: Scene, id: string): boolean => !story.items.get(id)?.scenery;

/** What can be seen directly in or on an item. */
export function heldBy(scene: Scene, id: string): readonly string[] {
  const holder = scene.story.holders.get(id);
  return !holder || isShut(scene, id)
    ? []
    : itemsOf(scene.pileAt(holder.place)).filter((inner) => isListed(scene, inner));
}

/** For each of these items that shows any, a line about its contents. */
export function contentsLines(scene: Scene, ids: readonly string[]): string[] {
  return ids.flatMap((thing) => {
    const inner = heldBy(scene, thing);
    if (inner.length === 0) return [];
    const key = scene.story.items.get(thing)?.supporter ? "holds-on" : "holds-in";
    return [say(scene, key, { thing, list: listOf(scene, inner) }), ...contentsLines(scene, inner)];
  });
}

/** The room's items and its doors, or in the dark nothing. */
function itemsHere(scene: Scene): readonly string[] {
  if (isDark(scene)) return [];
  const doors = fixturesHere(scene)?.filter((id) => scene.story.items.get(id)?.openable) ?? [];
  return itemsOf(scene.pileAt(scene.here)).concat(doors);
}

export const listedHere = (scene: Scene): readonly string[] => itemsHere(scene).filter((id) => isListed(scene, id));

/** The items that are scenery. What is in or on them is listed all the same. */
export const unlistedHere = (scene: Scene): readonly string[] => itemsHere(scene).filter((id) => !isListed(scene, id));

/** The author's description of an item or a person. */
export function proseAbout(scene: Scene, thing: string): string {
  const scenery = sceneryOf(roomAt(scene.map, scene.here)).find(({ id }) => id === thing);
  return withDetails(scene, scenery ?? thingOf(scene.story, thing));
}

export function describeThing(scene: Scene, thing: string): string {
  const description = proseAbout(scene, thing);
  const states = stateWords(scene, thing).map((word) => say(scene, "is", { thing, word }));
  const sentences = [description, ...states].filter(Boolean).join(" ");
  return [sentences, ...contentsLines(scene, [thing])].join("\n").trimStart() || say(scene, "no-examine", { thing });
}

function seatLines(scene: Scene): string[] {
  const thing = seatOf(scene);
  return thing === undefined ? [] : [say(scene, aboardKey(scene, thing), { thing })];
}

/** A line about who is here, and one about who follows the player. */
function companyLines(scene: Scene): string[] {
  if (scene.story.people.size === 0) return [];
  const people = peopleHere(scene);
  return (["here", "following"] as const).flatMap((where) => {
    const group = people.filter(({ id }) => isFollowing(scene, id) === (where === "following"));
    if (group.length === 0) return [];
    const names = group.map(({ id }, nth) => the(scene.story, id, nth === 0));
    const list = series(scene.map, names, "word-and");
    return say(scene, `${group.length === 1 && !group[0]?.plural ? "person" : "people"}-${where}`, { list });
  });
}

/** A room's exits in a line; those that lead to a room already seen name it. */
export function waysOut(scene: Scene, room: number = scene.here): string {
  const ways = waysFrom(scene, room).map((way) => {
    const name = directionName(scene.map, way.direction);
    if (isLocked(scene, way)) return `${name} (${say(scene, "state-locked")})`;
    if (isDoorClosed(scene, way)) return `${name} (${say(scene, "state-closed")})`;
    return hasSeen(scene, way.to) ? `${name} (${roomAt(scene.map, way.to).name})` : name;
  });
  return ways.join(", ") || say(scene, "exits-none");
}

export const exitsLine = (scene: Scene): string => say(scene, "exits", { list: waysOut(scene) });

/** What follows a room's name on arrival. In the classic voice, a room with no description waits for `look`. */
export function roomLines(scene: Scene): string[] {
  const description = descriptionOf(scene);
  if (description === "" && !isProseVoice(scene)) return [...seatLines(scene), ...companyLines(scene)];
  const items = listedHere(scene);
  const others = items.filter((id) => !isAboard(scene, id));
  return [
    ...(description ? [description] : []),
    ...seatLines(scene),
    ...(others.length > 0 ? [say(scene, "seen", { list: listOf(scene, others) })] : []),
    ...contentsLines(scene, [...items, ...unlistedHere(scene)]),
    ...companyLines(scene),
    exitsLine(scene),
  ];
}

const INDENT = "   ";

/** One item a line, with what it holds set in beneath it. */
function itemLines(scene: Scene, ids: readonly string[], indent = INDENT): string[] {
  return ids.flatMap((id) => [indent + labelOf(scene, id), ...itemLines(scene, heldBy(scene, id), `${indent}  `)]);
}

/** The command `look`. */
export function look(state: State): string {
  const scene = sceneOf(state);
  const heading = say(scene, "look", { room: scene.here });
  if (isProseVoice(scene)) return printable([heading, ...roomLines(scene)].join("\n"));
  const description = descriptionOf(scene);
  const items = itemLines(scene, listedHere(scene));
  const contents = [say(scene, "contents"), ...(items.length > 0 ? items : [INDENT + say(scene, "contents-none")])];
  const lines = [
    heading,
    ...(description ? [description] : []),
    ...seatLines(scene),
    ...(items.length > 0 || !description ? contents : []),
    ...contentsLines(scene, unlistedHere(scene)),
    ...companyLines(scene),
    ...(description ? [exitsLine(scene)] : []),
  ];
  return printable(lines.join("\n"));
}

/** A line about the player's money, in a story that has a currency. */
function purseLines({ map }: State, scene: Scene): string[] {
  const purse = map.currency === undefined ? undefined : scene.story.counters.get(map.currency);
  return purse ? [scene.withCounters(shopText(map, "purse", scene.valueOf(purse)))].filter(Boolean) : [];
}

/** The command `inventory`. */
export function listInventory(state: State): string {
  const scene = sceneOf(state);
  const purse = purseLines(state, scene);
  const carried = itemsOf(scene.carried);
  if (isProseVoice(scene)) {
    const sentence = say(scene, carried.length > 0 ? "inventory" : "inventory-none", { list: listOf(scene, carried) });
    return printable([sentence, ...contentsLines(scene, carried), ...purse].join("\n"));
  }
  const items = itemLines(scene, carried);
  const lines = items.length > 0 ? items : [INDENT + say(scene, "inventory-none")];
  return printable([say(scene, "inventory"), ...lines, ...purse].join("\n"));
}
