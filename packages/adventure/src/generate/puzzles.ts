// The kinds of puzzle. Each guards a prize, and says what the player needs to get it.
import type { Dice } from "@kit/core/internal";
import type { Detail, Direction, Exit, Item, Person, Rule } from "@kit/mapfile";
import { CLOTHES, JOBS, type Job, KEY_ADJECTIVES, TRADES } from "./props.js";

export interface Site {
  readonly id: string;
  readonly name: string;
  readonly description?: string | undefined;
  readonly exits: Partial<Record<Direction, Exit>>;
  readonly contents: string[];
  readonly details: Detail[];
  dark?: boolean;
}

/** A room with one way in, which a puzzle may have to itself. */
export interface Closet {
  readonly room: Site;
  readonly outside: Site;
  readonly direction: Direction;
}

const POINTS = 10;

/** A quest in the making. */
export class Puzzles {
  readonly items: Item[] = [];
  readonly people: Person[] = [];
  readonly rules: Rule[] = [];
  private readonly adjectives: string[];
  private readonly jobs: Job[];
  private readonly clothes: (typeof CLOTHES)[number][];
  private readonly trades: (typeof TRADES)[number][];
  private hasDarkness = false;
  private kinds: ((prize: string) => string | undefined)[] = [];

  constructor(
    private readonly dice: Dice,
    /** The rooms that are open from the start. */
    private readonly halls: readonly Site[],
    private readonly closets: Closet[],
  ) {
    this.adjectives = dice.shuffle(KEY_ADJECTIVES);
    this.jobs = dice.shuffle(JOBS);
    this.clothes = dice.shuffle(CLOTHES);
    this.trades = dice.shuffle(TRADES);
  }

  /** Hides a prize behind a puzzle, and returns the item that solves it. The kinds take turns, so that a quest is varied. */
  guard(prize: string): string {
    for (;;) {
      if (this.kinds.length === 0)
        this.kinds = this.dice.shuffle([this.chest, this.door, this.darkness, this.hazard, this.tool, this.trade]);
      const needed = this.kinds.pop()?.call(this, prize);
      if (needed !== undefined) return needed;
    }
  }

  private item(id: string, properties: Partial<Item> = {}): string {
    this.items.push({ id, name: id, ...properties });
    return id;
  }

  /** The clue is shown until the prize is won. */
  private clue(site: Site, prize: string, say: string): void {
    site.details.push({ unless: [{ flag: `won ${prize}` }], say });
  }

  private award(prize: string, rule: Rule): void {
    this.rules.push({ ...rule, once: true, score: POINTS, do: [...(rule.do ?? []), { set: `won ${prize}` }] });
  }

  private hideIn(room: Site, prize: string): void {
    room.contents.push(prize);
    this.award(prize, { when: { pickup: prize } });
  }

  /** What was left where the player cannot see, or cannot return, would be lost. */
  private forbidDrops({ id }: Site): void {
    this.rules.push({ when: { verb: "drop" }, in: id, refuse: "This is no place to leave anything." });
  }

  private chest(prize: string): string {
    const adjective = this.adjectives.pop();
    const key = this.item(`${adjective} key`);
    const chest = this.item(`${adjective} chest`, {
      fixed: true,
      container: true,
      openable: true,
      key,
      contents: [prize],
    });
    const hall = this.dice.pick(this.halls);
    hall.contents.push(chest);
    this.clue(hall, prize, `The ${chest} has a lock, which the ${key} would fit.`);
    this.award(prize, { when: { pickup: prize } });
    this.rules.push({ when: { verb: "put-in", target: chest }, refuse: "You are here to take things out." });
    return key;
  }

  private door(prize: string): string | undefined {
    const closet = this.closets.pop();
    if (!closet) return undefined;
    const { room, outside, direction } = closet;
    const key = this.item(`${this.adjectives.pop()} key`);
    const clue = `The way ${direction} has a lock, which the ${key} would fit.`;
    outside.exits[direction] = { to: room.id, key, locked: clue };
    this.clue(outside, prize, clue);
    this.hideIn(room, prize);
    return key;
  }

  /** There is only one, as any light would do for a second. */
  private darkness(prize: string): string | undefined {
    const closet = this.hasDarkness ? undefined : this.closets.pop();
    if (!closet) return undefined;
    const { room, outside, direction } = closet;
    this.hasDarkness = true;
    room.dark = true;
    this.clue(
      outside,
      prize,
      `The way ${direction} leads into darkness, where nothing could be found without a light.`,
    );
    this.hideIn(room, prize);
    this.forbidDrops(room);
    return this.item("torch", { switchable: true, light: true, description: "It has a switch." });
  }

  private hazard(prize: string): string | undefined {
    const closet = this.clothes.length > 0 ? this.closets.pop() : undefined;
    const [garment, danger] = (closet && this.clothes.pop()) ?? [];
    if (!closet || !garment) return undefined;
    const { room, outside, direction } = closet;
    const unless = [{ wearing: garment }];
    outside.details.push({ unless, say: `Further ${direction}, ${danger}.` });
    this.rules.push({ when: { move: direction }, in: outside.id, unless, refuse: `You turn back, because ${danger}.` });
    this.hideIn(room, prize);
    this.forbidDrops(room);
    return this.item(garment, { wearable: true });
  }

  private tool(prize: string): string | undefined {
    const job = this.jobs.pop();
    if (!job) return undefined;
    const { tool, obstacle, verbs, clue, outcome } = job;
    const hall = this.dice.pick(this.halls);
    const done = [{ flag: `won ${prize}` }];
    const details = [
      { unless: done, say: clue },
      { if: done, say: "There is nothing more to find there." },
    ];
    hall.contents.push(this.item(obstacle, { fixed: true, details }));
    this.clue(hall, prize, clue);
    const onObstacle = { verb: verbs, thing: obstacle };
    const when = [{ use: tool }, onObstacle, { verb: verbs, thing: tool }];
    this.award(prize, { when, in: hall.id, if: [{ carrying: tool }], do: [{ give: prize }], say: outcome });
    this.rules.push({ when: onObstacle, unless: done, refuse: "You do not have the right tool for that." });
    return this.item(tool);
  }

  private trade(prize: string): string | undefined {
    const prop = this.trades.pop();
    if (!prop) return undefined;
    const [person, wanted, clue] = prop;
    const hall = this.dice.pick(this.halls);
    this.people.push({ id: person, name: person, article: "the", room: hall.id });
    this.clue(hall, prize, clue);
    const say = `The ${person} thanks you, and gives you something in return.`;
    this.award(prize, { when: { give: wanted, to: person }, do: [{ give: prize }], say });
    this.rules.push({
      when: { talk: person },
      unless: [{ flag: `won ${prize}` }],
      say: `"Give me the ${wanted}, and I will reward you."`,
    });
    return this.item(wanted);
  }
}
