// Why a trap is fatal: what its last turn lost, and which rule or goal needed that.

import { quote } from "@kit/core/internal";
import { capitalised, clocksOf } from "@kit/mapfile/language";
import { isDark } from "../../mechanics/conditions.js";
import { commandFor } from "../../parser/wording.js";
import { Scene } from "../../state/scene.js";
import type { Variable } from "../../story/variables.js";
import { the, theRoom } from "../../text/say.js";
import { rulesIn } from "../marks.js";
import { type Position, previous } from "../position.js";
import { type Aim, type Prospect, prospectOf } from "../relaxation/aim.js";
import { withHindsight } from "../relaxation/missed.js";
import type { Reach } from "../relaxation/relaxation.js";
import type { Step } from "../relaxation/step.js";
import { nameOfCounter } from "../relaxation/why.js";
import { type Cause, withFrozen, withValueOf } from "./cause.js";
import { lossOf } from "./loss.js";
import { isPuzzle, listed, namesOf, rulesOfSteps, stepsOfRules } from "./names.js";
import { barredWays, fatalPaths, pathsOf, readersOf } from "./paths.js";

export interface Explanation {
  readonly reason: string;
  readonly paths: readonly string[];
  readonly clock?: string;
}

/** Of the rules that test what has changed, this many are pointed at. */
const MOST_READERS = 3;

/** A sentence, and the steps that it names. */
interface Consequence {
  readonly sentence: string;
  readonly steps: readonly Step[];
}

/** Follows a plan back from its aim, through all that can no longer be reached. Gives the steps on the way, in the plan's order. */
function lostSteps({ relaxation, targets }: Aim, prospect: Prospect, { sweep }: Reach): Step[] {
  if (prospect.type !== "open") return [];
  const { supports, steps } = prospect.plan;
  const chain = new Set(targets.flat().filter((node) => supports.has(node) && !sweep.isReached(node)));
  for (const node of chain) for (const input of supports.get(node) ?? []) if (!sweep.isReached(input)) chain.add(input);
  const lost = new Set([...chain].map((node) => relaxation.literals.steps.get(node)));
  return steps.filter((step) => lost.has(step));
}

/** The first step that a loss stops, and the first puzzle after it. To pick a thing up says too little. */
function mostTelling(lost: readonly Step[]): Step[] {
  const [first, ...later] = lost.filter((step) => isPuzzle(step) || step.action?.type !== "pickup");
  const puzzle = later.find((step) => isPuzzle(step) && step.action) ?? later.at(-1);
  return [first, puzzle].filter((step) => step !== undefined);
}

function explainTime(aim: Aim, sprung: Position, { timer, doom }: Extract<Cause, { type: "time" }>): Explanation {
  const { map } = sprung.state;
  const before = prospectOf(aim, previous(sprung).values, sprung.budget);
  const [missed] = doom.isOver
    ? []
    : mostTelling(lostSteps(aim, before, aim.relaxation.explore(doom.values, doom.budget)));
  const [name = "any win"] = namesOf(missed ? [missed] : [], sprung);
  const outcome = doom.isOver ? "the game ends, and no win comes in time" : `it is too late for ${name}`;
  const clock = clocksOf(map.rules).find(({ counter }) => counter === timer.name);
  const readers = readersOf(map, timer.variable);
  const fired = readers.filter((rule) => rulesIn(doom.marks).includes(rule));
  const rules = [
    ...fired,
    ...(clock?.ticks ?? []),
    ...(fired.length > 0 ? [] : readers),
    ...rulesIn(missed?.marks ?? []),
  ];
  return {
    reason: `Time runs out. When the counter ${quote(timer.name)} is at ${doom.values[timer.variable.id]}, ${outcome}.`,
    ...(clock && { clock: clock.counter }),
    paths: [...new Set(pathsOf(sprung.story, rules))],
  };
}

/** What the player has walked away from, and the plan that needs it. */
function cutOff(aim: Aim, sprung: Position): { loss: string; prospect: Prospect } {
  const { story, state } = sprung;
  const { prospect, missed } = withHindsight(aim, sprung);
  const here = theRoom(story.map, state.here);
  const things = [...new Set(missed.flatMap((node) => aim.relaxation.literals.thingOf(node) ?? []))].map((thing) =>
    the(story, thing),
  );
  if (things.length === 0 && story.ways[state.here]?.length === 0)
    return { loss: `${capitalised(here)} has no exit`, prospect };
  const left = things.length > 0 ? listed(things) : theRoom(story.map, previous(sprung).state.here);
  const [way] = barredWays(sprung);
  const refused = way ? `, and "${commandFor(state, way.action)}" is refused` : "";
  const dark = isDark(new Scene(state)) ? ", where it is dark," : "";
  return { loss: `There is no way back from ${here}${dark} to ${left}${refused}`, prospect };
}

