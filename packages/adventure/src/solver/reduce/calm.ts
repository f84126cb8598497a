// Hazards: the ops after which the player may be unable to walk back, or to undo what was freely done before.
import { addTo } from "../../model/compile.js";
import { components } from "../graph.js";
import type { Act } from "../ground/acts.js";
import { type Literal, not } from "../ground/logic.js";
import type { Op } from "../ground/model.js";
import { canMake } from "../ground/writes.js";
import { edgeOf, type Freedom } from "./freedom.js";

/** A move that, once it can be made, always can, and leads where its exit does. */
interface Lasting {
  readonly act: Act;
  /** What it is still waiting for. */
  readonly needs: readonly Literal[];
  /** The part of that which stays true afterwards. A door does not: the player may lock it, and leave the key. */
  readonly proves: readonly Literal[];
}

const destinationOf = (op: Op): number | undefined => {
  const value = op.writes.findLast(({ variable }) => variable.sort === "here")?.value;
  return typeof value === "number" ? value : undefined;
};

const isPerilous = (op: Op): boolean =>
  op.ends === "lost" || op.kind === "dead-end" || (!op.act && destinationOf(op) !== undefined);

/** With `quiet`, only the moves on which nothing else can happen. */
function lastingMoves(freedom: Freedom, quiet: boolean): Map<Act, Lasting> {
  const { outlook } = freedom;
  const { logic, acts, opsOf, clear, writers } = outlook.model;
  const { isLive, possible } = outlook.reach;
  const stays = (leaf: Literal): boolean => {
    const variable = logic.factOf(leaf)?.variable;
    if (!variable || !/^(?:flag|fired|lock|counter|switch)$/.test(variable.sort)) return false;
    const undoes = (op: Op): boolean =>
      isLive[op.id] === 1 && op.writes.some((write) => canMake(logic, write, not(leaf)));
    return !writers[variable.id]?.some(undoes);
  };
  const isSafe = (room: number): boolean => !freedom.watched.get(room)?.some(isPerilous);
  const diverts = (op: Op): boolean =>
    isLive[op.id] === 1 &&
    !op.rule?.instead &&
    (op.ends === "lost" ||
      op.senses.includes(logic.here) ||
      op.ruleWrites.some(({ variable }) => variable === logic.here));
  const lasting = new Map<Act, Lasting>();
  if (freedom.everywhere.some((op) => quiet || isPerilous(op))) return lasting;
  for (const act of acts) {
    const { way, ordinary, room = 0 } = act;
    if (
      !way ||
      !ordinary ||
      !possible[logic.at(room)] ||
      !isSafe(room) ||
      !isSafe(way.to) ||
      opsOf.get(act)?.some(diverts)
    )
      continue;
    const speaks = (op: Op): boolean =>
      isLive[op.id] === 1 && (op.ends !== undefined || op.ruleWrites.some((write) => outlook.counts(write)));
    const isLoud = (end: number): boolean => freedom.watched.get(end)?.some(({ kind }) => kind !== "goal") === true;
    if (quiet && (isLoud(room) || isLoud(way.to) || opsOf.get(act)?.some(speaks))) continue;
    const door = way.door === undefined ? undefined : logic.switch(way.door, "open");
    const opens =
      door && writers[door.id]?.every((op) => !outlook.isKept[op.id] || freedom.isFree(op))
        ? logic.is(door)
        : undefined;
    const needs = [...ordinary.needs, clear.get(act) ?? 0].filter((literal) => !outlook.isSure(literal));
    if (!needs.every((literal) => possible[literal] && (literal === opens || outlook.leavesOf(literal).every(stays))))
      continue;
    const isKeyless = way.door !== undefined && outlook.isSure(not(logic.is(logic.switch(way.door, "locked"))));
    const proves = needs.filter((literal) => literal !== opens);
    lasting.set(act, { act, needs: isKeyless ? proves : needs, proves });
  }
  return lasting;
}

/** Whether an op may shut a thing away, or take away what holds it, other than freely. */
function strands(freedom: Freedom, op: Op): boolean {
  const { world, logic } = freedom.outlook.model;
  if (freedom.isFree(op)) return false;
  return op.writes.some((write) => {
    const { variable, value } = write;
    if (!freedom.outlook.counts(write)) return false;
    if (variable.sort === "item") return world.holders.has(variable.name);
    const item = variable.sort === "switch" ? /^(?:open|locked) (.*)/s.exec(variable.name)?.[1] : undefined;
    return item !== undefined && value === Number(variable !== logic.switch(item, "open"));
  });
}

/** The hazards among the ops that matter. With `quiet`, going back must also be free of any other effect. */
export function hazardsOf(freedom: Freedom, quiet: boolean): Op[] {
  const { outlook } = freedom;
  const { world } = outlook.model;
  const lasting = lastingMoves(freedom, quiet);
  const moves = [...lasting.values()];
  const zones = components(
    world.map.rooms.length,
    moves.filter(({ needs }) => needs.length === 0).map(({ act }) => edgeOf(act)),
  );
  const leaving = new Map<number, Lasting[]>();
  for (const move of moves) {
    const [from, to] = edgeOf(move.act);
    if (zones[from] !== zones[to]) addTo(leaving, zones[from] ?? from, move);
  }
  const leads = (from: number, to: number, given: readonly Literal[]): boolean => {
    const reached = new Set([zones[from]]);
    for (const zone of reached) {
      if (zone === zones[to]) return true;
      for (const { act, needs } of leaving.get(zone ?? 0) ?? [])
        if (needs.every((literal) => given.includes(literal))) reached.add(zones[edgeOf(act)[1]]);
    }
    return false;
  };
  const ownMove = (op: Op): Lasting | undefined =>
    op.act && destinationOf(op) === op.act.way?.to && !op.rule?.instead ? lasting.get(op.act) : undefined;
  // What every way to a room waits for is true by the time that the player is there.
  const passed = new Map<number | undefined, readonly Literal[]>([
    [undefined, []],
    [outlook.here, []],
  ]);
  for (let changed = true; changed; ) {
    changed = false;
    for (const op of outlook.reach.live) {
      const before = passed.get(op.room);
      for (const { variable, value } of before ? op.writes : []) {
        if (variable !== outlook.model.logic.here || typeof value !== "number") continue;
        const known = passed.get(value);
        if (known?.length === 0) continue;
        const brought = [...(before ?? []), ...(ownMove(op)?.proves ?? [])];
        const common = known ? known.filter((literal) => brought.includes(literal)) : brought;
        changed ||= common.length !== known?.length;
        passed.set(value, common);
      }
    }
  }
  const goal = outlook.ops.find(({ kind }) => kind === "goal");
  const winsAtOnce = (room: number): boolean =>
    goal?.room === room &&
    !world.timed &&
    freedom.watched.get(room)?.length === 1 &&
    freedom.everywhere.every((op) => op === goal) &&
    outlook.leavesOf(goal.needs).length <= 1;
  return outlook.ops.filter((op) => {
    if (strands(freedom, op)) return true;
    const to = destinationOf(op);
    if (to === undefined || op.ends || (op.act && op.ruleWrites.length === 0 && winsAtOnce(to))) return false;
    if (op.room === undefined) return true;
    const own = ownMove(op);
    const given = [...(passed.get(op.room) ?? []), ...(own?.needs ?? [])];
    const again = own !== undefined || (to !== goal?.room && leads(op.room, to, given));
    return !again || !leads(to, op.room, given);
  });
}
