// The commands about rooms already seen: `go to` and `map`.
import { printable } from "@kit/core";
import { series } from "../phrase.js";
import { explore, wayTo } from "../route.js";
import { move } from "../rules/exits.js";
import { hasSeen, type State, seenRooms } from "../state.js";
import { waysOut } from "../text/describe.js";
import { retell } from "../text/narrate.js";
import { roomAt, worldOf } from "../world.js";
import { matching } from "./nouns.js";
import { declined, inTurn, type Reply } from "./reply.js";

export function travel(state: State, phrase: string): Reply {
  const nameAt = (room: number): string => roomAt(state.map, room).name;
  const [match, ...others] = matching(
    seenRooms(state).map((room) => ({ id: nameAt(room), name: nameAt(room) })),
    phrase,
  );
  if (!match)
    return declined(state, "You haven't seen a room like that. Name a direction, or a room that you have been in.");
  if (others.length > 0)
    return declined(
      state,
      `Say which: go to ${series(
        [match, ...others].map(({ name }) => name),
        "or",
      )}.`,
    );
  const isThere = (room: number): boolean => nameAt(room) === match.name;
  if (isThere(state.here)) return declined(state, `You are already in the ${match.name}.`);
  const routes = explore(
    state.here,
    (here, direction) => {
      const step = move({ ...state, here }, direction);
      return step.ok && step.state.story.status !== "lost" && hasSeen(state, step.state.here)
        ? step.state.here
        : undefined;
    },
    isThere,
  );
  const way = wayTo(routes, [...routes.keys()].find(isThere) ?? -1);
  if (!way) return declined(state, `You don't know a way to the ${match.name} from here.`);
  return inTurn(state, way, (now, direction, index) => {
    const step = move(now, direction);
    return {
      state: step.state,
      output: retell(step, index < way.length - 1),
      actions: step.ok ? [{ type: "move", direction }] : [],
      ok: step.ok,
    };
  });
}

export function listRooms(state: State): string {
  const world = worldOf(state.map);
  const lines = seenRooms(state).map(
    (room) => `${room === state.here ? " > " : "   "}${roomAt(state.map, room).name}: ${waysOut(state, world, room)}`,
  );
  return printable(["Rooms you have seen:", ...lines].join("\n"));
}
