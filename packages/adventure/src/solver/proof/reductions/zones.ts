// Gives things real places in place of `HERE`. A dropped thing needs no room of its own: the rooms of a zone are all one place to it.

import { addTo } from "../../../collections.js";
import { HERE } from "../../../story/places.js";
import { AWAY, ROOM } from "../../encoding.js";
import { ALL, type Diagram, EMPTY, LEAST, MOST } from "../diagrams/store.js";
import { indexFrom } from "../sorted.js";
import { ACTION_STAGE, changeOf, isPlace, lastRoomOf, MOVE_COST, type Move, variablesOf, withSet } from "../task.js";
import { readsHere } from "./here.js";
import type { Merges } from "./merging.js";
import { type Alias, aliased, casesOf, type Model } from "./model.js";

/**
 * The zones of a thing, as lists of rooms. Two rooms share one when the player can always walk between them freely,
 * no move names either as the thing's place, and having the thing at hand allows the same moves in both and bars none.
 */
function zonesOf(model: Model, thing: number, moves: readonly Move[], merges: Merges): number[][] {
  const { diagrams, values, start } = model;
  const named = new Set([start[thing] ?? 0, ...moves.flatMap((move) => changeOf(move, thing)?.value ?? [])]);
  if (!named.has(HERE))
    return [...named].filter((place) => place >= 0 && place <= lastRoomOf(model)).map((room) => [room]);

  const gains: Diagram[] = [];
  for (const { stage, guard, changes } of moves) {
    const here = diagrams.restrict(guard, thing, HERE);
    const away = diagrams.restrict(guard, thing, AWAY);
    if (here === away) continue;
    const gain = diagrams.minus(here, away);
    gains.push(gain);
    for (const [room] of casesOf(model, diagrams.minus(away, here), ROOM)) named.add(room);
    // Two things in one zone need not be in one room, and the player cannot walk in the middle of a turn.
    const bringsAnother = changes.some(({ variable, value }) => value === HERE && isPlace(model, variable));
    const needsAnother = (rest: Diagram): boolean => stage !== ACTION_STAGE || bringsAnother || readsHere(model, rest);
    if (needsAnother(gain))
      for (const [room, rest] of casesOf(model, gain, ROOM)) if (needsAnother(rest)) named.add(room);
  }

  const cuts = [
    ...diagrams.cuts(gains, ROOM),
    ...diagrams.cuts(
      moves.map(({ guard }) => guard),
      thing,
    ),
  ].sort((a, b) => a - b);
  const zones = new Map<number, number[]>();
  const count = lastRoomOf(model) + 1;
  for (const room of new Set([...(values.get(ROOM) ?? []), ...named])) {
    if (room < 0 || room >= count) continue;
    const part = indexFrom(cuts, room + 1);
    addTo(zones, named.has(room) ? room : part * count + (merges.get(room)?.into ?? room), room);
  }
  diagrams.budget.spend(2 * count);
  return [...zones.values()];
}

function amongRooms({ diagrams }: Model, rooms: readonly number[]): Diagram {
  const edges = [{ low: LEAST, child: EMPTY }];
  for (const room of rooms.toSorted((a, b) => a - b)) {
    if (edges.at(-1)?.low === room) edges.pop();
    edges.push({ low: room, child: ALL }, { low: room + 1, child: EMPTY });
  }
  return diagrams.fromEdges(ROOM, edges);
}

/** Rewrites the moves that use a thing. The first room of each zone stands for it. */
function placed(model: Model, thing: number, moves: readonly Move[], zones: readonly number[][]): Move[] {
  const { diagrams } = model;
  const places = zones.map((rooms) => ({ place: rooms[0] ?? 0, inside: amongRooms(model, rooms) }));
  const isHere = diagrams.any(
    places.map(({ place, inside }) => diagrams.and(inside, diagrams.range(thing, place, place))),
  );
  const isReal = diagrams.range(thing, HERE + 1, MOST);
  return moves.flatMap((move) => {
    const guard = diagrams.either(isHere, diagrams.restrict(move.guard, thing, HERE), diagrams.and(move.guard, isReal));
    if (changeOf(move, thing)?.value !== HERE) return [{ ...move, guard }];
    diagrams.budget.spend(MOVE_COST * places.length);
    const drops = places.map(({ place, inside }) => ({
      ...move,
      guard: diagrams.and(guard, inside),
      changes: withSet(move.changes, thing, place),
    }));
    return drops.filter((drop) => drop.guard !== EMPTY);
  });
}

/** With no merges, each room is a zone. The model must be narrowed afterwards. */
export function withRealPlaces(model: Model, things: ReadonlySet<number>, merges: Merges = new Map()): Model {
  const { diagrams } = model;
  // Each move may become several, which stay together.
  const variantsByMove = model.moves.map((move) => [move]);
  const users = new Map<number, number[]>();
  for (const [index, move] of model.moves.entries())
    for (const variable of variablesOf(diagrams, move)) if (things.has(variable)) addTo(users, variable, index);

  const aliases: Alias[] = [];
  for (const [thing, indexes] of users) {
    const zones = zonesOf(
      model,
      thing,
      indexes.flatMap((index) => model.moves[index] ?? []),
      merges,
    );
    for (const index of indexes) variantsByMove[index] = placed(model, thing, variantsByMove[index] ?? [], zones);
    const standIn = (place: number): number => zones.find((rooms) => rooms.includes(place))?.[0] ?? place;
    aliases.push({ variable: thing, standIn });
  }
  return aliased({ ...model, moves: variantsByMove.flat() }, aliases);
}
