// What generated quests are made of. No two things here share a noun, so each can be named by one word.

/** A tool, what it is used on, the clue in the room, and what happens. */
export const TOOLS = [
  ["crowbar", "crate", "A crate is nailed shut. It could be prised open.", "The nails shriek, and the lid comes off."],
  ["spade", "mound", "Something is buried under a mound of earth.", "You dig until the blade rings."],
  ["knife", "sack", "A sack is sewn shut, and would have to be cut.", "The stitches part."],
  ["hammer", "urn", "Something rattles in a sealed urn. It would have to be smashed.", "One blow cracks it."],
  [
    "magnet",
    "grating",
    "Metal glints under a grating, too far down for fingers.",
    "Something clicks on, and you draw it up.",
  ],
  ["ladder", "ledge", "Something lies on a ledge, too high to reach.", "You climb up, and down again."],
  ["net", "pond", "Something lies at the bottom of a pond. It could be fished out.", "You scoop it out, dripping."],
  [
    "saw",
    "log",
    "Something is wedged in a hollow log. The wood would have to be cut through.",
    "The wood falls in two.",
  ],
] as const;

/** What to wear, and why the way is barred without it. */
export const CLOTHES = [
  ["coat", "it is too cold for anyone who is not warmly dressed"],
  ["helmet", "stones fall from the ceiling, and a bare head would not last"],
  ["mask", "the air is full of fumes, and a bare face would choke"],
  ["boots", "the floor is strewn with glass, which would cut through your slippers"],
  ["veil", "bees swarm at any face that is not covered with gauze"],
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
export const MARKS: readonly string[] = (
  "brass iron silver copper bone glass jade pewter golden rusty ebony ivory oak tin bronze marble " +
  "red blue green yellow black white grey purple orange crimson striped spotted " +
  "lion eagle serpent wolf owl stag swan fox moon sun star anchor"
).split(" ");
