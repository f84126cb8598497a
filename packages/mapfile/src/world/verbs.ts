// Checks a story's own verbs.

import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import { isNumber, isSlot, isValueSlot, partsOf, wordingsOf, wordsOf } from "../language/patterns.js";
import { type Deed, deedsOf } from "../language/triggers.js";
import { standardVerb, VERBS } from "../language/verbs.js";
import type { GameMap } from "../map.js";

const MOST_PARTS = 12;

/** The verbs that a rule may name, each by its name, and the standard ones also by a word that starts one of their patterns. */
export function verbNames(own: GameMap["verbs"] = []): { id: string; name?: string }[] {
  const actions = Object.entries(VERBS).filter(([, { kind }]) => kind !== "command");
  const ids = new Set([...actions, ...own.map(({ name }) => [name])].map(([id]) => String(id)));
  const words = new Map<string, string>();
  for (const [id, { patterns }] of actions) {
    for (const [first = [], second] of patterns.map(partsOf))
      if (!isSlot(first) && second === "thing") for (const word of first) words.set(word, words.get(word) ?? id);
  }
  const synonyms = [...words].filter(([word]) => !ids.has(word)).map(([name, id]) => ({ id, name }));
  return [...[...ids].filter((id) => standardVerb(id)?.kind !== "command").map((id) => ({ id })), ...synonyms];
}

function patternFault(verb: string, pattern: string, { messages }: GameMap): string | undefined {
  const parts = partsOf(pattern);
  const slots = parts.filter(isSlot);
  const standard = standardVerb(verb);
  const usual = standard?.patterns.flatMap(partsOf).filter(isSlot) ?? [];
  const allowed = new Set(standard?.kind ? usual : [...usual, "thing", "target", "number", "text"]);
  const stray = wordsOf(pattern).find((word, i) => {
    const part = parts[i] ?? [];
    return isSlot(part) ? !allowed.has(part) : /^[A-Z]{4,}$/.test(word) && /[a-z]/.test(pattern);
  });
  if (stray)
    return `${stray} is no slot of this verb. ${allowed.size ? `Its slots are ${[...allowed].join(", ").toUpperCase()}.` : "It has none."}`;
  if (new Set(slots).size < slots.length) return "It has one slot twice.";
  if (slots.filter(isValueSlot).length > 1) return "It has both a NUMBER and a TEXT.";
  if (slots.includes("target") && !slots.includes("thing") && standard?.thing !== "lock")
    return "It has a TARGET but no THING.";
  if (parts.length > MOST_PARTS) return `It is over the limit of ${MOST_PARTS} words.`;
  if (/[.;!]/.test(pattern)) return "A full stop, a semicolon or an exclamation mark ends a command.";
  // After a thing, "and" or a comma is read as part of a list of things.
  const listless = pattern.replace(/THING(?:,| and)(?= )/, "THING");
  if (listless.includes(",")) return "There, a comma ends a command.";
  const joint = /(?:^| )(and|then)(?: |$)/.exec(listless)?.[1];
  if (joint && messages?.[`word-${joint}`] === undefined) return `There, "${joint}" ends a command.`;
  return parts.every(isSlot) && !slots.includes("direction") ? "It needs a word of its own." : undefined;
}

/** Why no command can give a verb the text that a rule asks for. */
function textFault({ verb, text = "" }: Deed, { verbs = [] }: GameMap): string | undefined {
  const standard = standardVerb(verb);
  if (standard?.kind)
    return `The verb ${quote(verb)} takes no text.${verb === "talk" ? " For a topic, write { talk: PERSON, about: TOPIC }." : ""}`;
  const own = verbs.filter(({ name }) => name === verb).flatMap(({ patterns }) => patterns);
  // An unknown verb has its own error.
  if (!standard && own.length === 0) return undefined;
  const parts = [...own, ...(standard?.patterns ?? [])].flatMap(partsOf);
  if (parts.includes("text")) return undefined;
  if (parts.includes("number"))
    return isNumber(text)
      ? undefined
      : `${quote(text)} is no whole number, and the verb ${quote(verb)} has only a NUMBER.`;
  return `The verb ${quote(verb)} has no pattern with a NUMBER or a TEXT, so no player can type ${quote(text)}.`;
}

function textProblems(map: GameMap): Problem[] {
  return (map.rules ?? []).flatMap(({ when }, i) => {
    const [message] = deedsOf(when).flatMap((deed) => (deed.text === undefined ? [] : (textFault(deed, map) ?? [])));
    return message === undefined ? [] : [{ code: "bad-rule", message, path: `rules[${i}].when` }];
  });
}

export function verbProblems(map: GameMap): Problem[] {
  const { verbs = [] } = map;
  const problems = textProblems(map);
  const taken = new Map<string, string>();
  verbs.forEach(({ name, patterns }, i) => {
    const report = (message: string, at = ""): number =>
      problems.push({ code: "bad-verb", message, path: `verbs[${i}]${at}` });
    patterns.forEach((pattern, j) => {
      const fault = patternFault(name, pattern, map);
      if (fault) report(`The pattern ${quote(pattern)} cannot be typed. ${fault}`, `.patterns[${j}]`);
    });
    if (name.startsWith(":")) report("The name of a verb cannot start with a colon.");
    if (standardVerb(name)) return;
    const own = patterns.flatMap((pattern) => wordingsOf(partsOf(pattern)));
    const rival = own.map((wording) => taken.get(wording)).find((other) => other !== name);
    if (own.every((wording) => (taken.get(wording) ?? name) !== name))
      report(`No pattern can reach the verb ${quote(name)}${rival ? `: ${quote(rival)} has them first` : ""}.`);
    for (const wording of own) taken.set(wording, taken.get(wording) ?? name);
  });
  return problems;
}

/** Warnings about a pattern such as "dig thing", whose author most likely meant the slot. */
export function lowerCaseSlots({ verbs = [] }: GameMap): Problem[] {
  return verbs.flatMap(({ patterns }, i) =>
    patterns.flatMap((pattern, j) => {
      const word = wordsOf(pattern).find((one) => /^(?:[Tt]hing|[Tt]arget)$/.test(one));
      if (word === undefined) return [];
      const message = `The pattern ${quote(pattern)} needs the very word "${word}". For any thing in reach, write ${word.toUpperCase()}.`;
      return [{ code: "lower-case-slot", message, path: `verbs[${i}].patterns[${j}]` }];
    }),
  );
}
