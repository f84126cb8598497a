import {
  type Action,
  type DefinedState,
  type DefinedView,
  dealPipes,
  examples,
  flowActions,
  maniaLevels,
  redoTurn,
  undoTurn,
  type View,
} from "@kit/pipes";
import type { Difficulty } from "@kit/pipes/solver";
import { type ReactNode, useEffect, useMemo } from "react";
import { levelOf, levelSetup } from "../../../worlds/campaign.js";
import { campaignKind, pipesKind } from "../kinds.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import type { Session } from "../shell/useKept.js";
import { useSession } from "../shell/useSession.js";
import { NewGame } from "./NewGame.js";
import { PipesScreen } from "./PipesScreen.js";

const FLOW_MS = 220;

function newsOf(view: View | DefinedView, lead: string): string {
  const { status, score, par, goo, target } = view;
  if (status === "playing") return lead;
  if (status === "won")
    return `You won! ${score} points${par === null ? "" : score >= par ? ", and that is par" : `; par is ${par}`}.`;
  return goo.length < target
    ? `You lost. The goo filled ${goo.length} of ${target} tiles.`
    : "You lost. The goo reached no end pipe.";
}

/** Once the pipes are placed the page does the clicking, except while the player is looking back or another tab does it. */
function useFlow<Setup, State extends DefinedState, Event, Seen>({
  timeline,
  followed,
  pass,
}: Session<Setup, State, Action, Event, Seen>): void {
  useEffect(() => {
    const [next] = flowActions(timeline.game, timeline.state);
    if (!next || followed || timeline.cursor < timeline.length) return;
    const timer = setTimeout(() => pass(next), FLOW_MS);
    return () => clearTimeout(timer);
  }, [timeline, followed, pass]);
}

export function Pipes({ route }: PageProps): ReactNode {
  const session = useSession(pipesKind, route);
  const { view } = session;
  useFlow(session);
  const classic = (): void => pipesKind.start(dealPipes({ seed: newSeed() }));
  const puzzle = (difficulty: Difficulty) => (): void =>
    session.await(solve("generatePuzzle", { seed: newSeed(), difficulty }), ({ setup }) => pipesKind.start(setup));
  return (
    <PipesScreen
      session={session}
      advise={(state) => solve("pipesHint", state)}
      news={newsOf(
        view,
        "Place every pipe, then the goo flows. Each tile it fills is 50 points; each pipe you replace costs 50.",
      )}
      offer={view.status !== "playing" && { label: "New game", run: classic }}
      keys=""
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

export function Campaign({ route }: PageProps): ReactNode {
  const session = useSession(campaignKind, route);
  const { view, timeline } = session;
  useFlow(session);
  const level = useMemo(() => levelOf(timeline.setup), [timeline.setup]);
  const open = (number: number) => (): void => campaignKind.start(levelSetup(number));
  const goesOn = view.status === "won" && level > 0 && level < maniaLevels.length;
  const again = { label: "Play again", run: () => campaignKind.start(timeline.setup) };
  return (
    <PipesScreen
      session={session}
      advise={(state) => solve("campaignHint", state)}
      news={newsOf(
        view,
        `Place every pipe, then the goo flows${view.reachedEnd === null ? "" : ". It must reach a pink end pipe"}. Gold pipes score extra, and arrows go one way.`,
      )}
      offer={view.status !== "playing" && (goesOn ? { label: "Next level", run: open(level + 1) } : again)}
      keys=""
      strides={{ undo: undoTurn, redo: redoTurn }}
      link={level > 0 ? { level: String(level) } : undefined}
    >
      <NewGame
        heading="Levels"
        choices={Object.fromEntries(maniaLevels.map(({ name }, i) => [`${i + 1}. ${name}`, open(i + 1)]))}
      />
    </PipesScreen>
  );
}
