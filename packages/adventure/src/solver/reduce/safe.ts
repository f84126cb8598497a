// A step that can never harm needs no branching: whatever could be done without it can be done after it, and it stays possible till then.
import { type Literal, not } from "../ground/logic.js";
import type { Op } from "../ground/model.js";
import { canMake, type Write } from "../ground/writes.js";
import type { Freedom } from "./freedom.js";
import { LATCH } from "./latch.js";
import type { Outlook } from "./outlook.js";
import { reachFrom } from "./reach.js";

const isFixedValue = ({ value }: Write): boolean => value !== "here" && value !== "any";
const commute = (a: Write, b: Write): boolean => a.variable !== b.variable || (a.value === b.value && isFixedValue(a));

/** Whether an op is of a kind that may be safe: it writes known values, does not move the player, and is no mere handling. */
export function mayBeSafe(freedom: Freedom, op: Op): boolean {
  const { outlook } = freedom;
  const { logic, world } = outlook.model;
  const writes = op.writes.filter((write) => outlook.counts(write));
  const isPlain = (write: Write): boolean =>
    isFixedValue(write) &&
    write.variable.name !== LATCH &&
    write.variable !== logic.here &&
    !(write.variable.sort === "item" && world.holders.has(write.variable.name));
  const lucky = outlook.leavesOf(op.needs).some((leaf) => logic.factOf(leaf)?.variable.sort === "luck");
  return (
    op.ends !== "lost" &&
    !lucky &&
    !freedom.isFree(op) &&
    (writes.length > 0 || op.ends === "won") &&
    writes.every(isPlain) &&
    op.senses.every(({ sort }) => sort === "lock")
  );
}

export function isSafe(freedom: Freedom, hazards: readonly Op[], op: Op): boolean {
  const { outlook } = freedom;
  const { model } = outlook;
  const { logic } = model;
  const writesOf = (one: Op): Write[] => one.writes.filter((write) => outlook.counts(write));
  const makes = (writes: readonly Write[], leaves: readonly Literal[]): boolean =>
    leaves.some((leaf) => writes.some((write) => write.variable !== logic.here && canMake(logic, write, leaf)));
  const spoils = (writes: readonly Write[], one: Op): boolean => makes(writes, outlook.leavesOf(one.needs).map(not));

  // Other ways to do the very same count as this one.
  const own = writesOf(op);
  const isTwin = (other: Op): boolean => {
    const writes = writesOf(other);
    return (
      other.ends === op.ends &&
      Boolean(other.act) === Boolean(op.act) &&
      other.senses.length === 0 &&
      writes.length === own.length &&
      writes.every((write, i) => write.variable === own[i]?.variable && write.value === own[i]?.value)
    );
  };
  const twins =
    own.some(({ value }) => typeof value !== "number") || !op.act
      ? [op]
      : outlook.ops.filter((other) => other === op || isTwin(other));

  // The rules that it may set off are part of it.
  const cascade = [op];
  const writes = [...own];
  for (let grew = true; grew; ) {
    grew = false;
    for (const other of outlook.ops) {
      if (other.act || cascade.includes(other)) continue;
      if (other.kind === "dead-end" && spoils(writes, other)) return false;
      if (!makes(writes, outlook.leavesOf(other.needs))) continue;
      if (other.kind !== "goal" && (other.kind !== "standing" || !mayBeSafe(freedom, other))) return false;
      cascade.push(other);
      writes.push(...writesOf(other));
      grew = true;
    }
  }
  const isPassing = (leaf: Literal): boolean => {
    const { variable = logic.here, value = 0 } = logic.factOf(leaf) ?? {};
    return variable === logic.here || variable.sort === "dark" || (value < -2 && variable.sort !== "counter");
  };
  if (cascade.some((one) => one !== op && one.kind !== "goal" && outlook.leavesOf(one.needs).some(isPassing)))
    return false;

  const others = reachFrom(model, outlook.start, twins).isLive;
  if (hazards.some(({ id }) => others[id])) return false;
  const written = new Set(writes.map(({ variable }) => variable));
  return outlook.ops.every((other) => {
    if (!others[other.id]) return true;
    const free = freedom.isFree(other);
    if (free && other.act?.family?.sort === "item" && written.has(other.act.family)) return true;
    const theirs = writesOf(other);
    const disturbed =
      spoils(writes, other) ||
      other.senses.some((variable) => written.has(variable)) ||
      !theirs.every((a) => writes.every((b) => commute(a, b)));
    // A rule of the cascade that could also fire without it might do so first, and so change the order of the rules.
    if (disturbed || (cascade.includes(other) && other.kind !== "goal")) return false;
    return (
      free ||
      !cascade.some((one) => spoils(theirs, one) || theirs.some(({ variable }) => one.senses.includes(variable)))
    );
  });
}

/** Where time, light, full hands or luck matter, no step is safe. */
export const allowsSafeSteps = ({ ticking, dim, model, matters }: Outlook): boolean =>
  !ticking &&
  !dim &&
  model.world.map.carryLimit === undefined &&
  !model.logic.variables.some(({ id, sort }) => sort === "luck" && matters[id]);
