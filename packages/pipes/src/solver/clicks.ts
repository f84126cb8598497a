// From a path on the board to a click for each incoming pipe.
import type { Tile } from "../grid.js";
import { at, type Board, CROSS, EMPTY, LR, serves, shapeOf, TB, WALL } from "./board.js";

/** `tiles` are those of the path, which is laid on the board. */
export function clicksFor(board: Board, tiles: readonly number[]): Tile[] {
  const { used, existing, queue } = board;
  const wanting = Array.from({ length: WALL }, (): number[] => []);
  for (const tile of new Set(tiles))
    if (!serves(at(existing, tile), at(used, tile))) wanting[at(used, tile)]?.push(tile);
  // Crosses take over where the straights run out.
  for (const shape of [TB, LR])
    wanting[CROSS] = [...(wanting[CROSS] ?? []), ...(wanting[shape]?.splice(at(board.have, shape)) ?? [])];
  for (const homes of wanting) homes.reverse();
  const homes = queue.map((pipe) => wanting[shapeOf(pipe)]?.pop());

  // Spare pipes fill the free tiles off the path, and then pile up on one.
  const free: number[] = [];
  const spares = homes.filter((home) => home === undefined).length;
  for (let tile = used.length - 1; tile >= 0 && free.length < spares; tile--) {
    if (at(used, tile) === EMPTY && at(existing, tile) === EMPTY) free.push(tile);
  }
  let heap = used.lastIndexOf(EMPTY);
  if (heap === -1 && spares > 0) {
    // The path covers the grid, so they go where the last pipe will cover them.
    heap = homes.at(-1) ?? board.homeForLastPipe() ?? board.start.tile;
  }
  free.reverse();
  return homes.map((home) => board.placeOf(home ?? free.pop() ?? heap));
}
