// The legal actions: the candidates for the exits and the things in reach, less those that would be refused.

import { ANY } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { addTo, entryOf } from "../collections.js";
import { attemptOf, isTypable, tryExactly } from "../mechanics/actions.js";
import type { Attempt } from "../mechanics/attempt.js";
import { type Candidate, candidatesFor, filledIn, walksFrom } from "../mechanics/candidates.js";
import { sourceOf } from "../mechanics/carrying.js";
import { isDark } from "../mechanics/conditions.js";
import { lockedAmong } from "../mechanics/locks.js";
import { applies } from "../mechanics/rules.js";
import { act, judge, type Ruling } from "../mechanics/turn.js";
import { withFallback } from "../mechanics/verbs.js";
import { waysHere } from "../mechanics/ways.js";
import { itemsOf } from "../state/pile.js";
import { Scene, sceneOf } from "../state/scene.js";
import { fixturesHere, thingsInReach } from "../state/scope.js";
import type { State } from "../state/state.js";
import { perMap } from "../story/cache.js";
import type { Answer } from "../story/rules.js";

/** What the rules would make of an action whose things are ids. The scene is left as it is. */
export function rulingOn(scene: Scene, action: Action): Ruling {
  if (!scene.story.guarded) return judge(scene, attemptOf(scene, action));
  // Whether an arrival is refused shows only once the move is made.
  const trial = new Scene(scene.toState());
  return act(trial, attemptOf(trial, action));
}

/** The simplest action that takes an item from a place in reach. */
export function pickupAt(scene: Scene, item: string, place: number): Action {
  const from = sourceOf(scene, item) === place ? undefined : scene.story.holderAt.get(place)?.id;
  return from === undefined ? { type: "pickup", item } : { type: "pickup", item, from };
}

// biome-ignore format: reads as a table
const RANKS = { move: 0, unlock: 1, pickup: 2, drop: 3, use: 4, examine: 5, talk: 6, give: 7, do: 8 } as const;

/** A candidate that may be accepted in one room, with its place in the list of actions. */
interface Option extends Candidate {
  readonly rank: number;
}

const knownOptions = /* @__PURE__ */ perMap(() => new Map<string | undefined, Map<number, readonly Option[]>>());

/** A thing that has been in more rooms than this starts its cache again. */
const MOST_ROOMS = 100;

function optionsFor({ story, here }: Scene, thing: string | undefined): readonly Option[] {
  const byRoom = entryOf(knownOptions(story.map), thing, () => new Map());
  if (byRoom.size > MOST_ROOMS) byRoom.clear();
  return entryOf(byRoom, here, () =>
    candidatesFor(story, thing).flatMap(({ action, rules: all, needs, each }) => {
      const rules = all?.filter(({ room = here }) => room === here);
      // What a rule makes possible is listed after what is ordinarily so.
      const rank = RANKS[action.type] + (rules && action.type === "do" ? 1 : 0);
      return rules?.length === 0 ? [] : { action, rules, needs, each, rank };
    }),
  );
}

/** The legal actions so far, by kind. */
class Menu {
  private readonly scene: Scene;
  private readonly groups: Action[][] = [];
  private readonly seen = new Map<unknown, unknown[]>();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  offer(action: Action, rank: number): void {
    const { scene } = this;
    // A `do` that falls back on an action that can be typed is listed as that action.
    const meant = action.type === "do" ? withFallback(scene, action) : action;
    if (!isTypable(scene.map, action) || (meant !== action && isTypable(scene.map, meant))) return;
    const attempt = tryExactly(scene, meant);
    // Its things are not at hand. Only an `any` rule could answer, and an idle action stands for that.
    if (attempt.deeds.length === 0) return;
    const { refusal, answer } = scene.story.guarded ? rulingOn(scene, action) : judge(scene, attempt);
    if (refusal || !this.isNew(action, attempt, answer)) return;
    const group = this.groups[rank];
    if (group) group.push(action);
    else this.groups[rank] = [action];
  }

  offerAll(thing: string | undefined, things: readonly string[]): void {
    const { scene } = this;
    for (const option of optionsFor(scene, thing)) {
      const { action, rules, needs, each, rank } = option;
      if (needs !== undefined && !things.includes(needs)) continue;
      if (rules && !rules.some((rule) => applies(scene, rule))) continue;
      if (each === undefined) this.offer(action, rank);
      else
        for (const other of each === "carried" ? itemsOf(scene.carried) : things)
          this.offer(filledIn(option, other), rank);
    }
  }

  /** A plain `pickup` takes the first copy. These take the others. */
  offerFurtherCopies(item: string): void {
    for (const { place } of this.scene.holdersOf(item)) {
      const action = pickupAt(this.scene, item, place);
      if ("from" in action) this.offer(action, RANKS.pickup);
    }
  }

  list(): Action[] {
    const actions: Action[] = [];
    for (const group of this.groups) if (group) for (const action of group) actions.push(action);
    return actions;
  }

  /** Whether no action so far comes to the same. */
  private isNew(action: Action, { denial }: Attempt, answer: Answer | undefined): boolean {
    // All that only an `any` rule answers is one action, and so are the topics that reach one rule.
    const onlyPassesTime = denial !== undefined || (action.type === "do" && action.verb === "wait");
    if (answer?.deed.verb === ANY && onlyPassesTime && !this.isFirst(answer.rule, undefined)) return false;
    if (action.type === "talk") return this.isFirst(answer?.rule, action.person);
    // A property and several rules may all lead to one action.
    if (action.type === "give") return this.isFirst(action.item, `give ${action.person}`);
    if (action.type !== "do") return true;
    const { verb, thing, target, text } = action;
    return this.isFirst(thing, target === undefined && text === undefined ? verb : `${verb} ${target} ${text}`);
  }

  private isFirst(group: unknown, member: unknown): boolean {
    if (this.seen.get(group)?.includes(member)) return false;
    addTo(this.seen, group, member);
    return true;
  }
}

export function legalActions(state: State): readonly Action[] {
  const scene = sceneOf(state);
  if (scene.ending) return [];
  const { story } = scene;
  const things = [...new Set(thingsInReach(scene))];
  const menu = new Menu(scene);
  menu.offerAll(undefined, things);
  for (const action of walksFrom(story, scene.here)) menu.offer(action, RANKS.move);
  for (const { direction } of lockedAmong(scene, waysHere(scene)))
    menu.offer({ type: "unlock", direction }, RANKS.unlock);
  for (const thing of things) {
    menu.offerAll(thing, things);
    menu.offerFurtherCopies(thing);
  }
  if (isDark(scene)) for (const door of fixturesHere(scene) ?? []) menu.offerAll(door, things);
  return menu.list();
}
