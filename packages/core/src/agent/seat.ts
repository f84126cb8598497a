// One game of the protocol, and what each request does to it.

import { append, emptyList, type List, listAt } from "../collections/list.js";
import { setupFault } from "../game/save.js";
import type { Refusal } from "../game/step.js";
import { play, startTimeline, type Timeline, undo } from "../game/timeline.js";
import type { Problem } from "../input/problem.js";
import { chooseAction } from "../search/choose.js";
import { findWin } from "../search/win.js";
import { type Outcome, specOf } from "./answer.js";
import type { Advice, AgentOptions, Interpreter } from "./options.js";
import type { Request } from "./request.js";

interface Position<Setup, State, Action, Event, View> {
  readonly timeline: Timeline<Setup, State, Action, Event, View>;
  /** The position before the last action that the timeline merged, such as a tick. An undo takes back that action alone. */
  readonly unmerged: Position<Setup, State, Action, Event, View> | null;
  /** What remembers the commands before, if the last request to change the game was one. */
  readonly interpret?: Interpreter<Setup, State, Action, Event, View>;
}

export interface Seat<Setup, State, Action, Event, View> {
  readonly position: Position<Setup, State, Action, Event, View>;
  readonly marks: List<Position<Setup, State, Action, Event, View>>;
}

export const seatAt = <Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): Seat<Setup, State, Action, Event, View> => ({ position: { timeline, unmerged: null }, marks: emptyList });

export interface Turn<Setup, State, Action, Event, View> {
  readonly seat: Seat<Setup, State, Action, Event, View>;
  readonly outcome: Outcome<Action, Event>;
}

const HINT_NODES = 100_000;
const HINT_ROLLOUTS = 3000;
const NO_HINT = {
  found: "You have already won.",
  impossible: "The game cannot be won from here.",
  unknown: "No hint: the search ran out of budget.",
};

function searchHint<Setup, State, Action, Event, View>({
  game,
  state,
}: Timeline<Setup, State, Action, Event, View>): Advice<Action> {
  const tryThis = (action: Action): Advice<Action> => ({ action, message: `Try ${JSON.stringify(action)}.` });
  if (game.turn && game.status(state) !== "playing") return { action: null, message: "The game is over." };
  if (game.turn) return tryThis(chooseAction(game, state, { seed: 1, rollouts: HINT_ROLLOUTS }));
  const { verdict, actions } = findWin(game, state, { maxNodes: HINT_NODES });
  const [action = null] = actions;
  return action === null ? { action, message: NO_HINT[verdict] } : tryThis(action);
}

export const QUIET: Outcome<never, never> = { reward: 0, events: [], text: () => "" };

const ENDINGS = { playing: 0, won: 1, lost: -1 };
const AIDS: readonly string[] = ["hint", "undo", "mark", "restore"];
const NO_AIDS: Refusal = { code: "strict", message: "In strict play there are no hints, no undo and no marks." };

const refused = (refusal: Refusal, text = (): string => refusal.message): Outcome<never, never> => ({
  reward: 0,
  events: undefined,
  text,
  extra: { refusal },
});

/** Carries a request out, or says why it makes no sense here. */
export function obey<Setup, State, Action, Event, View>(
  seat: Seat<Setup, State, Action, Event, View>,
  request: Request<Action>,
  {
    describe,
    narrate,
    withSeed,
    reseed = withSeed && ((seed) => withSeed(seat.position.timeline.setup, seed)),
    commands,
    hint = searchHint,
    spaces,
    strict = false,
  }: AgentOptions<Setup, State, Action, Event, View>,
): Turn<Setup, State, Action, Event, View> | Problem {
  const { position, marks } = seat;
  const { timeline, unmerged } = position;
  const { game } = timeline;
  const moveTo = (
    next: typeof position,
    events: readonly Event[] = [],
    text = (): string => describe?.(next.timeline) ?? "",
  ): Turn<Setup, State, Action, Event, View> => {
    const worthOf = (state: State): number => (game.score?.(state) ?? 0) + (strict ? ENDINGS[game.status(state)] : 0);
    const reward = request.type === "reset" ? 0 : worthOf(next.timeline.state) - worthOf(timeline.state);
    return { seat: { position: next, marks }, outcome: { reward, events, text } };
  };

  if (strict && AIDS.includes(request.type)) return { seat, outcome: refused(NO_AIDS) };
  switch (request.type) {
    case "play": {
      const step = play(timeline, request.action);
      const text = narrate && ((): string => narrate({ ...step, state: step.state.state }));
      if (!step.ok) return { seat, outcome: refused(step.refusal, text) };
      const merged = step.state.cursor === timeline.cursor;
      return moveTo({ timeline: step.state, unmerged: merged ? position : unmerged }, step.events, text);
    }
    case "command": {
      const interpret = position.interpret ?? commands?.interpret;
      if (!interpret)
        return { code: "no-commands", message: "This game takes no typed commands. Send one of its actions." };
      const { timeline: after, text, events, refusal, next } = interpret(timeline, request.text, { strict });
      if (strict && after.cursor < timeline.cursor) return { seat, outcome: refused(NO_AIDS) };
      const turn = moveTo({ timeline: after, unmerged: null, interpret: next }, events, () => text);
      return refusal ? { ...turn, outcome: { ...turn.outcome, extra: { refusal } } } : turn;
    }
    case "undo":
      if (unmerged?.timeline.cursor === timeline.cursor) return moveTo(unmerged);
      if (timeline.cursor > 0) return moveTo({ timeline: undo(timeline), unmerged });
      return { seat, outcome: refused({ code: "no-effect", message: "There is nothing to undo." }) };
    case "reset": {
      const setup = request.seed !== undefined && reseed ? reseed(request.seed) : timeline.setup;
      const fault = setup === timeline.setup ? undefined : setupFault(game, setup);
      if (fault !== undefined) return { code: "bad-seed", message: `That seed gives no valid setup: ${fault}` };
      return moveTo({ timeline: startTimeline(game, setup), unmerged: null });
    }
    case "mark":
      return {
        seat: { position, marks: append(marks, position) },
        outcome: { ...QUIET, extra: { mark: marks.length + 1 } },
      };
    case "restore": {
      const marked = listAt(marks, request.mark - 1);
      return marked ? moveTo(marked) : { code: "no-mark", message: `There is no mark ${request.mark}.` };
    }
    case "hint": {
      const { action, message } = hint(timeline);
      return { seat, outcome: { ...QUIET, text: () => message, extra: { hint: { action } } } };
    }
    case "spec":
      return { seat, outcome: { ...QUIET, extra: { spec: specOf(spaces?.(timeline.setup)) } } };
  }
}
