// The command checks its flags itself, so that an error names the flag. Its ranges must be those of the packages.
import { generateMap, generateStory } from "@kit/adventure/solver";
import { arcade, dealPipes } from "@kit/pipes";
import { expect, test } from "vitest";
import { kit } from "../../../test/kit.js";

const quest = { seed: 1, rooms: 2, steps: 1, breadth: 1 };

test.each([
  ["adventure --random --rooms", () => generateMap({ seed: 1, rooms: 0, locks: 0 })],
  ["map generate --rooms", () => generateStory({ ...quest, rooms: 0 })],
  ["map generate --steps", () => generateStory({ ...quest, steps: 0 })],
  ["map generate --breadth", () => generateStory({ ...quest, breadth: 0 })],
  ["pipes --dim", () => dealPipes({ seed: 1, dim: 0 })],
  ["pipes --count", () => dealPipes({ seed: 1, count: 0 })],
  ["pipes --arcade --level", () => arcade.start({ seed: 1, level: 0 })],
])("kit %s reports the same allowed range as the library", (words, callWithZero) => {
  const { stderr } = kit([...words.split(" "), "0"]);
  const [range] = /from \d+ to \d+,/.exec(stderr);
  expect(callWithZero).toThrow(range);
});
