// What about the last turn lost the win. Traps that have one cause are listed once.

import { clocksOf } from "@kit/mapfile/language";
import { isDark } from "../../mechanics/conditions.js";
import { Scene } from "../../state/scene.js";
import type { Meaning, Variable } from "../../story/variables.js";
import { encodingOf, ROOM } from "../encoding.js";
import type { Blame } from "../marks.js";
import { firstWhere, type Position, previous, WAIT } from "../position.js";
import { type Aim, isHopeless, isWithin, type Prospect, prospectOf } from "../relaxation/aim.js";
import { withHindsight } from "../relaxation/missed.js";
import type { Reach } from "../relaxation/relaxation.js";
import { bandOf, type Timer, timersOf, waitsFrom } from "../timers.js";

export type Cause =
  /** `doom` is where waiting on makes the loss plain. */
  | { readonly type: "time"; readonly timer: Timer; readonly doom: Position }
  /** `isFinal` says that even the relaxed game cannot undo it. */
  | { readonly type: "change"; readonly variable: Variable | undefined; readonly isFinal: boolean };

/** What to blame where the relaxed game still has a win, and so shows no cause. */
export type Suspect = "action" | "time";

/** The most telling first. */
const TELLING: readonly Meaning["type"][] = ["place", "room", "counter", "switch", "flag", "fired", "unlocked"];

/** A rule may act on a reading this many turns after the timer has reached it. */
const MOST_LAG = 3;

/** What the last action changed, and waiting would not have. */
function changesIn(sprung: Position): Variable[] {
  const before = previous(sprung);
  const waited = (!sprung.isAfterWait && before.after(WAIT)) || before;
  const isChanged = ({ id }: Variable): boolean => ![before.values[id], waited.values[id]].includes(sprung.values[id]);
  const changed = encodingOf(sprung.state.map).variables.all.filter(isChanged);
  return TELLING.flatMap((type) => changed.filter(({ meaning }) => meaning.type === type));
}

/** The prospect of a position, if one variable were as it is in another. */
export function withValueOf(aim: Aim, position: Position, other: Position, { id }: Variable): Prospect {
  return prospectOf(aim, position.values.with(id, other.values[id] ?? 0), position.budget);
}

/** The one change whose undoing brings a win back, or else one that loses it alone. */
function fatalChange(aim: Aim, sprung: Position, changes: readonly Variable[]): Variable | undefined {
  const before = previous(sprung);
  if (changes.length === 1) return changes[0];
  return (
    changes.find((variable) => withValueOf(aim, sprung, before, variable).type === "open") ??
    changes.find(({ id }) => id === ROOM && withHindsight(aim, sprung).missed.length > 0) ??
    changes.find((variable) => withValueOf(aim, before, sprung, variable).type !== "open")
  );
}

/** What the relaxed game can reach if a variable can never change again. */
export function withFrozen({ relaxation }: Aim, { values, budget }: Position, variable: Variable): Reach {
  return relaxation.explore(values, budget, { blocked: relaxation.literals.about(variable) });
}

/** Where only a search shows the loss: a change that a win would have to undo, or else a counter. */
function likelyChange(aim: Aim, sprung: Position, changes: readonly Variable[]): Variable | undefined {
  const toUndo = changes.find((variable) => !isWithin(withFrozen(aim, sprung, variable), aim));
  return toUndo ?? changes.find(({ meaning }) => meaning.type === "counter");
}

/** The timer that has just passed a threshold, when waiting has made the loss plain. */
function timeCause(aim: Aim, sprung: Position): Cause | undefined {
  const timers = timersOf(sprung.state.map);
  const waits = isHopeless(aim, sprung) ? [sprung] : [sprung, ...waitsFrom(sprung)];
  const doom = waits[firstWhere(waits, (later) => isHopeless(aim, later))] ?? sprung;
  const recent = doom.trail().slice(-MOST_LAG).reverse();
  const passed = recent.flatMap((at) => timers.filter((one) => bandOf(one, at) !== bandOf(one, previous(at))));
  // A timer that goes round, as a patrol's does, is always passing some threshold.
  const clocks = clocksOf(sprung.state.map.rules).map(({ counter }) => counter);
  const passing = passed.find(({ name }) => clocks.includes(name)) ?? passed[0];
  if (passing) return { type: "time", timer: passing, doom };
  const timer = timers.find(({ variable: { id } }) => sprung.values[id] !== previous(sprung).values[id]);
  return timer && !isHopeless(aim, sprung) ? { type: "time", timer, doom } : undefined;
}

export function causeOf(aim: Aim, sprung: Position, suspect: Suspect): Cause {
  const isFinal = isHopeless(aim, sprung);
  const changes = changesIn(sprung);
  const variable = (isFinal ? fatalChange : likelyChange)(aim, sprung, changes) ?? changes[0];
  const isByRule = typeof sprung.blame === "object";
  const isTick = !isByRule && timersOf(sprung.state.map).some((timer) => timer.variable === variable);
  const isTime = isTick || !variable || (sprung.isAfterWait && !isByRule) || (!isFinal && suspect === "time");
  return (isTime && timeCause(aim, sprung)) || { type: "change", variable, isFinal };
}

/** A loss that many rules or deeds can share: the last match, whatever is burnt, or anything that is dropped in the dark. */
function sharedLossOf(variable: Variable | undefined, sprung: Position): string | undefined {
  const action = sprung.last?.action;
  if (!variable || !action) return undefined;
  const value = sprung.values[variable.id] ?? 0;
  const { meaning } = variable;
  const hasRules = typeof sprung.blame === "object";
  if (meaning.type === "counter") return `add ${variable.id} ${value - (previous(sprung).values[variable.id] ?? 0)}`;
  const isInTheDark = isDark(new Scene(sprung.state));
  if (meaning.type === "room" && isInTheDark && !hasRules) return "dark";
  if (meaning.type !== "place") return undefined;
  const object = "item" in action ? action.item : "thing" in action ? action.thing : undefined;
  if (object !== meaning.thing) return `spend ${meaning.thing}`;
  if (hasRules || value < 0) return undefined;
  return isInTheDark ? "dark" : `leave at ${value}`;
}

/** Two traps have one cause if they share any of these. */
export function keysOf(cause: Cause, sprung: Position): Blame[] {
  if (cause.type === "time") return [`time ${cause.timer.variable.id} ${bandOf(cause.timer, cause.doom)}`];
  const loss = sharedLossOf(cause.variable, sprung);
  const own = sprung.isAfterWait && typeof sprung.blame === "string" ? `wait ${cause.variable?.id}` : sprung.blame;
  return loss === undefined ? [own] : [own, loss];
}
