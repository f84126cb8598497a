// How the player stands in each level of the campaign. It is read from the kept games, and stored nowhere else.
import { loadTimeline, seek, type TimelineOf } from "@kit/core";
import { maniaLevels } from "@kit/pipes";
import { levelOf, mania } from "kit-worlds/campaign";
import { recentGames } from "../storage/header.js";

interface Game {
  readonly id: string;
  readonly timeline: TimelineOf<typeof mania>;
}

export interface Standing {
  /** Counted from 1. */
  readonly level: number;
  readonly name: string;
  /** The highest score of a won game. */
  readonly best: number | undefined;
  readonly isAtPar: boolean;
  /** The id of the latest game, if that is begun and not ended. */
  readonly unfinished: string | undefined;
}

/** The last changed first. */
export function keptGames(): Game[] {
  return recentGames()
    .filter(({ game }) => game === mania.id)
    .flatMap(({ id, text }) => {
      const loaded = loadTimeline(mania, text);
      return loaded._tag === "Right" ? { id, timeline: loaded.right } : [];
    });
}

function standingOf(level: number, name: string, games: readonly Game[]): Standing {
  // A win still counts while the player looks back over it.
  const ends = games.map(({ timeline }) => mania.view(seek(timeline, timeline.length).state));
  const wins = ends.filter(({ status }) => status === "won");
  const latest = games.find(({ timeline }) => timeline.length > 0);
  return {
    level,
    name,
    best: wins.length > 0 ? Math.max(...wins.map(({ score }) => score)) : undefined,
    isAtPar: wins.some(({ score, par }) => par !== null && score >= par),
    unfinished: latest && mania.status(latest.timeline.state) === "playing" ? latest.id : undefined,
  };
}

export function standingsOf(games: readonly Game[]): Standing[] {
  const levels = games.map(({ timeline }) => levelOf(timeline.setup));
  const gamesOf = (level: number): Game[] => games.filter((_, at) => levels[at] === level);
  return maniaLevels.map(({ name }, index) => standingOf(index + 1, name, gamesOf(index + 1)));
}
