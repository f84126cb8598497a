// A kept game, as a page plays it.

import { play, type Step, seek, type Timeline } from "@kit/core";
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import type { Transcript } from "../storage/header.js";
import type { KeptGame, Moment } from "../storage/kept.js";
import { complain, notify } from "./notice.js";
import type { Remark } from "./remark.js";
import { THINKING } from "./remark.js";
import { counted } from "./words.js";

interface Moves<Setup, State, Action, Event, View> {
  /** A move of the player's. It makes any remark, notice or awaited answer stale. */
  play(action: Action): Step<State, Event>;
  /** A move of the clock's, which does not. */
  pass(action: Action): void;
  set(timeline: Timeline<Setup, State, Action, Event, View>, transcript?: Transcript): void;
  /** The slider's way to rewind. A finger may only have brushed it, so no move is lost by it. */
  slide(cursor: number): void;
  /** With no remark, it clears the last. */
  say(remark?: Remark): void;
  /** Uses a worker's answer, unless the player has moved, asked again or left by then. */
  await<Answer>(answer: Promise<Answer>, use: (answer: Answer) => void): void;
}

export interface Session<Setup, State, Action, Event, View>
  extends Moment<Timeline<Setup, State, Action, Event, View>>,
    Moves<Setup, State, Action, Event, View> {
  readonly title: string;
  readonly view: View;
  readonly remark: Remark | undefined;
  readonly home: Home;
}

/** What differs between the site and a published page. */
export interface Home {
  /** The game's page, on the site. */
  readonly page?: string;
  /** Opens a save that the player has chosen. Returns why it cannot, if so. */
  load(file: File): Promise<string | undefined>;
  /** Goes to another kept game. */
  open(id: string): void;
}

export function useKept<Setup, State, Action, Event, View>(
  kept: KeptGame<Setup, State, Action, Event, View>,
  home: Home,
): Session<Setup, State, Action, Event, View> {
  const now = useSyncExternalStore(kept.watch, () => kept.now);
  const [remark, setRemark] = useState<Remark>();
  const awaited = useRef<unknown>(null);
  const latestHome = useRef(home);
  latestHome.current = home;

  const moves = useMemo((): Moves<Setup, State, Action, Event, View> => {
    const say = (next?: Remark): void => {
      awaited.current = null;
      setRemark(next);
    };
    const change: Moves<Setup, State, Action, Event, View>["set"] = (timeline, transcript) => {
      const branch = kept.change(timeline, transcript);
      if (!branch) return;
      const text = `Your game of ${counted(branch.moves, "move")} is kept too.`;
      notify({ text, offer: { label: "Go back", run: () => latestHome.current.open(branch.id) }, stays: true });
    };
    const set: Moves<Setup, State, Action, Event, View>["set"] = (timeline, transcript) => {
      say();
      notify();
      change(timeline, transcript);
    };
    return {
      say,
      set,
      slide(cursor) {
        kept.guardRedo();
        set(seek(kept.now.timeline, cursor));
      },
      // Several events can arrive between two renders, so each builds on the kept game and not on the one shown.
      play(action) {
        const step = play(kept.now.timeline, action);
        if (step.ok) set(step.state);
        return { ...step, state: step.state.state };
      },
      pass: (action) => change(play(kept.now.timeline, action).state),
      await(answer, use) {
        const visited = location.hash;
        say(THINKING);
        awaited.current = answer;
        const settle = (then: () => void): void => {
          if (awaited.current !== answer) return;
          say();
          if (location.hash === visited) then();
        };
        answer.then(
          (value) => settle(() => use(value)),
          (error) => settle(() => complain(String(error))),
        );
      },
    };
  }, [kept]);

  useEffect(() => {
    if (now.followed) moves.say();
  }, [now, moves]);
  useEffect(() => () => moves.say(), [moves]);

  const { game, state } = now.timeline;
  const view = useMemo(() => game.view(state), [game, state]);
  return { ...now, ...moves, title: kept.labels.title, view, remark, home };
}
