// What the player can do and undo at will: walking, and moving or opening things, where no rule that matters looks on.
import { addTo } from "../../model/compile.js";
import { WITH_PLAYER } from "../../model/world.js";
import { components } from "../graph.js";
import type { Act } from "../ground/acts.js";
import { isDenial, NEAR, type Variable } from "../ground/logic.js";
import type { Op } from "../ground/model.js";
import type { Outlook } from "./outlook.js";

export class Freedom {
  /** The rooms on whose threshold something that matters may happen by itself, each with those ops. */
  readonly watched = new Map<number, Op[]>();
  /** The ops that may happen by themselves on any move. */
  readonly everywhere: Op[] = [];
  /** The moves that change nothing else that matters, once their lock and their door are open. */
  readonly walks: Act[] = [];
  /** The items and lids whose handling does something else too, or cannot be undone. */
  private readonly tangled = new Set<Variable>();
  /** Those that some rule would rather find out of hand, or shut. */
  private readonly particular = new Set<Variable>();
  private cells: Int32Array | undefined;

  constructor(readonly outlook: Outlook) {
    const { model, ops, ticking, dim } = outlook;
    const { logic, world, acts } = model;
    for (const op of ops) if (!op.act) this.watch(op);
    const burdened = ticking || dim || world.map.carryLimit !== undefined;
    for (const act of acts) {
      if (!act.presence.every((literal) => outlook.reach.possible[literal])) continue;
      const { family, way, room = 0 } = act;
      if (family && outlook.matters[family.id] && (burdened || !this.isIdle(act))) this.tangled.add(family);
      if (
        way &&
        !ticking &&
        this.everywhere.length === 0 &&
        !this.watched.has(room) &&
        !this.watched.has(way.to) &&
        this.isIdle(act)
      )
        this.walks.push(act);
    }
    for (const { act, writes } of ops)
      if (
        act?.family &&
        writes.some((write) => write.variable.sort === "switch" && act.family?.sort === "item" && outlook.counts(write))
      )
        this.tangled.add(act.family);
    // A lock can be undone only while its key can be had.
    for (let before = -1; before < this.tangled.size; ) {
      before = this.tangled.size;
      for (const { id, key } of world.map.items ?? []) {
        const item = key === undefined ? undefined : logic.thing(key);
        const taken = item && model.writers[item.id]?.some((op) => outlook.isKept[op.id] && !this.isFree(op));
        if (item && (taken || this.tangled.has(item))) this.tangled.add(logic.switch(id, "open"));
      }
    }
    for (const op of ops) if (!this.isFree(op)) this.notePreferences(op);
  }

  /** The variable that stands for a lid is that of its being open. */
  private familyOf(variable: Variable): Variable {
    const item = variable.sort === "switch" ? /^locked (.*)/s.exec(variable.name)?.[1] : undefined;
    return item === undefined ? variable : this.outlook.model.logic.switch(item, "open");
  }

  private watch(op: Op): void {
    const { logic, world } = this.outlook.model;
    const facts = this.outlook.leavesOf(op.needs).flatMap((leaf) => logic.factOf(leaf) ?? []);
    const rooms = new Set([
      ...(op.room === undefined ? [] : [op.room]),
      ...facts.filter(({ variable }) => variable === logic.here).map(({ value }) => value),
    ]);
    for (const room of rooms) addTo(this.watched, room, op);
    const looks = facts.some(
      ({ variable, value }) => variable.sort === "dark" || (value === NEAR && variable.sort !== "counter"),
    );
    if (looks && op.room === undefined) this.everywhere.push(op);
    if (op.kind === "goal") return;
    for (const variable of [...facts.map((fact) => fact.variable), ...op.senses])
      this.tangled.add(this.familyOf(variable));
    if (looks)
      for (const holder of world.holders.keys())
        this.tangled.add(logic.thing(holder)).add(logic.switch(holder, "open"));
  }

  private notePreferences(op: Op): void {
    const { logic, world } = this.outlook.model;
    const dislikeHolders = (): void => {
      for (const holder of world.holders.keys())
        this.particular.add(logic.thing(holder)).add(logic.switch(holder, "open"));
    };
    for (const variable of op.senses) this.particular.add(this.familyOf(variable));
    if (op.senses.includes(logic.here)) dislikeHolders();
    for (const leaf of this.outlook.leavesOf(op.needs)) {
      const { variable = logic.here, value } = logic.factOf(leaf) ?? {};
      const family = this.familyOf(variable);
      const wantsTidy =
        variable.sort === "item"
          ? !isDenial(leaf) && (value === WITH_PLAYER || value === NEAR)
          : isDenial(leaf) === (family !== variable);
      if (!wantsTidy || op.kind === "dead-end") this.particular.add(family);
      if (!wantsTidy && value === NEAR) dislikeHolders();
    }
  }

  /** Whether no rule can refuse an act, replace it, or add anything that matters. */
  isIdle(act: Act): boolean {
    const { model, reach } = this.outlook;
    const adds = (op: Op): boolean =>
      reach.isLive[op.id] === 1 &&
      (op.ends !== undefined ||
        op.senses.includes(model.logic.here) ||
        op.ruleWrites.some((write) => this.outlook.counts(write)));
    return this.outlook.isSure(model.clear.get(act) ?? 0) && !model.opsOf.get(act)?.some(adds);
  }

  /** Whether an op only handles a thing, in a way that can be undone on the spot. */
  isFree({ act }: Op): boolean {
    return act?.family !== undefined && !this.tangled.has(act.family);
  }

  /** Whether a thing is freely handled, and never better left lying or shut. */
  isPlain(family: Variable): boolean {
    return (
      !this.tangled.has(family) &&
      !this.particular.has(family) &&
      !(family.sort === "item" && this.outlook.model.world.fixed.has(family.name))
    );
  }

  /** For each room, the lowest that will always be a free walk from it and back. */
  cellOf(room: number): number {
    const { outlook } = this;
    this.cells ??= components(
      outlook.model.world.map.rooms.length,
      this.walks.filter(({ ordinary }) => ordinary?.needs.every((literal) => outlook.isSure(literal))).map(edgeOf),
    );
    return this.cells[room] ?? room;
  }
}

export const edgeOf = ({ room = 0, way }: Act): readonly [from: number, to: number] => [room, way?.to ?? room];
