// What every game's page has. All that play needs fits the first screen, and the rest lies below it.
import { redo, type Timeline, undo } from "@kit/core";
import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { FilesCard } from "./FilesCard.js";
import { downloadSave } from "./files.js";
import { useKeys } from "./keys.js";
import { Heading } from "./Notices.js";
import { notify } from "./notice.js";
import { Replay } from "./Replay.js";
import { pointerOf } from "./taps.js";
import type { Session } from "./useKept.js";

export interface ScreenProps<Setup, State, Action, Event, View> {
  readonly session: Session<Setup, State, Action, Event, View>;
  /** The board. Its element of class `focal` gets the focus. */
  readonly stage: ReactNode;
  /** The board's width over its height. */
  readonly shape?: number;
  /** Stands above Undo, Redo and Hint. */
  readonly status: ReactNode;
  /** Without it there is no Hint button. */
  readonly onHint: (() => void) | undefined;
  /** More buttons beside Hint. */
  readonly buttons?: ReactNode;
  /** Stands between the controls and the files. */
  readonly panels?: ReactNode;
  /** More buttons beside Save and Load. */
  readonly files?: ReactNode;
  /** How the game is played. */
  readonly rules: ReactNode;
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
  readonly children?: ReactNode;
}

export function Screen<Setup, State, Action, Event, View>(
  props: ScreenProps<Setup, State, Action, Event, View>,
): ReactNode {
  const { session, shape = 1, onHint, onAside, strides = { undo, redo } } = props;
  const { timeline, title, home } = session;
  const status = timeline.game.status(timeline.state);
  const stage = useRef<HTMLDivElement>(null);
  const rules = useRef<HTMLElement>(null);

  const rewind = (to: typeof timeline): void => {
    onAside?.();
    if (to !== timeline) session.set(to);
  };
  const slide = (cursor: number): void => {
    onAside?.();
    session.slide(cursor);
  };
  const save = (): void => {
    onAside?.();
    notify(downloadSave(timeline));
  };
  const shortcuts = [
    { codes: ["KeyU"], run: () => rewind(strides.undo(timeline)), repeats: true },
    { codes: ["KeyR"], run: () => rewind(strides.redo(timeline)), repeats: true },
    { codes: ["KeyH"], run: () => onHint?.() },
    { codes: ["KeyK"], run: save },
  ];
  useKeys(props.typed ? [] : shortcuts);
  useEffect(() => focusBoard(stage.current), []);
  const giveKeysBack = (event: MouseEvent): void => {
    if (event.target instanceof Element && returnsKeys(event.target, pointerOf(event))) focusBoard(stage.current);
  };
  const showRules = (): void => {
    onAside?.();
    rules.current?.focus({ preventScroll: true });
    rules.current?.scrollIntoView({ block: "nearest" });
  };
  const proportions: CSSProperties & Record<"--shape", number> = { "--shape": shape };

  return (
    <div className={`game ${status}`} onClickCapture={giveKeysBack}>
      <div className="play">
        <Heading isOnSite={home.page !== undefined} onRules={showRules}>
          {title}
        </Heading>
        <div className="stage" ref={stage} style={proportions}>
          {props.stage}
        </div>
        <div className="controls">
          {props.status}
          <div className="even rewinding">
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
              <button type="button" className="to-board" onClick={onHint}>
                Hint
              </button>
            )}
            {props.buttons}
          </div>
        </div>
      </div>
      <div className="more">
        <Replay cursor={timeline.cursor} length={timeline.length} onSeek={slide} />
        {props.panels}
        <FilesCard session={session} link={props.link} onUse={onAside}>
          {props.files}
        </FilesCard>
        <section className="card rules" ref={rules} tabIndex={-1} aria-label="How to play">
          <h2>How to play</h2>
          {props.rules}
          <p className="keys">{props.keys}</p>
        </section>
        {props.children}
      </div>
    </div>
  );
}

/**
 * Whether the keys are the game's again after a control is used. A finger is left alone, as the focus would raise the
 * on-screen keyboard. By key, only the buttons after which the next thing to do is on the board give the focus up.
 */
function returnsKeys(control: Element, pointer: string): boolean {
  if (pointer === "mouse") return control.matches("button:not([type=submit]), button *, [type=range]");
  return pointer === "" && control.matches(".to-board");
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
