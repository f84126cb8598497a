import {
  type AdventureTimeline,
  adventure,
  type Context,
  commandFor,
  completions,
  converse,
  type GameMap,
  newContext,
  viewToImage,
} from "@kit/adventure";
import { generateMap } from "@kit/adventure/solver";
import { saveTimeline } from "@kit/core";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Controls } from "../shell/Controls.js";
import { downloadSave } from "../shell/files.js";
import { Picture } from "../shell/Picture.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useRemark } from "../shell/useRemark.js";
import { useSession } from "../shell/useSession.js";
import { CommandLine } from "./CommandLine.js";
import { Surroundings } from "./Surroundings.js";
import { type Entry, LONGEST_TRANSCRIPT, retold } from "./transcript.js";
import { Workshop } from "./Workshop.js";
import { worlds } from "./worlds.js";

interface Conversation {
  readonly timeline: AdventureTimeline;
  readonly context: Context;
  readonly entries: readonly Entry[];
}

const randomMap = (seed: string): GameMap => ({
  ...generateMap({ seed, rooms: 20, locks: 3 }),
  title: `Random map, seed ${seed}`,
});

function linkedMap(query: URLSearchParams): GameMap | undefined {
  const seed = query.get("seed");
  return seed === null ? Object.entries(worlds).find(([name]) => name === query.get("world"))?.[1] : randomMap(seed);
}

export function Adventure({ query }: PageProps): ReactNode {
  const session = useSession(adventure, query, { linked: () => linkedMap(query), usual: () => worlds.story });
  const { timeline, view } = session;
  const [spoken, setSpoken] = useState<Conversation>();
  const { context, entries } = useMemo(
    () => (spoken?.timeline === timeline ? spoken : { context: newContext, entries: retold(timeline) }),
    [spoken, timeline],
  );
  const [remark, say] = useRemark(timeline.state);
  const world = useMemo(
    () => Object.entries(worlds).find(([, map]) => JSON.stringify(map) === JSON.stringify(timeline.setup))?.[0],
    [timeline.setup],
  );
  const log = useRef<HTMLDivElement>(null);
  const chart = useRef<HTMLElement>(null);

  useEffect(() => {
    log.current?.scrollTo({ top: entries.length > 1 ? log.current.scrollHeight : 0 });
    const frame = chart.current;
    const here = chart.current?.querySelector("[data-here]")?.getBoundingClientRect();
    const box = frame?.getBoundingClientRect();
    if (frame && box && here)
      frame.scrollBy(
        here.x + here.width / 2 - box.x - box.width / 2,
        here.y + here.height / 2 - box.y - box.height / 2,
      );
  }, [entries]);

  const hint = (at: AdventureTimeline): void =>
    say(
      solve("adventureHint", saveTimeline(at)).then(({ message }) => message),
      at.state,
    );
  const enter = (command: string): void => {
    const next = converse(timeline, context, command);
    if (next.request?.type === "hint") hint(next.timeline);
    const aside =
      next.request?.type === "save"
        ? downloadSave(next.timeline)
        : next.request?.type === "load"
          ? "Use the Load button to choose a save."
          : next.quit
            ? "Your game stays in this browser for when you come back."
            : "";
    const entry = { command, output: [next.output, aside].filter(Boolean).join("\n") };
    setSpoken({ ...next, entries: [...entries.slice(-LONGEST_TRANSCRIPT), entry] });
    session.set(next.timeline);
  };
  const start = (map: GameMap): void => {
    session.start(map);
    scrollTo({ top: 0 });
  };

  return (
    <>
      <h1>{view.title ?? "Adventure"}</h1>
      <p className="lead">Type what you do, such as “get all”, “south” or “help all”, or use the buttons.</p>
      <div className="game">
        <div className="stage">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div className="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
            {entries.map(({ command, output }, i) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity but their order
              <p key={i} className={output.startsWith("\n") ? "table" : undefined}>
                {command !== undefined && <b>{command}</b>}
                {output.trimStart()}
              </p>
            ))}
          </div>
          <p className="remark" role="status">
            {remark}
          </p>
          <CommandLine onLine={enter} complete={(typed) => completions(timeline.state, typed)} />
        </div>
        <div className="side">
          <Surroundings view={view} onAction={(action) => enter(commandFor(timeline.state, action))} />
          <Controls
            session={session}
            onHint={() => hint(timeline)}
            link={world === undefined ? undefined : { world }}
          />
          <section className="card">
            <h2>New game</h2>
            <div className="row">
              <button type="button" onClick={() => start(worlds.story)}>
                Story
              </button>
              <button type="button" onClick={() => start(worlds.house)}>
                House
              </button>
              <button type="button" onClick={() => start(randomMap(newSeed()))}>
                Random
              </button>
            </div>
          </section>
          <Workshop onPlay={start} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section className="chart" aria-label="Map of the rooms seen" tabIndex={0} ref={chart}>
          <Picture svg={viewToImage(view)} />
        </section>
      </div>
    </>
  );
}
