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
import { type ReactNode, useMemo, useRef } from "react";
import { download, downloadSave } from "../shell/files.js";
import { News } from "../shell/News.js";
import { type Notice, notify } from "../shell/notice.js";
import { Picture } from "../shell/Picture.js";
import type { Remark } from "../shell/remark.js";
import { THINKING } from "../shell/remark.js";
import { Screen } from "../shell/Screen.js";
import type { Session } from "../shell/useKept.js";
import { Viewport } from "../shell/Viewport.js";
import type { Entry } from "../storage/header.js";
import { CommandLine } from "./CommandLine.js";
import { HINT_CANCELLED, Log } from "./Log.js";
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

const downloadTranscript = (timeline: Story["timeline"], entries: readonly Entry[]): Notice =>
  download("transcript.txt", transcriptOf(timeline, typedIn(entries)));

export function StoryScreen({ session, findHint, onPlayAgain, link, children }: Props): ReactNode {
  const { timeline, transcript, view } = session;
  const entries = useMemo(() => entriesOf(timeline, transcript), [timeline, transcript]);
  const chart = useMemo(() => viewToImage(view), [view]);
  const hints = findHint !== undefined;
  const last = useRef<Exchange>(null);
  const nudges = useRef(new Set<string>());
  // A hint's button is pressed after the render that asked for the hint, and must act on the game as it is then.
  const latestEnter = useRef<(command: string) => void>(null);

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
  /** A nudge comes alone the first time. */
  function remarkOn(found: Hint, at: Story["timeline"]): Remark {
    const doing = (run: () => void): Remark => ({ text: found.message, offer: { label: "Do it", run } });
    if (found.type === "undo") return doing(() => session.set(seek(at, at.cursor - found.undos)));
    if (found.type !== "next") return { text: found.message };
    if (!found.nudge || nudges.current.has(found.nudge)) return doing(() => latestEnter.current?.(found.command));
    nudges.current.add(found.nudge);
    return { text: `${found.nudge} ${appText(at.state, "nudged")}` };
  }
  const hint = (at: Story["timeline"], transcribe?: (message: string) => void): void => {
    if (!findHint) return;
    session.await(findHint(saveTimeline(at)), (found) => {
      const remark = remarkOn(found, at);
      transcribe?.(remark.text);
      session.say(remark);
    });
  };
  const enter = (command: string): void => {
    const context = last.current?.timeline === timeline ? last.current.context : newContext;
    const next = converse(timeline, context, command, { hints, quits: false });
    last.current = next;
    const reply = (more: string): void => {
      const entry = { command, cursor: timeline.cursor, output: [next.output, more].filter(Boolean).join("\n") };
      session.set(next.timeline, { entries: [...entries, entry], cursor: next.timeline.cursor });
    };
    const downloaded = downloadFor(next);
    reply(downloaded?.text ?? aside(next));
    if (downloaded?.contents) notify(downloaded);
    if (next.request?.type === "hint") hint(next.timeline, reply);
  };
  latestEnter.current = enter;
  const isOver = view.status !== "playing";
  const ending = `You ${view.status}${view.maxScore > 0 ? `, with ${view.score} of ${view.maxScore} points` : ""}.`;

  return (
    <Screen
      session={session}
      stage={
        <>
          <Log entries={entries} isWaiting={session.remark === THINKING} />
          <News remark={session.remark} isOver={isOver} offer={isOver && { label: "Play again", run: onPlayAgain }}>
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
