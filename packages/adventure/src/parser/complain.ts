// What the parser says when a command comes to no action.
import { nearest } from "@kit/core/internal";
import { isSlot, type Slot } from "@kit/mapfile/language";
import { isDark } from "../mechanics/conditions.js";
import { type KnownVerb, verbsOf } from "../story/verbs.js";
import { type MessageKey, namesDoor } from "../story/words.js";
import { series, the } from "../text/say.js";
import { choose, type Understood } from "./choose.js";
import { isLooking } from "./intend.js";
import { meaningOf } from "./lists.js";
import { directionWords } from "./matching.js";
import { type Found, firstNoun, type Meaning } from "./meaning.js";
import { idOf } from "./names.js";
import { isJoint, readingsOf, startsVerb } from "./read.js";
import { type Question, questionAbout, type Session } from "./session.js";

const SHORTEST_SLIP = 3;

/** The word that a slip of the fingers was meant to be: it starts alike, and makes the line a command about what is here. */
function correction(session: Session, word: string, rest: string): string | undefined {
  const { map } = session.scene;
  if (word.length < SHORTEST_SLIP) return undefined;
  const common = verbsOf(map).patterns.flatMap(({ verb, parts: [first = []], secret }) =>
    !verb.kind || secret || isSlot(first) ? [] : first,
  );
  const isAlike = (known: string): boolean => known[0] === word[0] && [0, 1].includes(known.length - word.length);
  const meant = nearest(word, [...common, ...directionWords(map).keys()].filter(isAlike));
  const understood = meant === undefined ? undefined : choose(session, readingsOf(map, meant + rest));
  return understood && ![understood.thing?.type, understood.target?.type].includes("absent") ? meant : undefined;
}

export function unknownCommand(session: Session, text: string): undefined {
  const [word = ""] = text.split(" ", 1);
  session.memory.slip = null;
  session.memory.unknown = text;
  if (startsVerb(session.scene.map, word) && word !== text)
    return session.decline("no-verb", "partly", { command: word });
  session.decline("no-verb", "unknown-command");
  const meant = correction(session, word, text.slice(word.length));
  if (meant !== undefined && meant !== word) session.tell("did-you-mean", { word: meant });
}

export function askWhich(session: Session, question: Question, key: "which" | "which-exit" = "which"): undefined {
  session.memory.question = question;
  const names = question.options.map(({ name }) => name);
  session.decline("ambiguous", key, { list: series(session.scene.map, names, "word-or") });
}

/** Asks for the slot that a command stops short of, in the words of its verb's own pattern. */
export function askWhat(session: Session, { command, verb, thing }: Understood, slot: Slot): undefined {
  session.memory.question = questionAbout(command, slot);
  const wantsPlace = slot === "direction" || (slot === "text" && verb.kind === "command" && verb.patterns.length > 1);
  if (wantsPlace) return session.decline("incomplete", "where");
  const { parts = [] } = verb.patterns.find(({ slots }) => slots.includes(slot)) ?? {};
  const id = thing?.type === "found" && thing.nouns.length === 1 ? idOf(firstNoun(thing)) : undefined;
  const typed = (part: Slot): string =>
    part === "thing" && id !== undefined ? the(session.scene.story, id) : (command.slots[part] ?? "");
  const words = parts.slice(0, parts.indexOf(slot)).map((part) => (isSlot(part) ? typed(part) : part[0]));
  session.decline("incomplete", "what", { command: words.join(" ") });
}

/** The refusal for words that name nothing here. */
function absence(verb: KnownVerb, slot: "thing" | "target", isDoor: boolean): readonly [code: string, key: MessageKey] {
  const need = verb[slot];
  if (need === "person") return ["no-person", "no-person"];
  if (need === "held" || need === "usable") return ["not-carried", "not-carried"];
  if (need === "lying") return ["not-here", "not-here"];
  if (slot === "thing" && isLooking(verb)) return ["not-here", "absent-examine"];
  return ["not-here", need === "lock" && verb.fallback && !isDoor ? "absent-lock" : "absent"];
}

/** Says what is wrong with the words of a slot, and remembers how an answer or an `oops` could mend them. */
export function complain(
  session: Session,
  { command, verb }: Understood,
  slot: "thing" | "target",
  meaning: Exclude<Meaning, Found>,
): undefined {
  const { scene } = session;
  const hole = { ...questionAbout(command, slot), before: meaning.before, after: meaning.after };
  if (meaning.type === "which") {
    const key = meaning.ways && verb.fallback ? "which-exit" : "which";
    return askWhich(session, { ...hole, options: meaning.options }, key);
  }
  const { word } = meaning;
  session.memory.slip = { ...hole, slots: { ...command.slots, [slot]: word } };

  // In "get cup with tongs" the cup is here, and it is the rest that is not understood.
  const typed = word.split(" ");
  const joint = typed.findIndex((one, i) => i > 0 && isJoint(scene.map, one) && one !== ",");
  const start = typed.slice(0, Math.max(joint, 0)).join(" ");
  if (start !== "" && meaningOf({ session, need: verb[slot], many: false }, start).type !== "absent")
    return session.decline("no-verb", "partly", { command: start });

  const [code, key] = absence(verb, slot, namesDoor(scene.map, word));
  const isUnseen = code !== "not-carried" && isDark(scene);
  session.decline(code, meaning.key ?? (isUnseen ? "dark" : key), { word });
}
