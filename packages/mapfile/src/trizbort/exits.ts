// Turns a sketch's connections into exits, one to a direction.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import { COMPASS, type Direction, directions } from "../direction.js";
import type { Exit } from "../map.js";
import { type Connection, type End, type Place, PORTS } from "./sketch.js";

export interface OpenRoom {
  readonly id: string;
  readonly exits: Partial<Record<Direction, Exit>>;
}

interface Claim {
  readonly room: OpenRoom;
  readonly to: string;
  readonly end: End;
  readonly place: Place;
}

const QUARTER = PORTS / 4;

/** The in-between ports, such as nne, count as the nearest of north, east, south and west. */
function wanted({ port, named }: End): Direction {
  const point = port % 2 === 0 ? port : (Math.round(port / QUARTER) * QUARTER) % PORTS;
  return named ?? COMPASS[point / 2] ?? "north";
}

function nearestFree({ room, end }: Claim): Direction | undefined {
  const turn = (direction: Direction, port: number): number => {
    const apart = Math.abs(COMPASS.indexOf(direction) * 2 - port);
    return COMPASS.includes(direction) ? Math.min(apart, PORTS - apart) : PORTS;
  };
  // Nearest to the direction that was wanted, and between two as near, nearest to the port as it was drawn.
  const aim = end.named ? end.port : COMPASS.indexOf(wanted(end)) * 2;
  const away = (direction: Direction): number => turn(direction, aim) * PORTS + turn(direction, end.port);
  return directions.filter((direction) => !room.exits[direction]).sort((a, b) => away(a) - away(b))[0];
}

/** Fills in the rooms' exits. `rooms` goes by the file's ids. Returns the warnings. */
export function connect(connections: readonly Connection[], rooms: ReadonlyMap<string, OpenRoom>): Problem[] {
  const warnings: Problem[] = [];
  const claims: Claim[] = [];
  for (const { start, end, oneWay, place } of connections) {
    const [from, to] = [start, end].map(({ room }) => (room === undefined ? undefined : rooms.get(room)));
    if (!from || !to) {
      const near = from ?? to;
      warnings.push({
        code: "loose-end",
        message: `A connection${near ? ` of ${quote(near.id)}` : ""} has a loose end, and makes no exit.`,
        ...place,
      });
      continue;
    }
    claims.push({ room: from, to: to.id, end: start, place });
    if (!oneWay && (from !== to || wanted(start) !== wanted(end))) claims.push({ room: to, to: from.id, end, place });
  }
  // As in Trizbort's own exporters, a line at `n` gets north before one at `nne`.
  const isExact = ({ end }: Claim): boolean => end.named !== undefined || end.port % 2 === 0;
  const displaced: Claim[] = [];
  for (const next of [...claims.filter(isExact), ...claims.filter((claim) => !isExact(claim))]) {
    if (next.room.exits[wanted(next.end)]) displaced.push(next);
    else next.room.exits[wanted(next.end)] = { to: next.to };
  }
  // Only now, so that an exit which had to move never takes the direction that another one asked for.
  for (const next of displaced) {
    const free = nearestFree(next);
    if (free) next.room.exits[free] = { to: next.to };
    const outcome = free ? `goes ${free} instead` : "is left out, as no direction is free";
    const message = `Two exits of ${quote(next.room.id)} go ${wanted(next.end)}. The one to ${quote(next.to)} ${outcome}.`;
    warnings.push({ code: free ? "moved-exit" : "not-kept", message, ...next.place });
  }
  return warnings;
}
