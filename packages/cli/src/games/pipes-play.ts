// Playing classic, drawn and arcade pipes by keys and mouse.
import { printable, type Step } from "@kit/core";
import type * as Pipes from "@kit/pipes";
import { flowActions, pipes } from "@kit/pipes";
import { type Hint, hint } from "@kit/pipes/solver";
import type { Key } from "../io/keys.js";
import { withProgress } from "../io/progress.js";
import type { Program } from "../io/screen.js";
import type { Session } from "../session.js";
import { drawPipes, sizeOf, tileUnder, type Viewport, viewportFor } from "./pipes-board.js";

type Classic = Session<Pipes.Setup, Pipes.GameState, Pipes.Action, Pipes.Event, Pipes.View>;
export type Defined = Session<
  Pipes.DefinedSetup<Pipes.ManiaPipe>,
  Pipes.DefinedState<Pipes.ManiaPipe>,
  Pipes.Action,
  Pipes.Event<Pipes.ManiaPipe>,
  Pipes.DefinedView<Pipes.ManiaPipe>
>;
type Arcade = Session<Pipes.ArcadeSetup, Pipes.ArcadeState, Pipes.ArcadeAction, Pipes.ArcadeEvent, Pipes.ArcadeView>;

const ARROWS: ReadonlyMap<string, Pipes.Tile> = new Map(
  Object.entries({ up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } }),
);
// A long pause between frames is a sleeping laptop or a slow hint, not time that the player had.
const LONGEST_FRAME_MS = 250;

const refusalOf = (step: Step<unknown, unknown>): string => (step.ok ? "" : step.refusal.message);

/** `own` handles the keys that not every game has, and returns what to say. */
function board(
  session: Classic | Defined | Arcade,
  title: string,
  legend: string,
  advise: () => Hint,
  own: (key: Key) => string | undefined,
): Program {
  let cursor: Pipes.Tile = session.timeline.state.goo;
  const { width, height } = sizeOf(session.view);
  let message = "";
  let typed = "";
  let viewport: Viewport | undefined;
  const click = ({ x, y }: Pipes.Tile): string => {
    const step = session.play({ type: "click", x, y });
    if (step.ok) cursor = { x, y };
    return refusalOf(step);
  };
  const react = (key: Key): string => {
    if (typeof key !== "string") {
      const tile = viewport && tileUnder(viewport, key.column, key.row);
      return tile ? click(tile) : message;
    }
    if (/^\d$/.test(key) || (typed !== "" && [" ", ",", "backspace"].includes(key))) {
      typed = key === "backspace" ? typed.slice(0, -1) : (typed + key).slice(0, 12);
      return "";
    }
    const [column, row] = typed.split(/[ ,]+/).filter(Boolean).map(Number);
    typed = "";
    if (key === "enter" && column !== undefined)
      return row === undefined ? "Type a column and a row, such as 2 3." : click({ x: column, y: row });
    if (key === "enter" || key === " ") return click(cursor);
    const arrow = ARROWS.get(key);
    const inside = (at: number, size: number): number => Math.max(0, Math.min(size - 1, at));
    if (arrow) cursor = { x: inside(cursor.x + arrow.x, width), y: inside(cursor.y + arrow.y, height) };
    if (key !== "h") return own(key) ?? session.press(key) ?? (arrow ? "" : message);
    const advice = withProgress("Thinking", advise);
    if (advice.hopeless && session.timeline.cursor > 0) return "A win is out of reach from here. Press u to undo.";
    if (advice.type !== "next") return advice.message;
    cursor = advice.tile;
    return `${advice.message} Enter places it there.`;
  };
  return {
    mouse: true,
    press(key) {
      message = react(key);
    },
    draw(size) {
      const { view } = session;
      viewport = viewportFor(view, cursor, size);
      const keys = `mouse/Enter place  ${legend}  u undo  r redo  h hint  k save  q quit`;
      return [
        ...drawPipes(view, cursor, viewport, printable(title)),
        printable(typed === "" || !process.stdin.isTTY ? message : `Tile: ${typed}`),
        keys,
      ];
    },
  };
}

function letFlow(session: Classic | Defined, clicks: readonly Pipes.Action[]): string {
  for (const click of clicks) session.play(click);
  return session.view.remaining > 0 ? "The goo flows once every pipe is placed." : "";
}

export function classicProgram(session: Classic, title: string): Program {
  return board(
    session,
    title,
    "f flow",
    () => hint(session.timeline.state),
    (key) => (key === "f" ? letFlow(session, flowActions(pipes, session.timeline.state)) : undefined),
  );
}

/** `own` may take further keys, and returns what to say. */
export function definedProgram(
  session: Defined,
  game: Pipes.DefinedGame<Pipes.ManiaPipe>,
  title: string,
  own: (key: Key) => string | undefined,
): Program {
  return board(
    session,
    title,
    "f flow",
    () => hint(session.timeline.state, { game }),
    (key) => (key === "f" ? letFlow(session, flowActions(game, session.timeline.state)) : own(key)),
  );
}

export function arcadeProgram(session: Arcade, title: string): Program {
  // A game that is loaded, undone or redone waits, so that the player can look before the clock runs.
  let paused = session.timeline.length > 0;
  const program = board(
    session,
    title,
    "f fast  p pause",
    () => hint(session.timeline.state),
    (key) => {
      paused = key === "p" ? !paused : paused || key === "u" || key === "r";
      return key === "f" ? refusalOf(session.play({ type: "hurry" })) : key === "p" ? "" : undefined;
    },
  );
  return {
    ...program,
    draw: (size) =>
      program
        .draw(size)
        .map((line, i, { length }) => (i === length - 2 && paused ? `Paused: p goes on. ${line}` : line)),
    tick(ms) {
      if (!paused) session.play({ type: "tick", ms: Math.min(ms, LONGEST_FRAME_MS) });
    },
  };
}
