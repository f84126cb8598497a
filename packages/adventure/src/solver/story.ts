// The search space of a world with rules. Every step of it is taken through the game's own rules.
//
// A node is a state whose player has gathered the loose items of the region: the rooms that idle moves lead to and back from.
// When a step cuts part of the region off, a careless player may have left any of those items there.
import { type Budget, entriesOf } from "@kit/core/internal";
import { directions, exitsOf } from "@kit/mapfile";
import type { Action } from "../action.js";
import type { Rule } from "../model/compile.js";
import { holds, itemsOf } from "../model/pile.js";
import { inventory, isLocked, pileAt, placeOfPerson, relocate, type State } from "../model/state.js";
import { NOWHERE, roomAt, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { standingIn } from "../rules/settle.js";
import { step } from "../verbs/step.js";
import { regionOf } from "./graph.js";
import { type Outlook, outlooks } from "./outlook.js";
import { idlePassage, isIdle } from "./relevance.js";
import { type Deed, lineage, type Player, type Position, type Space, surveyCost } from "./search.js";

/** A state with what is known about it. The same for every arrangement of the loose items. */
interface Situation {
  readonly outlook: Outlook;
  readonly region: ReadonlySet<number>;
  readonly key: number;
}

interface StoryNode extends Position {
  readonly state: State;
  readonly situation: Situation;
  readonly deeds: readonly Deed[];
  readonly parent: StoryNode | undefined;
}

function actionOf({ deeds: [deed] }: Rule): Action | undefined {
  const { verb, thing = "", target = "", topic } = deed ?? {};
  const direction = directions.find((way) => way === thing);
  if (verb === "move" && direction) return { type: verb, direction };
  if (verb === "use") return { type: verb, item: thing };
  if (verb === "examine") return { type: verb, thing };
  if (verb === "talk") return { type: verb, person: thing, ...(topic !== undefined && { topic }) };
  return verb === "give"
    ? { type: verb, item: thing, person: target }
    : verb === "switch-off"
      ? { type: "do", verb, thing }
      : undefined;
}

/** Where each of these items lies, as text. */
function whereabouts(state: State, world: World, items: ReadonlySet<string>): string {
  const found: string[] = [];
  for (let place = WITH_PLAYER; items.size > 0 && place < state.map.rooms.length; place++) {
    for (const item of itemsOf(pileAt(state, place, world))) if (items.has(item)) found.push(`${place} ${item}`);
  }
  return found.sort().join("\n");
}

/** Every way to leave each item in one of the rooms, or keep it; keeping all comes first. */
function* scatterings(
  items: readonly string[],
  rooms: readonly number[],
): Iterable<readonly (readonly [string, number])[]> {
  const ways = rooms.length + 1;
  for (let choice = 0; choice < ways ** items.length; choice++) {
    yield items.flatMap((item, i) => {
      const room = rooms[(Math.floor(choice / ways ** i) % ways) - 1];
      return room === undefined ? [] : [[item, room] as const];
    });
  }
}

export function storySpace(origin: State, budget: Budget): Space<StoryNode> {
  const world = worldOf(origin.map);
  const outlookOf = outlooks(world);
  const situations = new Map<string, Situation[]>();
  let made = 0;

  function situationOf(state: State): Situation {
    const outlook = outlookOf(state);
    const { flags, opened } = state.story;
    const facts = JSON.stringify([
      [flags, opened].map((dict) =>
        entriesOf(dict)
          .map(([name]) => name)
          .sort(),
      ),
      outlook.rules.map(({ number }) => number),
      state.map.people?.map(({ id }) => placeOfPerson(state, world, id)),
      whereabouts(state, world, outlook.pinned),
    ]);
    const alike = situations.get(facts) ?? [];
    const known = alike.find(({ region }) => region.has(state.here));
    if (known) return known;
    const passage = idlePassage(state);
    const ruled = new Set(outlook.rules.flatMap(({ deeds: [deed] }) => (deed?.verb === "move" ? [deed.thing] : [])));
    const region = regionOf(state.here, (room) => {
      const { exits } = roomAt(state.map, room);
      return directions.flatMap((direction) =>
        exits[direction] || ruled.has(direction) ? (passage(room, direction) ?? []) : [],
      );
    });
    const situation = { outlook, region, key: made++ };
    situations.set(facts, [...alike, situation]);
    return situation;
  }

  function nodeOf(
    reached: State,
    situation: Situation,
    before: readonly Deed[],
    parent: StoryNode | undefined,
  ): StoryNode {
    budget.left -= surveyCost(reached.map.rooms.length);
    const { status } = reached.story;
    const { loose } = situation.outlook;
    let state = reached;
    const deeds = [...before];
    for (const room of status === "playing" ? situation.region : []) {
      for (const item of itemsOf(pileAt(reached, room, world))) {
        if (!loose.has(item)) continue;
        state = relocate(state, world, item, room, WITH_PLAYER);
        deeds.push({ room, action: { type: "pickup", item } });
      }
    }
    return {
      state,
      situation,
      deeds,
      parent,
      status,
      key: status === "playing" ? `${situation.key}\n${whereabouts(state, world, loose)}` : status,
    };
  }

  /** The deeds that might change something. Dropping a pinned item is tried once in each cell, and in its special rooms. */
  function* candidates({ state, situation: { outlook, region } }: StoryNode): Iterable<Deed> {
    const pinned = [...new Set(inventory(state))].filter((item) => outlook.pinned.has(item));
    const dropped = new Set<string>();
    for (const room of region) {
      for (const [direction, exit] of exitsOf(roomAt(state.map, room))) {
        yield { room, action: { type: isLocked(state, room, direction, exit) ? "unlock" : "move", direction } };
      }
      for (const rule of outlook.rules) {
        const action = (rule.room === undefined || world.roomIndex.get(rule.room) === room) && actionOf(rule);
        if (action) yield { room, action };
      }
      for (const item of new Set(itemsOf(pileAt(state, room, world))))
        if (outlook.pinned.has(item)) yield { room, action: { type: "pickup", item } };
      for (const item of pinned) {
        const spot = `${outlook.isSpecial(item, room) ? `room ${room}` : outlook.cellOf(room)} ${item}`;
        if (!dropped.has(spot)) yield { room, action: { type: "drop", item } };
        dropped.add(spot);
      }
    }
  }

  /** The loose items that need not have been in hand for this step, and that it did not put there. */
  function spare(node: StoryNode, after: State, outlook: Outlook, touched: readonly string[]): string[] {
    let rest = after;
    for (const item of touched) {
      const copies = (state: State): number => inventory(state).filter((held) => held === item).length;
      if (holds(rest.carried, item) && copies(rest) >= copies(node.state))
        rest = relocate(rest, world, item, WITH_PLAYER, NOWHERE);
    }
    const matters = (item: string): boolean => outlook.loose.has(item) || outlook.pinned.has(item);
    return inventory(rest).filter((item) => node.situation.outlook.loose.has(item) && matters(item));
  }

  function* next(node: StoryNode, player: Player): Iterable<StoryNode> {
    const { state, situation } = node;
    for (const deed of candidates(node)) {
      const outcome = step(standingIn(state, world, deed.room), deed.action);
      if (!outcome.ok || (isIdle(world, state, outcome.state) && situation.region.has(outcome.state.here))) continue;
      const after = situationOf(outcome.state);
      const cutOff =
        player === "careless" && outcome.state.story.status === "playing"
          ? [...situation.region].filter((room) => !after.region.has(room))
          : [];
      const rooms = [...new Map(cutOff.map((room) => [after.outlook.cellOf(room), room])).values()];
      const touched = new Set(
        outcome.events.flatMap((event) =>
          event.type === "received" ? event.item : event.type === "unlocked" ? event.key : [],
        ),
      );
      const { action } = deed;
      const subject =
        action.type === "unlock"
          ? roomAt(state.map, deed.room).exits[action.direction]?.key
          : "item" in action
            ? action.item
            : undefined;
      if (subject !== undefined) touched.add(subject);
      for (const left of scatterings(
        rooms.length > 0 ? spare(node, outcome.state, after.outlook, [...touched]) : [],
        rooms,
      )) {
        const scattered = left.reduce(
          (now, [item, room]) => relocate(now, world, item, WITH_PLAYER, room),
          outcome.state,
        );
        yield nodeOf(
          scattered,
          after,
          [...left.map(([item, room]): Deed => ({ room, action: { type: "drop", item } })), deed],
          node,
        );
      }
    }
  }

  return {
    start: () => nodeOf(origin, situationOf(origin), [], undefined),
    next,
    takeOver: (node) => node,
    deeds: (node) => lineage(node).flatMap(({ deeds }) => deeds),
  };
}
