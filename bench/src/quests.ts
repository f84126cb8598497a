import { adventure, type GameMap } from "@kit/adventure";
import { generateStory } from "@kit/adventure/solver";
import { makeDice } from "@kit/core/internal";
import { median, type Row, timed } from "./measure.js";

const SIZE = { rooms: 20, steps: 10, breadth: 3 };
const QUESTS = 200;
const STEPS = 200;
const ROUNDS = 5;

const generate = (): GameMap[] => Array.from({ length: QUESTS }, (_, seed) => generateStory({ seed, ...SIZE }));

/** Returns how many steps were taken. */
function playAtRandom(maps: readonly GameMap[]): number {
  const dice = makeDice("bot");
  let steps = 0;
  for (const map of maps) {
    let state = adventure.start(map);
    for (let step = 0; step < STEPS && adventure.status(state) === "playing"; step++) {
      state = adventure.step(state, dice.pick(adventure.actions(state))).state;
      steps++;
    }
  }
  return steps;
}

function perSecond(round: () => { value: number; ms: number }): string {
  const rates = Array.from({ length: ROUNDS }, round).map(({ value, ms }) => (1000 * value) / ms);
  return `${Math.round(median(rates)).toLocaleString("en")} a second`;
}

export function quests(): Row[] {
  const where = `${SIZE.rooms} rooms and ${SIZE.steps} puzzles`;
  const playFresh = (): { value: number; ms: number } => {
    const maps = generate();
    return timed(() => playAtRandom(maps));
  };
  return [
    { work: `Generating quests of ${where}`, measured: perSecond(() => timed(() => generate().length)) },
    { work: "A random bot's steps in them, with the legal actions listed", measured: perSecond(playFresh) },
  ];
}
