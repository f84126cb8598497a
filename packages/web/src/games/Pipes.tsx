import { dealPipes, examples, redoTurn, undoTurn } from "@kit/pipes";
import type { Difficulty } from "@kit/pipes/solver";
import { difficultyOf } from "@kit/pipes/solver";
import type { ReactNode } from "react";
import { pipesKind } from "../kinds.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { NewGame } from "./NewGame.js";
import { PipesScreen } from "./PipesScreen.js";
import { legendOf } from "./pipes-legend.js";
import { goalOf, PuzzleRules, resultOf, useFlow } from "./puzzle.js";

export function Pipes({ route }: PageProps): ReactNode {
  const session = useSession(pipesKind, route);
  const { view } = session;
  const { setup } = session.timeline;
  const paused = useFlow(session);
  const classic = (): void => pipesKind.start(dealPipes({ seed: newSeed() }));
  const puzzle = (difficulty: Difficulty) => (): void =>
    session.await(solve("generatePuzzle", { seed: newSeed(), difficulty }), (made) => pipesKind.start(made.setup));
  const another = view.par === null ? classic : puzzle(difficultyOf(setup));
  const isOver = view.status !== "playing";
  return (
    <PipesScreen
      session={session}
      advise={(state) => solve("pipesHint", state)}
      news={isOver ? resultOf(view) : `Place every pipe, and then the goo flows. It must ${goalOf(view)}.`}
      offer={isOver && { label: "New game", run: another }}
      {...paused}
      rules={<PuzzleRules view={view} />}
      legend={legendOf(view, setup.incoming)}
      strides={{ undo: undoTurn, redo: redoTurn }}
    >
      <NewGame choices={{ Classic: classic, "First game": () => pipesKind.start(examples.firstGame) }} />
      <NewGame
        heading="Puzzle, with a par"
        choices={{ Easy: puzzle("easy"), Medium: puzzle("medium"), Hard: puzzle("hard") }}
      >
        The <a href="#/campaign">campaign</a> has ten more, with other kinds of pipe.
      </NewGame>
    </PipesScreen>
  );
}
