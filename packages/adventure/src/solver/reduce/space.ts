// The reduced space. docs/proofs.md says why each reduction keeps the verdict.
import type { Action } from "../../action.js";
import { entryOf } from "../../model/compile.js";
import { keyByIds } from "../../model/facts.js";
import type { State } from "../../model/state.js";
import { answerFor } from "../../rules/match.js";
import { standingIn } from "../../rules/settle.js";
import { meant } from "../../verbs/do.js";
import { attemptOf, step } from "../../verbs/step.js";
import type { Act } from "../ground/acts.js";
import type { Model, Op } from "../ground/model.js";
import { whereabouts } from "../ground/snapshot.js";
import {
  type Arrival,
  actionsOf,
  ended,
  isDeadEnd,
  outcomesOf,
  type Position,
  type Setting,
  type Space,
} from "../space.js";
import { hazardsOf } from "./calm.js";
import { edgeOf, type Freedom } from "./freedom.js";
import { isTooSoon } from "./latch.js";
import { allowsSafeSteps, isSafe, mayBeSafe } from "./safe.js";
import { type Deed, openWalks, regionOf, roomsFor, survey, valuesOf } from "./situation.js";

interface Reduced extends Position {
  readonly freedom?: Freedom;
  readonly region?: ReadonlySet<number>;
  /** Whether plain things are kept to hand, as leaving them about could change nothing. */
  readonly tidy?: boolean;
}

/** A deed, with what is needed to spell out the walk to it. */
interface Leg extends Deed {
  readonly from: State;
  readonly freedom: Freedom;
}

/** The shortest free walk to a deed, and the deed. */
function spell({ from, freedom, room, action }: Leg): Action[] {
  const walks = room === from.here ? [] : openWalks(freedom, from);
  const exits = new Map<number, Act[]>();
  for (const act of walks) entryOf(exits, edgeOf(act)[0], () => []).push(act);
  const via = new Map<number, Act | undefined>([[from.here, undefined]]);
  for (const at of via.keys())
    for (const act of exits.get(at) ?? []) if (!via.has(edgeOf(act)[1])) via.set(edgeOf(act)[1], act);
  const actions = [action];
  for (let act = via.get(room); act; act = via.get(edgeOf(act)[0])) actions.push(act.action);
  return actions.reverse();
}

// A survey of a large model counts as many positions, so that a budget means about the same time in any story.
const OPS_PER_NODE = 64;

export const surveyCost = ({ ops }: Model): number => 1 + Math.floor(ops.length / OPS_PER_NODE);

