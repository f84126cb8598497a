// The legal actions: the candidates for the exits and the things in reach, less those that would be refused.
import { directions } from "@kit/mapfile";
import { ANY } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import { attemptOf, isTypable } from "../mechanics/actions.js";
import { type Candidate, candidatesFor, filledIn, isRuledDirection } from "../mechanics/candidates.js";
import { sourceOf } from "../mechanics/carrying.js";
import { lockedAmong, waysHere } from "../mechanics/locks.js";
import { isInReach } from "../mechanics/reach.js";
import { applies } from "../mechanics/rules.js";
import { act, judge, type Ruling } from "../mechanics/turn.js";
import { withFallback } from "../mechanics/verbs.js";
import { itemsOf } from "../state/pile.js";
import { Scene, sceneOf } from "../state/scene.js";
import { thingsInReach } from "../state/scope.js";
import type { State } from "../state/state.js";
import { wayAmong } from "../story/exits.js";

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

/** A plain `pickup` takes the first copy. These take the others. */
function furtherCopies(scene: Scene, item: string): Action[] {
  const pickups = scene.holdersOf(item).map(({ place }) => pickupAt(scene, item, place));
  return pickups.filter((action) => "from" in action);
}

/** A `do` that falls back on an action that can be typed is listed as that action. */
function isOwnAction(scene: Scene, action: Action): boolean {
  const meant = action.type === "do" ? withFallback(scene, action) : action;
  return meant === action || !isTypable(scene.map, meant);
}

const RANKS: Readonly<Record<Action["type"], number>> = {
  move: 0,
  unlock: 1,
  pickup: 2,
  drop: 3,
  use: 4,
  examine: 5,
  talk: 6,
  give: 7,
  do: 8,
};

/** The actions so far, by kind. */
class Menu {
  private readonly scene: Scene;
  private readonly groups: Action[][] = [];
  private keys: Set<string> | undefined;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  offer(action: Action, rank: number = RANKS[action.type]): void {
    const { scene } = this;
    const attempt = attemptOf(scene, action);
    const { refusal, answer } = scene.story.guarded ? rulingOn(scene, action) : judge(scene, attempt);
    if (refusal || !isOwnAction(scene, action)) return;
    // All that only an `any` rule answers comes to the same, and so do the topics that reach one rule.
    const isIdle =
      answer?.deed.verb === ANY && (attempt.denial !== undefined || (action.type === "do" && action.verb === "wait"));
    if (isIdle && !this.isNew("idle")) return;
    if (action.type === "talk" && !this.isNew(`${answer?.rule.number} ${action.person}`)) return;
    if ((action.type === "give" || action.type === "do") && !this.isNew(JSON.stringify(action))) return;
    const group = this.groups[rank];
    if (group) group.push(action);
    else this.groups[rank] = [action];
  }

  list(): Action[] {
    const actions: Action[] = [];
    for (const group of this.groups) if (group) for (const action of group) actions.push(action);
    return actions;
  }

  private isNew(key: string): boolean {
    this.keys ??= new Set();
    if (this.keys.has(key)) return false;
    this.keys.add(key);
    return true;
  }
}

function offerAll(scene: Scene, menu: Menu, candidates: readonly Candidate[], things: readonly string[]): void {
  for (const candidate of candidates) {
    const { action, rules, needs, each } = candidate;
    if (rules && !rules.some((rule) => applies(scene, rule))) continue;
    if (needs !== undefined && !isInReach(scene, needs)) continue;
    // What a rule makes possible is listed after what is ordinarily so.
    const rank = RANKS[action.type] + (rules && action.type === "do" ? 1 : 0);
    if (each === undefined) menu.offer(action, rank);
    else
      for (const other of each === "carried" ? itemsOf(scene.carried) : things)
        menu.offer(filledIn(candidate, other), rank);
  }
}

export function legalActions(state: State): readonly Action[] {
  const scene = sceneOf(state);
  if (scene.ending) return [];
  const { story } = scene;
  const ways = waysHere(scene);
  const things = [...new Set(thingsInReach(scene))];
  const menu = new Menu(scene);
  offerAll(scene, menu, candidatesFor(story, undefined), things);
  for (const direction of directions)
    if (wayAmong(ways, direction) || isRuledDirection(story, direction)) menu.offer({ type: "move", direction });
  for (const { direction } of lockedAmong(scene, ways)) menu.offer({ type: "unlock", direction });
  for (const thing of things) {
    offerAll(scene, menu, candidatesFor(story, thing), things);
    for (const action of furtherCopies(scene, thing)) menu.offer(action);
  }
  return menu.list();
}
