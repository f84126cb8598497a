// The first three stages of the check, each by itself, against a plain search of small random worlds.
import { adventure, startAdventure } from "@kit/adventure";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { Budget } from "../src/solver/budget.js";
import { WIN } from "../src/solver/marks.js";
import { Position } from "../src/solver/position.js";
import { aimAt, isHopeless } from "../src/solver/relaxation/aim.js";
import { Relaxation } from "../src/solver/relaxation/relaxation.js";
import { findWay } from "../src/solver/search/search.js";
import { TrapList } from "../src/solver/traps/list.js";
import { isProvedLost } from "../src/solver/traps/lost.js";
import { Plays } from "../src/solver/traps/plays.js";
import { formWorld } from "./random-forms.js";
import { randomWorld, richWorld, shopWorld, timedWorld } from "./random-worlds.js";
import { exhaust } from "./reference.js";
import { isLucky } from "./reference-report.js";
import { type } from "./worlds.js";

const TOTAL = cases(50, 3000);

const GENERATORS = [
  ["rules", (seed) => randomWorld(seed, true)],
  ["every field", richWorld],
  ["time", timedWorld],
  ["prices", shopWorld],
  ["seats or shorthand", formWorld],
];

function* worldsOf(generate) {
  for (let seed = 0; seed < TOTAL; seed++) {
    const map = generate(seed);
    const plain = adventure.status(startAdventure(map)) === "playing" && exhaust(map, cases(300, 600));
    if (!plain) continue;
    const budget = new Budget(1_000_000);
    const aim = aimAt(new Relaxation(map, budget), WIN);
    yield { map, plain, aim, budget, where: `seed ${seed}: ${JSON.stringify(map)}` };
  }
}

test.each(GENERATORS)("on worlds with %s, no winnable position is judged unwinnable", (_, generate) => {
  const ruledOut = { relaxed: 0, exhausted: 0 };
  for (const { plain, aim, budget, where } of worldsOf(generate)) {
    const playing = plain.nodes.filter(({ state }) => adventure.status(state) === "playing");
    for (const [nth, { state }] of playing.entries()) {
      const position = new Position(state, [], budget);
      const proof = isHopeless(aim, position) ? "relaxed" : nth < 3 && isProvedLost(aim, position) && "exhausted";
      if (!proof) continue;
      ruledOut[proof]++;
      if (plain.canWin(state)) expect.fail(`A win is left at position ${nth}, in ${where}`);
    }
  }
  expect(ruledOut.relaxed).toBeGreaterThan(TOTAL);
  expect(ruledOut.exhausted).toBeGreaterThan(0);
});

test.each(GENERATORS)("on worlds with %s, search finds each win and playouts report only real traps", (_, generate) => {
  let traps = 0;
  for (const { map, plain, aim, budget, where } of worldsOf(generate)) {
    const start = Position.atStart(map, budget);
    const result = findWay(aim, [start], isLucky(map) ? "tinySearch" : "win");
    if (!isLucky(map)) expect(result.type, where).toBe(plain.verdict === "unwinnable" ? "impossible" : "found");
    if (result.type !== "found") continue;
    expect(adventure.status(type(map, ...result.end.commands()).state), where).toBe("won");

    const list = new TrapList(aim, start);
    list.noteWin(result.end);
    const plays = new Plays(list, result.end);
    plays.playPlanned();
    budget.run("tinySearch", () => plays.playAtRandom());
    list.addDoubtful();
    for (const { commands, approximate } of list.traps) {
      expect(plain.isStuck(type(map, ...commands).state), where).toBe(true);
      expect(approximate ?? plain.canWin(type(map, ...commands.slice(0, -1)).state), where).toBe(true);
      traps++;
    }
  }
  expect(traps).toBeGreaterThan(TOTAL / 40);
});
