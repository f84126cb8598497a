// The commands about rooms already seen: `go to`, `go back` and `map`.

import { printable } from "@kit/core";
import { type Direction, directions } from "@kit/mapfile";
import { travelsBy } from "../mechanics/seats.js";
import { wayHere, waysHere } from "../mechanics/ways.js";
import { move } from "../play/step.js";
import { Scene } from "../state/scene.js";
import { hasSeen, seenRooms } from "../state/seen.js";
import type { State } from "../state/state.js";
import { roomAt } from "../story/story.js";
import { waysOut } from "../text/describe.js";
import { retell } from "../text/narrate.js";
import { say, series } from "../text/say.js";
import { asThing, directionWords, matching, withoutArticle } from "./matching.js";
import { perform } from "./perform.js";
import { questionAbout, type Session } from "./session.js";

/** The rooms already seen that a walk from a room would reach alive, if all else were as it is now. `ignoresBy` adds those that need a change of vehicle. */
function neighbours(state: State, room: number, ignoresBy: boolean): [to: number, direction: Direction][] {
  const scene = new Scene(state);
  scene.set(scene.story.room, room);
  const standing = scene.toState();
  return directions.flatMap((direction) => {
    const way = ignoresBy ? wayHere(scene, direction) : undefined;
    if (way && !travelsBy(scene, way.exit.by)) return hasSeen(state, way.to) ? [[way.to, direction]] : [];
    const step = move(standing, direction);
    const isSafe = step.ok && step.state.status !== "lost" && hasSeen(state, step.state.here);
    return isSafe ? [[step.state.here, direction]] : [];
  });
}

/** The shortest route to a room that will do, by breadth-first search. */
function routeTo(state: State, isThere: (room: number) => boolean, ignoresBy = false): Direction[] | undefined {
  const cameBy = new Map<number, { from: number; direction: Direction } | undefined>([[state.here, undefined]]);
  for (const from of cameBy.keys()) {
    for (const [to, direction] of neighbours(state, from, ignoresBy)) {
      if (cameBy.has(to)) continue;
      cameBy.set(to, { from, direction });
      if (!isThere(to)) continue;
      const route: Direction[] = [];
      for (let step = cameBy.get(to); step; step = cameBy.get(step.from)) route.push(step.direction);
      return route.reverse();
    }
  }
  return undefined;
}

/** Walks through rooms already seen to the nearest that will do. `room` names it in a refusal. */
export function walk(session: Session, room: number, isThere: (room: number) => boolean): undefined {
  if (isThere(session.state.here)) return session.decline("no-route", "already-there", { room });
  // A walk that needs a change of vehicle stops at the exit that does, and its refusal says why.
  const hasSeats = session.scene.story.seats.length > 0;
  const route = routeTo(session.state, isThere) ?? (hasSeats ? routeTo(session.state, isThere, true) : undefined);
  if (!route) return session.decline("no-route", "no-route", { room });
  for (const [index, direction] of route.entries()) {
    if (index === route.length - 1) perform(session, { type: "move", direction });
    else {
      const outcome = session.act({ type: "move", direction });
      session.show(retell(session.scene, outcome, true));
    }
    if (session.refusal || session.scene.ending) break;
  }
}

export function travel(session: Session, phrase: string): void {
  const { scene } = session;
  const { map } = scene;
  const nameAt = (room: number): string => roomAt(map, room).name;
  const seen = seenRooms(scene).map((room) => ({ ...asThing(nameAt(room)), room, way: undefined }));
  const beside = waysHere(scene).map(({ direction, to }) => ({ ...asThing(nameAt(to)), room: to, way: direction }));
  const either = matching(map, [...seen, ...beside], phrase);
  const found = either.some(({ way }) => !way) ? either.filter(({ way }) => !way) : either;
  const names = [...new Set(found.map(({ name }) => name))];
  const [match] = found;

  // "Go to north" is a direction, unless it names one other room that has been seen.
  const direction = directionWords(map).get(withoutArticle(map, phrase));
  const namesSeenRoom = names.length === 1 && !match?.way && names[0] !== nameAt(scene.here);
  if (direction && !namesSeenRoom) perform(session, { type: "move", direction });
  else if (!match) {
    session.memory.slip = questionAbout({ verb: "travel", slots: { text: phrase } }, "text");
    session.decline("no-route", "no-room");
  } else if (names.length > 1) session.decline("ambiguous", "which-room", { list: series(map, names, "word-or") });
  else if (match.way) perform(session, { type: "move", direction: match.way });
  else walk(session, match.room, (room) => nameAt(room) === match.name);
}

export function listRooms(scene: Scene): string {
  const line = (room: number): string =>
    `${room === scene.here ? " > " : "   "}${roomAt(scene.map, room).name}: ${waysOut(scene, room)}`;
  return printable([say(scene, "rooms-seen"), ...seenRooms(scene).map(line)].join("\n"));
}
