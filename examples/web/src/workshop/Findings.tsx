// The verdict, the problems and the map.
import { formatProblem, type Problem } from "@kit/core";
import { type ReactNode, useState } from "react";
import { Viewport } from "../shell/Viewport.js";
import type { Reading } from "./check.worker.js";
import type { Check } from "./useCheck.js";

const MOST_SHOWN = 100;
const TONES = {
  sound: "good",
  "no-goal": "plain",
  unknown: "warning",
  "can-get-stuck": "warning",
  unwinnable: "error",
};

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function headline({ reading, judgement, failure }: Check): { tone: string; text: string } {
  if (failure) return { tone: "error", text: "The check failed." };
  if (!reading) return { tone: "plain", text: "Checking…" };
  if (!reading.map) return { tone: "error", text: `The story has ${count(reading.problems.length, "error")}.` };
  if (!judgement) return { tone: "plain", text: "Looking for a way to win…" };
  return { tone: TONES[judgement.verdict], text: `${judgement.verdict}: ${judgement.meaning}` };
}

type GoTo = ((problem: Problem) => void) | undefined;

function Problems({
  reading: { problems, map },
  onGoTo,
}: {
  readonly reading: Reading;
  readonly onGoTo: GoTo;
}): ReactNode {
  const prefix = map ? "warning: " : "";
  const shown = new Map(
    problems
      .slice(0, MOST_SHOWN)
      .map((problem) => [formatProblem({ ...problem, message: prefix + problem.message }), problem]),
  );
  return (
    <ul className="shop-problems" aria-label="Problems" data-tone={map ? "warning" : "error"}>
      {[...shown].map(([text, problem]) => (
        <li key={text}>
          {onGoTo && problem.line !== undefined ? (
            <button type="button" onClick={() => onGoTo(problem)}>
              {text}
            </button>
          ) : (
            text
          )}
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li>… and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}

function Commands({
  heading,
  list,
}: {
  readonly heading: string;
  readonly list: readonly string[] | undefined;
}): ReactNode {
  // Kept here, so that it stays open while the story is checked again.
  const [open, setOpen] = useState(false);
  return (
    list && (
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{heading}</summary>
        <p>{list.join(". ") || "It takes no commands."}</p>
      </details>
    )
  );
}

function Chart({ check: { lastGood, lastRead, failure, reading } }: { readonly check: Check }): ReactNode {
  if (!lastGood?.map) return <p className="shop-blank">The map is drawn when the story has no errors.</p>;
  if (!lastGood.svg)
    return (
      <p className="shop-blank">With {count(lastGood.map.rooms.length, "room")}, this map is too large to draw.</p>
    );
  const outdated = lastGood !== lastRead || (failure !== undefined && !reading);
  return (
    <>
      <div className="shop-picture" data-outdated={outdated}>
        <Viewport svg={lastGood.svg} label="Map of the story" />
      </div>
      {outdated && <p className="shop-outdated">Out of date</p>}
    </>
  );
}

/** What a check found. On a small screen, the report and the map take turns. */
export function Findings({ check, onGoTo }: { readonly check: Check; readonly onGoTo: GoTo }): ReactNode {
  const [showsMap, setShowsMap] = useState(false);
  const { tone, text } = headline(check);
  const { lastRead, judgement, failure } = check;
  return (
    <div className="shop-findings" data-shows={showsMap ? "map" : "report"}>
      <p className="shop-verdict" role="status" data-tone={tone}>
        {text}
      </p>
      <button type="button" className="shop-switch" aria-pressed={showsMap} onClick={() => setShowsMap(!showsMap)}>
        Map
      </button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="shop-report" aria-label="Report" tabIndex={0}>
        {failure && <p data-tone="error">{failure}</p>}
        {judgement?.reason && <p>{judgement.reason}</p>}
        {lastRead?.problems.length === 0 && !judgement?.reason && <p className="shop-aside">No errors or warnings.</p>}
        {lastRead && lastRead.problems.length > 0 && <Problems reading={lastRead} onGoTo={onGoTo} />}
        <Commands heading="How to win" list={judgement?.walkthrough} />
        <Commands heading="How to get stuck" list={judgement?.stuckAfter} />
      </section>
      <div className="shop-map">
        <Chart check={check} />
      </div>
    </div>
  );
}
