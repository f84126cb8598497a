/** @module @kit/desert/solver */

export { type Hint, hint, nextWinnableSeed, type SeedOptions } from "./solver/hint.js";
export { planRoute, type Route, type RouteOptions } from "./solver/route.js";
