// The verdict, the problems, the traps and the drawings.

import { formatProblem, type Problem } from "@kit/core";
import { endingsOf } from "@kit/mapfile";
import { type ReactNode, useState } from "react";
import { Picture } from "../shell/Picture.js";
import { Viewport } from "../shell/Viewport.js";
import { counted } from "../shell/words.js";
import type { Reading } from "./check.worker.js";
import { Puzzles } from "./Puzzles.js";
import { type EndingChoice, EndingChooser, type TrapChoice, Traps } from "./Traps.js";
import type { Check } from "./useCheck.js";

const MOST_SHOWN = 100;
const TONES = {
  sound: "good",
  "no-goal": "plain",
  unknown: "warning",
  "can-get-stuck": "warning",
  unwinnable: "error",
};

function headline({ reading, win, traps, judgement, failure }: Check): { tone: string; text: string } {
  if (failure) return { tone: "error", text: "The check failed." };
  if (!reading) return { tone: "plain", text: "Checking…" };
  if (!reading.map) return { tone: "error", text: `The story has ${counted(reading.problems.length, "error")}.` };
  if (!judgement && traps) return { tone: "warning", text: `${counted(traps.length, "trap")} so far…` };
  if (!judgement)
    return { tone: "plain", text: win ? "It can be won. Looking for traps…" : "Looking for a way to win…" };
  if (judgement.verdict === "unknown" && win)
    return { tone: "plain", text: "unknown: It can be won, and no trap was found." };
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

function Drawings({ check, ending }: { readonly check: Check; readonly ending: string | undefined }): ReactNode {
  const { lastGood, lastRead, failure, reading } = check;
  const [showsPuzzles, setShowsPuzzles] = useState(false);
  if (!lastGood?.map) return <p className="shop-blank">The map is drawn when the story has no errors.</p>;
  const { map, svg } = lastGood;
  const outdated = lastGood !== lastRead || (failure !== undefined && !reading);
  const rooms = svg ? (
    <Viewport label="Map of the story">
      <Picture svg={svg} />
    </Viewport>
  ) : (
    <p className="shop-blank">With {counted(map.rooms.length, "room")}, this map is too large to draw.</p>
  );
  return (
    <>
      <div className="shop-picture" data-outdated={outdated}>
        {showsPuzzles ? (
          <Puzzles map={map} ending={endingsOf(map).find((name) => name === ending)} isEdited={outdated || !reading} />
        ) : (
          rooms
        )}
      </div>
      {outdated && !showsPuzzles && <p className="shop-outdated">Out of date</p>}
      <button type="button" className="shop-flip" onClick={() => setShowsPuzzles(!showsPuzzles)}>
        {showsPuzzles ? "Show rooms" : "Show puzzles"}
      </button>
    </>
  );
}

/** What a check found. On a small screen, the report and the map take turns. */
export function Findings({
  check,
  onGoTo,
  trapChoice,
  endingChoice,
}: {
  readonly check: Check;
  readonly onGoTo: GoTo;
  readonly trapChoice: TrapChoice;
  readonly endingChoice: EndingChoice;
}): ReactNode {
  const [showsMap, setShowsMap] = useState(false);
  const { tone, text } = headline(check);
  const { lastRead, traps, judgement, failure } = check;
  const problems = [...(lastRead?.problems ?? []), ...(check.unused ?? [])];
  const reason = traps ? undefined : judgement?.reason;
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
        <EndingChooser check={check} {...endingChoice} />
        {failure && <p data-tone="error">{failure}</p>}
        {reason && <p>{reason}</p>}
        {lastRead && problems.length === 0 && !reason && !traps && <p className="shop-aside">No errors or warnings.</p>}
        {problems.length > 0 && <Problems reading={{ ...lastRead, problems }} onGoTo={onGoTo} />}
        <Traps check={check} {...trapChoice} />
        <Commands heading="How to win" list={check.win} />
      </section>
      <div className="shop-map">
        <Drawings check={check} ending={endingChoice.ending} />
      </div>
    </div>
  );
}
