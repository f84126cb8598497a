// A kind of game on the site, and how an address comes to one of its games.
import {
  formatProblem,
  type Game,
  loadTimeline,
  type Problems,
  type ScoredGame,
  saveTimeline,
  startTimeline,
  type Timeline,
} from "@kit/core";
import { recentGames, withHeader } from "../storage/header.js";
import { KeptGame, type Labels } from "../storage/kept.js";
import { newId, readRecord } from "../storage/records.js";
import type { Notice } from "./notice.js";
import { addressOf, go, type Route } from "./route.js";

interface Description<Setup, State, Action, Event, View> {
  readonly page: string;
  readonly name: string;
  readonly game: ScoredGame<Setup, State, Action, Event, View>;
  /** The level that a link names in this game's own way. */
  readonly linked: (query: URLSearchParams) => Setup | undefined;
  /** The id of a kept game that a link to this level should go on with. */
  readonly unfinished?: (setup: Setup) => string | undefined;
  /** The level for a first visit. */
  readonly usual: () => Setup;
  readonly titleOf: (setup: Setup) => string;
  /** How far a game has come, in a few words. */
  readonly progressOf: (view: View) => string;
  readonly movesOf?: Labels<Setup, Action, View>["movesOf"];
}

export interface Kind<Setup, State, Action, Event, View> extends Description<Setup, State, Action, Event, View> {
  /** Starts a game of its own and goes there. */
  start(setup: Setup): void;
  /** The same for a game that is under way. Returns its id. */
  enter(timeline: Timeline<Setup, State, Action, Event, View>, notice?: Notice): string;
  /** The same for a save, unless it has problems. */
  load(save: Uint8Array, file: string): Problems | undefined;
  /** The game at an address. Where that fails, another one, and what went wrong. */
  open(route: Route): { kept: KeptGame<Setup, State, Action, Event, View>; trouble: string };
}

function setupIn<Setup>(
  text: string,
  { parseSetup }: Pick<Game<Setup, never, never, never, never>, "parseSetup">,
): { setup: Setup } | string {
  try {
    const parsed = parseSetup(JSON.parse(text));
    if (parsed._tag === "Right") return { setup: parsed.right };
    return `That link is damaged. ${parsed.left
      .slice(0, 3)
      .map((problem) => formatProblem(problem))
      .join(" ")}`;
  } catch {
    return "That link is damaged: part of it is missing.";
  }
}

export function kindOf<Setup, State, Action, Event, View>(
  description: Description<Setup, State, Action, Event, View>,
): Kind<Setup, State, Action, Event, View> {
  type Kept = KeptGame<Setup, State, Action, Event, View>;
  const { page, game, linked, usual, unfinished, titleOf, progressOf, movesOf } = description;
  const labelsOf = (setup: Setup): Labels<Setup, Action, View> => ({ title: titleOf(setup), progressOf, movesOf });
  const keep = (timeline: Timeline<Setup, State, Action, Event, View>): Kept =>
    new KeptGame(newId("game"), timeline, labelsOf(timeline.setup));
  const begin = (setup: Setup): Kept => keep(startTimeline(game, setup));

  function enter(timeline: Timeline<Setup, State, Action, Event, View>, notice?: Notice): string {
    const { id } = keep(timeline).now;
    go(addressOf(page, id), notice);
    return id;
  }

  function resume(id: string): Kept | string {
    const text = readRecord(id);
    if (text === null) return "That game is not kept in this browser. To pass a level on, use Link.";
    const loaded = loadTimeline(game, text);
    if (loaded._tag === "Right") return new KeptGame(id, loaded.right, labelsOf(loaded.right.setup), text);
    return `A game kept in this browser cannot be opened here. (${formatProblem(loaded.left[0])})`;
  }

  /** A game of this level that has not been played, so that following one link again and again does not fill the storage. */
  function untouched(setup: Setup): Kept | undefined {
    const save = saveTimeline(startTimeline(game, setup));
    const same = recentGames().find(({ site, text }) => site && !site.transcript && withHeader(save, site) === text);
    const kept = same && resume(same.id);
    return typeof kept === "object" ? kept : undefined;
  }

  function named({ id, query }: Route): Kept | string | undefined {
    if (id !== undefined) return resume(id);
    if (query.size === 0) return undefined;
    const text = query.get("setup");
    const link = text === null ? { setup: linked(query) } : setupIn(text, game);
    if (typeof link === "string") return link;
    if (link.setup === undefined) return "That link names no level.";
    const halfPlayed = unfinished?.(link.setup);
    return halfPlayed === undefined ? (untouched(link.setup) ?? begin(link.setup)) : resume(halfPlayed);
  }

  return {
    ...description,
    start: (setup) => go(addressOf(page, begin(setup).now.id)),
    enter,
    load(save, file) {
      const loaded = loadTimeline(game, save);
      if (loaded._tag === "Left") return loaded.left;
      return void enter(loaded.right, { text: `Loaded ${file}.` });
    },
    open(route) {
      const wanted = named(route);
      if (typeof wanted === "object") return { kept: wanted, trouble: "" };
      let trouble = wanted ?? "";
      for (const { id } of recentGames().filter((listed) => listed.game === game.id)) {
        const kept = resume(id);
        if (typeof kept === "object") return { kept, trouble };
        trouble ||= kept;
      }
      return { kept: begin(usual()), trouble };
    },
  };
}
