// Builds the relaxation by running the mechanics themselves: each action and each later stage of a turn, in every way that it can go.

import type { Action } from "../../action.js";
import { entryOf } from "../../collections.js";
import { attemptOf } from "../../mechanics/actions.js";
import type { Facts } from "../../mechanics/facts.js";
import { applies } from "../../mechanics/rules.js";
import { act, goalStage, runStage } from "../../mechanics/turn.js";
import { NOWHERE } from "../../story/places.js";
import type { Story } from "../../story/story.js";
import { actionsIn, actionsWith, distinct, everyThing } from "../actions.js";
import type { Budget } from "../budget.js";
import { eachWay } from "../choices.js";
import type { Encoding } from "../encoding.js";
import { burnersOf } from "../timers.js";
import { AndOrGraph, FALSE, NO_NODE, TRUE } from "./graph.js";
import { Literals } from "./literals.js";
import { Questions } from "./questions.js";
import { RoomSets, type Rooms } from "./rooms.js";
import { Run } from "./run.js";
import type { Step } from "./step.js";

/** Whether the run was refused. `undefined` for one that is no action at all. */
type Code = (facts: Facts) => { readonly refusal: unknown } | undefined;

const hasChanges = ({ changes, effects }: Run): boolean => changes.length > 0 || effects.some(hasChanges);

/** Whether a run changes no more than where the player's vehicle is. */
const onlyDrives = ({ story, changes, effects }: Run): boolean =>
  changes.every((change) => change.type === "move" && story.seats.includes(change.thing)) && !effects.some(hasChanges);

class Builder {
  readonly literals: Literals;
  private readonly story: Story;
  private readonly questions: Questions;
  private readonly acting: RoomSets;
  private readonly midTurn: RoomSets;

  constructor(encoding: Encoding, budget: Budget) {
    this.story = encoding.story;
    this.literals = new Literals(new AndOrGraph(budget), encoding);
    this.questions = new Questions(this.literals);
    this.acting = new RoomSets(this.story.map.rooms.length, false);
    this.midTurn = new RoomSets(this.story.map.rooms.length, true);
  }

  build(): void {
    const { story, acting, midTurn } = this;
    // Lit and dark rooms are told apart first, so that a thing in the dark is not seen by the light of another room.
    const byLight = (family: RoomSets): Rooms[] =>
      family
        .of([], true)
        .split(story.darkness)
        .map(({ rooms }) => rooms);
    for (const room of story.map.rooms.keys())
      for (const action of actionsIn(story, room)) this.addAction(action, acting.of([room]));
    const everywhere = byLight(acting);
    for (const action of distinct(actionsWith(this.literals.encoding, everyThing(story))))
      for (const rooms of everywhere) this.addAction(action, rooms);
    for (let stage = 0; stage <= goalStage(story); stage++) {
      const code: Code = (facts) => {
        runStage(facts, stage);
        return { refusal: undefined };
      };
      const kind = stage < story.watchers.firstStanding ? "chore" : "deed";
      for (const rooms of byLight(midTurn)) this.addSteps(undefined, kind, rooms, code);
    }
    this.addStays();
    this.questions.finish();
    this.literals.graph.budget = undefined;
  }

  private addAction(action: Action, rooms: Rooms): void {
    const isLighting =
      action.type === "do" && action.verb === "switch-on" && burnersOf(this.story.map).includes(action.thing ?? "");
    this.addSteps(action, isLighting ? "chore" : "deed", rooms, (facts) => {
      const attempt = attemptOf(facts, action);
      return attempt.deeds.length === 0 ? undefined : act(facts, attempt);
    });
  }

  /** Runs that come to the same are one step. */
  private addSteps(action: Action | undefined, usual: Step["kind"], rooms: Rooms, code: Code): void {
    const { literals } = this;
    const groups = new Map<Rooms, Map<string, { run: Run; isRefused: boolean; nodes: number[] }>>();
    eachWay((choose) => {
      const run = new Run(this.questions, rooms, choose);
      const outcome = code(run);
      const isRefused = outcome?.refusal !== undefined;
      const hasRules = run.observer.rules.length > 0;
      const matters = hasRules || (!isRefused && Boolean(run.origin ?? run.ending ?? hasChanges(run)));
      const node = outcome && matters ? run.node() : FALSE;
      if (node === FALSE) return;
      const alike = entryOf(groups, run.origin ?? run.rooms, () => new Map());
      entryOf(alike, `${isRefused} ${outcomeOf(run)}`, () => ({ run, isRefused, nodes: [] })).nodes.push(node);
    });

    for (const [start, alike] of groups) {
      for (const { run, isRefused, nodes } of alike.values()) {
        const isWalk = action?.type === "move" && run.origin !== undefined && onlyDrives(run) && !run.ending;
        const step: Step = {
          action,
          rooms: start,
          kind: isRefused ? "refusal" : isWalk ? "walk" : usual,
          marks: run.observer.marksOf(run, isRefused),
          blame: run.observer.blameOf(run),
          needs: literals.graph.all([literals.graph.any(nodes), literals.presence(start)]),
        };
        const node = literals.addStep(step);
        if (!isRefused && !run.ending) this.addResults(step, node, run);
      }
    }
  }

  private addResults(step: Step, node: number, run: Run): void {
    const { literals } = this;
    const { graph, arrivals, stays } = literals;
    const room = run.origin ? (run.rooms.only ?? NOWHERE) : NOWHERE;
    for (const nodes of step.action ? [arrivals] : [arrivals, stays]) graph.connect(node, nodes[room] ?? NO_NODE);
    for (const part of [run, ...run.effects]) {
      const needs = part === run || part.changes.length === 0 ? TRUE : part.node();
      const firing = { step, needs, node: graph.all([node, needs]) };
      for (const change of needs === FALSE ? [] : part.changes) {
        if (change.type === "move") literals.move(firing, change.thing, change.to);
        else if (change.rule && literals.counters.gauges.has(change.variable))
          literals.counters[change.type](firing, change.variable, change.value, change.rule);
        else literals.set(firing.node, change.variable, change.value);
      }
    }
  }

  /** To act in a room, the player must get past each later stage that would end the game or send the player away. */
  private addStays(): void {
    const { story, questions, literals } = this;
    const { graph, arrivals, stays } = literals;
    const ejecting = story.watchers.rules
      .slice(0, goalStage(story))
      .filter(({ effects }) => effects.some(({ kind }) => kind === "end" || kind === "go"));
    for (const [room, arrival] of arrivals.entries()) {
      const escapes = ejecting
        .filter((rule) => (rule.room ?? room) === room)
        .map((rule) => questions.nodeFor(questions.asked(applies, rule), false, this.midTurn.of([room])));
      graph.connect(graph.all([arrival, ...escapes]), stays[room] ?? NO_NODE);
    }
  }
}

/** Equal for runs of one action that do the same. */
function outcomeOf({ observer, changes, origin, rooms, ending }: Run): string {
  const changed = changes.map((change) =>
    change.type === "move"
      ? `${change.thing}>${change.to.type === "place" ? change.to.place : ""}`
      : `${change.variable.id}=${change.value}`,
  );
  return `${observer.rules.map(({ number }) => number)} ${origin && rooms.only} ${ending} ${changed}`;
}

export function buildGraph(encoding: Encoding, budget: Budget): Literals {
  const builder = new Builder(encoding, budget);
  builder.build();
  return builder.literals;
}
