// What kit's own packages share. Nothing here is promised to anyone else.
export { badArgument, requireWhole } from "./argument.js";
export { type Budget, makeBudget } from "./budget.js";
export { locator, MEBIBYTE, readText } from "./decode.js";
export { type Dict, entriesOf, lookup, withEntry } from "./dict.js";
export { mix } from "./hash.js";
export { MAX_DEPTH, parseJson, placer } from "./json.js";
export { append, appended, emptyList, type List, listAt, toArray } from "./list.js";
export { deepFreeze, sameJson } from "./plain.js";
export { fail, mapProblems, unlessProblems } from "./problem.js";
export { type Dice, makeDice } from "./random.js";
export { isRecord } from "./record.js";
export { check, fields, formatPath, oneOf, type Path, seed, tagged, whole } from "./shape.js";
export { eachSlot, type Slots, slotAt, withSlot } from "./slots.js";
export { didYouMean, nearest } from "./suggest.js";
export { element, label, svgDocument } from "./svg.js";
export { fold, quote } from "./text.js";
