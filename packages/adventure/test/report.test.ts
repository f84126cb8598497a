// What an author is told, against a plain search of small random worlds.
import { adventure, execute, startAdventure } from "@kit/adventure";
import { analyseMap, findUnused, puzzleChart } from "@kit/adventure/solver";
import { directions, endingsOf } from "@kit/mapfile";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { seatWorld } from "./random-forms.js";
import { randomWorld, richWorld, shopWorld, timedWorld, withClocksAccepted } from "./random-worlds.js";
import { exhaust } from "./reference.js";
import {
  blamer,
  causeOf,
  chartOf,
  endingOf,
  isLucky,
  isTimed,
  lossesOf,
  numbered,
  trapsIn,
  usedIn,
} from "./reference-report.js";
import { type } from "./worlds.js";

const TOTAL = cases(40, 2000);
const BUDGET = { maxNodes: 30_000 };

const GENERATORS = [
  ["rules", (seed) => randomWorld(seed, true)],
  ["every field", richWorld],
  ["time", timedWorld],
  ["prices", shopWorld],
  // The reference counts rules as they are written, so it cannot judge worlds with shorthand.
  ["seats", seatWorld],
];

/** Each world that a plain search can finish. */
function* worldsOf(generate, total = TOTAL) {
  for (let seed = 0; seed < total; seed++) {
    const made = generate(seed);
    const map = made && numbered(made);
    const plain = map && adventure.status(startAdventure(map)) === "playing" && exhaust(map, cases(300, 1000));
    if (plain) yield { map, plain, seed, where: `seed ${seed}: ${JSON.stringify(map)}` };
  }
}

/** The last step of some commands, if it is a trap. */
function trapAt(plain, map, commands) {
  let state = startAdventure(map);
  for (const command of commands.slice(0, -1)) {
    const result = execute(state, command);
    // The parser may take a thing out of a bag first, which is a command all the same.
    if (result.actions.length > 1) return undefined;
    state = result.state;
  }
  const { state: after, actions } = execute(state, commands.at(-1));
  return plain.canWin(state) && plain.isStuck(after) && actions.length === 1
    ? { state, action: actions[0] }
    : undefined;
}

const causesOf = (traps) => [...new Set(traps.map(({ state, action }) => causeOf(state, action)))].sort();

/** The causes of which no trap is listed, and none shares a loss with one that is. */
function untold(real, listed) {
  const losses = listed.flatMap(({ state, action }) => lossesOf(state, action));
  const alike = real.filter(({ state, action }) => lossesOf(state, action).some((loss) => losses.includes(loss)));
  const told = causesOf([...listed, ...alike]);
  return causesOf(real).filter((cause) => !told.includes(cause));
}

// A known miss. A trap is told as soon as the relaxed game proves it, and here only the exact proof shows a shorter one.
const SEEDS_WITH_A_NEEDLESS_COMMAND = { prices: [1600], seats: [1033] };

test.each(GENERATORS)(
  "on worlds with %s, reported traps are real and minimal, and a complete list has every cause",
  (kind, generate) => {
    const needless = [];
    let stuck = 0;
    let completed = 0;
    for (const { map, plain, seed, where } of worldsOf(generate)) {
      const real = trapsIn(plain);
      if (real.length === 0) continue;
      const { verdict, traps, complete, stuckAfter, reason } = analyseMap(map, BUDGET);
      expect(verdict, where).toBe("can-get-stuck");
      stuck++;
      if (traps.length > 0) expect([stuckAfter, reason], where).toEqual([traps[0].commands, traps[0].reason]);
      const lengths = traps.map(({ commands }) => commands.length);
      expect(lengths, where).toEqual(lengths.toSorted((a, b) => a - b));
      for (const { commands } of traps)
        expect(plain.isStuck(type(map, ...commands).state) || isLucky(map), where).toBe(true);
      const listed = traps
        .filter(({ approximate }) => !approximate)
        .map(({ commands }) => trapAt(plain, map, commands));
      // A game that luck has frozen, or a dead end that was left, is listed only for want of a trap.
      if (!complete && traps.every(({ paths }) => paths.length === 0)) continue;
      expect(listed, where).not.toContain(undefined);

      if (!isTimed(map) && !isLucky(map)) {
        expect([complete, untold(real, listed), causesOf(listed).length], where).toEqual([true, [], traps.length]);
        for (const [nth, { commands }] of traps.entries()) {
          const shorter = commands.flatMap(
            (_, i) => (commands.length > 1 && trapAt(plain, map, commands.toSpliced(i, 1))) || [],
          );
          // A shorter way may lose something else by the same rule.
          const lossOf = ({ state, action }) => String([causeOf(state, action), ...lossesOf(state, action)]);
          if (shorter.map(lossOf).includes(lossOf(listed[nth]))) needless.push(seed);
        }
      } else if (complete) {
        const isToBlame = blamer(plain, map);
        if (!isToBlame) continue;
        const missing = untold(real, listed);
        expect(
          causesOf(real.filter(isToBlame)).filter((cause) => missing.includes(cause)),
          where,
        ).toEqual([]);
        expect(missing.length === 0 || !listed.every(isToBlame), where).toBe(true);
      }
      if (complete) completed++;
    }
    expect(needless).toEqual((SEEDS_WITH_A_NEEDLESS_COMMAND[kind] ?? []).filter((seed) => seed < TOTAL));
    expect(stuck).toBeGreaterThan(TOTAL / 25);
    expect(completed).toBeGreaterThan(stuck * 0.7);
  },
);

