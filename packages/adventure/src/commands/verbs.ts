// The words that start a command.
import { type Direction, directions } from "@kit/mapfile";

// biome-ignore format: reads as a table
const SPELLINGS = {
  go: ["go", "walk", "run", "move", "climb", "jump"],
  travel: ["go to", "goto", "walk to"],
  get: ["get", "take", "grab", "pick up", "pick"],
  drop: ["drop", "put down", "put", "throw"],
  use: ["use", "apply", "pull", "push", "turn", "switch", "close", "shut", "light"],
  unlock: ["unlock", "open"],
  examine: ["examine", "x", "look at", "look in", "look under", "read", "inspect", "search"],
  talk: ["talk to", "talk with", "talk", "speak to", "ask", "tell"],
  give: ["give", "offer", "hand", "show"],
  look: ["look", "l", "look around"],
  inventory: ["inventory", "i", "inv"],
  exits: ["exits"], map: ["map"], score: ["score"], help: ["help", "?"], quit: ["exit", "quit", "q"],
  again: ["again", "g"], undo: ["undo"], redo: ["redo"], hint: ["hint"], save: ["save"],
} as const;

export type Verb = keyof typeof SPELLINGS;

export interface Command {
  readonly verb: Verb | undefined;
  /** What follows the verb. */
  readonly object: string;
}

function isVerb(word: string): word is Verb {
  return Object.hasOwn(SPELLINGS, word);
}

const VERBS = new Map(
  Object.keys(SPELLINGS)
    .filter(isVerb)
    .flatMap((verb) => SPELLINGS[verb].map((spelling): [string, Verb] => [spelling, verb])),
);

// biome-ignore format: reads as a table
const INITIALS: Readonly<Record<Direction, string>> = {
  north: "n", east: "e", south: "s", west: "w", up: "u", down: "d", in: "in", out: "out",
  northeast: "ne", southeast: "se", southwest: "sw", northwest: "nw",
};

export const DIRECTIONS: ReadonlyMap<string, Direction> = new Map([
  ...directions.flatMap((direction) => {
    const parts = /^(north|south)(east|west)$/.exec(direction)?.slice(1) ?? [direction];
    return [direction, INITIALS[direction], parts.join(" "), parts.join("-")].map((word): [string, Direction] => [
      word,
      direction,
    ]);
  }),
  ["upstairs", "up"],
  ["downstairs", "down"],
  ["inside", "in"],
  ["outside", "out"],
]);

/** The words that completion and suggestions offer. */
export const COMMON_WORDS: readonly string[] = [
  ...directions,
  ...["look", "inventory", "get", "take", "drop", "examine", "use", "unlock", "talk to", "ask", "give", "go to"],
  ...["exits", "map", "score", "again", "undo", "redo", "hint", "save", "help", "exit"],
];

/** Splits one folded command into its verb and the rest. A bare direction is `go`. */
export function readCommand(text: string): Command {
  if (DIRECTIONS.has(text)) return { verb: "go", object: text };
  const first = text.indexOf(" ");
  if (first === -1) return { verb: VERBS.get(text), object: "" };
  const gap = text.indexOf(" ", first + 1);
  const second = gap === -1 ? text.length : gap;
  const long = VERBS.get(text.slice(0, second));
  return long
    ? { verb: long, object: text.slice(second + 1) }
    : { verb: VERBS.get(text.slice(0, first)), object: text.slice(first + 1) };
}
