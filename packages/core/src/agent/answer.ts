import type { Status } from "../game/game.js";
import type { Refusal } from "../game/step.js";
import type { Timeline } from "../game/timeline.js";
import type { AgentOptions, Feature, Spaces } from "./options.js";

/** The fixed action space and the shapes of observations; `null` where a game has none. */
export interface Spec<Action> {
  readonly actions: readonly Action[] | null;
  readonly observation: Readonly<Record<string, Feature>> | null;
}

/** Each feature, row by row. One that has `values` is a text, whose character codes are 48 plus each number. */
export type Observation = Readonly<Record<string, string | readonly number[]>>;

/** The answer to one request, as plain JSON. More fields may be added. */
export interface Answer<Action, Event, View> {
  readonly ok: boolean;
  readonly events?: readonly Event[];
  readonly refusal?: Refusal;
  readonly error?: { readonly code: string; readonly message: string; readonly line: number };
  readonly hint?: { readonly action: Action | null };
  readonly mark?: number;
  readonly spec?: Spec<Action>;
  readonly reward: number;
  readonly status: Status;
  readonly score: number | null;
  readonly text?: string;
  readonly view?: View;
  readonly commands?: readonly string[];
  readonly actions?: readonly Action[];
  readonly observation?: Observation;
  /** For each numbered action, `1` if it is legal and `0` if not. */
  readonly mask?: string;
}

/** What came of a request. */
export interface Outcome<Action, Event> {
  readonly reward: number;
  readonly events: readonly Event[] | undefined;
  /** Worked out only for an answer that holds it. */
  readonly text: () => string;
  /** The fields that most answers lack. */
  readonly extra?: Pick<Answer<Action, Event, never>, "refusal" | "error" | "hint" | "mark" | "spec">;
}

export function specOf<Action, View>(spaces: Spaces<Action, View> | undefined): Spec<Action> {
  if (!spaces) return { actions: null, observation: null };
  return { actions: Array.from({ length: spaces.size }, (_, i) => spaces.actionAt(i)), observation: spaces.features };
}

const ZERO = 48;
const DIGITS_AT_ONCE = 4096;

/** A character for each number. Reading these is several times as fast as reading a list. */
function digits(values: readonly number[]): string {
  let text = "";
  for (let at = 0; at < values.length; at += DIGITS_AT_ONCE)
    text += String.fromCharCode(...values.slice(at, at + DIGITS_AT_ONCE).map((value) => ZERO + value));
  return text;
}

function maskOf<Action, View>(spaces: Spaces<Action, View>, legal: readonly Action[]): string {
  const mask = new Array<number>(spaces.size).fill(0);
  for (const action of legal) mask[spaces.indexOf(action)] = 1;
  return digits(mask);
}

/** How an array breaks the space that was declared for it, if it does. */
function faultIn(
  name: string,
  values: readonly number[] | undefined,
  { shape, low, high }: Feature,
): string | undefined {
  const size = shape.reduce((product, side) => product * side, 1);
  if (values?.length !== size)
    return `The feature "${name}" should have ${size} numbers, not ${values?.length ?? "none"}.`;
  const least = low ?? -Infinity;
  const most = high ?? Infinity;
  const index = values.findIndex((value) => !Number.isInteger(value) || value < least || value > most);
  if (index === -1) return undefined;
  return `The feature "${name}" should hold whole numbers from ${least} to ${most}, but its entry ${index} is ${values[index]}.`;
}

/** An observation, or why there can be none. */
function observationOf<Action, View>({ observe, features }: Spaces<Action, View>, view: View): Observation | string {
  const arrays = observe(view);
  const observation: Record<string, Observation[string]> = { ...arrays };
  for (const [name, feature] of Object.entries(features)) {
    const fault = faultIn(name, arrays[name], feature);
    if (fault) return fault;
    if (feature.values) observation[name] = digits(arrays[name] ?? []);
  }
  return observation;
}

export function answerOf<Setup, State, Action, Event, View>(
  { game, setup, state }: Timeline<Setup, State, Action, Event, View>,
  { reward, events, text, extra }: Outcome<Action, Event>,
  { compact, commands, spaces, strict }: AgentOptions<Setup, State, Action, Event, View>,
  line: number,
): Answer<Action, Event, View> {
  const ok = !extra?.refusal && !extra?.error;
  const status = game.status(state);
  const score = game.score?.(state) ?? (strict ? 0 : null);
  const actions = game.actions(state);
  if (compact && spaces) {
    const level = spaces(setup);
    const observation = observationOf(level, game.view(state));
    if (typeof observation === "string")
      return { ok: false, reward, status, score, error: { code: "bad-observation", message: observation, line } };
    return { ok, reward, status, score, observation, mask: maskOf(level, actions), ...extra };
  }
  const wordings = commands && { commands: actions.map((action) => commands.wording(state, action)) };
  if (compact && commands) return { ok, ...extra, reward, status, score, text: text(), ...wordings };
  const happened = events && !compact && { events };
  return {
    ok,
    ...happened,
    ...extra,
    reward,
    status,
    score,
    text: text(),
    view: game.view(state),
    ...wordings,
    actions,
  };
}
