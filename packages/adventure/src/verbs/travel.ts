// The commands about rooms already seen: `go to`, `go back` and `map`.
import { printable } from "@kit/core";
import { exitsOf } from "@kit/mapfile";
import { explore, wayTo } from "../model/route.js";
import { hasSeen, type State, seenRooms } from "../model/state.js";
import { behind, roomAt, worldOf } from "../model/world.js";
import { standingIn } from "../rules/settle.js";
import { act, decline, type Session, show } from "../session.js";
import { waysOut } from "../text/describe.js";
import { retell } from "../text/narrate.js";
import { series } from "../text/say.js";
import { asThing, directionWords, matching, reply, withoutArticle } from "../text/words.js";
import { move } from "./exits.js";
import { perform } from "./perform.js";

/** Walks through rooms already seen to the nearest that will do. `room` names it in a refusal. */
export function walk(session: Session, room: number, isThere: (room: number) => boolean): undefined {
  const { state } = session;
  if (isThere(state.here)) return decline(session, "no-route", "already-there", { room });
  const routes = explore(
    state.here,
    (here, direction) => {
      const step = move(standingIn(state, worldOf(state.map), here), direction);
      return step.ok && step.state.story.status !== "lost" && hasSeen(state, step.state.here)
        ? step.state.here
        : undefined;
    },
    isThere,
  );
  const way = wayTo(routes, [...routes.keys()].find(isThere) ?? -1);
  if (!way) return decline(session, "no-route", "no-route", { room });
  for (const [index, direction] of way.entries()) {
    if (index === way.length - 1) perform(session, { type: "move", direction });
    else show(session, retell(act(session, { type: "move", direction }), true));
    if (session.refusal || session.state.story.status !== "playing") break;
  }
}

export function travel(session: Session, phrase: string): void {
  const { map } = session.state;
  const nameAt = (room: number): string => roomAt(map, room).name;
  const { here } = session.state;
  const seen = seenRooms(session.state).map((room) => ({ ...asThing(nameAt(room)), room, way: undefined }));
  const beside = exitsOf(roomAt(map, here)).map(([way]) => {
    const room = behind(worldOf(map), here, way) ?? here;
    return { ...asThing(nameAt(room)), room, way };
  });
  const either = matching(map, [...seen, ...beside], phrase);
  const found = either.some(({ way }) => !way) ? either.filter(({ way }) => !way) : either;
  const names = [...new Set(found.map(({ name }) => name))];
  const direction = directionWords(map).get(withoutArticle(map, phrase));
  const [match] = found;
  if (direction && (names.length !== 1 || match?.way || names[0] === nameAt(session.state.here)))
    perform(session, { type: "move", direction });
  else if (!match) decline(session, "no-route", "no-room");
  else if (names.length > 1) decline(session, "ambiguous", "which-room", { list: series(map, names, "word-or") });
  else if (match.way) perform(session, { type: "move", direction: match.way });
  else walk(session, match.room, (room) => nameAt(room) === match.name);
}

export function listRooms(state: State): string {
  const world = worldOf(state.map);
  const lines = seenRooms(state).map(
    (room) => `${room === state.here ? " > " : "   "}${roomAt(state.map, room).name}: ${waysOut(state, world, room)}`,
  );
  return printable([reply(state, "rooms-seen"), ...lines].join("\n"));
}
