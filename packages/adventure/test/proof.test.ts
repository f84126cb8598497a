// The proof by diagrams, on its own: against a plain search, and on stories as authors write them.

import { readFileSync } from "node:fs";
import { adventure, commandFor, execute, startAdventure } from "@kit/adventure";
import { analyseMap, hint } from "@kit/adventure/solver";
import { startTimeline } from "@kit/core";
import { formatMap, parseMap } from "@kit/mapfile";
import { expand } from "@kit/mapfile/language";
import { expect, test } from "vitest";
import { withDarkCloset } from "../../../bench/src/stories.js";
import { cases } from "../../../test/cases.js";
import { CONDITIONS, conditionsIn } from "../../mapfile/src/language/conditions.js";
import { EFFECTS, tagEffect } from "../../mapfile/src/language/effects.js";
import schema from "../../mapfile/world.schema.json";
import { Budget } from "../src/solver/budget.js";
import { WIN } from "../src/solver/marks.js";
import { Models } from "../src/solver/models.js";
import { Diagrams } from "../src/solver/proof/diagrams/diagrams.js";
import { closure } from "../src/solver/proof/diagrams/saturation.js";
import { ALL } from "../src/solver/proof/diagrams/store.js";
import { draftOf, prove, systemOf } from "../src/solver/proof/prove.js";
import { narrowed } from "../src/solver/proof/reductions/model.js";
import { withRealPlaces } from "../src/solver/proof/reductions/zones.js";
import { isPlace } from "../src/solver/proof/task.js";
import { aimedAt } from "../src/solver/proof/tracing/aim.js";
import { traceStory } from "../src/solver/proof/tracing/trace.js";
import { storyOf } from "../src/story/story.js";
import { formWorld } from "./random-forms.js";
import { randomWorld, richWorld, timedWorld, withClocksAccepted } from "./random-worlds.js";
import { exhaust } from "./reference.js";
import { sample, type, world } from "./worlds.js";

/** A model with every position kept. */
function unreduced(draft) {
  const things = new Set([...draft.variables.keys()].filter((variable) => isPlace(draft, variable)));
  return narrowed(withRealPlaces(narrowed(draft, things), things));
}

const GENERATORS = [
  ["rules", (seed) => randomWorld(seed, true)],
  ["every field", richWorld],
  ["time", timedWorld],
  ["seats or shorthand", formWorld],
];

const verdictOf = ({ winnable, stuck }) => (winnable === 0 ? "unwinnable" : stuck === 0 ? "sound" : "can-get-stuck");

/** How many positions of a set have the player to act. That is the first value of the last level. */
function countOf({ diagrams, sizes }, set) {
  const known = new Map();
  const count = (node, level) => {
    if (node === 0 || level === sizes.length) return Math.sign(node);
    const children = diagrams.childrenOf(node, sizes[level]).slice(0, level === sizes.length - 1 ? 1 : undefined);
    if (!known.has(node))
      known.set(
        node,
        children.reduce((sum, child) => sum + count(child, level + 1), 0),
      );
    return known.get(node);
  };
  return count(set, 0);
}

test.each(GENERATORS)("on random worlds with %s, proofs and counts equal those of plain search", (_, generate) => {
  const verdicts = { sound: 0, "can-get-stuck": 0, unwinnable: 0 };
  const total = cases(50, 10_000);
  let counted = 0;
  for (let seed = 0; seed < total; seed++) {
    const map = generate(seed);
    const start = startAdventure(map);
    const plain = adventure.status(start) === "playing" && exhaust(map, cases(400, 1500));
    if (!plain) continue;
    const where = `seed ${seed}: ${JSON.stringify(map)}`;
    const budget = new Budget(100_000);
    const problem = new Models(map, budget).problemOf(WIN);
    expect(verdictOf(problem.prove()), where).toBe(plain.verdict);
    verdicts[plain.verdict]++;
    if (plain.verdict !== "unwinnable") expect(problem.prove(problem.timedStages).winnable, where).not.toBe(0);

    const traced = aimedAt(traceStory(storyOf(map), budget), WIN);
    const whole = prove(unreduced(draftOf(traced, traced.moves, traced.encoding.valuesOf(start), budget)));
    expect(verdictOf(whole), where).toBe(plain.verdict);
    // The solver tells copies of an item apart, and a state does not.
    if ([...traced.encoding.copies.values()].some(({ length }) => length > 1)) continue;
    expect(countOf(whole.layout, whole.reachable), where).toBe(plain.positions);
    counted++;
  }
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(total / 40);
  expect(counted).toBeGreaterThan(total / 4);
});

