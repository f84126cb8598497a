// An adventure's screen, on the site and in a published page.
import {
  type Action,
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
import { notify, type Offer } from "../shell/notice.js";
import { Picture } from "../shell/Picture.js";
import { Screen } from "../shell/Screen.js";
import type { Session } from "../shell/useKept.js";
import { Viewport } from "../shell/Viewport.js";
import type { Entry } from "../storage/header.js";
import { CommandLine } from "./CommandLine.js";
import { Surroundings } from "./Surroundings.js";
import { entriesOf } from "./transcript.js";

type Story = Session<GameMap, State, Action, Event, View>;

interface Props {
  readonly session: Story;
  /** Finds a hint for a save. Without it the story has no hints. */
  readonly findHint: ((save: string) => Promise<Hint>) | undefined;
  readonly onPlayAgain: () => void;
  readonly link?: Record<string, string>;
  readonly children?: ReactNode;
}

const RULES = (
  <>
    <p>
      Type what you do, such as “north”, “get all” or “examine lamp”. “help all” lists every verb, and “hint” suggests
      the next step.
    </p>
    <p>You can also tap an exit, or tap a thing to see what can be done with it.</p>
  </>
);
const NO_NEED_TO_QUIT = "There is no need to quit: close the page, and your game will be here when you come back.";
// This is what is stored, so that it is true if the player moves on or leaves before the hint comes.
const HINT_CANCELLED = "[The hint was cancelled.]";

/** A reply without its last line, which says that the game is quitting. */
const beforeQuitting = (output: string): string => output.split("\n").slice(0, -1).join("\n");

function downloadTranscript(timeline: Story["timeline"], entries: readonly Entry[]): string {
  const typed = entries.flatMap(({ command, cursor }) => (command === undefined ? [] : { command, cursor }));
  download("transcript.txt", transcriptOf(timeline, typed));
  return "The game so far is saved as transcript.txt.";
}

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
  const last = useRef<Exchange>(null);
  const [hinted, setHinted] = useState<Hint>();

  /** Does what a line asked of the page, and says so. */
  const aside = ({ request, quit, timeline: now }: Exchange): string => {
    if (request?.type === "save") return downloadSave(now);
    if (request?.type === "load") return "Use the Load button to choose a save.";
    if (request?.type === "transcript") return downloadTranscript(now, entries);
    if (request?.type === "hint") return findHint ? HINT_CANCELLED : "This story has no hints.";
    return quit ? NO_NEED_TO_QUIT : "";
  };
  const hint = (at: Story["timeline"], transcribe?: (message: string) => void): void => {
    if (!findHint) return;
    session.await(findHint(saveTimeline(at)), (found) => {
      transcribe?.(found.message);
      session.say(found.message);
      setHinted(found);
    });
  };
  const enter = (command: string): void => {
    const next = converse(timeline, last.current?.timeline === timeline ? last.current.context : newContext, command);
    last.current = next;
    const output = next.quit ? beforeQuitting(next.output) : next.output;
    const reply = (more: string): void => {
      const entry = { command, cursor: timeline.cursor, output: [output, more].filter(Boolean).join("\n") };
      session.set(next.timeline, { entries: [...entries, entry], cursor: next.timeline.cursor });
    };
    reply(aside(next));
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
          <CommandLine onLine={enter} complete={(typed) => completions(timeline.state, typed)} />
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
      rules={RULES}
      keys={
        <>
          <kbd>Tab</kbd> completes a word, and <kbd>↑</kbd> <kbd>↓</kbd> bring back earlier lines. You can also type
          “undo” and “save”, or a note for the author after a “*”.
        </>
      }
      files={
        <button type="button" onClick={() => notify({ text: downloadTranscript(timeline, entries) })}>
          Transcript
        </button>
      }
      link={link}
    >
      {children}
    </Screen>
  );
}