/** A `bold` space takes the steps of the rough plan without proving them safe. It finds most wins quickly, and proves nothing. */
export function reducedSpace(model: Model, setting: Setting, bold = false): Space {
  const { world } = model;
  const { budget, seeded } = setting;
  const cost = surveyCost(model);
  const signatures = new Map<string, number>();
  const ids = new WeakMap<Freedom, number>();
  const met = new Map<string, Reduced>();
  const idOf = (freedom: Freedom): number => {
    const id = ids.get(freedom) ?? entryOf(signatures, freedom.outlook.signature(), () => signatures.size);
    ids.set(freedom, id);
    return id;
  };
  const keyFor = (freedom: Freedom, state: State, room: number): string =>
    `${idOf(freedom)} ${room} ${valuesOf(freedom, state)} ${seeded && freedom.outlook.ticking ? state.story.luck : ""}`;
  const actAt = (state: State, { room, action }: Deed): State | undefined => {
    const outcome = step(standingIn(state, world, room), action);
    return outcome.ok ? outcome.state : undefined;
  };

  /** Brings every plain thing of the region to hand, and opens it. All of that can be undone. */
  function tidied(freedom: Freedom, from: State, legs: Leg[]): State {
    const ops = freedom.outlook.ops.filter(({ act }) => act?.tidies && act.family && freedom.isPlain(act.family));
    let state = from;
    for (let again = ops.length > 0; again; ) {
      again = false;
      const region = regionOf(freedom, state);
      const places = whereabouts(state, model);
      for (const op of ops) {
        for (const room of op.act ? roomsFor(freedom, state, places, region, op) : []) {
          const deed = op.act && { room, action: op.act.action };
          const after = deed && actAt(state, deed);
          if (!deed || after?.story.status !== "playing") continue;
          legs.push({ ...deed, from: state, freedom });
          state = after;
          again =
            world.holders.size + world.doors.size > 0 || (places.get(op.act?.family?.name ?? "")?.length ?? 0) > 1;
        }
      }
    }
    return state;
  }

  /** The deed that makes just this op happen, if there is one now. For a standing rule, that is a step into its room. */
  function deedFor(
    freedom: Freedom,
    state: State,
    region: ReadonlySet<number>,
    places: ReturnType<typeof whereabouts>,
    op: Op,
  ): Deed | undefined {
    const { act } = op;
    const { outlook } = freedom;
    if (!act) {
      const [room = -1, watchers] = [...freedom.watched].find(([, ops]) => ops.includes(op)) ?? [];
      const leaves = outlook.leavesOf(op.needs).filter((leaf) => model.logic.factOf(leaf)?.variable.sort !== "fired");
      if (
        op.kind !== "standing" ||
        watchers?.length !== 1 ||
        leaves.some((leaf) => leaf !== model.logic.at(room) && !outlook.start.literals.includes(leaf))
      )
        return undefined;
      const isOpen = (way: Act, from: number): boolean =>
        freedom.isIdle(way) && step(standingIn(state, world, from), way.action).ok;
      const entrance = model.acts.find(
        (way) =>
          way.way?.to === room &&
          region.has(way.room ?? -1) &&
          !freedom.watched.has(way.room ?? -1) &&
          isOpen(way, way.room ?? -1),
      );
      const exit =
        entrance && model.acts.some((way) => way.room === room && way.way?.to === entrance.room && isOpen(way, room));
      return exit && freedom.everywhere.length === 0
        ? { room: entrance.room ?? -1, action: entrance.action }
        : undefined;
    }
    if ((model.opsOf.get(act)?.filter(({ rule }) => rule === op.rule).length ?? 0) > 1) return undefined;
    const room = roomsFor(freedom, state, places, region, op).find((one) => {
      const there = standingIn(state, world, one);
      if (act.action.type === "do" && meant(there, world, act.action) !== act.action) return false;
      const attempt = attemptOf(there, world, act.action);
      return (
        attempt.deeds.length === act.deeds.length &&
        answerFor({ state: there, world }, attempt.deeds)?.rule === op.rule &&
        step(there, act.action).ok
      );
    });
    return room === undefined ? undefined : { room, action: act.action };
  }

  /** Takes the safe steps, after tidying, if there are any. */
  function safeStep(freedom: Freedom, from: State, legs: Leg[]): State | undefined {
    const { outlook } = freedom;
    if (!allowsSafeSteps(outlook)) return undefined;
    const taken: Leg[] = [];
    const neat = tidied(freedom, from, taken);
    const tidying = taken.length;
    let hazards: Op[] | undefined;
    // What is known of a position holds for all that follow it, so one survey serves for several steps.
    const state = takeEach(
      freedom,
      neat,
      taken,
      (op) => outlook.isKept[op.id] === 1 && (op.act !== undefined || taken.length === tidying),
      (op) => {
        hazards ??= hazardsOf(freedom, false);
        budget.left -= cost;
        return budget.left >= 0 && isSafe(freedom, hazards, op);
      },
    );
    if (state === neat) return undefined;
    for (const leg of taken) legs.push(leg);
    return state;
  }

  /** Takes, in their order, the ops that are `wanted`, can be made to happen now, and are then `allowed`. */
  function takeEach(
    freedom: Freedom,
    from: State,
    legs: Leg[],
    wanted: (op: Op) => boolean,
    allowed: (op: Op) => boolean,
  ): State {
    let state = from;
    let region = regionOf(freedom, state);
    let places = whereabouts(state, model);
    for (const op of freedom.outlook.reach.live) {
      const deed = wanted(op) && mayBeSafe(freedom, op) ? deedFor(freedom, state, region, places, op) : undefined;
      const after = deed && allowed(op) ? actAt(state, deed) : undefined;
      if (!deed || !after || after.story.status === "lost") continue;
      legs.push({ ...deed, from: state, freedom });
      if (after.story.status === "won" || after.here !== deed.room) return after;
      if (after.story.opened !== state.story.opened || after.story.flipped !== state.story.flipped)
        region = regionOf(freedom, after);
      if (after.carried !== state.carried || after.piles !== state.piles) places = whereabouts(after, model);
      state = after;
    }
    return state;
  }

  /** Takes every step of the rough plan that can be taken now. */
  function boldSteps(freedom: Freedom, from: State, legs: Leg[]): State | undefined {
    const isPlanned = (op: Op): boolean => op.act !== undefined && freedom.outlook.plan?.has(op) === true;
    const state = takeEach(freedom, tidied(freedom, from, legs), legs, isPlanned, () => true);
    return state === from ? undefined : state;
  }

  /** Follows safe steps until there is none, or they lead round in a circle. */
  function settle(from: State, legs: Leg[]): Reduced {
    const passed = new Set<string>();
    for (let state = from; ; ) {
      const over = ended(state);
      if (over) return over;
      budget.left -= cost;
      const freedom = survey(model, state, seeded);
      const { outlook } = freedom;
      const mayLeave = (): boolean =>
        isDeadEnd(state) && !outlook.ops.some(({ kind, needs }) => kind === "dead-end" && outlook.isSure(needs));
      if (!outlook.plan && !mayLeave()) return { key: `dead ${keyByIds(state)}`, state, distance: Infinity };
      const region = regionOf(freedom, state);
      const key = keyFor(freedom, state, Math.min(...region));
      const known = met.get(key);
      if (known) return known;
      const next =
        passed.has(key) || !outlook.plan || budget.left < 0
          ? undefined
          : (bold ? boldSteps : safeStep)(freedom, state, legs);
      passed.add(key);
      if (next) {
        state = next;
        continue;
      }
      const distance = outlook.plan?.size ?? Infinity;
      const tidy = !bold && !outlook.ticking && hazardsOf(freedom, true).length === 0;
      const neat = tidy ? tidied(freedom, state, legs) : state;
      const rooms = neat === state ? region : regionOf(freedom, neat);
      const position = {
        key: neat === state ? key : keyFor(freedom, neat, Math.min(...rooms)),
        state: neat,
        distance,
        freedom,
        region: rooms,
        tidy,
      };
      const first = entryOf(met, position.key, () => position);
      for (const old of passed) met.set(old, first);
      return first;
    }
  }

  function* deedsFrom({ state, freedom, region, tidy }: Reduced): Iterable<Deed & { readonly idle?: boolean }> {
    if (!freedom || !region) return;
    const { outlook } = freedom;
    if (outlook.exhaustive) return yield* actionsOf(state, setting).map((action) => ({ room: state.here, action }));
    const places = whereabouts(state, model);
    const walks = new Set(freedom.walks);
    const tried = new Map<Act, Set<number>>();
    // What the rough plan does comes first, and of that, what leaves the player here.
    const rank = (op: Op): number =>
      outlook.plan?.has(op) ? Number(op.writes.some(({ variable }) => variable.sort === "here")) : 2;
    for (const op of outlook.reach.live.filter(({ id }) => outlook.isKept[id]).sort((a, b) => rank(a) - rank(b))) {
      const { act } = op;
      if (
        !act ||
        isTooSoon(freedom, op) ||
        (tidy && !act.tidies && act.family && freedom.isPlain(act.family)) ||
        (walks.has(act) && region.has(edgeOf(act)[1]))
      )
        continue;
      const rooms = entryOf(tried, act, () => new Set());
      for (const room of roomsFor(freedom, state, places, region, op))
        if (rooms.size < rooms.add(room).size)
          yield { room, action: act.action, idle: !tidy && freedom.isFree(op) && !outlook.plan?.has(op) };
    }
  }

  /** After a step that can be undone on the spot, all that was known of the position still holds. */
  function shifted({ distance, region: before }: Reduced, freedom: Freedom, state: State): Reduced {
    const region = before && world.doors.size === 0 ? before : regionOf(freedom, state);
    const key = keyFor(freedom, state, Math.min(...region));
    return entryOf(met, key, () => ({ key, state, distance, freedom, region }));
  }

  const arrival = (position: Position, legs: readonly Leg[]): Arrival => ({
    position,
    actions: () => legs.flatMap(spell),
  });
  // Many steps lead to a position already met. This tells so by what mattered before the step, with no new survey.
  const shortcuts = new Map<string, Reduced>();

  return {
    enter(state) {
      const legs: Leg[] = [];
      return arrival(settle(state, legs), legs);
    },
    *next(position: Reduced) {
      const { state, freedom } = position;
      if (!freedom) return;
      for (const deed of deedsFrom(position)) {
        for (const after of outcomesOf(standingIn(state, world, deed.room), deed.action, setting)) {
          budget.left--;
          const legs = [{ ...deed, from: state, freedom }];
          const reached = (): Reduced => (deed.idle ? shifted(position, freedom, after) : settle(after, legs));
          yield arrival(
            ended(after) ?? entryOf(shortcuts, keyFor(freedom, after, freedom.cellOf(after.here)), reached),
            legs,
          );
        }
      }
    },
  };
}
