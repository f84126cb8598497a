// What every game's page has. All that play needs has a fixed size and fits the first screen, so nothing ever moves.
import { redo, seek, type Timeline, undo } from "@kit/core";
import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { FilesCard } from "./FilesCard.js";
import { downloadSave } from "./files.js";
import { useKeys } from "./keys.js";
import { Heading } from "./Notices.js";
import { notify, type Offer } from "./notice.js";
import { Replay } from "./Replay.js";
import type { Session } from "./useKept.js";

export interface ScreenProps<Setup, State, Action, Event, View> {
  readonly session: Session<Setup, State, Action, Event, View>;
  /** The board. Its element of class `focal` gets the focus. */
  readonly stage: ReactNode;
  readonly status?: ReactNode;
  /** What to say while there is no remark: how to begin, or how the game ended. */
  readonly news: string;
  /** A button beside the news, such as for another game. */
  readonly offer: Offer | false;
  /** Without it there is no Hint button. */
  readonly onHint: (() => void) | undefined;
  /** More buttons beside Hint. */
  readonly buttons?: ReactNode;
  /** Stands between the controls and the files. */
  readonly panels?: ReactNode;
  /** More buttons beside Save and Load. */
  readonly files?: ReactNode;
  /** The game's own keys, in words. */
  readonly keys: ReactNode;
  /** Whether the game is played by typing, so that letters are no shortcuts. */
  readonly typed?: boolean;
  /** Undo and Redo, where one action is too little for them. */
  readonly strides?: NoInfer<
    Record<
      "undo" | "redo",
      (timeline: Timeline<Setup, State, Action, Event, View>) => Timeline<Setup, State, Action, Event, View>
    >
  >;
  /** Called when the player turns from the board: to rewind, or to a file. */
  readonly onAside?: () => void;
  /** A shorter way to name the level than its whole setup. */
  readonly link?: Record<string, string>;
  /** The ways to start another game. */
  readonly children: ReactNode;
}

export function Screen<Setup, State, Action, Event, View>(
  props: ScreenProps<Setup, State, Action, Event, View>,
): ReactNode {
  const { session, offer, onHint, onAside, strides = { undo, redo } } = props;
  const { timeline, title, home } = session;
  const status = timeline.game.status(timeline.state);
  const stage = useRef<HTMLDivElement>(null);

  const rewind = (to: typeof timeline): void => {
    onAside?.();
    if (to !== timeline) session.set(to);
  };
  const save = (): void => {
    onAside?.();
    notify({ text: downloadSave(timeline) });
  };
  const shortcuts = [
    { codes: ["KeyU"], run: () => rewind(strides.undo(timeline)), repeats: true },
    { codes: ["KeyR"], run: () => rewind(strides.redo(timeline)), repeats: true },
    { codes: ["KeyH"], run: () => onHint?.() },
    { codes: ["KeyK"], run: save },
  ];
  useKeys(props.typed ? [] : shortcuts);
  useEffect(() => focusBoard(stage.current), []);
  // After a click the keys are the game's again. A finger is left alone, as that would raise the on-screen keyboard.
  const giveKeysBack = ({ target, nativeEvent }: MouseEvent): void => {
    const byMouse = nativeEvent instanceof PointerEvent && nativeEvent.pointerType === "mouse";
    if (byMouse && target instanceof Element && target.matches("button:not([type=submit]), button *, [type=range]"))
      focusBoard(stage.current);
  };

  return (
    <div className={`game ${status}`} onClickCapture={giveKeysBack}>
      <Heading isOnSite={home.page !== undefined}>{title}</Heading>
      <div className="stage" ref={stage}>
        {props.stage}
      </div>
      <div className="side">
        {props.status}
        <div className="news">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <p role="status" tabIndex={0} className={session.remark ? "remark" : undefined}>
            {session.remark || props.news}
          </p>
          {offer && (
            <button type="button" className="primary" onClick={offer.run}>
              {offer.label}
            </button>
          )}
        </div>
        <div className="even">
          <button type="button" aria-disabled={timeline.cursor === 0} onClick={() => rewind(strides.undo(timeline))}>
            Undo
          </button>
          <button
            type="button"
            aria-disabled={timeline.cursor === timeline.length}
            onClick={() => rewind(strides.redo(timeline))}
          >
            Redo
          </button>
          {onHint && (
            <button type="button" onClick={onHint}>
              Hint
            </button>
          )}
          {props.buttons}
        </div>
        <Replay cursor={timeline.cursor} length={timeline.length} onSeek={(to) => rewind(seek(timeline, to))} />
        {props.panels}
        <FilesCard session={session} link={props.link} onUse={onAside}>
          {props.files}
        </FilesCard>
        <p className="keys">{props.keys}</p>
        {props.children}
      </div>
    </div>
  );
}

function focusBoard(stage: HTMLElement | null): void {
  stage?.querySelector<HTMLElement>(".focal")?.focus({ preventScroll: true });
}

/** The keys of every game with a board, in words. */
export const COMMON_KEYS: ReactNode = (
  <>
    <kbd>U</kbd> undo, <kbd>R</kbd> redo, <kbd>H</kbd> hint, <kbd>K</kbd> save. Keys go by their places on a US
    keyboard.
  </>
);
