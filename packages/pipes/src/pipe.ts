import { badArgument } from "@kit/core/internal";

/** A way across the grid. `up` is towards row 0. */
export type Direction = "up" | "down" | "left" | "right";

/** A pipe that a player places, named by its openings: top, bottom, left, right. */
export type PlayerPipe = "TL" | "TR" | "BL" | "BR" | "TB" | "LR" | "TBLR";

/** The pipe that the goo starts in. It has one opening. */
export type StartingPipe = "T" | "B" | "L" | "R";

/** Any pipe. */
export type Pipe = PlayerPipe | StartingPipe;

export const DIRECTIONS: readonly Direction[] = ["up", "down", "left", "right"];
export const PLAYER_PIPES: readonly PlayerPipe[] = ["TL", "TR", "BL", "BR", "TB", "LR", "TBLR"];
export const PIPES: readonly Pipe[] = ["TL", "TR", "BL", "BR", "TB", "LR", "TBLR", "T", "B", "L", "R"];

export const SIDE: Readonly<Record<Direction, StartingPipe>> = { up: "T", down: "B", left: "L", right: "R" };
export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

export const stepX = (direction: Direction): number => (direction === "left" ? -1 : direction === "right" ? 1 : 0);
export const stepY = (direction: Direction): number => (direction === "up" ? -1 : direction === "down" ? 1 : 0);

/** The sides on which a pipe is open, in the order of its name. */
export function openings(pipe: Pipe): readonly Direction[] {
  if (!PIPES.includes(pipe)) badArgument("pipe", `one of ${PIPES.join(", ")}`, pipe);
  return DIRECTIONS.filter((direction) => pipe.includes(SIDE[direction]));
}

export function requireDirection(direction: Direction): void {
  if (!DIRECTIONS.includes(direction)) badArgument("direction", "up, down, left or right", direction);
}

/** The way out of a pipe for goo that comes in heading this way, if it can come in. */
export function wayThrough(pipe: Pipe, heading: Direction): Direction | undefined {
  if (pipe === "TBLR") return heading;
  const entry = SIDE[OPPOSITE[heading]];
  const exit = pipe[0] === entry ? pipe[1] : pipe[1] === entry ? pipe[0] : undefined;
  return exit === undefined ? undefined : exit === "T" ? "up" : exit === "B" ? "down" : exit === "L" ? "left" : "right";
}
