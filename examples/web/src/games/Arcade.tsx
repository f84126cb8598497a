import { arcade } from "@kit/pipes";
import { type ReactNode, useEffect, useState } from "react";
import { Controls } from "../shell/Controls.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { useSession } from "../shell/useSession.js";
import { PipesBoard } from "./PipesBoard.js";

// A long gap between frames is a hidden tab, not time that the player had.
const LONGEST_FRAME_MS = 250;

export function Arcade({ query }: PageProps): ReactNode {
  const seed = query.get("seed");
  const session = useSession(arcade, query, {
    linked: () => (seed === null ? undefined : { seed }),
    usual: () => ({ seed: newSeed() }),
  });
  const { timeline, view, play } = session;
  const [paused, setPaused] = useState(true);
  const running = !paused && view.status === "playing";
  useEffect(() => {
    if (!running) return;
    let then: number | undefined;
    let frame = requestAnimationFrame(function advance(time) {
      const now = Math.floor(time);
      play({ type: "tick", ms: Math.min(now - (then ?? now), LONGEST_FRAME_MS) });
      then = now;
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, play]);

  const go = (): void => {
    setPaused(false);
    document.querySelector<HTMLElement>(".grid")?.focus({ preventScroll: true });
  };
  const restart = (): void => {
    session.start({ seed: newSeed() });
    setPaused(true);
  };
  const ending =
    view.status === "won"
      ? `You won! ${view.score} points.`
      : `You lost on level ${view.level}, with ${view.score} points.`;
  const banner =
    view.status !== "playing" ? (
      <strong role="status">{ending}</strong>
    ) : paused ? (
      <button type="button" className="primary" onClick={go}>
        {timeline.length === 0 ? "Start" : "Go on"}
      </button>
    ) : (
      view.phase === "cleared" && <strong role="status">Level {view.level} cleared!</strong>
    );
  return (
    <>
      <h1>Arcade pipes</h1>
      <p className="lead">The goo will not wait. Build ahead of it, far enough to clear each of ten levels.</p>
      <PipesBoard
        state={timeline.state}
        view={view}
        banner={banner}
        onClick={({ x, y }) => {
          setPaused(false);
          return play({ type: "click", x, y });
        }}
      >
        {(onHint) => (
          <>
            <section className="card row" aria-label="Pace">
              <button
                type="button"
                aria-disabled={!running || view.hurried}
                onClick={() => running && play({ type: "hurry" })}
              >
                Hurry
              </button>
              <button type="button" aria-disabled={!running} onClick={() => setPaused(true)}>
                Pause
              </button>
              <button type="button" onClick={restart}>
                New game
              </button>
            </section>
            <Controls session={session} onHint={onHint} onRewind={() => setPaused(true)} />
          </>
        )}
      </PipesBoard>
    </>
  );
}
