import { dealPipes, examples, flowActions, pipes, type View } from "@kit/pipes";
import type { Difficulty } from "@kit/pipes/solver";
import { type ReactNode, useEffect } from "react";
import { Controls } from "../shell/Controls.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { PipesBoard } from "./PipesBoard.js";

const FLOW_MS = 220;
const PUZZLES: readonly (readonly [Difficulty, string])[] = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

function verdict({ status, score, par, goo, target }: View): string {
  if (status === "lost") return `You lost. The goo filled ${goo.length} of ${target} tiles.`;
  return `You won! ${score} points${par === null ? "" : score >= par ? ", and that is par" : `; par is ${par}`}.`;
}

export function Pipes({ query }: PageProps): ReactNode {
  const seed = query.get("seed");
  const session = useSession(pipes, query, {
    linked: () => (seed === null ? undefined : dealPipes({ seed })),
    usual: () => dealPipes({ seed: newSeed() }),
  });
  const { timeline, view, play } = session;
  // Once the pipes are placed the page does the clicking, except while the player is looking back.
  useEffect(() => {
    const [next] = flowActions(pipes, timeline.state);
    if (!next || timeline.cursor < timeline.length) return;
    const timer = setTimeout(() => play(next), FLOW_MS);
    return () => clearTimeout(timer);
  }, [timeline, play]);
  const puzzle = (difficulty: Difficulty): Promise<void> =>
    solve("generatePuzzle", { seed: newSeed(), difficulty }).then(
      ({ setup }) => session.start(setup),
      (error) => session.notify(String(error)),
    );
  return (
    <>
      <h1>{view.par === null ? "Pipes" : "Pipes puzzle"}</h1>
      <p className="lead">
        Place every pipe, then the goo flows. Each tile it fills is 50 points; each pipe you replace costs 50.
      </p>
      <PipesBoard
        state={timeline.state}
        view={view}
        onClick={({ x, y }) => play({ type: "click", x, y })}
        banner={view.status !== "playing" && <strong role="status">{verdict(view)}</strong>}
      >
        {(onHint) => (
          <>
            <Controls session={session} onHint={onHint} />
            <section className="card">
              <h2>New game</h2>
              <div className="row">
                <button type="button" className="primary" onClick={() => session.start(dealPipes({ seed: newSeed() }))}>
                  Classic
                </button>
                <button type="button" onClick={() => session.start(examples.firstGame)}>
                  First game
                </button>
              </div>
              <h2>Puzzle, with a par</h2>
              <div className="row">
                {PUZZLES.map(([difficulty, label]) => (
                  <button type="button" key={difficulty} onClick={() => puzzle(difficulty)}>
                    {label}
                  </button>
                ))}
              </div>
            </section>
          </>
        )}
      </PipesBoard>
    </>
  );
}
