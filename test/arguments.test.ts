import { generateMap, generateStory } from "@kit/adventure/solver";
import { defaultConfig, startDesert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { dealPipes, defineArcade, definePipes } from "@kit/pipes";
import { generatePuzzle } from "@kit/pipes/solver";
import { expect, test } from "vitest";

test.each([
  ["dealPipes", "options", dealPipes],
  ["generatePuzzle", "options", generatePuzzle],
  ["generateMap", "options", generateMap],
  ["generateStory", "options", generateStory],
  ["planRoute", "options", () => planRoute(startDesert(defaultConfig))],
  ["definePipes", "definition", definePipes],
  ["defineArcade", "definition", defineArcade],
])("%s throws an error that names its missing %s argument", (_, name, call) => {
  expect(() => call()).toThrow(new RangeError(`${name} must be an object, not undefined`));
});
