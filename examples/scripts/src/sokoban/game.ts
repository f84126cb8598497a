// Sokoban: push every box ($) onto a goal (.).
import { accept, defineGame, gameOver, refuse } from "@kit/core";
import { type Direction, directions, type Point, stepFrom } from "@kit/core/grid";
import { z } from "zod";

/** Rows of an .xsb file: `#` wall, `@` player, `$` box, `.` goal, and `+` or `*` for player or box on a goal. */
type Level = readonly string[];
type State = { readonly level: Level; readonly player: Point; readonly boxes: readonly Point[] };

const find = (level: Level, signs: string): Point[] =>
  level.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? { x, y } : [])));
const signAt = (level: Level, { x, y }: Point): string => level[y]?.[x] ?? "#";
const isWall = (level: Level, at: Point): boolean => signAt(level, at) === "#";
const isGoal = (level: Level, at: Point): boolean => ".+*".includes(signAt(level, at));
const boxAt = ({ boxes }: State, { x, y }: Point): number => boxes.findIndex((box) => box.x === x && box.y === y);

function isCornered(level: Level, box: Point): boolean {
  const walled = (direction: Direction): boolean => isWall(level, stepFrom(box, direction));
  return (walled("up") || walled("down")) && (walled("left") || walled("right"));
}

function status({ level, boxes }: State): "playing" | "won" | "lost" {
  const astray = boxes.filter((box) => !isGoal(level, box));
  return astray.length === 0 ? "won" : astray.some((box) => isCornered(level, box)) ? "lost" : "playing";
}

function canMove(state: State, direction: Direction): boolean {
  const to = stepFrom(state.player, direction);
  const free = boxAt(state, to) < 0 ? to : stepFrom(to, direction);
  return !isWall(state.level, free) && boxAt(state, free) < 0;
}

function draw(state: State, at: Point): string {
  if (isWall(state.level, at)) return "#";
  const signs = at.x === state.player.x && at.y === state.player.y ? "@+" : boxAt(state, at) < 0 ? " ." : "$*";
  return signs.charAt(isGoal(state.level, at) ? 1 : 0);
}

const MAX_SIDE = 100;
const levelSchema = z
  .array(
    z
      .string()
      .max(MAX_SIDE)
      .regex(/^[#@+$*. _-]*$/, "A row may hold only # @ + $ * . and spaces."),
  )
  .max(MAX_SIDE)
  .refine((level) => find(level, "@+").length === 1, "A level needs one player.")
  .refine((level) => find(level, "$*").length === find(level, ".+*").length, "A level needs a goal for each box.");

export const sokoban = defineGame({
  id: "sokoban",
  setup: levelSchema,
  action: z.object({ type: z.literal("move"), direction: z.enum(directions) }),
  start: (level): State => ({ level, player: find(level, "@+")[0] ?? { x: 0, y: 0 }, boxes: find(level, "$*") }),
  step(state, { direction }) {
    if (status(state) !== "playing") return gameOver(state);
    if (!canMove(state, direction)) return refuse(state, "blocked", "Something is in the way.");
    const player = stepFrom(state.player, direction);
    const pushed = boxAt(state, player);
    const boxes = pushed < 0 ? state.boxes : state.boxes.with(pushed, stepFrom(player, direction));
    return accept({ level: state.level, player, boxes });
  },
  actions: (state) =>
    status(state) === "playing"
      ? directions.filter((direction) => canMove(state, direction)).map((direction) => ({ type: "move", direction }))
      : [],
  status,
  view: (state) => state.level.map((row, y) => [...row].map((_, x) => draw(state, { x, y })).join("")),
  score: ({ level, boxes }) => boxes.filter((box) => isGoal(level, box)).length,
  // One box is as good as another, so their order is left out.
  key: ({ player, boxes }) => `${player.x},${player.y} ${boxes.map(({ x, y }) => `${x},${y}`).sort()}`,
});

/** Spells out a line's run lengths: `#4-#` is `#----#`. A count too great for any level is cut short. */
const spelt = (line: string): string =>
  line.replace(/(\d+)([#@+$*. _-])/g, (_, count, sign) => sign.repeat(Math.min(Number(count), MAX_SIDE + 1)));

/** A row starts with a wall, or with a box on a goal. In the second case it may be a comment, so all of it must fit. */
const isRow = (line: string): boolean => /^[ _-]*(#|\*[#@+$*. _|-]*$)/.test(line);

/** The levels of an .xsb file, each with its first line. Whatever is no row, such as a title, parts them. */
export function readLevels(text: string): { line: number; rows: string[] }[] {
  const lines = text.split(/\r\n?|\n/).map((line) => spelt(line.trimEnd()));
  const levels: ReturnType<typeof readLevels> = [];
  for (const [i, line] of lines.entries()) {
    if (!isRow(line)) continue;
    if (!isRow(lines[i - 1] ?? "")) levels.push({ line: i + 1, rows: [] });
    levels.at(-1)?.rows.push(...line.split("|").filter(Boolean));
  }
  return levels.filter(({ rows }) => rows.some((row) => /[#@+]/.test(row)));
}
