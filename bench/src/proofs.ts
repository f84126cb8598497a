// `analyseMap` and `hint`: beside the last release's solver, beside the trial of decision diagrams, and alone.
import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adventure, execute, type GameMap } from "@kit/adventure";
import { analyseMap, hint, type Verdict } from "@kit/adventure/solver";
import { startTimeline } from "@kit/core";
import { shipped } from "./inputs.js";
import { median, type Row, timed } from "./measure.js";
import { bundled, checkOut, root } from "./released.js";
import { linear, manyLocks, story, textWorldGames, withDarkCloset } from "./stories.js";

/** The last commit whose solver visited positions one by one. */
const EARLIER = "9dcb1ae";

const TRIAL = join(root, "../shared/trial/run");

/** Each run is on a fresh copy of its map, so that nothing is remembered. */
function timeOf(map: GameMap, work: (map: GameMap) => unknown, runs = 3): number {
  const copies = Array.from({ length: runs }, () => structuredClone(map));
  return median(copies.map((copy) => timed(() => work(copy)).ms));
}

function verdictOf(map: GameMap): string {
  const { verdict, walkthrough } = analyseMap(map);
  const end = walkthrough?.reduce((state, command) => execute(state, command).state, adventure.start(map));
  return end && adventure.status(end) !== "won" ? "wrong" : verdict;
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

const settled = (): [string, GameMap[]][] => [
  ["four stories of sixty puzzles", ["sound", "unguarded", "burnt", "circular"].map((kind) => story(`sixty-${kind}`))],
  ["Ashgrove Hall", [shipped("dormitory.yaml")]],
  ["200 steps in a line", [linear()]],
  ["Cloak of Darkness and the TextWorld games", [shipped("cloak.yaml"), ...textWorldGames()]],
  ["200 rooms and 20 locks, three kinds", (["shortcuts", "doors", "slides"] as const).map(manyLocks)],
];

export function besideEarlier(): Row[] {
  const tree = checkOut(EARLIER);
  const earlier = bundled<{ analyseMap: typeof analyseMap }>(
    join(tree, "packages/adventure/src/solver.ts"),
    tree,
    "earlier",
  );
  return settled().map(([work, maps]) => {
    const agree = maps.every((map) => verdictOf(map) === earlier.analyseMap(map).verdict);
    const slowest = (analyse: typeof analyseMap): number => Math.max(...maps.map((map) => timeOf(map, analyse)));
    const ours = slowest(analyseMap);
    const theirs = slowest(earlier.analyseMap);
    const measured = `${agree ? "same" : "**other**"} verdicts; ${(ours / theirs).toFixed(1)}× (${seconds(ours)} beside ${seconds(theirs)})`;
    return {
      work: `\`analyseMap\` beside ${EARLIER}: ${work}`,
      measured,
      target: "at most 2×",
      met: agree && ours <= 2 * theirs,
    };
  });
}

/** The trial runs in a checkout of that commit. It borrows today's reader of maps. */
function trialTree(): string {
  const tree = checkOut(EARLIER);
  for (const built of [
    "node_modules",
    "packages/core/dist",
    "packages/mapfile/dist",
    "packages/core/node_modules",
    "packages/mapfile/node_modules",
  ])
    if (!existsSync(join(tree, built))) symlinkSync(join(root, built), join(tree, built));
  return tree;
}

const besideTrialCases = (): [string, GameMap, Verdict, number][] => [
  ["the observatory", story("observatory"), "can-get-stuck", 3],
  ["sixty puzzles and a carry limit of 5", { ...story("sixty-sound"), carryLimit: 5 }, "sound", 3],
  ["sixty puzzles and a dark closet", withDarkCloset(story("sixty-sound")), "can-get-stuck", 1],
];

export function besideTrial(): Row[] {
  if (!existsSync(TRIAL)) return [];
  const tree = trialTree();
  return besideTrialCases().map(([work, map, wanted, times]) => {
    writeFileSync(join(tree, "story.json"), JSON.stringify(map));
    const theirs = timed(() => execFileSync(TRIAL, ["story.json"], { cwd: tree })).ms;
    const { value: verdict, ms } = timed(() => verdictOf(map));
    const measured = `${verdict}; ${(theirs / ms).toFixed(1)}× (${seconds(ms)} beside ${seconds(theirs)})`;
    return {
      work: `\`analyseMap\` beside the trial: ${work}`,
      measured,
      target: `${times}× the rate`,
      met: verdict === wanted && theirs >= times * ms,
    };
  });
}

/** A name, its verdict, and how many seconds it may take. */
const STORIES: readonly (readonly [string, Verdict, number])[] = [
  ["saltmarrow-act-one", "sound", 1],
  ["lamp-cellar", "can-get-stuck", 1],
  ["noises", "sound", 1],
  ["coffin", "sound", 1],
  ["saltmarrow", "can-get-stuck", 60],
  ["manor", "sound", 60],
  ["tide", "sound", 60],
  ["market", "can-get-stuck", 60],
  ["mine", "can-get-stuck", 60],
];

export function stories(): Row[] {
  return STORIES.map(([name, wanted, limit]) => {
    const { value: verdict, ms } = timed(() => verdictOf(story(name)));
    return {
      work: `\`analyseMap\`: ${name}`,
      measured: `${verdict}; ${seconds(ms)}`,
      target: `${wanted}; ${limit} s`,
      met: verdict === wanted && ms <= 1000 * limit,
    };
  });
}

export function hints(): Row[] {
  const maps = [
    ...settled().flatMap(([, some]) => some),
    ...besideTrialCases().map(([, map]) => map),
    ...STORIES.map(([name]) => story(name)),
  ];
  const first = (map: GameMap): string => hint(startTimeline(adventure, map)).type;
  const unanswered = maps.filter((map) => first(map) === "unknown").length;
  const slowest = Math.max(...maps.map((map) => timeOf(map, first)));
  const measured = `${unanswered} of ${maps.length} unknown; slowest ${seconds(slowest)}`;
  return [
    { work: "The first hint in any of those", measured, target: "none; 1 s", met: unanswered === 0 && slowest <= 1000 },
  ];
}
