// Prices. For each item that has one: a flag for having bought it, refusals until then, and the purchase.

import type { Condition } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import { movedItems } from "../language/effects.js";
import { SHOP_TEXTS } from "../language/english/features.js";
import type { Rule } from "../language/rule.js";
import { callsCode, effectsOf } from "../language/rule.js";
import { agreeing, amountIn, GAP } from "../language/text.js";
import type { Deed, Trigger } from "../language/triggers.js";
import { ANY, deedsOf } from "../language/triggers.js";
import { VERBS } from "../language/verbs.js";
import type { GameMap, Item } from "../map.js";
import { boundsOf, isFixed, startingInventory } from "../map.js";
import type { Expansion } from "./expansion.js";
import type { PlainRule, Traced } from "./plain.js";

/** These do no harm to an item that is for sale. `read` and `search` come to `examine`, unless a rule names them. */
const HARMLESS: readonly string[] = ["examine", "buy", "talk", "move", "read", "search"];

const handlingVerbs = ({ verbs = [] }: GameMap): string[] =>
  [...Object.entries(VERBS), ...verbs.map((verb) => [verb.name, verb] as const)]
    .filter(([name, { patterns }]) => !HARMLESS.includes(name) && patterns.some((one) => one.includes("THING")))
    .map(([name]) => name);

/** An amount of the story's currency, such as "3 coins". */
function priceText({ currency = "", messages }: GameMap, price: number): string {
  const noun = price === 1 ? currency.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : currency;
  return (messages?.price ?? SHOP_TEXTS.price).replace(GAP, (written, gap: string) => {
    const amount = amountIn(gap);
    if (amount.name === "count") return amount.show(price);
    return gap === "currency" ? noun : written;
  });
}

/** One of the shop's messages, about an amount of money. */
export function shopText(story: GameMap, key: keyof typeof SHOP_TEXTS, amount: number): string {
  return (story.messages?.[key] ?? SHOP_TEXTS[key]).replaceAll("{price}", () => priceText(story, amount));
}

/** A rule's text, with a line before each of its wordings. */
function afterLine(line: string, { say = "", later }: Rule): Pick<Rule, "say" | "later"> {
  const joined = (text: string): string => [line, text].filter(Boolean).join("\n");
  return { say: joined(say), later: later && { ...later, texts: later.texts.map(joined) } };
}

class Offer {
  private readonly bought: string;
  private readonly isAffordable: Condition;
  private readonly payment: readonly Effect[];

  constructor(
    private readonly item: Item,
    private readonly path: string,
    private readonly story: GameMap,
    private readonly expansion: Expansion,
  ) {
    const { id, price = 0 } = item;
    const { currency = "", counters } = story;
    const { min } = boundsOf(counters?.[currency] ?? 0);
    this.bought = expansion.newName(`bought ${id}`);
    this.isAffordable = { counter: currency, atLeast: price + Math.max(min, 0) };
    this.payment = [{ counter: currency, add: -price }, { set: this.bought }, ...(isFixed(item) ? [] : [{ give: id }])];
  }

  /** The item, with its price in its description until it is bought. */
  tagged(): Item {
    const { details = [], plural } = this.item;
    const tag = { unless: [{ flag: this.bought }], say: agreeing(this.message("price-tag"), plural) };
    return { ...this.item, details: [...details, tag] };
  }

  /** The refusals that come before all of the author's rules. */
  guards(handlings: readonly Trigger[], contents: ReadonlyMap<string, readonly string[]>): Traced[] {
    const { id } = this.item;
    const unless = [{ flag: this.bought }];
    const packed = (contents.get(id) ?? []).map((outer) => {
      const within = new Set([outer]);
      for (const holder of within) for (const inner of contents.get(holder) ?? []) within.add(inner);
      const when = [...within].map((pickup) => ({ pickup }));
      return this.refusal("for-sale", { when, if: [{ item: outer, inside: id }], unless });
    });
    return [
      this.refusal("for-sale", { when: handlings, unless }),
      ...packed,
      this.refusal("already-bought", { when: { verb: "buy", thing: id }, if: unless }),
    ];
  }

