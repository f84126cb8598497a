import { type AdventureTimeline, completions, converse, type Exchange, newContext, viewToImage } from "@kit/adventure";
import { saveTimeline } from "@kit/core";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { adventureKind, randomMap, worlds } from "../kinds.js";
import { downloadSave } from "../shell/files.js";
import { Picture } from "../shell/Picture.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { Screen } from "../shell/Screen.js";
import { solve } from "../shell/solve.js";
import { useSession } from "../shell/useSession.js";
import { Viewport } from "../shell/Viewport.js";
import type { Entry } from "../storage/header.js";
import { CommandLine } from "./CommandLine.js";
import { NewGame } from "./NewGame.js";
import { Surroundings } from "./Surroundings.js";
import { entriesOf } from "./transcript.js";

const { start } = adventureKind;
const LEAD = "Type what you do, such as “get all”, “south” or “help all”, or choose a thing below to see its verbs.";

/** Does what a line asked of the page, and says so. */
function aside({ request, quit, timeline }: Exchange): string {
  if (request?.type === "save") return downloadSave(timeline);
  if (request?.type === "load") return "Use the Load button to choose a save.";
  return quit ? "Your game stays in this browser for when you come back." : "";
}

function Log({ entries }: { readonly entries: readonly Entry[] }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  // A long reply is read from its beginning.
  useEffect(() => {
    const last = log.current?.children[entries.length - 1];
    if (last instanceof HTMLElement) log.current?.scrollTo({ top: last.offsetTop - 10 });
  }, [entries]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
      {entries.map(({ command, output }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity but their order
        <p key={i} className={output.startsWith("\n") ? "table" : undefined}>
          {command !== undefined && <b>{command}</b>}
          {output.trimStart()}
        </p>
      ))}
    </div>
  );
}

export function Adventure({ route }: PageProps): ReactNode {
  const session = useSession(adventureKind, route);
  const { timeline, transcript, view } = session;
  const entries = useMemo(() => entriesOf(timeline, transcript), [timeline, transcript]);
  const chart = useMemo(() => viewToImage(view), [view]);
  const world = useMemo(
    () => Object.entries(worlds).find(([, map]) => JSON.stringify(map) === JSON.stringify(timeline.setup))?.[0],
    [timeline.setup],
  );
  const last = useRef<Exchange>(null);

  const hint = (at: AdventureTimeline, tell: (message: string) => void): void =>
    session.await(solve("adventureHint", saveTimeline(at)), ({ message }) => tell(message));
  const enter = (command: string): void => {
    const next = converse(timeline, last.current?.timeline === timeline ? last.current.context : newContext, command);
    last.current = next;
    const reply = (more: string): void => {
      const entry = { command, output: [next.output, more].filter(Boolean).join("\n") };
      session.set(next.timeline, { entries: [...entries, entry], cursor: next.timeline.cursor });
    };
    reply(aside(next));
    if (next.request?.type === "hint") hint(next.timeline, reply);
  };
  const ending = `You ${view.status}${view.maxScore > 0 ? `, with ${view.score} of ${view.maxScore} points` : ""}.`;

  return (
    <Screen
      session={session}
      stage={
        <>
          <Log entries={entries} />
          <CommandLine onLine={enter} complete={(typed) => completions(timeline.state, typed)} />
        </>
      }
      news={view.status !== "playing" ? ending : timeline.cursor === 0 ? LEAD : ""}
      offer={view.status !== "playing" && { label: "Play again", run: () => start(timeline.setup) }}
      onHint={() => hint(timeline, session.say)}
      typed
      panels={
        <>
          <Surroundings state={timeline.state} view={view} onCommand={enter} />
          <div className="map">
            <Viewport label="Map of the rooms seen">
              <Picture svg={chart} />
            </Viewport>
          </div>
        </>
      }
      keys={
        <>
          <kbd>Tab</kbd> completes a word, and <kbd>↑</kbd> <kbd>↓</kbd> bring back earlier lines. You can also type
          “undo”, “hint” and “save”.
        </>
      }
      link={world === undefined ? undefined : { world }}
    >
      <NewGame
        choices={{
          Story: () => start(worlds.story),
          "Cloak of Darkness": () => start(worlds.cloak),
          House: () => start(worlds.house),
          Random: () => start(randomMap(newSeed())),
        }}
      >
        Write your own in the <a href="#/workshop">workshop</a>, or drop a map file on any page.
      </NewGame>
    </Screen>
  );
}
