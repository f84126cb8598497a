import { requireWhole } from "../argument.js";
import { append, emptyList, type List, listAt, toArray, truncate } from "../collections/list.js";
import type { Hidden } from "../hidden.js";
import { isRecord } from "../json/record.js";
import type { Game, RefusalCodeOf } from "./game.js";
import type { Step } from "./step.js";

/** A game in progress together with its past. It holds the game, so it is not JSON: keep it with `saveTimeline`. */
export interface Timeline<Setup, State, Action, Event, View>
  extends Hidden<{
    /** @internal */
    readonly actions: List<Action>;
    /** @internal The state at the start of each stretch. */
    readonly checkpoints: List<State>;
    /** @internal */
    readonly earlier: Trail<State> | null;
    /** @internal Whether it begins at a state from an older save, and not at the start. */
    readonly isRestored: boolean;
  }> {
  readonly game: Game<Setup, State, Action, Event, View>;
  readonly setup: Setup;
  /** The current state. */
  readonly state: State;
  /** How many actions are applied. */
  readonly cursor: number;
  /** How many actions there are, the undone ones included. */
  readonly length: number;
}

/** A timeline that remembers the type of its game. What it adds is optional, so it can stand wherever a `Timeline` does, and the other way round. */
export interface GameTimeline<Setup, State, Action, Event, View, G>
  extends Timeline<Setup, State, Action, Event, View> {
  readonly game: Game<Setup, State, Action, Event, View> &
    Partial<Omit<G, keyof Game<never, never, never, never, never>>>;
  /** Never there. It only carries the type. */
  gameType?(game: G): void;
}

/** The timeline of a game, as in `TimelineOf<typeof pipes>`. */
export type TimelineOf<G> =
  G extends Game<infer Setup, infer State, infer Action, infer Event, infer View>
    ? GameTimeline<Setup, State, Action, Event, View, G>
    : never;

interface Trail<State> {
  readonly state: State;
  readonly earlier: Trail<State> | null;
}

// Keeping every state would cost too much memory, and keeping none would make undo replay the whole game.
// So a timeline keeps one state in each stretch, and all the states since the last of those.
const STRETCH = 4096;

function checked<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): Timeline<Setup, State, Action, Event, View> {
  if (!("checkpoints" in timeline)) throw new RangeError("timeline must come from startTimeline or loadTimeline");
  return timeline;
}

function beginning<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: Setup,
  state: State,
  isRestored: boolean,
): Timeline<Setup, State, Action, Event, View> {
  const checkpoints = append(emptyList, state);
  return { game, setup, state, cursor: 0, length: 0, actions: emptyList, checkpoints, earlier: null, isRestored };
}

/** Starts a game, with nothing to undo. */
export function startTimeline<Setup, State, Action, Event, View, G = unknown>(
  game: Game<Setup, State, Action, Event, View> & G,
  setup: NoInfer<Setup>,
): GameTimeline<Setup, State, Action, Event, View, G>;
export function startTimeline<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: Setup,
): Timeline<Setup, State, Action, Event, View> {
  return beginning(game, setup, game.start(setup), false);
}

/** A timeline that begins in the middle of a game. */
export function restoredTimeline<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: Setup,
  state: State,
): Timeline<Setup, State, Action, Event, View> {
  return beginning(game, setup, state, true);
}

/** The state at which a restored timeline begins. Any other has none. */
export function originOf<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): State | undefined {
  const { isRestored, checkpoints } = checked(timeline);
  return isRestored ? listAt(checkpoints, 0) : undefined;
}

/** Writes `action`, which led to `state`, as entry number `cursor`, in place of whatever stood there and after. */
function record<Setup, State, Action, Event, View>(
  from: Timeline<Setup, State, Action, Event, View>,
  cursor: number,
  action: Action,
  state: State,
  earlier: Trail<State> | null,
): Timeline<Setup, State, Action, Event, View> {
  // A copy, in case the caller fills in one object again and again.
  const actions = append(truncate(from.actions, cursor - 1), isRecord(action) ? { ...action } : action);
  const kept = truncate(from.checkpoints, Math.ceil(cursor / STRETCH));
  const checkpoints = cursor % STRETCH === 0 ? append(kept, state) : kept;
  const { game, setup, isRestored } = from;
  return { game, setup, state, cursor, length: cursor, actions, checkpoints, earlier, isRestored };
}