test("the reachable endings, and the verdict for each, equal those of plain search", () => {
  const answers = { true: 0, false: 0 };
  const withNames = (seed) => {
    const map = richWorld(seed);
    return { ...map, goal: { ...map.goal, ending: "goal" } };
  };
  for (const { map, plain, where } of worldsOf(withNames)) {
    const edges = plain.nodes.flatMap((node) => node.edges);
    const endings = endingsOf(map).map((name) => ({
      name,
      reachable: edges.some(({ events }) => endingOf(map, events) === name),
    }));
    expect(analyseMap(map, BUDGET).endings, where).toEqual(endings);
    for (const { name, reachable } of endings) {
      answers[reachable]++;
      const only = exhaust(map, Infinity, (events) => endingOf(map, events) === name);
      const { verdict, traps = [] } = analyseMap(map, { ...BUDGET, ending: name });
      expect(verdict, `${name}, ${where}`).toBe(only.verdict);
      if (!isTimed(map) && !isLucky(map) && trapsIn(only).length > 0)
        expect(
          untold(
            trapsIn(only),
            traps.map(({ commands }) => trapAt(only, map, commands)),
          ),
          where,
        ).toEqual([]);
    }
  }
  for (const count of Object.values(answers)) expect(count).toBeGreaterThan(TOTAL / 20);
});

test("a clock listed in deadEnds is ignored when finding traps, but the story must be winnable in time", () => {
  const verdicts = new Set();
  for (const { map, plain, where } of worldsOf((seed) => withClocksAccepted(timedWorld(seed)), 2 * TOTAL)) {
    if (isLucky(map)) continue;
    const stop = (rule) =>
      rule.when === "turn" ? { ...rule, do: rule.do.filter(({ add }) => add === undefined) } : rule;
    const stopped = exhaust({ ...map, rules: map.rules.map(stop) });
    const { verdict, walkthrough } = analyseMap(map, BUDGET);
    expect(verdict, where).toBe(plain.verdict === "unwinnable" ? "unwinnable" : stopped.verdict);
    if (verdict === "sound") expect(adventure.status(type(map, ...walkthrough).state), where).toBe("won");
    verdicts.add(verdict);
  }
  expect(verdicts.size).toBe(3);
});

test.each(GENERATORS)("on worlds with %s, the puzzle chart equals that of plain search", (_, generate) => {
  let pairs = 0;
  for (const { map, plain, where } of worldsOf(generate)) {
    const { steps, needs } = puzzleChart(map, BUDGET);
    const nameOf = (id) => (id.startsWith("rule-") ? id : steps.find((step) => step.id === id).label);
    const wanted = chartOf(plain, map);
    expect(steps.map(({ id }) => nameOf(id)).sort(), where).toEqual(wanted.steps.sort());
    expect(needs.map((pair) => pair.map(nameOf)).sort(), where).toEqual(wanted.needs.sort());
    pairs += needs.length;
  }
  expect(pairs).toBeGreaterThan(TOTAL / 20);
});

/** Every action that the simplest worlds have a rule for. */
const SIMPLE_ACTIONS = [
  ...directions.map((direction) => ({ type: "move", direction })),
  ...["a", "b", "c"].flatMap((item) => [
    ...["pickup", "drop", "use"].map((verb) => ({ type: verb, item })),
    { type: "examine", thing: item },
    { type: "give", item, person: "P" },
  ]),
  { type: "talk", person: "P" },
];

test.each(GENERATORS)(
  "on worlds with %s, findUnused lists exactly the rules and rooms that plain search never reaches",
  (kind, generate) => {
    let unused = 0;
    for (const { map, plain, where } of worldsOf(generate)) {
      const { rules, rooms } = usedIn(plain, map);
      const refusals = plain.nodes.flatMap(({ state }) =>
        kind === "rules" ? SIMPLE_ACTIONS.map((action) => adventure.step(state, action).refusal?.message) : [],
      );
      // In the other worlds there are too many actions to try each one that is refused.
      const isJudged = (path) => kind === "rules" || map.rules[/^rules\[(\d+)/.exec(path)?.[1]]?.refuse === undefined;
      // The opening does not tell where its standing rules sent the player on the way.
      const isMovedAtStart = map.rules.some((rule) => rule.when === undefined && rule.do?.some(({ go }) => go));
      const wanted = [
        ...[...map.rules.keys()].filter((n) => !rules.has(n) && !refusals.includes(`#${n}`)).map((n) => `rules[${n}]`),
        ...map.rooms.flatMap(({ id }, n) => (rooms.has(id) ? [] : `rooms[${n}]`)),
      ];
      const isCompared = (path) => isJudged(path) && !(isMovedAtStart && path.startsWith("rooms"));
      const warnings = findUnused(map);
      if (warnings.some(({ message }) => message.includes("more like this"))) continue;
      const found = warnings.map(({ path }) => path);
      expect(found.filter(isCompared), where).toEqual(wanted.filter(isCompared));
      unused += found.length;
    }
    expect(unused).toBeGreaterThan(TOTAL / 10);
  },
);
