// Where an author drops a map file, reads its problems and its verdict, and plays it.
import type { GameMap } from "@kit/adventure";
import { type Analysis, describeVerdict } from "@kit/adventure/solver";
import { formatProblem } from "@kit/core";
import { maxMapBytes } from "@kit/mapfile";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { FileButton } from "../shell/FileButton.js";
import { bytesOf } from "../shell/files.js";
import { solve } from "../shell/solve.js";

interface Report {
  readonly summary: string;
  readonly problems?: readonly string[];
  readonly map?: GameMap;
  readonly analysis?: Analysis;
}

const MOST_SHOWN = 100;

async function* reportsOn(file: File): AsyncIterable<Report> {
  yield { summary: `Reading ${file.name}…` };
  try {
    const read = await solve("parseAnyMap", await bytesOf(file, maxMapBytes));
    if (read._tag === "Left") {
      yield {
        summary: `${file.name} has errors. Your game is unchanged.`,
        problems: read.left.map((problem) => formatProblem(problem)),
      };
      return;
    }
    const { map, warnings } = read.right;
    const found = {
      map,
      problems: warnings.map((warning) => formatProblem({ ...warning, message: `warning: ${warning.message}` })),
    };
    yield { ...found, summary: `${file.name}: looking for a way to win…` };
    const analysis = await solve("analyseMap", map);
    yield { ...found, analysis, summary: `${file.name}: ${analysis.verdict}. ${describeVerdict(analysis.verdict)}` };
  } catch (error) {
    yield { summary: `${file.name} cannot be read. ${error}` };
  }
}

export function Workshop({ onPlay }: { readonly onPlay: (map: GameMap) => void }): ReactNode {
  const [{ summary, problems = [], map, analysis }, setReport] = useState<Report>({ summary: "" });
  const card = useRef<HTMLElement>(null);
  const newest = useRef<File>(null);
  const examine = async (file: File): Promise<void> => {
    newest.current = file;
    for await (const report of reportsOn(file)) if (newest.current === file) setReport(report);
    card.current?.scrollIntoView({ block: "nearest" });
  };
  useEffect(() => {
    const accept = (event: DragEvent): void => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) examine(file);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, accept);
    return () => {
      for (const type of ["dragover", "drop"] as const) removeEventListener(type, accept);
    };
  });
  const lines = [
    ...new Set(problems.slice(0, MOST_SHOWN)),
    ...(problems.length > MOST_SHOWN ? [`… and ${problems.length - MOST_SHOWN} more`] : []),
  ];
  const commands = (heading: string, list: readonly string[] | undefined): ReactNode =>
    list && (
      <details>
        <summary>{heading}</summary>
        <p>{list.join(". ")}</p>
      </details>
    );
  return (
    <section className="card workshop" ref={card}>
      <h2>Your own map</h2>
      <p>Drop a room list, a world file or a Trizbort map anywhere on this page.</p>
      <div className="row">
        <FileButton label="Choose a map" onFile={examine} />
        {map && (
          <button type="button" className="primary" onClick={() => onPlay(map)}>
            Play it
          </button>
        )}
      </div>
      <p className="notice" role="status">
        {summary}
      </p>
      {lines.length > 0 && (
        <ul className="problems">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {commands("How to win", analysis?.walkthrough)}
      {commands("How to get stuck", analysis?.stuckAfter)}
    </section>
  );
}