test("two transitions that differ only in their guard on a variable do not change that variable", () => {
  const diagrams = new Diagrams(new Budget(100));
  const sizes = [2, 2];
  const is = (variable, value) => diagrams.range(variable, value, value);
  const changes = [{ variable: 1, type: "set", value: 1 }];
  const transitions = [is(0, 0), diagrams.minus(ALL, is(0, 0))].map((guard) => ({ guard, changes }));
  const system = systemOf({ diagrams, sizes }, transitions);
  const reached = closure(system, diagrams.and(is(0, 0), is(1, 0)), "forward");
  expect(reached).toBe(diagrams.and(is(0, 0), diagrams.range(1, 0, 1)));
});

test("the solver still finds the win when a follower rule moves the key out of the locked goal room", () => {
  const map = world(`rooms:
  - { name: Porch, exits: { north: Hall } }
  - { name: Hall, dark: true, exits: { south: Porch, north: { to: Vault, key: key, consumesKey: true } } }
  - { name: Vault, contents: [key], exits: { south: Hall } }
people: [{ name: Guide, room: Porch }]
rules: [{ when: any, unless: [{ following: Guide }], do: [{ item: key, to: Porch }, { follow: Guide }], once: true, say: Here. }]
goal: { room: Vault }`);
  expect([analyseMap(map).verdict, exhaust(map).verdict]).toEqual(["can-get-stuck", "can-get-stuck"]);
});

test("a deadEnds entry for losing one item does not hide the trap of losing another", () => {
  const map = world(`inventory: [bun, lamp]
rooms: [{ name: A, exits: { up: { to: B, key: bun, consumesKey: true }, down: { to: C, key: bun, consumesKey: true } } }, { name: B }, { name: C }]
rules: [{ when: { verb: jump }, if: [{ gone: bun }], say: Hop. }]
deadEnds: [{ if: [{ gone: lamp }] }]
goal: { room: B }`);
  expect([analyseMap(map).verdict, exhaust(map).verdict]).toEqual(["can-get-stuck", "can-get-stuck"]);
});

/** The name of each field in some JSON, or that some JSON Schema allows. */
function fieldsOf(value, isSchema, found = new Set()) {
  if (typeof value !== "object" || value === null) return found;
  for (const field of Object.keys(isSchema ? (value.properties ?? {}) : value)) found.add(field);
  for (const inner of Object.values(value)) fieldsOf(inner, isSchema, found);
  return found;
}

// These change only what is typed, read, drawn or hinted.
// biome-ignore format: reads as a list
const WORDS = ["$schema", "$comment", "formatVersion", "title", "author", "maxScore", "intro", "description", "article", "aliases", "details", "position", "x", "y", "messages", "secret", "walkthrough"];

test("the random worlds use every kind of condition, effect and field", () => {
  const maps = Array.from({ length: 400 }, (_, seed) => (seed < 250 ? richWorld(seed) : formWorld(seed)));
  const rules = maps.flatMap((map) => expand(map).rules ?? []);
  const kinds = (tagged) => [...new Set(tagged.map(({ kind }) => kind))].sort();
  // A story with a call gets no proof at all, which code.test.ts checks.
  const provable = (table) => Object.keys(table).filter((kind) => kind !== "call");
  expect(kinds(rules.flatMap(conditionsIn))).toEqual(provable(CONDITIONS).sort());
  expect(kinds(rules.flatMap((rule) => rule.do ?? []).map(tagEffect))).toEqual(provable(EFFECTS).sort());
  const written = maps.slice(250).map((map) => JSON.parse(formatMap(map, "json").right));
  const used = fieldsOf([maps, written, maps.map((_, seed) => withClocksAccepted(timedWorld(seed)))], false);
  expect(
    [...fieldsOf(schema, true)].filter((field) => !used.has(field) && ![...WORDS, "call", "with"].includes(field)),
  ).toEqual([]);
});

