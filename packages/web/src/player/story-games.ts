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
import { loadTimeline, startTimeline } from "@kit/core";
import { digestOf } from "../digest.js";
import { storyProgress } from "../games/progress.js";
import { isPlayed, type Listed, recentGames, type Transcript } from "../storage/header.js";
import { KeptGame } from "../storage/kept.js";
import { newId } from "../storage/records.js";
import { recall, remember } from "../storage/tab.js";
import { hasOwnTitle } from "./page.js";

export type KeptStory = KeptGame<GameMap, State, Action, Event, View>;

const familyByTitle = ({ title, author }: GameMap): string => `story-${digestOf([title, author])}`;

export class StoryGames {
  /** A host such as itch.io gives each upload a new address. So a story goes by its address only for want of a title. */
  private readonly family: string;
  private readonly version: string;

  constructor(private readonly map: GameMap) {
    this.family = hasOwnTitle(map) ? familyByTitle(map) : `story-${digestOf(location.pathname)}`;
    this.version = digestOf(map);
  }

  /** The games of every version, the last changed first. */
  all(): Listed[] {
    // The first pages took "Untitled" for a title, and their games are still listed.
    return recentGames(new RegExp(`^(?:${this.family}|${familyByTitle(this.map)}|story-\\w+-${this.version})-`));
  }

  isOfThisVersion(id: string): boolean {
    return id.split("-")[2] === this.version;
  }

  /** The latest game of this story, if it is of another version. */
  offered(): Listed | undefined {
    const latest = this.all().find((game) => game.id.startsWith(this.family) && isPlayed(game));
    return latest && !this.isOfThisVersion(latest.id) ? latest : undefined;
  }

  /** Opens a game of this version, if it can be. */
  resume({ id, text }: Listed): KeptStory | undefined {
    const loaded = loadTimeline(adventure, text);
    return loaded._tag === "Right" ? new KeptGame(id, loaded.right, this.labels(), text) : undefined;
  }

  /** Keeps a game under a new id. */
  begin(timeline: AdventureTimeline = startTimeline(adventure, this.map), transcript?: Transcript): KeptStory {
    const kept = new KeptGame(newId(`${this.family}-${this.version}`), timeline, this.labels());
    if (transcript) kept.change(timeline, transcript);
    return kept;
  }

  /** The game that was open last, or else the latest of this version, or else a new one. */
  first(): KeptStory {
    const own = this.all().filter(({ id }) => this.isOfThisVersion(id));
    const chosen = recall(`open-${this.version}`);
    for (const game of [...own.filter(({ id }) => id === chosen), ...own]) {
      const kept = this.resume(game);
      if (kept) return kept;
    }
    return this.begin();
  }

  markOpen(id: string): void {
    remember(`open-${this.version}`, id);
  }

  private labels(): KeptStory["labels"] {
    const { title = "A story", author } = this.map;
    return { title: [title, author].filter(Boolean).join(" · "), progressOf: storyProgress };
  }
}
