// An adventure's screen, on the site and in a published page.

import {
  type Action,
  appText,
  completions,
  converse,
  type Event,
  type Exchange,
  type GameMap,
  newContext,
  type State,
  type View,
  viewToImage,
} from "@kit/adventure";
import type { Hint } from "@kit/adventure/solver";
import { transcriptOf } from "@kit/adventure/testing";
import { saveTimeline, seek } from "@kit/core";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { download, downloadSave } from "../shell/files.js";
import { News } from "../shell/News.js";
import { type Notice, notify, type Offer } from "../shell/notice.js";
import { Picture } from "../shell/Picture.js";
import { Screen } from "../shell/Screen.js";
import type { Session } from "../shell/useKept.js";
import { Viewport } from "../shell/Viewport.js";
import type { Entry } from "../storage/header.js";
import { CommandLine } from "./CommandLine.js";
import { Surroundings } from "./Surroundings.js";
import { entriesOf, typedIn } from "./transcript.js";

type Story = Session<GameMap, State, Action, Event, View>;

interface Props {
  readonly session: Story;
  /** Finds a hint for a save. Without it the story has no hints. */
  readonly findHint: ((save: string) => Promise<Hint>) | undefined;
  readonly onPlayAgain: () => void;
  readonly link?: Record<string, string>;
  readonly children?: ReactNode;
}

const rulesOf = (hasHints: boolean): ReactNode => (
  <>
    <p>
      Type what you do, such as “north”, “get all” or “examine lamp”. “help all” lists every verb
      {hasHints && ", and “hint” suggests the next step"}.
    </p>
    <p>You can also tap an exit, or tap a thing to see what can be done with it.</p>
  </>
);
const NO_NEED_TO_QUIT = "There is no need to quit: close the page, and your game will be here when you come back.";
// This is what is stored, so that it is true if the player moves on or leaves before the hint comes.
const HINT_CANCELLED = "[The hint was cancelled.]";

/** A reply without its last line, which says that the game is quitting. */
const beforeQuitting = (output: string): string => output.split("\n").slice(0, -1).join("\n");

const downloadTranscript = (timeline: Story["timeline"], entries: readonly Entry[]): Notice =>
  download("transcript.txt", transcriptOf(timeline, typedIn(entries)));

function Log({ entries, isWaiting }: { readonly entries: readonly Entry[]; readonly isWaiting: boolean }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  // A long reply is read from its beginning. The box shrinks for a hint or a thing's verbs, and must still show it.
  useEffect(() => {
    const box = log.current;
    const last = box?.children[entries.length - 1];
    if (!box || !(last instanceof HTMLElement)) return;
    const showLast = (): void => box.scrollTo({ top: last.offsetTop - 10 });
    showLast();
    const resizes = new ResizeObserver(showLast);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [entries]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
      {entries.map(({ command, output }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity but their order
        <p key={i} className={output.startsWith("\n") ? "table" : undefined}>
          {command !== undefined && <b>{command}</b>}
          {isWaiting && i === entries.length - 1 ? output.replace(HINT_CANCELLED, "…") : output.trimStart()}
        </p>
      ))}
    </div>
  );
}

export function StoryScreen({ session, findHint, onPlayAgain, link, children }: Props): ReactNode {
  const { timeline, transcript, view } = session;
  const entries = useMemo(() => entriesOf(timeline, transcript), [timeline, transcript]);
  const chart = useMemo(() => viewToImage(view), [view]);
  const hints = findHint !== undefined;
  const last = useRef<Exchange>(null);
  const nudges = useRef(new Set<string>());
  const [hinted, setHinted] = useState<Hint>();

  const downloadFor = ({ request, timeline: now }: Exchange): Notice | undefined => {
    if (request?.type === "save") return downloadSave(now);
    return request?.type === "transcript" ? downloadTranscript(now, entries) : undefined;
  };
  /** The reply to anything else that a line asked of the page. */
  const aside = ({ request, quit }: Exchange): string => {
    if (request?.type === "load") return "Use the Load button to choose a save.";
    if (request?.type === "hint") return findHint ? HINT_CANCELLED : "This story has no hints.";
    return quit ? NO_NEED_TO_QUIT : "";
  };
  const hint = (at: Story["timeline"], transcribe?: (message: string) => void): void => {
    if (!findHint) return;
    session.await(findHint(saveTimeline(at)), (found) => {
      // A nudge comes alone the first time.
      const nudge = found.type === "next" && found.nudge && !nudges.current.has(found.nudge) ? found.nudge : undefined;
      if (nudge) nudges.current.add(nudge);
      const message = nudge ? `${nudge} ${appText(at.state, "nudged")}` : found.message;
      transcribe?.(message);
      session.say(message);
      setHinted(found);
    });
  };
  const enter = (command: string): void => {
    const context = last.current?.timeline === timeline ? last.current.context : newContext;
    const next = converse(timeline, context, command, { hints });
    last.current = next;
    const output = next.quit ? beforeQuitting(next.output) : next.output;
    const reply = (more: string): void => {
      const entry = { command, cursor: timeline.cursor, output: [output, more].filter(Boolean).join("\n") };
      session.set(next.timeline, { entries: [...entries, entry], cursor: next.timeline.cursor });
    };
    const downloaded = downloadFor(next);
    reply(downloaded?.text ?? aside(next));
    if (downloaded?.contents) notify(downloaded);
    if (next.request?.type === "hint") hint(next.timeline, reply);
  };
  const isOver = view.status !== "playing";
  const ending = `You ${view.status}${view.maxScore > 0 ? `, with ${view.score} of ${view.maxScore} points` : ""}.`;

  function offer(): Offer | false {
    const shown = hinted?.message === session.remark ? hinted : undefined;
    if (shown?.type === "next") return { label: "Do it", run: () => enter(shown.command) };
    if (shown?.type === "undo")
      return { label: "Do it", run: () => session.set(seek(timeline, timeline.cursor - shown.undos)) };
    return isOver && { label: "Play again", run: onPlayAgain };
  }

  return (
    <Screen
      session={session}
      stage={
        <>
          <Log entries={entries} isWaiting={session.isWaiting} />
          <News remark={session.remark} isOver={isOver} offer={offer()}>
            {isOver && ending}
          </News>
          <CommandLine onLine={enter} complete={(typed) => completions(timeline.state, typed, { hints })} />
        </>
      }
      status={<Surroundings state={timeline.state} view={view} onCommand={enter} />}
      onHint={findHint && (() => hint(timeline))}
      typed
      panels={
        <div className="map">
          <Viewport label="Map of the rooms seen" isInPage>
            <Picture svg={chart} />
          </Viewport>
        </div>
      }
      rules={rulesOf(hints)}
      keys={
        <>
          <kbd>Tab</kbd> completes a word, and <kbd>↑</kbd> <kbd>↓</kbd> bring back earlier lines. You can also type
          “undo” and “save”, or a note for the author after a “*”.
        </>
      }
      files={
        <button type="button" onClick={() => notify(downloadTranscript(timeline, entries))}>
          Transcript
        </button>
      }
      link={link}
    >
      {children}
    </Screen>
  );
}
