/** @module @kit/core/grid */

export { cellAt, type Grid, makeGrid, withCell } from "./grid/cells.js";
export { type Direction, directions, opposite, type Point, stepFrom, stepX, stepY } from "./grid/direction.js";
export { hashAt } from "./grid/hash.js";
export { shortestPath } from "./grid/path.js";
export { fieldOfView } from "./grid/sight.js";
