/** @module @kit/core/grid */

export { cellAt, type Grid, gridFromRows, makeGrid, withCell } from "./grid/cells.js";
export { type DistanceMap, distanceMap, findPath, type PathOptions } from "./grid/costs.js";
export { type Direction, directions, opposite, type Point, stepFrom, stepX, stepY } from "./grid/direction.js";
export type { Cost } from "./grid/flood.js";
export { hashAt } from "./grid/hash.js";
export { shortestPath } from "./grid/path.js";
export { fieldOfView } from "./grid/sight.js";
