import { adventure, drop, execute, type GameMap, move, pickup, type State, startAdventure } from "@kit/adventure";
import { exitsOf } from "@kit/mapfile";
import { Compiler } from "inkjs/full";
import { randomInts, ring, shipped } from "./inputs.js";
import { accepted, beside, faster, flat, type Job, type Row } from "./measure.js";

/** The same house in ink: a knot for each room, a variable for each item's place, and a choice for each command. */
function inkFor(map: GameMap): string {
  const number = (id: string): number => map.rooms.findIndex((room) => room.id === id);
  const items = map.rooms.flatMap((room, i) => room.contents.map((name) => ({ name, room: i })));
  const knots = map.rooms.flatMap((room, i) => [
    `=== room${i} ===`,
    ...exitsOf(room).map(([direction, { to }]) => `+ [${direction}]You are now in the ${to}.\n  -> room${number(to)}`),
    ...items.flatMap(({ name }, j) => [
      `+ {item${j} == ${i}} [get ${name}]You now have the ${name}.\n  ~ item${j} = -1\n  -> room${i}`,
      `+ {item${j} == -1} [drop ${name}]You have dropped the ${name}.\n  ~ item${j} = ${i}\n  -> room${i}`,
    ]),
  ]);
  return [...items.map(({ room }, j) => `VAR item${j} = ${room}`), "-> room0", ...knots].join("\n");
}

const TOUR = [
  "north",
  "north",
  "get kettle",
  "down",
  "up",
  "drop kettle",
  "south",
  "up",
  "east",
  "west",
  "down",
  "south",
];

/** One item only, which is the lightest work for ink: it tests every item's choices on every turn. */
function oneItemHouse(): GameMap {
  const house = shipped("house.txt");
  return {
    ...house,
    rooms: house.rooms.map((room) => ({ ...room, contents: room.contents.filter((item) => item === "kettle") })),
  };
}

function inkTurn(map: GameMap): (command: string) => string {
  const story = new Compiler(inkFor(map)).Compile();
  story.ContinueMaximally();
  return (command) => {
    story.ChooseChoiceIndex(story.currentChoices.findIndex(({ text }) => text === command));
    return story.ContinueMaximally().trimEnd();
  };
}

const tours = (count: number, turn: (command: string) => string): Job => ({
  operations: count * TOUR.length,
  run() {
    for (let i = 1; i < count; i++) for (const command of TOUR) turn(command);
    return TOUR.map(turn);
  },
});

export function ink(): Row[] {
  const map = oneItemHouse();
  let state = startAdventure(map);
  const ours = (command: string): string => {
    const result = execute(state, command);
    state = result.state;
    return result.output;
  };
  return [
    faster("`execute` with its text, in seven rooms, beside inkjs", 25, tours(10_000, ours), tours(200, inkTurn(map))),
  ];
}

const LAP = 30_000;

/** Walks round a ring from its start, picking up each room's item and dropping it again. */
function laps(from: State, names: readonly string[], rooms: number): State {
  let state = from;
  for (let i = 0; i < rooms; i++) {
    const item = names[i % names.length] ?? "";
    state = accepted(move(accepted(drop(accepted(pickup(state, item)), item)), "north"));
  }
  return state;
}

export function bigWorld(): Row[] {
  const job = (size: number, earlier: number): Job => {
    const names = Array.from({ length: size }, (_, i) => `item ${i}`);
    const from = laps(startAdventure(ring(size)), names, earlier);
    return { operations: 3 * LAP, run: () => laps(from, names, LAP).map.start };
  };
  return [
    flat("`pickup`, `drop`, `move` through new rooms of 100,000, beside seven rooms", 3, job(100_000, 0), job(7, 0)),
    flat("The same in seven rooms after a million moves", 3, job(7, 7 * 142_858), job(7, 0)),
  ];
}

/** A bot's turn in a real story, beside the same lightest inkjs turn. */
export function botTurn(): Row[] {
  const start = startAdventure(shipped("dormitory.yaml"));
  const choices = randomInts("turns", 20_000, 1000);
  const ours: Job = {
    operations: choices.length,
    run: () =>
      choices.reduce((state, choice) => {
        const actions = adventure.actions(state);
        const action = actions[choice % actions.length];
        return action ? accepted(adventure.step(state, action)) : start;
      }, start).map.start,
  };
  const theirs = tours(200, inkTurn(oneItemHouse()));
  return [beside("Listing the legal actions and playing one, in Ashgrove Hall, beside an inkjs turn", 5, ours, theirs)];
}
