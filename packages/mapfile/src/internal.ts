// The rule language, for @kit/adventure. Nothing here is promised to anyone else.
export { type TaggedCondition, tagCondition } from "./language/conditions.js";
export { movedItems, type TaggedEffect, tagEffect } from "./language/effects.js";
export { type Deed, deedsOf, GREETING } from "./language/triggers.js";
