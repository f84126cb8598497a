import { redoTurn, undoTurn } from "@kit/pipes";
import { levelOf, levelSetup, mania, type Setup } from "kit-worlds/campaign";
import { type ReactNode, useMemo } from "react";
import { campaignKind } from "../kinds.js";
import type { LegendEntry } from "../shell/Legend.js";
import type { Offer } from "../shell/notice.js";
import { Picture } from "../shell/Picture.js";
import { addressOf, go, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { PipesScreen } from "./PipesScreen.js";
import { legendOf } from "./pipes-legend.js";
import { goalOf, PuzzleRules, resultOf, useFlow } from "./puzzle.js";
import { keptGames, type Standing, standingsOf } from "./standings.js";

/** Every pipes game has these, so no level presents them. */
const PLAIN = ["starting pipe", "straight", "bend"];

const openingLegend = (setup: Setup): LegendEntry[] => legendOf(mania.view(mania.start(setup)), setup.incoming);

/** A board's legend, with the pieces that no earlier level had marked as new. */
function legendFor(setup: Setup, level: number): LegendEntry[] {
  const earlier = Array.from({ length: Math.max(0, level - 1) }, (_, index) => levelSetup(index + 1));
  const known = new Set([...PLAIN, ...earlier.flatMap(openingLegend).map(({ name }) => name)]);
  return openingLegend(setup).map((entry) => ({ ...entry, isNew: level > 0 && !known.has(entry.name) }));
}

function introduction(legend: readonly LegendEntry[], goal: string): ReactNode {
  const fresh = legend.filter(({ isNew }) => isNew);
  const pieces = fresh.map(({ name, effect, svg }) => (
    <span key={name} className="new-piece">
      <Picture svg={svg} decorative />
      <b>New: {name}.</b> {effect}
    </span>
  ));
  const hasRoomForGoal = fresh.length <= 1;
  return (
    <>
      {pieces}
      {hasRoomForGoal && `Place every pipe. The goo must ${goal}.`}
    </>
  );
}

function endingOf(standings: readonly Standing[]): string {
  const won = standings.filter(({ best }) => best !== undefined).length;
  const total = standings.reduce((sum, { best = 0 }) => sum + best, 0);
  const pars = standings.filter(({ isAtPar }) => isAtPar).length;
  return won === standings.length
    ? `You have won the campaign! ${total} points in all, with par on ${pars} of ${won} levels.`
    : `That was the last level: ${total} points in all, from ${won} of ${standings.length} levels.`;
}

function markOf({ best, isAtPar, unfinished }: Standing): string {
  const marks = [best !== undefined && `won, ${best}`, isAtPar && "★ par", unfinished && "half played"];
  return marks.filter(Boolean).join(" · ");
}

const addressFor = ({ level, unfinished }: Standing): string =>
  unfinished ? addressOf(campaignKind.page, unfinished) : `#/${campaignKind.page}?level=${level}`;

export function Campaign({ route }: PageProps): ReactNode {
  const session = useSession(campaignKind, route);
  const { id, view, timeline } = session;
  const { setup } = timeline;
  const paused = useFlow(session);
  const level = useMemo(() => levelOf(setup), [setup]);
  const legend = useMemo(() => legendFor(setup, level), [setup, level]);
  // The record of the game on the page may be a move behind. The others are read again only when it ends or is rewound.
  const isRewound = timeline.cursor < timeline.length;
  // biome-ignore lint/correctness/useExhaustiveDependencies: playing on from a rewind may keep a second game
  const others = useMemo(() => keptGames().filter((game) => game.id !== id), [id, isRewound, view.status]);
  const standings = useMemo(() => standingsOf([{ id, timeline }, ...others]), [id, timeline, others]);
  const again: Offer = { label: "Play again", run: () => campaignKind.start(setup) };
  const unwon = standings.filter(({ best }) => best === undefined);

  function outcome(): { news: ReactNode; offer: Offer | false } {
    if (view.status === "playing") return paused ?? { news: introduction(legend, goalOf(view)), offer: false };
    if (view.status === "lost" || level === 0) return { news: resultOf(view), offer: again };
    const [firstUnwon] = unwon;
    const following = standings.find((standing) => standing.level === level + 1);
    const next = following ?? firstUnwon;
    const offer = next && { label: following ? "Next level" : `Level ${next.level}`, run: () => go(addressFor(next)) };
    const hasEnding = !following || !firstUnwon;
    return { news: hasEnding ? `${resultOf(view)} ${endingOf(standings)}` : resultOf(view), offer: offer ?? again };
  }

  return (
    <PipesScreen
      session={session}
      advise={(state) => solve("campaignHint", state)}
      {...outcome()}
      rules={<PuzzleRules view={view} />}
      legend={legend}
      strides={{ undo: undoTurn, redo: redoTurn }}
      link={level > 0 ? { level: String(level) } : undefined}
      panels={
        <section className="card">
          <h2>Levels</h2>
          <ol className="levels" aria-label="Levels">
            {standings.map((standing) => (
              <li key={standing.level}>
                <a
                  className="button"
                  href={standing.level === level ? undefined : addressFor(standing)}
                  aria-current={standing.level === level || undefined}
                >
                  {`${standing.level}. ${standing.name}`} <small>{markOf(standing)}</small>
                </a>
              </li>
            ))}
          </ol>
          <button type="button" onClick={again.run}>
            Start this level again
          </button>
          <p className="keys">
            A win counts for as long as its game is kept under <a href="#/games">Games</a>.
          </p>
        </section>
      }
    />
  );
}
