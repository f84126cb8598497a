// `analyseMap` and `hint`: beside an earlier release, beside the trial of a search, and on stories with planted traps.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { adventure, execute, type GameMap, type State } from "@kit/adventure";
import { analyseMap, hint } from "@kit/adventure/solver";
import { play, startTimeline } from "@kit/core";
import { randomInts, shipped } from "./inputs.js";
import { median, type Row, timed } from "./measure.js";
import { bundled, checkOut, root } from "./released.js";
import { caseFile, corridor, linear, manyLocks, story, textWorldGames, withDarkCloset } from "./stories.js";

/** The last commit in which wins and traps waited on the exact proof. */
const EARLIER = "a4ce944";

const TRIAL = join(root, "../shared/search-trial/run");

const PLANTED = [
  "barrow",
  "clockmaker",
  "lighthouse",
  "liner",
  "museum",
  "island",
  "circus",
  "station",
  "witch",
  "caves",
];
const HARD = [...PLANTED, "tide", "market", "mine"];

const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

const after = (map: GameMap, commands: readonly string[]): State =>
  commands.reduce((state, command) => execute(state, command).state, adventure.start(map));

const settled = (): [string, GameMap[]][] => [
  ["small stories", [...["coffin", "noises", "lamp-cellar", "pottery", "spectacles"].map(story), ...textWorldGames()]],
  ["four stories of sixty puzzles", ["sound", "unguarded", "burnt", "circular"].map((kind) => story(`sixty-${kind}`))],
  ["sixty puzzles and a carry limit of 5", [{ ...story("sixty-sound"), carryLimit: 5 }]],
  ["sixty puzzles and a dark closet", [withDarkCloset(story("sixty-sound"))]],
  ["200 steps in a line", [linear()]],
  ["200 rooms and 20 locks, three kinds", (["shortcuts", "doors", "slides"] as const).map(manyLocks)],
  ["the shipped stories", ["cloak", "dormitory", "faro", "saltmarrow"].map((name) => shipped(`${name}.yaml`))],
  ...["manor", "observatory", "abbey", "lighthouse", "saltmarrow"].map((name): [string, GameMap[]] => [
    name,
    [story(name)],
  ]),
];

export function besideEarlier(): Row[] {
  const tree = checkOut(EARLIER);
  const earlier = bundled<{ analyseMap: typeof analyseMap }>(
    join(tree, "packages/adventure/src/solver.ts"),
    tree,
    "earlier",
  );
  // Each run is on fresh copies of the maps, so that nothing is remembered.
  const run = (analyse: typeof analyseMap, maps: readonly GameMap[]) =>
    timed(() => structuredClone(maps).map((map) => analyse(map)));
  for (const analyse of [analyseMap, earlier.analyseMap]) run(analyse, [story("manor"), story("pottery")]);
  return settled().map(([work, maps]) => {
    const ours = run(analyseMap, maps);
    const theirs = run(earlier.analyseMap, maps);
    const isKept = theirs.value.every(({ verdict, complete }, nth) => {
      const own = ours.value[nth];
      return own?.verdict === verdict && (own.complete || !complete);
    });
    const ratio = ours.ms / theirs.ms;
    return {
      work: `\`analyseMap\` beside ${EARLIER}: ${work}`,
      measured: `${isKept ? "same" : "**other**"} verdicts; ${ratio.toFixed(1)}× (${seconds(ours.ms)} beside ${seconds(theirs.ms)})`,
      target: "at most 1.5×",
      met: isKept && ratio <= 1.5,
    };
  });
}

/** An analysis, with the times at which it told of a win and of a first trap. */
function watched(map: GameMap, maxNodes?: number) {
  const began = performance.now();
  const times = { win: Infinity, trap: Infinity };
  const note = (event: keyof typeof times) => (): void => {
    times[event] = Math.min(times[event], performance.now() - began);
  };
  const { value, ms } = timed(() => analyseMap(map, { maxNodes, onWin: note("win"), onTrap: note("trap") }));
  return { ...value, ...times, ms };
}

/** Tells traps apart by the action and the words of their last command, and for a walk by its room too. */
function fatalOf(map: GameMap, commands: readonly string[]): string[] {
  const before = after(map, commands.slice(0, -1));
  const { actions } = execute(before, commands.at(-1) ?? "");
  const room = actions.at(-1)?.type === "move" ? adventure.view(before).room.id : "";
  return [`${room} ${JSON.stringify(actions.at(-1))}`, `${room} ${commands.at(-1)}`];
}

