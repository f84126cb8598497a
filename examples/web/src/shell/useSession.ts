import { formatProblem, type Game, play, type Step, startTimeline, type Timeline } from "@kit/core";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { recall, store } from "./storage.js";

export interface Session<Setup, State, Action, Event, View> {
  readonly timeline: Timeline<Setup, State, Action, Event, View>;
  readonly view: View;
  /** A message about saves, storage or links. */
  readonly notice: string;
  /** The game that a new one took the place of. */
  readonly previous: Timeline<Setup, State, Action, Event, View> | undefined;
  play(action: Action): Step<State, Event>;
  /** Moves within this game. */
  set(timeline: Timeline<Setup, State, Action, Event, View>): void;
  /** Changes to another game. */
  open(timeline: Timeline<Setup, State, Action, Event, View>): void;
  start(setup: Setup): void;
  notify(notice: string): void;
}

const STORE_EVERY_MS = 400;
const STORAGE_FULL =
  "This browser's storage is full or blocked, so the game will not survive a reload. Save keeps it as a file.";

function linkedSetup<Setup>(
  game: Pick<Game<Setup, never, never, never, never>, "parseSetup">,
  text: string,
): { setup: Setup } | string {
  try {
    const parsed = game.parseSetup(JSON.parse(text));
    return parsed._tag === "Right"
      ? { setup: parsed.right }
      : `That link is damaged. ${parsed.left
          .map((problem) => formatProblem(problem))
          .slice(0, 3)
          .join(" ")}`;
  } catch {
    return "That link is damaged: part of it is missing.";
  }
}

/**
 * A game that survives a reload. It starts from the link's `setup`, else from `linked` (a level that the link names in
 * the game's own way), else from storage, else from `usual`.
 */
export function useSession<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  query: URLSearchParams,
  levels: { readonly linked: () => Setup | undefined; readonly usual: () => Setup },
): Session<Setup, State, Action, Event, View> {
  type Line = Timeline<Setup, State, Action, Event, View>;
  const [opening] = useState(() => {
    const text = query.get("setup");
    const link = text === null ? { setup: levels.linked() } : linkedSetup(game, text);
    const kept = recall(game);
    const stored = typeof kept === "string" ? undefined : kept;
    const setup = typeof link === "string" ? undefined : link.setup;
    const timeline = setup === undefined ? (stored ?? startTimeline(game, levels.usual())) : startTimeline(game, setup);
    const notice = [link, kept].filter((outcome) => typeof outcome === "string").join(" ");
    // A damaged save is left in storage until the player moves.
    return {
      timeline,
      notice,
      previous: setup !== undefined && stored?.length ? stored : undefined,
      stored: typeof kept === "string" ? timeline : stored,
    };
  });
  const [timeline, setTimeline] = useState(opening.timeline);
  const [notice, notify] = useState(opening.notice);
  const [previous, setPrevious] = useState(opening.previous);
  // Several events can arrive between two renders, and each must build on the one before.
  const latest = useRef(timeline);

  useEffect(() => {
    let stored = opening.stored;
    let failing = false;
    const flush = (): void => {
      if (stored === latest.current) return;
      stored = latest.current;
      const failed = !store(stored);
      if (failed && !failing) notify(STORAGE_FULL);
      failing = failed;
    };
    const timer = setInterval(flush, STORE_EVERY_MS);
    addEventListener("pagehide", flush);
    return () => {
      flush();
      clearInterval(timer);
      removeEventListener("pagehide", flush);
    };
  }, [opening]);

  const set = useCallback((next: Line): void => {
    latest.current = next;
    setTimeline(next);
  }, []);
  const playAction = useCallback(
    (action: Action): Step<State, Event> => {
      const step = play(latest.current, action);
      set(step.state);
      return { ...step, state: step.state.state };
    },
    [set],
  );
  const open = (next: Line): void => {
    if (latest.current.length > 0 || next === previous)
      setPrevious(latest.current.length > 0 ? latest.current : undefined);
    notify("");
    set(next);
  };
  const view = useMemo(() => game.view(timeline.state), [game, timeline.state]);
  return {
    timeline,
    view,
    notice,
    previous,
    play: playAction,
    set,
    open,
    start: (setup) => open(startTimeline(game, setup)),
    notify,
  };
}
