// The traps of stories that are too slow for the quick tests.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { adventure, currentRoom, execute } from "@kit/adventure";
import { analyseMap, findUnused } from "@kit/adventure/solver";
import { expect, test } from "vitest";
import { sample, shipped, type } from "./worlds.js";

test("the dark, sarcophagus, tide and pasty traps are all found in the first draft of Saltmarrow", () => {
  const map = sample("saltmarrow");
  const items = map.items.map((item) => (item.id === "pasty" ? { ...item, edible: true } : item));
  const { traps } = analyseMap({ ...map, items });
  const endingWith = (...last) => traps.filter(({ commands }) => String(commands.slice(-last.length)) === String(last));
  expect(endingWith("eat pasty")).toEqual([traps[0]]);
  expect(traps.filter(({ reason }) => reason.includes("where it is dark"))).toHaveLength(1);
  expect(endingWith("close sarcophagus")).toMatchObject([{ reason: expect.stringContaining("for good") }]);
  expect(traps.flatMap(({ clock }) => clock ?? [])).toEqual(["tide"]);
});

test("an author's walkthrough lets traps be found when the budget is too small for a proof", () => {
  const walkthrough = readFileSync(new URL("cases/mine.txt", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const analysis = analyseMap(sample("mine"), { walkthrough, maxNodes: 60_000 });
  expect(analysis).toMatchObject({ verdict: "can-get-stuck", complete: false, walkthrough });
  expect(analysis.traps.map(({ commands }) => commands.at(-1))).toContain("eat pasty");
});

test("the abbey's three traps are found despite its clock, with their reasons and rules", () => {
  const { traps, endings } = analyseMap(sample("abbey"));
  const trapAt = (last) => traps.find(({ commands }) => commands.at(-1) === last);
  expect(trapAt("throw silver penny at well").commands).toHaveLength(3);
  expect(trapAt("attack Brother Anselm")).toMatchObject({
    reason: expect.stringMatching(/"cursed".*Belfry/),
    paths: expect.arrayContaining(["rules[21]", "rules[22]"]),
  });
  expect(trapAt("down")).toMatchObject({
    reason: expect.stringMatching(/Cistern.*"up" is refused/),
    paths: expect.arrayContaining(["rules[10]"]),
  });
  expect(endings.map(({ reachable }) => reachable)).toEqual([true, true]);
});

test("Saltmarrow is sound, and a wasted rope is a trap only for the ending that saves the town", () => {
  const saltmarrow = shipped("saltmarrow.yaml");
  const burn = { when: { verb: "burn", thing: "rope" }, do: [{ remove: "rope" }] };
  const endings = [
    { name: "saved", reachable: true },
    { name: "rich", reachable: true },
  ];
  const wasteful = { ...saltmarrow, rules: [...saltmarrow.rules, burn] };
  for (const map of [saltmarrow, wasteful]) expect(analyseMap(map)).toMatchObject({ verdict: "sound", endings });
  expect(analyseMap(wasteful, { ending: "saved" }).traps.map(({ commands }) => commands.at(-1))).toEqual(["burn rope"]);
  expect(findUnused(saltmarrow)).toEqual([]);
  expect(() => analyseMap(saltmarrow, { ending: "drowned" })).toThrow(/one of "saved", "rich"/);
});

const read = (file) => readFileSync(new URL(`cases/${file}`, import.meta.url), "utf8");

/** The last action of some commands, with its room if it is a walk. */
function fatalOf(map, commands) {
  const before = type(map, ...commands.slice(0, -1)).state;
  const action = execute(before, commands.at(-1)).actions.at(-1);
  return { ...action, room: action.type === "move" ? currentRoom(before).id : undefined };
}

const SHORTENED = ["barrow", "lighthouse", "liner"];

test("with shorthand, three stories have a third fewer rules, and their walkthroughs score as before", () => {
  const count = (folder) => SHORTENED.flatMap((name) => sample(folder + name).rules).length;
  expect(count("short/")).toBeLessThanOrEqual((count("") * 2) / 3);
  for (const name of SHORTENED) {
    const ends = [name, `short/${name}`].map(
      (file) => type(sample(file), ...read(`${name}.txt`).trim().split("\n")).state,
    );
    expect(ends.map(adventure.status)).toEqual(["won", "won"]);
    expect(adventure.score(ends[1])).toBe(adventure.score(ends[0]));
  }
});

const STORIES = ["clockmaker", ...SHORTENED, ...SHORTENED.map((name) => `short/${name}`)];

test.each(STORIES)("%s is won, and its planted traps are listed", (file) => {
  const name = file.replace("short/", "");
  const map = sample(file);
  const { verdict, walkthrough, traps } = analyseMap(map, { maxNodes: 80_000 });
  expect([verdict, adventure.status(type(map, ...walkthrough).state)]).toEqual(["can-get-stuck", "won"]);
  const listed = traps.map(({ commands }) => fatalOf(map, commands));
  const planted = JSON.parse(read(`${name}.traps.json`)).map(({ commands }) => commands);
  const missed = planted.filter(
    (commands) => !listed.some((fatal) => isDeepStrictEqual(fatal, fatalOf(map, commands))),
  );
  // The lighthouse's last match is one trap whatever is burnt, and is listed with something else.
  expect(missed.map((commands) => commands.at(-1))).toEqual(name === "lighthouse" ? ["strike match"] : []);
  if (name === "lighthouse") expect(traps[0].reason).toContain('"matches" at 0');
  expect(traps.length).toBeLessThan(15);
});
