// A kind of game on the site, and how an address comes to one of its games.
import {
  formatProblem,
  type Game,
  loadTimeline,
  type Problems,
  type ScoredGame,
  startTimeline,
  type Timeline,
} from "@kit/core";
import { recentGames } from "../storage/header.js";
import { KeptGame } from "../storage/kept.js";
import { newId, readRecord } from "../storage/records.js";
import { addressOf, go, type Route } from "./route.js";

interface Description<Setup, State, Action, Event, View> {
  readonly page: string;
  readonly name: string;
  readonly game: ScoredGame<Setup, State, Action, Event, View>;
  /** The level that a link names in this game's own way. */
  readonly linked: (query: URLSearchParams) => Setup | undefined;
  /** The level for a first visit. */
  readonly usual: () => Setup;
  readonly titleOf: (setup: Setup) => string;
}

export interface Kind<Setup, State, Action, Event, View> extends Description<Setup, State, Action, Event, View> {
  /** Starts a game of its own and goes there. */
  start(setup: Setup): void;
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
  const { page, game, linked, usual, titleOf } = description;
  const keep = (timeline: Timeline<Setup, State, Action, Event, View>): Kept =>
    new KeptGame(newId("game"), timeline, titleOf(timeline.setup));
  const begin = (setup: Setup): Kept => keep(startTimeline(game, setup));

  function resume(id: string): Kept | string {
    const text = readRecord(id);
    if (text === null) return "That game is not kept in this browser. To pass a level on, use Link.";
    const loaded = loadTimeline(game, text);
    if (loaded._tag === "Right") return new KeptGame(id, loaded.right, titleOf(loaded.right.setup), text);
    return `The game kept in this browser is damaged, so here is another. (${formatProblem(loaded.left[0])})`;
  }

  function named({ id, query }: Route): Kept | string | undefined {
    if (id !== undefined) return resume(id);
    if (query.size === 0) return undefined;
    const text = query.get("setup");
    const link = text === null ? { setup: linked(query) } : setupIn(text, game);
    if (typeof link === "string") return link;
    return link.setup === undefined ? "That link names no level." : begin(link.setup);
  }

  return {
    ...description,
    start: (setup) => go(addressOf(page, begin(setup).now.id)),
    load(save, file) {
      const loaded = loadTimeline(game, save);
      if (loaded._tag === "Left") return loaded.left;
      return void go(addressOf(page, keep(loaded.right).now.id), { text: `Loaded ${file}.` });
    },
    open(route) {
      const wanted = named(route);
      if (typeof wanted === "object") return { kept: wanted, trouble: "" };
      const latest = recentGames().find((listed) => listed.game === game.id && listed.id !== route.id);
      const last = latest && resume(latest.id);
      if (typeof last === "object") return { kept: last, trouble: wanted ?? "" };
      return { kept: begin(usual()), trouble: wanted ?? last ?? "" };
    },
  };
}
