// Every standard verb. Parsing, help, completion, the legal actions, the schema and the solver all read this table.
// Its messages are in `english/`: `no-VERB` is the refusal (`no-VERB-alone` with no thing), and `help-VERB` a line of help.

/** What a verb looks for first, where a typed name could mean several things. `place` is a mere word of the room's prose. What needs to be `held` is refused otherwise, whatever the rules say. */
export type Need = "held" | "usable" | "lying" | "worn" | "person" | "lock" | "way" | "place";

/** What may be true or false of an item. */
export type ItemSwitch = "open" | "locked" | "on" | "worn";

/** Those, and the player's being in it. */
export type Switch = ItemSwitch | "aboard";

export interface Verb {
  /** The ways to type it. The first is how the game writes it. Of two verbs that fit a line equally, the earlier wins. */
  readonly patterns: readonly string[];
  /** More ways to type it, in a story that has a seat or a vehicle. */
  readonly seated?: readonly string[];
  /** More ways to type it, in a story that has a price. */
  readonly priced?: readonly string[];
  /** `action`: it has a type of its own. `command`: about the game, and no action. Default: a `do`. */
  readonly kind?: "action" | "command";
  readonly thing?: Need;
  readonly target?: Need;
  /** Whether its thing may be "all". */
  readonly many?: true;
  /** What it ordinarily does: turn a switch of its thing, put its thing in or on its target, use its thing up, pass a turn, or get the player in or out of a seat. */
  readonly does?: readonly [ItemSwitch, boolean] | "container" | "supporter" | "edible" | "time" | "seat";
  /** What it becomes when no rule answers it and its thing lacks the property for it. */
  readonly fallback?: "examine" | "use" | "move";
  /** The way that it goes when it has no thing. */
  readonly way?: "in" | "out" | "up";
}

const IN = "in|into|inside";
const ON = "on|onto|upon";
const GET = "get|take|grab|pick";

