// `it`, `him`, `her` and `them`.
import { fold } from "@kit/core/internal";
import type { Need } from "@kit/mapfile/language";
import { peopleHere } from "../state/scope.js";
import { nameOf, type Story, thingOf } from "../story/story.js";
import { words, wordsIn } from "../story/words.js";
import type { Session } from "./session.js";

const PRONOUNS = ["it", "them", "him", "her"] as const;

/** Whether a person's name and description allow a pronoun. The first that they use decides, and without any, both fit. */
function goesBy(story: Story, id: string, pronoun: "him" | "her"): boolean {
  const { name, description = "" } = thingOf(story, id);
  const own = words(story.map, `word-${pronoun}`);
  const other = words(story.map, pronoun === "him" ? "word-her" : "word-him");
  const clue = wordsIn(fold(`${name} ${description}`)).find((word) => own.includes(word) || other.includes(word));
  return clue === undefined || own.includes(clue);
}

/** What a pronoun stands for, in reach or not: `all` of these, or else one of them. */
interface Referents {
  readonly ids: readonly string[];
  readonly all: boolean;
}

/** `undefined` when the phrase is no pronoun. */
export function referents({ scene, memory }: Session, need: Need | undefined, phrase: string): Referents | undefined {
  const pronoun = PRONOUNS.find((key) => words(scene.map, `word-${key}`).includes(phrase));
  if (!pronoun) return undefined;
  const people = peopleHere(scene).map(({ id }) => id);
  if (pronoun === "it" || pronoun === "them") {
    if (need === "person") return { ids: people, all: false };
    const it = memory.it === null ? [] : [memory.it];
    return { ids: pronoun === "it" ? it : (memory.them ?? it), all: true };
  }
  const known = memory[pronoun];
  if (known !== null && people.includes(known)) return { ids: [known], all: false };
  return { ids: people.filter((id) => goesBy(scene.story, id, pronoun)), all: false };
}

const looksPlural = (story: Story, id: string): boolean =>
  story.items.get(id)?.plural === true ||
  words(story.map, "word-plurals").some((ending) => nameOf(story, id).endsWith(ending));

/** Notes what a command has named. A target counts only if it is a person. */
export function remember({ scene, memory }: Session, things: readonly string[], target: string | undefined): void {
  const { story } = scene;
  const last = things.at(-1);
  if (things.length > 1) memory.them = things;
  else if (last !== undefined && !story.people.has(last)) {
    memory.it = last;
    if (memory.them && looksPlural(story, last)) memory.them = things;
  }
  if (story.people.size === 0) return;
  for (const id of [last, target]) {
    if (id === undefined || !story.people.has(id)) continue;
    if (goesBy(story, id, "him")) memory.him = id;
    if (goesBy(story, id, "her")) memory.her = id;
  }
}
