import { makeDice } from "@kit/core/internal";
import { parseMap, worldJsonSchema } from "@kit/mapfile";
import Ajv from "ajv";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { mutateValue } from "../../../test/mutate.js";
import { samplesOf } from "../../../test/samples.js";
import { formWorld } from "../../adventure/test/random-forms.js";
import { richWorld } from "../../adventure/test/random-worlds.js";

const validate = new Ajv({ strictTypes: false }).compile(worldJsonSchema());
const room = { name: "A" };

test.each([
  [{ rooms: [{ name: 101 }] }, true],
  [{ rooms: [{ name: "A", description: null, exits: { up: null } }] }, true],
  [{ rooms: [room], rules: [{ when: { move: "Up" }, score: "5", once: "yes" }] }, true],
  [{ rooms: [{ name: "A", position: { x: -0.5, y: "2" } }] }, true],
  [{ rooms: [{ name: "A", position: { x: 1 } }] }, false],
  [{ rooms: [{ name: "A", position: { x: 1, y: "top" } }] }, false],
  [{ rooms: [] }, false],
  [{ rooms: [{ name: " " }] }, false],
  [{ rooms: [room], rules: [{}] }, false],
  [{ rooms: [room], rules: [{ when: { move: "up" }, refuse: "No.", say: "Yes." }] }, false],
  [{ rooms: [room], goal: {} }, false],
  [{ rooms: [{ name: "A", exits: { up: { to: "A", key: null } } }] }, false],
  [{ rooms: [{ name: "A", exits: { up: { to: "A", consumesKey: true } } }] }, false],
])("the JSON Schema and parseMap agree on whether %j is valid", (world, valid) => {
  expect([validate(world), parseMap(JSON.stringify(world))._tag === "Right"]).toEqual([valid, valid]);
});

// A schema sees one value at a time, so it cannot tell what a name refers to.
const BEYOND_A_SCHEMA =
  /^unknown-(?!field)|^duplicate-|^bad-(?:verb|place|counter|condition|kind)|An arrival|the door|more than one|^bad-rule .*(?:NUMBER|takes no text)/;

test("the JSON Schema and parseMap agree on damaged worlds, apart from cross-references", () => {
  const dice = makeDice(1);
  const worlds = samplesOf("docs/stories.md")
    .filter(({ language }) => language === "yaml")
    .map(({ code }) => load(code))
    .concat(Array.from({ length: 10 }, (_, seed) => [richWorld(seed), formWorld(seed)]).flat());
  const runs = cases(900, 6000);
  const counts = { true: 0, false: 0 };
  for (let run = 0; run < runs; run++) {
    const text = JSON.stringify(mutateValue(dice.pick(worlds), dice));
    const read = (parseMap(text).left ?? []).every(({ code, message }) => BEYOND_A_SCHEMA.test(`${code} ${message}`));
    // JSON that is no group is not told from a room list.
    if (!text.startsWith('{"') || text.includes("\u00a0")) continue;
    expect(validate(JSON.parse(text)), JSON.stringify(validate.errors) + text).toBe(read);
    counts[read]++;
  }
  expect(Math.min(counts.true, counts.false)).toBeGreaterThan(runs / 6);
});