const statusAfter = (map, commands) => adventure.status(type(map, ...commands).state);
const sixty = sample("sixty");

test.each([
  ["coffin", "sound"],
  ["pin", "sound"],
  ["noises", "sound"],
  ["saltmarrow-act-one", "sound"],
  ["manor", "sound"],
  ["lamp-cellar", "can-get-stuck"],
  ["observatory", "can-get-stuck"],
  ["sixty puzzles and a dark closet", "can-get-stuck", withDarkCloset(sixty)],
  ["sixty puzzles and a carry limit of 999", "sound", { ...sixty, carryLimit: 999 }],
])("the story '%s' gets the verdict %s, and its walkthrough wins", (name, wanted, map = sample(name)) => {
  const { verdict, walkthrough, stuckAfter } = analyseMap(map);
  expect([verdict, statusAfter(map, walkthrough)]).toEqual([wanted, "won"]);
  expect(stuckAfter && statusAfter(map, stuckAfter)).toBe(wanted === "sound" ? undefined : "playing");
});

test("in the observatory, the only key can be lost in the dark behind a locked door", () => {
  const typed =
    "drop lamp. n. w. s. get trowel. n. dig flower bed. e. unlock oak door. open oak door. n. close oak door. lock oak door";
  const { state } = type(sample("observatory"), typed, "e. d. drop iron key");
  expect(execute(state, "get iron key").output).toMatch(/too dark/);
  expect(execute(state, "u. w. open oak door").output).toMatch(/is locked/);
});

test.each(["saltmarrow", "observatory", "tide", "market", "manor"])("the first hint in %s is a next step", (name) =>
  expect(hint(startTimeline(adventure, sample(name))).type).toBe("next"),
);

test.each(["saltmarrow", "observatory", "tide", "market", "mine", "manor"])("the author's commands win %s", (name) => {
  const commands = readFileSync(new URL(`cases/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(statusAfter(sample(name), commands)).toBe("won");
});

test("the legal actions include unusual commands that can be typed, and omit a verb that cannot", () => {
  const start = type(sample("pin"), "get pin").state;
  expect(adventure.actions(start).map((action) => commandFor(start, action))).toContain("unlock box with pin");

  const mute = sample("no-wait");
  expect([adventure.actions(startAdventure(mute)), analyseMap(mute).verdict]).toEqual([[], "unwinnable"]);
  const { warnings } = parseMap(readFileSync(new URL("cases/no-wait.yaml", import.meta.url))).right;
  expect(warnings).toContainEqual(
    expect.objectContaining({ code: "untypable-verb", message: expect.stringContaining('"wait"') }),
  );
});

test("a person who is named like a verb hides no action", () => {
  const map = world(`inventory: [bun]
rooms: [{ name: A }]
items: [{ name: bun, edible: true }]
people: [{ name: eat, room: A }]
rules: [{ when: { give: bun, to: eat }, say: Ta. }]`);
  expect(adventure.actions(startAdventure(map))).toEqual([
    { type: "drop", item: "bun" },
    { type: "give", item: "bun", person: "eat" },
    { type: "do", verb: "eat", thing: "bun" },
  ]);
});

const bags = Array.from({ length: 14 }, (_, i) => `bag ${i}`);

test.each([
  [
    "bags in bags",
    `rooms: [{ name: A, contents: [${bags}] }]\nitems: [${bags.map((name) => `{ name: ${name}, container: true }`)}]\ngoal: { if: [{ item: bag 0, inside: bag 1 }] }`,
  ],
  [
    "a count to a million",
    "rooms: [{ name: A }]\ncounters: { n: { max: 1000000 } }\nrules: [{ when: turn, do: [{ counter: n, add: 1 }] }]\ngoal: { if: [{ counter: n, equals: 1000000 }] }",
  ],
])("the analysis of %s stops within its budget, and reports its progress", (_, text) => {
  const reports = [];
  const { verdict } = analyseMap(world(text), { maxNodes: 3000, onProgress: (spent) => reports.push(spent) });
  expect(["sound", "unknown"]).toContain(verdict);
  expect(reports).toEqual(reports.toSorted());
  expect(Math.max(...reports)).toBeLessThanOrEqual(1);
  expect(reports.length).toBeGreaterThan(0);
});