export function stories(): Row[] {
  const corridors = [story("corridor"), corridor(200)].map((map) => {
    const { verdict, ms } = watched(map);
    const work = `\`analyseMap\`: a corridor of ${map.rooms.length} rooms`;
    return {
      work,
      measured: `${verdict}; ${seconds(ms)}`,
      target: "sound; 1 s",
      met: verdict === "sound" && ms <= 1000,
    };
  });
  const hard = HARD.map((name) => {
    const map = story(name);
    const { verdict, walkthrough = [], traps = [], win, trap, ms } = watched(map);
    const planted: { commands: string[] }[] = PLANTED.includes(name)
      ? JSON.parse(readFileSync(caseFile(`${name}.traps.json`), "utf8"))
      : [];
    const listed = traps.flatMap(({ commands }) => fatalOf(map, commands));
    const found = planted.filter(({ commands }) => fatalOf(map, commands).some((fatal) => listed.includes(fatal)));
    const share = planted.length > 0 ? `, ${found.length} of ${planted.length} planted` : "";
    const first = traps.length > 0 ? `, first trap ${seconds(trap)}` : "";
    return {
      work: `\`analyseMap\`: ${name}`,
      measured: `${verdict}; ${win < Infinity ? `win ${seconds(win)}` : "no win"}${first}, all ${seconds(ms)}; ${traps.length} traps${share}`,
      target: planted.length > 0 ? "a win; 4 of 5 planted" : "a win",
      met: adventure.status(after(map, walkthrough)) === "won" && found.length >= planted.length - 1,
    };
  });
  return [...corridors, ...hard];
}

/** The trial runs in a checkout of that commit. It borrows today's reader of maps. */
function trialTree(): string {
  const tree = checkOut(EARLIER);
  for (const built of [
    "node_modules",
    ...["core", "mapfile", "adventure"].map((name) => `packages/${name}/node_modules`),
  ])
    if (!existsSync(join(tree, built))) symlinkSync(join(root, built), join(tree, built));
  return tree;
}

export function besideTrial(): Row[] {
  if (!existsSync(TRIAL)) return [];
  const cwd = trialTree();
  return ["barrow", "clockmaker", "lighthouse"].map((name) => {
    const trial = (job: string): string =>
      execFileSync(TRIAL, [job, caseFile(`${name}.yaml`)], {
        cwd,
        encoding: "utf8",
        env: { ...process.env, SECONDS_EACH: "12", LIST: "1" },
      });
    const timesIn = (text: string, pattern: RegExp): number[] =>
      [...text.matchAll(pattern)].map(([, time]) => 1000 * Number(time));
    const [built = 0, searched = 0] = timesIn(trial("wins"), /([\d.]+) s\b/g);
    const theirs = { win: built + searched, trap: built + Math.min(...timesIn(trial("traps"), /^ +([\d.]+) s:/gm)) };
    const ours = watched(story(name), 100_000);
    const told = (event: "win" | "trap"): string =>
      `first ${event} ${(theirs[event] / ours[event]).toFixed(1)}× (${seconds(ours[event])} beside ${seconds(theirs[event])})`;
    return {
      work: `\`analyseMap\` beside the trial: ${name}`,
      measured: `${told("win")}; ${told("trap")}`,
      target: "as fast",
      met: ours.win <= theirs.win && ours.trap <= theirs.trap,
    };
  });
}

const STRAYS = 10;

/** Follows hints from the start, and from stops of that win after three random actions. */
export function hints(): Row[] {
  return [...HARD, "saltmarrow", "abbey"].map((name) => {
    const map = story(name);
    const start = startTimeline(adventure, map);
    function follow(from: typeof start): { end: typeof start; first: number; answer: string; stops: (typeof start)[] } {
      const { value, ms } = timed(() => hint(from));
      const stops = [from];
      for (let advice = value, at = from; advice.type === "next"; advice = hint(at)) {
        at = play(at, advice.action).state;
        stops.push(at);
      }
      return { end: stops.at(-1) ?? from, first: ms, answer: value.type, stops };
    }
    const whole = follow(start);
    const draws = randomInts(name, 4 * STRAYS, 1e6);
    const strays = Array.from({ length: STRAYS }, (_, nth) => {
      const [stop = 0, ...picks] = draws.slice(4 * nth, 4 * nth + 4);
      let at = whole.stops[stop % whole.stops.length] ?? start;
      for (const pick of picks) {
        const actions = adventure.actions(at.state);
        const action = actions[pick % actions.length];
        if (action) at = play(at, action).state;
      }
      return follow(at);
    });
    const count = (answer: string): number => strays.filter((stray) => stray.answer === answer).length;
    const isHonest = [whole, ...strays].every(
      ({ answer, end }) => answer !== "next" || adventure.status(end.state) === "won",
    );
    const typical = seconds(median(strays.map(({ first }) => first)));
    return {
      work: `Hints: ${name}`,
      measured: `first ${seconds(whole.first)}; astray ${count("next")} next, ${count("undo")} undo, ${count("unknown")} unknown, median ${typical}`,
      target: "they win; none unknown",
      met: isHonest && whole.answer === "next" && count("unknown") === 0,
    };
  });
}
