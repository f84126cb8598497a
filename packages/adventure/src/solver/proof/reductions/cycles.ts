// Time that only goes round, such as a tide or a wanderer, costs nothing: waiting brings any moment back.
// So where that holds, an action can be taken as if no time passed.

import { addTo } from "../../../collections.js";
import { ROOM } from "../../encoding.js";
import { changed } from "../diagrams/relations.js";
import { spread } from "../diagrams/spread.js";
import { ALL, type Diagram, EMPTY } from "../diagrams/store.js";
import { changeOf, isNote, isTurnStage, type Move, WON } from "../task.js";
import { invariantFinder } from "./invariants.js";
import { isValue, type Model } from "./model.js";

/** One of the later stages of a turn. */
export interface Stage {
  readonly number: number;
  readonly moves: readonly Move[];
  /** Where it can pass with no change, and where it can do more. With luck, both may hold. */
  readonly quiet: Diagram;
  readonly active: Diagram;
  readonly uses: ReadonlySet<number>;
  /** Whether it can act when nothing has changed. */
  readonly actsUnprompted: boolean;
}

const MOST_MOMENTS = 500;

/** Some `turn` stages that depend on each other, in order, and the variables that they change. */
interface Process {
  readonly stages: readonly Stage[];
  readonly variables: readonly number[];
}

/** A value for each variable of a process, joined by spaces. */
type Moment = string;

const valuesAt = (moment: Moment): number[] => moment.split(" ").map(Number);

const writtenBy = ({ moves }: Stage): number[] =>
  moves.flatMap(({ changes }) => changes.map(({ variable }) => variable));

function processesOf(model: Model, stages: readonly Stage[]): Process[] {
  const writers = stages.filter((stage) => isTurnStage(model, stage.number) && writtenBy(stage).length > 0);
  const isPlain = (stage: Stage): boolean =>
    stage.moves.every(({ next }) => next !== WON) &&
    writtenBy(stage).every((variable) => variable !== ROOM && !isNote(model, variable));
  const plain = new Set(writers.filter(isPlain));
  const users = new Map<number, Stage[]>();
  for (const stage of writers)
    for (const variable of plain.has(stage) ? stage.uses : new Set(writtenBy(stage))) addTo(users, variable, stage);
  const written = new Set([...plain].flatMap(writtenBy));

  const processes: Process[] = [];
  for (const first of plain) {
    const group = new Set([first]);
    const variables = new Set<number>();
    for (const stage of group) {
      for (const variable of stage.uses) {
        if (!written.has(variable) || variables.has(variable)) continue;
        variables.add(variable);
        for (const user of users.get(variable) ?? []) group.add(user);
      }
    }
    const members = [...group].sort((a, b) => a.number - b.number);
    if (members.every((stage) => plain.has(stage))) processes.push({ stages: members, variables: [...variables] });
    for (const stage of group) plain.delete(stage);
  }
  return processes;
}

/** The moments that some moves lead to, each with what it needs of the other variables. */
function following(
  model: Model,
  { variables }: Process,
  moments: ReadonlyMap<Moment, Diagram>,
  moves: readonly Move[],
): Map<Moment, Diagram> {
  const { diagrams } = model;
  const results = new Map<Moment, Diagram>();
  for (const [moment, needs] of moments) {
    const values = valuesAt(moment);
    for (const { guard, changes } of moves) {
      diagrams.budget.spend(4 * variables.length);
      const rest = variables.reduce(
        (left, variable, index) => diagrams.restrict(left, variable, values[index] ?? 0),
        guard,
      );
      const both = diagrams.and(needs, rest);
      if (both === EMPTY) continue;
      const after = values.map((value, index) => {
        const change = changeOf({ changes }, variables[index] ?? 0);
        return change ? changed(change, value) : value;
      });
      const next = after.join(" ");
      results.set(next, diagrams.or(results.get(next) ?? EMPTY, both));
    }
  }
  return results;
}

/** For each moment that can occur, where one turn leads from it. */
type Turns = ReadonlyMap<Moment, ReadonlyMap<Moment, Diagram>>;

function turnsOf(model: Model, process: Process): Turns | undefined {
  const own = new Set(process.stages.map(({ number }) => number));
  const meddlers = model.moves.filter(
    ({ stage, changes }) => !own.has(stage) && changes.some(({ variable }) => process.variables.includes(variable)),
  );
  const turns = new Map<Moment, Map<Moment, Diagram>>();
  const moments = new Set([process.variables.map((variable) => model.start[variable]).join(" ")]);
  for (const moment of moments) {
    if (moments.size > MOST_MOMENTS) return undefined;
    const now = new Map([[moment, ALL]]);
    const later = process.stages.reduce((reached, { moves }) => following(model, process, reached, moves), now);
    turns.set(moment, later);
    for (const next of [...later.keys(), ...following(model, process, now, meddlers).keys()]) moments.add(next);
  }
  return turns;
}

/** Where some turns lead from a moment back to it. */
function whereReturning({ diagrams }: Model, turns: Turns, moment: Moment): Diagram {
  const reached = new Map(turns.get(moment));
  const returnsEverywhere = (): boolean => reached.get(moment) === ALL;
  spread(diagrams, reached, (from) => turns.get(from), returnsEverywhere);
  return reached.get(moment) ?? EMPTY;
}

/** Where a process comes back to the same moment, and whether it may have to go through others to do so. */
function recurrenceOf(model: Model, process: Process, turns: Turns): { recurring: Diagram; goesRound: boolean } {
  const { diagrams } = model;
  const invariantsOf = invariantFinder(model);
  const invariants = process.variables.map((variable) =>
    model.values.has(variable) ? invariantsOf(model, variable, model.moves) : undefined,
  );
  const passing: Diagram[] = [];
  let goesRound = false;
  for (const [moment, later] of turns) {
    const returning = whereReturning(model, turns, moment);
    goesRound ||= returning !== (later.get(moment) ?? EMPTY);
    const facts = valuesAt(moment).flatMap((value, index) => [
      isValue(model, process.variables[index] ?? 0, value),
      invariants[index]?.get(value) ?? ALL,
    ]);
    passing.push(diagrams.minus(diagrams.all(facts), returning));
  }
  return { recurring: diagrams.minus(ALL, diagrams.any(passing)), goesRound };
}

/** The positions to which waiting can come back, with nothing else happening meanwhile. */
export function whereTimeCycles(model: Model, stages: readonly Stage[], canWait: Diagram): Diagram {
  const { diagrams } = model;
  const cycles = processesOf(model, stages).flatMap((process) => {
    const turns = turnsOf(model, process);
    return turns ? [{ ...process, ...recurrenceOf(model, process, turns) }] : [];
  });
  const cycling = new Set(cycles.flatMap(({ variables, goesRound }) => (goesRound ? variables : [])));
  const own = new Set(cycles.flatMap((cycle) => cycle.stages));
  const others = stages.filter(
    (stage) => !own.has(stage) && (stage.actsUnprompted || [...stage.uses].some((variable) => cycling.has(variable))),
  );
  const undisturbed = diagrams.all([canWait, ...others.map(({ quiet }) => quiet)]);
  const everDisturbed = diagrams.forgetter((variable) => cycling.has(variable))(diagrams.minus(ALL, undisturbed));
  return diagrams.minus(diagrams.all(cycles.map(({ recurring }) => recurring)), everDisturbed);
}
