// `kit map check` joins the reader's warnings to the solver's, and gives each once.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kit, scratch } from "../../../test/kit.js";

function warningsOn(story) {
  const folder = scratch();
  writeFileSync(join(folder, "a.yaml"), story);
  const { warnings } = JSON.parse(kit(["map", "check", "a.yaml", "--json"], "", folder).stdout);
  return warnings.map(({ message }) => message);
}

test.each([
  [1, '"Isle 0" cannot be reached from the start.'],
  [7, '"Isle 0", "Isle 1", "Isle 2", "Isle 3", "Isle 4" and 2 more cannot be reached from the start.'],
])("%i unreachable rooms do not hide the warning for a room that stays locked", (count, unreachable) => {
  const isles = Array.from({ length: count }, (_, i) => `  - { name: Isle ${i} }`);
  const story = `rooms:
  - { name: Hall, exits: { up: { to: Attic, key: key } } }
${isles.join("\n")}
  - { name: Attic, contents: [key], exits: { down: Hall } }`;
  expect(warningsOn(story)).toEqual([unreachable, '"Attic" can never be entered.']);
});

test("the warning for a shadowed rule does not hide those for other rules that never fire", () => {
  const story = `rooms: [{ name: Hall }]
counters: { coins: 0 }
rules:
  - { when: { verb: jump }, say: Hop. }
  - { when: { verb: jump }, say: Skip. }
${"  - { if: [{ counter: coins, atLeast: 1 }], say: Rich. }\n".repeat(6)}`;
  expect(warningsOn(story)).toEqual([
    expect.stringContaining("an earlier one always answers"),
    "rules[2] can never fire. There are 5 more like this.",
  ]);
});
