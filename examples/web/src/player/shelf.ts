// The kept games of one published story. A record's id says which story it is of, and which version.
import {
  type Action,
  type AdventureTimeline,
  adventure,
  type Event,
  type GameMap,
  type State,
  type View,
} from "@kit/adventure";
import { loadTimeline, randomInt, seedRandom, startTimeline } from "@kit/core";
import { recentGames, type Transcript } from "../storage/header.js";
import { KeptGame } from "../storage/kept.js";
import { newId } from "../storage/records.js";

export type KeptStory = KeptGame<GameMap, State, Action, Event, View>;

const digest = (value: unknown): string => randomInt(seedRandom(JSON.stringify(value)), 2 ** 32)[0].toString(36);

/** A host such as itch.io gives each upload a new address. So a story goes by its title and author, and only for want of a title by its address. */
const familyOf = ({ title, author }: GameMap): string => `story-${digest(title ? [title, author] : location.pathname)}`;

export interface Shelved {
  readonly id: string;
  readonly text: string;
  readonly timeline: AdventureTimeline;
  readonly transcript: Transcript;
}

function latest(prefix: string, fewestMoves: number): Shelved | undefined {
  for (const { id, text, site, cursor = 0 } of recentGames(new RegExp(`^${prefix}-`))) {
    const loaded = cursor >= fewestMoves ? loadTimeline(adventure, text) : undefined;
    if (loaded?._tag === "Right") return { id, text, timeline: loaded.right, transcript: site?.transcript };
  }
  return undefined;
}

/** The game to go on with. Until that has a move, one that was kept from another version of the story comes with it. */
export function openShelf(map: GameMap): { kept: KeptStory; older: Shelved | undefined } {
  const family = familyOf(map);
  const version = `${family}-${digest(map)}`;
  const title = [map.title ?? "A story", map.author].filter(Boolean).join(" · ");
  const own = latest(version, 0);
  const older = own?.timeline.length ? undefined : latest(`(?!${version}-)${family}`, 1);
  const kept = own
    ? new KeptGame(own.id, own.timeline, title, own.text)
    : new KeptGame(newId(version), startTimeline(adventure, map), title);
  return { kept, older };
}