// biome-ignore format: reads as a table
const TABLE = {
  move: { kind: "action", seated: ["row|drive|ride|sail|steer DIRECTION", "row|drive|ride|sail|steer THING DIRECTION"], patterns: ["DIRECTION", "go|walk|run|move|climb|jump|head DIRECTION", "go|walk|run|climb DIRECTION THING"] },
  pickup: { kind: "action", thing: "lying", many: true, patterns: [`${GET}|remove|lift|carry THING`, "pick up THING", "pick THING up", `${GET}|remove THING from|off|in|on TARGET`, `${GET} THING out of TARGET`, "pick up THING from|off TARGET"] },
  drop: { kind: "action", thing: "held", target: "place", many: true, patterns: ["drop|put|discard THING", "put|set down THING", "put|set|drop THING down", `drop THING ${IN}|${ON}|through|down TARGET`, "put THING on floor|ground", "put THING on the floor|ground"] },
  use: { kind: "action", thing: "usable", patterns: ["use|apply THING", `use|apply THING on|with|${IN}|to TARGET`] },
  examine: { kind: "action", priced: ["how much is|are THING"], patterns: ["examine|x|inspect|look|l|check THING", "look|l at THING"] },
  talk: { kind: "action", thing: "person", patterns: ["talk|speak to|with THING", "ask|tell THING about|to|for TEXT", "talk|ask|tell|greet THING", "talk|speak to|with THING about TEXT", "ask|talk about TEXT", "ask|tell THING TEXT", "say TEXT to THING", "THING , TEXT", "hello|hi", "hello|hi THING"] },
  give: { kind: "action", thing: "held", target: "person", many: true, patterns: ["give|offer|hand|feed THING to TARGET", "give|offer|hand|feed TARGET THING"] },

  look: { kind: "command", patterns: ["look|l", "look around"] },
  inventory: { kind: "command", patterns: ["inventory|i|inv", "take inventory"] },
  back: { kind: "command", patterns: ["go back", "back|return"] },
  travel: { kind: "command", patterns: ["go|walk|run to TEXT", "goto|go|walk TEXT"] },
  exits: { kind: "command", patterns: ["exits"] },
  map: { kind: "command", patterns: ["map"] },
  again: { kind: "command", patterns: ["again|g"] },
  oops: { kind: "command", patterns: ["oops TEXT"] },
  undo: { kind: "command", patterns: ["undo", "undo TEXT"] },
  redo: { kind: "command", patterns: ["redo", "redo TEXT"] },
  hint: { kind: "command", patterns: ["hint|hints"] },
  score: { kind: "command", patterns: ["score"] },
  save: { kind: "command", patterns: ["save", "save FILE"] },
  load: { kind: "command", patterns: ["load|restore", "load|restore FILE"] },
  restart: { kind: "command", patterns: ["restart"] },
  verbose: { kind: "command", patterns: ["verbose"] },
  brief: { kind: "command", patterns: ["brief"] },
  about: { kind: "command", patterns: ["about|credits|info|version"] },
  help: { kind: "command", patterns: ["help|?", "help TEXT"] },
  quit: { kind: "command", patterns: ["exit|quit|q"] },

  open: { does: ["open", true], thing: "lock", fallback: "use", patterns: ["open THING", "open THING with TARGET"] },
  close: { does: ["open", false], thing: "lock", patterns: ["close|shut THING"] },
  unlock: { does: ["locked", false], thing: "lock", target: "held", fallback: "use", patterns: ["unlock THING", "unlock THING with TARGET", "unlock with TARGET"] },
  lock: { does: ["locked", true], thing: "lock", target: "held", patterns: ["lock THING", "lock THING with TARGET"] },
  "put-in": { does: "container", thing: "held", many: true, patterns: [`put|place|insert|slide|drop THING ${IN} TARGET`] },
  "put-on": { does: "supporter", thing: "held", many: true, patterns: [`put|place|set|lay|drop THING ${ON} TARGET`] },
  wear: { does: ["worn", true], patterns: ["wear THING", "put on THING", "put THING on"] },
  "take-off": { does: ["worn", false], thing: "worn", patterns: ["take off THING", "take THING off", "remove THING"] },
  "switch-on": { does: ["on", true], fallback: "use", patterns: ["switch|turn on THING", "switch|turn THING on", "light|switch THING", "light THING with TARGET"] },
  "switch-off": { does: ["on", false], patterns: ["switch|turn|shut off THING", "switch|turn|shut THING off", "extinguish THING", "put|blow out THING", "put THING out", "extinguish THING with TARGET", "put out THING with TARGET", "put THING out with TARGET"] },
  eat: { does: "edible", patterns: ["eat THING"] },
  wait: { does: "time", patterns: ["wait|z"] },

  push: { fallback: "use", patterns: ["push|press|move THING", "push|press|move THING with TARGET", `push THING ${IN}|down|through TARGET`] },
  pull: { fallback: "use", patterns: ["pull|tug|drag THING", "pull THING with TARGET", "pull out THING", "pull THING out"] },
  turn: { fallback: "use", patterns: ["turn|twist|rotate THING"] },
  read: { fallback: "examine", patterns: ["read THING"] },
  search: { fallback: "examine", patterns: ["search THING", `look ${IN}|under|behind|through|on|down|out THING`] },
  enter: { does: "seat", thing: "way", fallback: "move", way: "in", seated: ["board|mount|ride THING", "get|step|hop on|onto THING", `hop ${IN} THING`, "get|climb|hop in|on|aboard"], patterns: ["enter THING", "enter", `go|get|walk|climb|step ${IN}|through THING`, "get in"] },
  leave: { does: "seat", fallback: "move", way: "out", seated: ["disembark|dismount|exit", "get|climb off|out", "get off TEXT", "climb out of TEXT"], patterns: ["leave", "get out", "leave|exit TEXT", "get out of TEXT"] },
  climb: { does: "seat", thing: "way", fallback: "move", way: "up", patterns: ["climb THING", "climb", `climb up|${ON}|over THING`] },
  show: { thing: "held", target: "person", many: true, patterns: ["show THING to TARGET", "show TARGET THING"] },
  throw: { thing: "held", patterns: ["throw|toss THING", `throw|toss THING at|to|${IN}|${ON}|over|down|through TARGET`] },
  attack: { patterns: ["attack|hit|kill|kick|break|fight|punch|smash|strike THING", "attack|hit|kill|break|fight|smash|strike THING with TARGET"] },
  touch: { patterns: ["touch|feel THING"] },
  smell: { patterns: ["smell|sniff THING", "smell|sniff"] },
  listen: { patterns: ["listen to THING", "listen"] },
  taste: { patterns: ["taste|lick THING"] },
  drink: { patterns: ["drink|sip THING", "drink from THING"] },
  knock: { patterns: ["knock on|at THING", "knock THING", "knock"] },
  say: { patterns: ["say|shout|yell|answer TEXT", "shout|yell|scream"] },
  yes: { patterns: ["yes|y"] },
  no: { patterns: ["no"] },
  jump: { patterns: ["jump|leap", `jump|leap ${IN}|${ON}|over|down|through|off THING`] },
  stand: { does: "seat", patterns: ["stand", "stand|get up", "stand on THING"] },
  sit: { does: "seat", seated: ["sit|lie down on|in THING", "sit at THING"], patterns: ["sit", "sit|lie down", "sit|lie on|in THING"] },
  cut: { patterns: ["cut THING", "cut THING with TARGET"] },
  kiss: { thing: "person", patterns: ["kiss|hug THING"] },
  sing: { patterns: ["sing"] },
  think: { patterns: ["think"] },
  tie: { patterns: ["tie|attach THING", "tie|attach THING to TARGET"] },
  untie: { patterns: ["untie THING"] },
  dig: { patterns: ["dig", "dig THING", "dig in THING", "dig THING with TARGET"] },
  pour: { patterns: ["pour|empty THING", `pour|empty THING ${IN}|${ON}|over TARGET`] },
  sleep: { patterns: ["sleep|rest"] },
  buy: { priced: ["purchase THING", "pay for THING", "buy|purchase THING from TEXT"], patterns: ["buy THING"] },
  wave: { thing: "held", patterns: ["wave", "wave THING", "wave THING at TARGET"] },
  pray: { patterns: ["pray"] },
  point: { patterns: ["point at|to THING", "point THING at TARGET"] },
  rub: { patterns: ["rub|clean|wipe|polish THING", "rub|clean|wipe|polish THING with|on TARGET"] },
  dance: { patterns: ["dance"] },
  burn: { patterns: ["burn THING", "burn THING with TARGET"] },
  fill: { patterns: ["fill THING", "fill THING with|from TARGET"] },
  shake: { patterns: ["shake THING"] },
  wake: { patterns: ["wake THING", "wake", "wake up", "wake up THING", "wake THING up"] },
  blow: { patterns: ["blow THING", "blow on|into THING"] },
  swim: { patterns: ["swim", "swim in THING"] },
  pry: { patterns: ["pry|prise|lever|force THING", "pry|prise|lever|force THING with TARGET", "pry|prise|lever|force open|out THING", "pry|prise|lever|force open|out THING with TARGET", "pry|prise|lever|force THING open|out with TARGET"] },
  shoot: { patterns: ["shoot THING", "shoot THING with|at TARGET"] },
  play: { patterns: ["play THING", "play with THING"] },
} as const satisfies Readonly<Record<string, Verb>>;

type NamesOf<Kind> = {
  [Name in keyof typeof TABLE]: (typeof TABLE)[Name] extends { kind: Kind } ? Name : never;
}[keyof typeof TABLE];

/** The verbs that are about the game, and are no actions. */
export type CommandName = NamesOf<"command">;

export const VERBS: Readonly<Record<string, Verb>> = TABLE;

export const standardVerb = (name: string): Verb | undefined => (Object.hasOwn(VERBS, name) ? VERBS[name] : undefined);