/** `undone` is the prospect with the fatal change put right. */
function consequenceOf(aim: Aim, sprung: Position, variable: Variable, undone: Prospect): Consequence {
  const now = prospectOf(aim, sprung.values, sprung.budget);
  if (now.type === "too-poor") {
    const steps = stepsOfRules(
      aim.relaxation,
      now.rules.map(({ number }) => number),
    );
    return {
      sentence: `That leaves too little in ${nameOfCounter(now.counter)} for ${listed(namesOf(steps, sprung))}.`,
      steps,
    };
  }
  const prospect = undone.type === "open" ? undone : prospectOf(aim, previous(sprung).values, sprung.budget);
  const lost = lostSteps(aim, prospect, now.type === "open" ? withFrozen(aim, sprung, variable) : now.reach);
  const steps = mostTelling(variable.meaning.type === "room" ? lost.filter(({ kind }) => kind !== "walk") : lost);
  const names = namesOf(steps, sprung).join(", and so ");
  if (steps.length > 0 && now.type === "cut-off") return { sentence: `That rules out ${names}.`, steps };
  if (steps.length > 0) return { sentence: `No play can undo that and still win, and it rules out ${names}.`, steps };

  const closed = { ...aim, targets: [aim.targets.flat().filter((node) => !now.reach.sweep.isReached(node))] };
  const best = mostTelling(lostSteps(closed, prospectOf(closed, previous(sprung).values, sprung.budget), now.reach));
  const ruledOut = namesOf(best, sprung).join(", and so ");
  if (best.length > 0) return { sentence: `That rules out ${ruledOut}, and no other way can still win.`, steps: best };

  const planned = prospect.type === "open" ? prospect.plan.steps : [];
  const readers = readersOf(sprung.state.map, variable);
  const needing = planned.filter(({ marks }) => rulesIn(marks).some((rule) => readers.includes(rule)));
  const left = needing.length > 0 ? needing : planned.slice(-1);
  return {
    sentence: `After that, no play gets as far as ${listed(namesOf(left, sprung)) || "the goal"} and wins.`,
    steps: left,
  };
}

/** The other commands that take as much from a counter, and so are the same trap. */
function otherWaysOf(aim: Aim, sprung: Position, counter: Variable): Step[] {
  const { relaxation } = aim;
  const change = (sprung.values[counter.id] ?? 0) - (previous(sprung).values[counter.id] ?? 0);
  const before = prospectOf(aim, previous(sprung).values, sprung.budget);
  const told = [...rulesIn(sprung.marks), ...rulesOfSteps(before.type === "open" ? before.plan.steps : [])];
  const rules = (relaxation.literals.counters.gauges.get(counter) ?? [])
    .flatMap(({ shifts, sign }) => shifts.filter((shift) => shift.type === "add" && sign * shift.amount === change))
    .map(({ rule }) => rule.number);
  return stepsOfRules(
    relaxation,
    rules.filter((rule) => !told.includes(rule)),
  ).filter(({ action }) => action);
}

export function explain(aim: Aim, sprung: Position, cause: Cause): Explanation {
  if (cause.type === "time") return explainTime(aim, sprung, cause);
  const { variable, isFinal } = cause;
  if (!variable) return { reason: "This lets a turn pass, and after it no win is left.", paths: fatalPaths(sprung) };

  const isPassage = variable.meaning.type === "room" && isFinal;
  const { loss, prospect } = isPassage
    ? cutOff(aim, sprung)
    : { loss: lossOf(variable, sprung, isFinal), prospect: withValueOf(aim, sprung, previous(sprung), variable) };
  const { sentence, steps } = consequenceOf(aim, sprung, variable, prospect);
  const others = namesOf(otherWaysOf(aim, sprung, variable), sprung);
  const likewise = others.length > 0 ? ` It can be wasted by ${listed(others)} as well.` : "";

  const obstacles = isPassage
    ? barredWays(sprung).map(({ rule }) => rule)
    : readersOf(sprung.state.map, variable).slice(0, MOST_READERS);
  const goal = steps.some(({ action, marks }) => !action && rulesIn(marks).length === 0) ? ["goal"] : [];
  const paths = [...fatalPaths(sprung), ...pathsOf(sprung.story, [...obstacles, ...rulesOfSteps(steps)]), ...goal];
  return { reason: `${loss}. ${sentence}${likewise}`, paths: [...new Set(paths)] };
}
