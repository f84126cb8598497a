// Checks a board that comes from outside.
import type { Problem } from "@kit/core";
import { directions } from "@kit/core/grid";
import { fields, formatPath, oneOf, type Path, whole } from "@kit/core/internal";
import * as v from "valibot";
import type { Board } from "./board.js";
import { MAX_DIM, type Tile } from "./grid.js";

/** The fields of a board, and those that make it a setup. */
export function setupFields<Name extends string>(names: readonly Name[]) {
  const tile = { x: whole(0), y: whole(0) };
  return {
    width: whole(1, MAX_DIM),
    height: whole(1, MAX_DIM),
    ...tile,
    direction: oneOf(directions),
    incoming: v.array(oneOf(names), "a list of pipes"),
    placed: v.optional(v.array(fields({ ...tile, pipe: oneOf(names) }), "a list of pipes on tiles")),
    blocked: v.optional(v.array(fields(tile), "a list of tiles")),
    target: v.optional(whole(0)),
    preview: v.optional(whole(0)),
    par: v.optional(whole()),
  };
}

/** What lies outside the board or on a tile that is taken, and whether a pipe can go anywhere if it must. */
export function boardProblems(board: Board, needsRoom: boolean, base: Path = []): readonly Problem[] {
  const { width, height, placed = [], blocked = [] } = board;
  const problems: Problem[] = [];
  const report = (keys: Path, why: string): void => {
    const path = formatPath([...base, ...keys]);
    problems.push({ code: "bad-value", message: `${path} ${why}.`, path });
  };
  const owners = new Map<number, Path>();
  const claim = ({ x, y }: Tile, keys: Path): void => {
    if (x >= width) report([...keys, "x"], `should be inside the grid, from 0 to ${width - 1}, not ${x}`);
    if (y >= height) report([...keys, "y"], `should be inside the grid, from 0 to ${height - 1}, not ${y}`);
    if (x >= width || y >= height) return;
    const owner = owners.get(y * width + x);
    if (owner) report(keys, `is on the same tile as ${formatPath(owner) || "the starting pipe"}`);
    else owners.set(y * width + x, keys);
  };
  claim(board, []);
  for (const [index, tile] of placed.entries()) claim(tile, ["placed", index]);
  for (const [index, tile] of blocked.entries()) claim(tile, ["blocked", index]);
  if (needsRoom && owners.size === width * height) report(["incoming"], "has pipes, but no tile is free to take them");
  return problems;
}
