// The traps of stories that are too slow for the quick tests.
import { readFileSync } from "node:fs";
import { analyseMap } from "@kit/adventure/solver";
import { expect, test } from "vitest";
import { sample } from "./worlds.js";

test("the first draft of Saltmarrow has the lantern, the crowbar, the clock, and a pasty that can be eaten", () => {
  const map = sample("saltmarrow");
  const items = map.items.map((item) => (item.id === "pasty" ? { ...item, edible: true } : item));
  const { traps } = analyseMap({ ...map, items });
  const endingWith = (...last) => traps.filter(({ commands }) => String(commands.slice(-last.length)) === String(last));
  expect(endingWith("eat pasty")).toEqual([traps[0]]);
  expect(endingWith("drop lantern")).toMatchObject([{ reason: expect.stringMatching(/lantern.*dark/) }]);
  expect(endingWith("put crowbar in sarcophagus", "close sarcophagus")).toMatchObject([
    { reason: expect.stringContaining("crowbar") },
  ]);
  expect(traps.flatMap(({ clock }) => clock ?? [])).toEqual(["tide"]);
});

test("beside an author's walkthrough, traps are found where no proof fits the budget", () => {
  const walkthrough = readFileSync(new URL("cases/mine.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const analysis = analyseMap(sample("mine"), { walkthrough, maxNodes: 60_000 });
  expect(analysis).toMatchObject({ verdict: "can-get-stuck", complete: false, walkthrough });
  expect(analysis.traps.map(({ commands }) => commands.at(-1))).toContain("eat pasty");
});

test("beside a running clock, each of the abbey's three traps has a true reason, and points at its rules", () => {
  const { traps, endings } = analyseMap(sample("abbey"));
  const trapAt = (last) => traps.find(({ commands }) => commands.at(-1) === last);
  expect(trapAt("throw silver penny at well").commands).toHaveLength(3);
  expect(trapAt("attack Brother Anselm")).toMatchObject({
    reason: expect.stringMatching(/"cursed".*Belfry/),
    paths: ["rules[21]", "rules[22]"],
  });
  expect(trapAt("down")).toMatchObject({
    reason: expect.stringMatching(/Cistern.*"up" is refused/),
    paths: expect.arrayContaining(["rules[10]"]),
  });
  expect(endings.map(({ reachable }) => reachable)).toEqual([true, true]);
});
