import { type ArcadeView, classicPieces, pointsPerTile, redoTurn, undoTurn } from "@kit/pipes";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { arcadeKind } from "../kinds.js";
import { useKeys } from "../shell/keys.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { NewGame } from "./NewGame.js";
import { PipesScreen } from "./PipesScreen.js";
import { legendOf } from "./pipes-legend.js";

// A long gap between frames is a busy machine, not time that the player had.
const LONGEST_FRAME_MS = 250;

const RULES = (
  <>
    <p>
      Tap a tile to lay the first pipe of the queue on it. After a countdown the goo flows from the starting pipe, and
      it does not wait. To clear a level, it must fill the number of tiles shown before it runs out of pipe. There are
      ten levels, each faster than the last.
    </p>
    <p>
      A pipe can be replaced until the goo reaches it, which costs {pointsPerTile} points. When your pipeline is ready,
      Hurry makes the goo race through it.
    </p>
  </>
);

function newsOf({ status, phase, level, score }: ArcadeView, paused: boolean, started: boolean): string {
  if (status === "won") return `You won! ${score} points.`;
  if (status === "lost") return `You lost on level ${level}, with ${score} points.`;
  if (!started) return "The goo will not wait. Build ahead of it, far enough to clear each of ten levels.";
  return paused ? "Paused." : phase === "cleared" ? `Level ${level} cleared!` : "";
}

export function Arcade({ route }: PageProps): ReactNode {
  const session = useSession(arcadeKind, route);
  const { timeline, view, followed, pass } = session;
  const [paused, setPaused] = useState(true);
  const running = !paused && view.status === "playing";
  const pause = (): void => {
    session.say();
    setPaused(true);
  };
  const resume = (): void => {
    session.say();
    setPaused(false);
  };

  useEffect(() => {
    if (followed) setPaused(true);
  }, [followed]);
  useEffect(() => {
    if (!running) return;
    let then = Math.floor(performance.now());
    let frame = requestAnimationFrame(function advance() {
      const now = Math.floor(performance.now());
      pass({ type: "tick", ms: Math.min(now - then, LONGEST_FRAME_MS) });
      then = now;
      frame = requestAnimationFrame(advance);
    });
    // A dialog takes the focus from the window.
    const away = new AbortController();
    for (const type of ["blur", "visibilitychange"])
      addEventListener(type, () => setPaused(true), { signal: away.signal });
    return () => {
      cancelAnimationFrame(frame);
      away.abort();
    };
  }, [running, pass]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the view changes at every frame, and its legend only with the level
  const legend = useMemo(() => legendOf(view, Object.keys(classicPieces)), [view.level]);
  const hurry = (): void => void (running && session.play({ type: "hurry" }));
  const another = (): void => arcadeKind.start({ seed: newSeed() });
  useKeys([
    { codes: ["KeyF"], run: hurry },
    { codes: ["KeyP"], run: paused ? resume : pause },
  ]);
  return (
    <PipesScreen
      session={session}
      advise={(state) => solve("pipesHint", state)}
      news={newsOf(view, paused, timeline.length > 0)}
      offer={
        view.status !== "playing"
          ? { label: "New game", run: another }
          : paused && { label: timeline.length === 0 ? "Start" : "Go on", run: resume }
      }
      buttons={
        <>
          <button type="button" aria-disabled={!running || view.hurried} onClick={hurry}>
            Hurry
          </button>
          <button type="button" aria-disabled={!running} onClick={pause}>
            Pause
          </button>
        </>
      }
      rules={RULES}
      legend={legend}
      keys={
        <>
          <kbd>F</kbd> hurry, <kbd>P</kbd> pause,
        </>
      }
      strides={{ undo: undoTurn, redo: redoTurn }}
      onAside={pause}
      onPlaced={resume}
    >
      <NewGame choices={{ "Another seed": another, "This seed again": () => arcadeKind.start(timeline.setup) }} />
    </PipesScreen>
  );
}