  /** A purchase to which one of the author's rules adds, or else the plain one; and the refusal if money is short. */
  purchase(rule: Traced = this.own({}), { target, text }: Partial<Deed> = {}): Traced[] {
    const when = { verb: "buy", thing: this.item.id, target, text };
    const all = rule.if?.map((condition) => this.expansion.shared(condition)) ?? [];
    const none = rule.unless?.map((condition) => this.expansion.shared(condition)) ?? [];
    const sale = this.expansion.add({
      ...rule,
      when,
      if: [...all, this.isAffordable],
      unless: [...none, { flag: this.bought }],
      do: [...this.payment, ...(rule.do ?? [])],
      ...afterLine(this.message("paid"), rule),
    });
    const isShort = all.length + none.length > 0 || rule.once ? [this.isAffordable] : [];
    return [sale, this.refusal("cannot-afford", { when, in: rule.in, if: all, unless: [...none, ...isShort] })];
  }

  /** What the player comes to hold in some other way is the player's own. */
  gift(): Traced {
    return this.own({ if: [{ carrying: this.item.id }], do: [{ set: this.bought }] });
  }

  private refusal(key: keyof typeof SHOP_TEXTS, rule: Rule): Traced {
    return this.own({ ...rule, refuse: this.message(key), subject: this.item.id });
  }

  private own(rule: PlainRule): Traced {
    return this.expansion.add({ ...rule, origin: { form: "price", path: this.path } });
  }

  private message(key: keyof typeof SHOP_TEXTS): string {
    return shopText(this.story, key, this.item.price ?? 0);
  }
}

/** For each item that is for sale, the triggers that handle it: every verb on it, and each use of it as a target. */
function handlingsOf(priced: readonly Item[], rules: readonly Rule[], story: GameMap): Map<string, Trigger[]> {
  const verb = [...new Set(handlingVerbs(story))];
  const handlings = new Map<string, Trigger[]>();
  for (const { id, container, supporter } of priced) {
    const filling = container || supporter ? [{ verb: ["put-in", "put-on"], target: id }] : [];
    handlings.set(id, [{ verb, thing: id }, ...filling]);
  }
  for (const { verb, thing = "", target = "" } of rules.flatMap(({ when }) => deedsOf(when))) {
    if (verb === "read" || verb === "search") handlings.get(thing)?.push({ verb, thing });
    if (verb !== "talk") handlings.get(target)?.push({ verb, target });
  }
  return handlings;
}

/** A rule for `buy` becomes a purchase of each item that it may be about. It is kept for its other actions. */
function withPurchases(rule: Traced, offers: ReadonlyMap<string, Offer>): Traced[] {
  if (rule.refuse !== undefined || rule.instead) return [rule];
  const buyings = deedsOf(rule.when).filter(({ verb }) => verb === "buy" || verb === ANY);
  const purchases = buyings.flatMap((deed) => {
    const about = deed.thing === undefined ? [...offers.values()] : [offers.get(deed.thing)];
    return about.flatMap((offer) => offer?.purchase(rule, deed) ?? []);
  });
  const isReplaced = ({ verb, thing = "" }: Deed): boolean => verb === "buy" && offers.has(thing);
  return purchases.length > 0 && deedsOf(rule.when).every(isReplaced) ? purchases : [...purchases, rule];
}

interface Stocked {
  readonly items: GameMap["items"];
  readonly rules: readonly Traced[];
}

export function withShops(rules: readonly Traced[], story: GameMap, expansion: Expansion): Stocked {
  const { items = [], currency } = story;
  if (currency === undefined) return { items: story.items, rules };
  const offers = new Map<string, Offer>();
  for (const [index, item] of items.entries())
    if (item.price !== undefined) offers.set(item.id, new Offer(item, `items[${index}].price`, story, expansion));
  if (offers.size === 0) return { items: story.items, rules };

  const handlings = handlingsOf(
    items.filter(({ id }) => offers.has(id)),
    rules,
    story,
  );
  const contents = new Map(items.map(({ id, contents = [] }) => [id, contents]));
  const handed = effectsOf(rules).filter(({ kind }) => kind === "give" || kind === "swap");
  const gifts = new Set(
    callsCode(rules) ? offers.keys() : [...startingInventory(story), ...handed.flatMap(movedItems)],
  );
  return {
    items: items.map((item) => offers.get(item.id)?.tagged() ?? item),
    rules: [
      ...[...offers].flatMap(([id, offer]) => offer.guards(handlings.get(id) ?? [], contents)),
      ...rules.flatMap((rule) => withPurchases(rule, offers)),
      ...[...offers].flatMap(([id, offer]) => [...offer.purchase(), ...(gifts.has(id) ? [offer.gift()] : [])]),
    ],
  };
}
