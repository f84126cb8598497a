// `it`, `him`, `her` and `them`.
import { fold } from "@kit/core/internal";
import type { Need } from "@kit/mapfile/internal";
import { thingOf, type World } from "../model/world.js";
import { peopleHere } from "../rules/scope.js";
import type { Session } from "../session.js";
import { lettersOf, words } from "../text/words.js";

/** Whether a person's name and description allow a pronoun. The first that they use decides, and without any, both fit. */
function goesBy(world: World, id: string, pronoun: "him" | "her"): boolean {
  const { name, description = "" } = thingOf(world, id);
  const own = words(world.map, `word-${pronoun}`);
  const other = words(world.map, pronoun === "him" ? "word-her" : "word-him");
  const clue = lettersOf(fold(`${name} ${description}`)).find((word) => own.includes(word) || other.includes(word));
  return clue === undefined || own.includes(clue);
}

/** What a pronoun stands for, in reach or not: `all` of these, or else one of them. `undefined` when the phrase is no pronoun. */
export function referents(
  { state, memory }: Session,
  world: World,
  need: Need | undefined,
  phrase: string,
): { readonly ids: readonly string[]; readonly all: boolean } | undefined {
  const is = (key: "it" | "him" | "her" | "them"): boolean => words(state.map, `word-${key}`).includes(phrase);
  const pronoun = is("it") ? "it" : is("them") ? "them" : is("him") ? "him" : is("her") ? "her" : undefined;
  if (!pronoun) return undefined;
  const it = memory.it === null ? [] : [memory.it];
  if ((pronoun === "it" || pronoun === "them") && need !== "person")
    return { ids: pronoun === "it" ? it : (memory.them ?? it), all: true };
  const people = peopleHere(state, world).map(({ id }) => id);
  if (pronoun === "it" || pronoun === "them") return { ids: people, all: false };
  const known = memory[pronoun];
  return {
    ids: known !== null && people.includes(known) ? [known] : people.filter((id) => goesBy(world, id, pronoun)),
    all: false,
  };
}

/** Notes what a command has named. A target counts only if it is a person. */
export function remember(
  { memory }: Session,
  world: World,
  things: readonly string[],
  target: string | undefined,
): void {
  const last = things.at(-1);
  if (things.length > 1) memory.them = things;
  else if (last !== undefined && !world.people.has(last)) {
    memory.it = last;
    if (memory.them && words(world.map, "word-plurals").some((ending) => thingOf(world, last).name.endsWith(ending)))
      memory.them = things;
  }
  for (const id of world.people.size > 0 ? [last, target] : []) {
    if (id === undefined || !world.people.has(id)) continue;
    if (goesBy(world, id, "him")) memory.him = id;
    if (goesBy(world, id, "her")) memory.her = id;
  }
}
