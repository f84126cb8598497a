// What generated quests are made of. No two things here share a noun, so each can be named by one word.
import type { OwnVerb } from "@kit/mapfile";

export interface Job {
  readonly tool: string;
  readonly obstacle: string;
  /** The verbs that do it, besides `use`. */
  readonly verbs: readonly string[];
  readonly clue: string;
  readonly outcome: string;
}

// biome-ignore format: reads as a table
export const JOBS: readonly Job[] = [
  { tool: "crowbar", obstacle: "crate", verbs: ["pry", "open"], clue: "A crate is nailed shut. It could be prised open.", outcome: "The nails shriek, and the lid comes off." },
  { tool: "spade", obstacle: "mound", verbs: ["dig"], clue: "Something is buried under a mound of earth.", outcome: "You dig until you strike something." },
  { tool: "knife", obstacle: "sack", verbs: ["cut", "open"], clue: "A sack is sewn shut, and would have to be cut.", outcome: "The stitches part." },
  { tool: "hammer", obstacle: "urn", verbs: ["attack", "open"], clue: "Something rattles in a sealed urn. It would have to be smashed.", outcome: "One blow cracks it." },
  { tool: "hook", obstacle: "grating", verbs: ["fish", "put-in"], clue: "Something lies under a grating, too far down for fingers.", outcome: "You catch hold of something, and draw it up." },
  { tool: "ladder", obstacle: "ledge", verbs: ["climb", "put-on"], clue: "Something lies on a ledge, far above your head.", outcome: "You climb up, and find what was there." },
  { tool: "net", obstacle: "pond", verbs: ["fish", "put-in"], clue: "Something lies at the bottom of a pond. It could be fished out.", outcome: "You scoop it out, dripping." },
  { tool: "saw", obstacle: "log", verbs: ["cut"], clue: "Something is wedged in a hollow log. The wood would have to be cut.", outcome: "The wood falls in two." },
];

/** The ways to type those that the clues suggest, and the standard verbs lack. */
export const JOB_VERBS: readonly OwnVerb[] = [
  { name: "fish", patterns: ["fish|reach in|into THING", "fish|reach in|into THING with TARGET"] },
  {
    name: "cut",
    patterns: [
      "saw THING",
      "saw THING with TARGET",
      "cut|saw through|open THING",
      "cut|saw through|open THING with TARGET",
    ],
  },
  { name: "dig", patterns: ["dig in|up THING", "dig in|up THING with TARGET"] },
  { name: "climb", patterns: ["climb THING with TARGET"] },
  { name: "put-on", patterns: ["lean|put THING against TARGET"] },
  { name: "put-in", patterns: ["lower THING in|into TARGET"] },
];

/** What to wear, and the danger that it guards against. */
export const CLOTHES = [
  ["coat", "it is bitterly cold. You would need something warm to wear"],
  ["helmet", "stones fall from the ceiling. You would need something on your head"],
  ["mask", "the air is full of fumes. You would need something over your mouth"],
  ["boots", "the floor is strewn with glass. You would need something stout on your feet"],
  ["veil", "bees are swarming. You would need some gauze over your face"],
] as const;

/** A person, what they want, and the clue in the room. */
export const TRADES = [
  ["cook", "onion", "The cook weeps for want of a vegetable for her soup."],
  ["fiddler", "bow", "The fiddler has nothing to draw across his strings."],
  ["painter", "brush", "The painter has been dabbing with her fingers."],
  ["scholar", "book", "The scholar has nothing left to read."],
  ["tailor", "needle", "The tailor has thread, and nothing to sew with."],
  ["archer", "arrow", "The archer's quiver is empty."],
  ["gardener", "rake", "The gardener has no way to gather up the leaves."],
  ["child", "doll", "The child has lost her toy."],
] as const;

export const TREASURES = ["ruby", "sapphire", "emerald", "pearl", "opal", "diamond", "topaz", "amethyst"] as const;

/** For a key and the chest or door that it fits. There is one for each step of the longest quest. */
export const KEY_ADJECTIVES: readonly string[] = (
  "brass iron silver copper bone glass jade pewter golden rusty ebony ivory oak tin bronze marble " +
  "red blue green yellow black white grey purple orange crimson striped spotted " +
  "lion eagle serpent wolf owl stag swan fox moon sun star anchor"
).split(" ");
