// The language of stories: its verbs, conditions, effects and English. This package checks a story by it, and
// @kit/adventure, which depends on this exact version, plays by it. Any release may change these exports.
export { conditionalsOf } from "./conditionals.js";
export { type Clock, clocksOf } from "./language/clocks.js";
export { conditionsIn, type TaggedCondition, tagCondition } from "./language/conditions.js";
export { movedItems, type TaggedEffect, tagEffect } from "./language/effects.js";
export { COMMAND_TEXTS, STAND_INS } from "./language/english/commands.js";
export { CONVERSATION_TEXTS, NUDGE_TEXTS } from "./language/english/conversation.js";
export { PROSE_TEXTS, PROSE_VOICE, SEAT_TEXTS } from "./language/english/features.js";
export { STORY_TEXTS } from "./language/english/story.js";
export { VERB_TEXTS } from "./language/english/verbs.js";
export {
  isNumber,
  isSlot,
  isValueSlot,
  type Part,
  partsOf,
  type Slot,
  wordingsOf,
  wordsOf,
} from "./language/patterns.js";
export { callsCode, wordingsIn } from "./language/rule.js";
export { amountIn, articled, capitalised, GAP, splitList } from "./language/text.js";
export { ANY, ARRIVE, type Deed, deedsOf, GREETING, TURN } from "./language/triggers.js";
export {
  type CommandName,
  type ItemSwitch,
  type Need,
  type Switch,
  standardVerb,
  VERBS,
  type Verb,
} from "./language/verbs.js";
export {
  boundsOf,
  copiesOf,
  isEnterable,
  isFixed,
  isTranslated,
  ON_FOOT,
  sceneryOf,
  startingInventory,
} from "./map.js";
export { expand } from "./shorthand/expand.js";
export { type Origin, originOf, type PlainMap, type PlainRule, writtenRules } from "./shorthand/plain.js";
export { shopText } from "./shorthand/shops.js";
export { roomGraphOf } from "./survey.js";
export { summed } from "./warnings.js";
export { effectChecker } from "./world/effects.js";
