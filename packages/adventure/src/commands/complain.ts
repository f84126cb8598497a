// What the parser says when a command comes to no action.
import { nearest } from "@kit/core/internal";
import { isSlot, type Slot } from "@kit/mapfile/internal";
import type { World } from "../model/world.js";
import { isDark } from "../rules/conditions.js";
import { decline, type Question, type Session, tell } from "../session.js";
import { series, the } from "../text/say.js";
import { directionWords, namesDoor } from "../text/words.js";
import { absence } from "../verbs/intend.js";
import { tableOf } from "../verbs/table.js";
import { choose, type Understood } from "./choose.js";
import { type Meaning, meaningOf } from "./nouns.js";
import { isJoint, readingsOf, startsVerb } from "./read.js";

const SHORTEST_SLIP = 3;

/** The word that a slip of the fingers was meant to be: it starts alike, and makes the line a command about what is here. */
function correction(session: Session, world: World, word: string, rest: string): string | undefined {
  const common = tableOf(world.map).patterns.flatMap(({ verb, parts: [first = []], secret }) =>
    !verb.kind || secret || isSlot(first) ? [] : first,
  );
  const alike = [...common, ...directionWords(world.map).keys()].filter(
    (known) =>
      known[0] === word[0] && known.length >= Math.max(word.length, SHORTEST_SLIP) && known.length <= word.length + 1,
  );
  const meant = word.length < SHORTEST_SLIP ? undefined : nearest(word, alike);
  const understood = meant === undefined ? undefined : choose(session, world, readingsOf(world.map, meant + rest));
  return understood && ![understood.thing?.type, understood.target?.type].includes("absent") ? meant : undefined;
}

export function unknownCommand(session: Session, world: World, text: string): undefined {
  const [word = ""] = text.split(" ", 1);
  if (startsVerb(world.map, word) && word !== text) return decline(session, "no-verb", "partly", { command: word });
  decline(session, "no-verb", "unknown-command");
  const meant = correction(session, world, word, text.slice(word.length));
  if (meant !== undefined && meant !== word) tell(session, "did-you-mean", { word: meant });
}

export function askWhich(session: Session, question: Question, key: "which" | "which-exit" = "which"): undefined {
  session.memory.question = question;
  const names = question.options.map(({ name }) => name);
  decline(session, "ambiguous", key, { list: series(session.state.map, names, "word-or") });
}

/** Asks for the slot that a command stops short of, in the words of its verb's own pattern. */
export function askWhat(session: Session, { command, verb, thing }: Understood, slot: Slot): undefined {
  session.memory.question = { verb: verb.name, slots: command.slots, slot, before: "", after: "", options: [] };
  if (slot === "direction" || (slot === "text" && verb.kind === "command" && verb.patterns.length > 1))
    return decline(session, "incomplete", "where");
  const { parts = [] } = verb.patterns.find(({ slots }) => slots.includes(slot)) ?? {};
  const noun = thing?.type === "found" && thing.nouns.length === 1 ? thing.nouns[0]?.[0] : undefined;
  const typed = (part: Slot): string =>
    part === "thing" && noun?.type === "thing" ? the(session.state.map, noun.id) : (command.slots[part] ?? "");
  const words = parts.slice(0, parts.indexOf(slot)).map((part) => (isSlot(part) ? typed(part) : part[0]));
  decline(session, "incomplete", "what", { command: words.join(" ") });
}

/** Says what is wrong with the words of a slot, and remembers how an answer or an `oops` could mend them. */
export function complain(
  session: Session,
  world: World,
  { command, verb }: Understood,
  slot: "thing" | "target",
  meaning: Exclude<Meaning, { type: "found" }>,
): undefined {
  const { before, after } = meaning;
  const hole = { verb: verb.name, slots: command.slots, slot, before, after };
  if (meaning.type === "which")
    return askWhich(
      session,
      { ...hole, options: meaning.options },
      meaning.ways && verb.fallback ? "which-exit" : "which",
    );
  const typed = meaning.word.split(" ");
  session.memory.slip = { ...hole, slots: { ...command.slots, [slot]: meaning.word }, options: [] };
  // In "get cup with tongs" the cup is here, and it is the rest that is not understood.
  const joint = typed.findIndex((word, i) => i > 0 && isJoint(world.map, word) && word !== ",");
  const start = typed.slice(0, Math.max(joint, 0)).join(" ");
  if (start !== "" && meaningOf({ session, world, need: verb[slot], many: false }, start).type !== "absent")
    return decline(session, "no-verb", "partly", { command: start });
  const [code, key] = absence(verb, verb[slot], slot === "thing", namesDoor(session.state, meaning.word));
  decline(session, code, meaning.key ?? (code !== "not-carried" && isDark(session.state, world) ? "dark" : key), {
    word: meaning.word,
  });
}