function trailAfter<State>({ state, cursor, earlier }: Trail<State> & { readonly cursor: number }): Trail<State> {
  return { state, earlier: (cursor + 1) % STRETCH === 0 ? null : earlier };
}

/** `play` without merging, so that a save's entries stay as they were written. */
export function playApart<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  action: Action,
): Step<Timeline<Setup, State, Action, Event, View>, Event> {
  const from = checked(timeline);
  const step = from.game.step(from.state, action);
  if (!step.ok) return { ok: false, state: timeline, refusal: step.refusal };
  return { ok: true, state: record(from, from.cursor + 1, action, step.state, trailAfter(from)), events: step.events };
}

/** Plays an action. A refused one leaves no trace; an accepted one drops whatever could be redone. */
export function play<Setup, State, Action, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
  action: NoInfer<Action>,
): Step<GameTimeline<Setup, State, Action, Event, View, G>, Event, RefusalCodeOf<G>>;
export function play<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  action: NoInfer<Action>,
): Step<Timeline<Setup, State, Action, Event, View>, Event> {
  const step = playApart(timeline, action);
  const { game, cursor } = timeline;
  if (!step.ok || !game.mergeActions) return step;
  const from = checked(timeline);
  const previous = listAt(from.actions, cursor - 1);
  const merged = previous === undefined ? undefined : game.mergeActions(previous, action);
  if (merged?._tag !== "Some") return step;
  return { ok: true, state: record(from, cursor, merged.value, step.state.state, from.earlier), events: step.events };
}

/** The timeline with its first `cursor` actions applied. Nothing is dropped. */
export function seek<Setup, State, Action, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
  cursor: number,
): GameTimeline<Setup, State, Action, Event, View, G>;
export function seek<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
  cursor: number,
): Timeline<Setup, State, Action, Event, View> {
  const from = checked(timeline);
  requireWhole("cursor", cursor, 0, from.length);
  if (cursor === from.cursor) return timeline;
  let at: Trail<State> & { readonly cursor: number } = from;
  while (at.cursor > cursor && at.earlier)
    at = { state: at.earlier.state, earlier: at.earlier.earlier, cursor: at.cursor - 1 };
  const stretch = Math.floor(cursor / STRETCH);
  if (at.cursor > cursor || at.cursor < stretch * STRETCH - 1) {
    at = { state: listAt(from.checkpoints, stretch) as State, earlier: null, cursor: stretch * STRETCH };
  }
  while (at.cursor < cursor) {
    const { state } = from.game.step(at.state, listAt(from.actions, at.cursor) as Action);
    at = { state, earlier: trailAfter(at), cursor: at.cursor + 1 };
  }
  const { game, setup, length, actions, checkpoints, isRestored } = from;
  const moved: typeof from = {
    game,
    setup,
    state: at.state,
    cursor,
    length,
    actions,
    checkpoints,
    earlier: at.earlier,
    isRestored,
  };
  return moved;
}

/** Takes back one action. The same timeline when there is nothing to undo. */
export function undo<Setup, State, Action, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
): GameTimeline<Setup, State, Action, Event, View, G> {
  return seek(timeline, Math.max(timeline.cursor - 1, 0));
}

/** Plays again the action last undone. The same timeline when there is none. */
export function redo<Setup, State, Action, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
): GameTimeline<Setup, State, Action, Event, View, G> {
  return seek(timeline, Math.min(timeline.cursor + 1, timeline.length));
}

/** Every action, the undone ones included, and how many of them are applied. */
export function history<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): { readonly actions: readonly Action[]; readonly cursor: number } {
  return { actions: toArray(checked(timeline).actions), cursor: timeline.cursor };
}
