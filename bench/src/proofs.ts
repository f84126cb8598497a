// `analyseMap` and `hint`: on stories that have a full proof, and on those with planted traps.
import { readFileSync } from "node:fs";
import { adventure, execute, type GameMap, type State } from "@kit/adventure";
import { analyseMap, hint } from "@kit/adventure/solver";
import { play, startTimeline } from "@kit/core";
import { randomInts, shipped } from "./inputs.js";
import { median, type Row, timed } from "./measure.js";
import { caseFile, corridor, linear, manyLocks, story, textWorldGames, withDarkCloset } from "./stories.js";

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
  ["sixty puzzles", [story("sixty")]],
  ["sixty puzzles and a carry limit of 5", [{ ...story("sixty"), carryLimit: 5 }]],
  ["sixty puzzles and a dark closet", [withDarkCloset(story("sixty"))]],
  ["200 steps in a line", [linear()]],
  ["200 rooms and 20 locks, three kinds", (["shortcuts", "doors", "slides"] as const).map(manyLocks)],
  ["the shipped stories", ["cloak", "dormitory", "faro", "saltmarrow"].map((name) => shipped(`${name}.yaml`))],
  ...["manor", "observatory", "abbey", "lighthouse", "saltmarrow"].map((name): [string, GameMap[]] => [
    name,
    [story(name)],
  ]),
];

/** Each reduction in the exact proof is needed by one of these. */
export function proofs(): Row[] {
  return settled().map(([work, maps]) => {
    const { value, ms } = timed(() => maps.map((map) => analyseMap(map)));
    const proved = value.filter(({ verdict, complete }) => complete ?? verdict !== "unknown").length;
    return { work: `\`analyseMap\`: ${work}`, measured: `${proved} of ${maps.length} fully proved; ${seconds(ms)}` };
  });
}

/** An analysis, with the times at which it told of a win and of a first trap. */
function watched(map: GameMap) {
  const began = performance.now();
  const times = { win: Infinity, trap: Infinity };
  const note = (event: keyof typeof times) => (): void => {
    times[event] = Math.min(times[event], performance.now() - began);
  };
  const { value, ms } = timed(() => analyseMap(map, { onWin: note("win"), onTrap: note("trap") }));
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
