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
import { storyProgress } from "../games/progress.js";
import { type Listed, recentGames, type Transcript } from "../storage/header.js";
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

const versionOf = (map: GameMap): string => `${familyOf(map)}-${digest(map)}`;

/** The games kept of this very version of a story, the last changed first. */
export const gamesOf = (map: GameMap): Listed[] => recentGames(new RegExp(`^${versionOf(map)}-`));

function firstThatOpens(games: readonly Listed[]): Shelved | undefined {
  for (const { id, text, site } of games) {
    const loaded = loadTimeline(adventure, text);
    if (loaded._tag === "Right") return { id, text, timeline: loaded.right, transcript: site?.transcript };
  }
  return undefined;
}

function gameOfOtherVersion(map: GameMap): Shelved | undefined {
  const games = recentGames(new RegExp(`^(?!${versionOf(map)}-)${familyOf(map)}-`));
  return firstThatOpens(games.filter(({ cursor = 0 }) => cursor > 0));
}

/**
 * The game to go on with: the one with the given id, or else the latest. Until that has a move, one that was kept from
 * another version of the story comes with it.
 */
export function openShelf(map: GameMap, id?: string): { kept: KeptStory; older: Shelved | undefined } {
  const title = [map.title ?? "A story", map.author].filter(Boolean).join(" · ");
  const labels = { title, progressOf: storyProgress };
  const games = gamesOf(map);
  const own = firstThatOpens([...games.filter((game) => game.id === id), ...games]);
  const older = own?.timeline.length ? undefined : gameOfOtherVersion(map);
  const kept = own
    ? new KeptGame(own.id, own.timeline, labels, own.text)
    : new KeptGame(newId(versionOf(map)), startTimeline(adventure, map), labels);
  return { kept, older };
}
