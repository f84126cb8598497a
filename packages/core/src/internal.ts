// What kit's own packages share. Nothing here is promised to anyone else.
export {
  badArgument,
  badState,
  badStep,
  badTimeline,
  badView,
  isTimeline,
  requireObject,
  requireWhole,
} from "./argument.js";
export { type Budget, makeBudget } from "./budget.js";
export { cached } from "./collections/cache.js";
export { type Dict, entriesOf, lookup, withEntry } from "./collections/dict.js";
export { append, appended, emptyList, type List, listAt, toArray } from "./collections/list.js";
export { eachSlot, type Slots, slotAt, withSlot } from "./collections/slots.js";
export { versionOf } from "./game/versions.js";
export { locator, MEBIBYTE, readText } from "./input/decode.js";
export { capped, fail, mapProblems, unlessProblems } from "./input/problem.js";
export { check, fields, formatPath, oneOf, type Path, type Synonyms, seed, tagged, whole } from "./input/shape.js";
export { didYouMean, nearest } from "./input/suggest.js";
export { MAX_DEPTH, parseJson, placer } from "./json/parse.js";
export { deepFreeze, notPlain, sameJson } from "./json/plain.js";
export { isRecord } from "./json/record.js";
export { hashText, mix } from "./random/hash.js";
export { type Dice, makeDice } from "./random/random.js";
export { element, label, svgDocument } from "./text/svg.js";
export { fold, quote } from "./text/text.js";
