// The commands that name a person.

import { fold } from "@kit/core/internal";
import { topicsOf } from "../rules/conditions.js";
import { notCarried } from "../rules/items.js";
import { nobody } from "../rules/people.js";
import type { State } from "../state.js";
import { worldOf } from "../world.js";
import type { It } from "./nouns.js";
import { calledExactly, identify, matching, spellings, thingsIn } from "./nouns.js";
import { asking, declined, performOn, type Reply } from "./reply.js";
import { halves } from "./split.js";

const STEM = 4;

/** The people that a phrase may mean. With no phrase, anyone here. */
function addressed(state: State, phrase: string, it: It): readonly string[] {
  return phrase === "" ? thingsIn(state, ["people"]).map(({ id }) => id) : identify(state, ["people"], phrase, it);
}

/** Reads "Ada about the fire", and "Ada to leave" too. */
function listenerAndSubject(state: State, phrase: string): readonly [string, string] {
  if (calledExactly(state, ["people"], phrase) !== undefined) return [phrase, ""];
  const about = halves(state, phrase, "about", ["people"]);
  return about[1] === "" ? halves(state, phrase.replace(" for ", " to "), "to", ["people"]) : about;
}

/** The topics that a subject may mean; failing that, those with a word that starts as one of its own does: "leave" finds "leaving". */
function topicsLike(state: State, person: string, subject: string): readonly string[] {
  const topics = topicsOf(state, worldOf(state.map), person);
  const found = matching(
    topics.map((name) => ({ id: name, name })),
    subject,
  ).map(({ id }) => id);
  const stems = subject
    .split(" ")
    .filter(({ length }) => length >= STEM)
    .map((word) => word.slice(0, STEM));
  return found.length > 0
    ? found
    : topics.filter((topic) =>
        fold(topic)
          .split(" ")
          .some((word) => stems.includes(word.slice(0, STEM))),
      );
}

export function talk(state: State, phrase: string, it: It): Reply {
  const [who, subject] = listenerAndSubject(state, phrase);
  const people = addressed(state, who, it);
  const [person] = people;
  const topics = (id: string): readonly string[] => topicsLike(state, id, subject);
  if (subject !== "" && people.length === 1 && person !== undefined && topics(person).length > 1) {
    return asking(
      state,
      topics(person).map((topic) => ({ name: topic, action: { type: "talk", person, topic } })),
    );
  }
  return performOn(
    state,
    people,
    (id) => ({ type: "talk", person: id, ...(subject !== "" && { topic: topics(id)[0] ?? subject }) }),
    nobody,
  );
}

/** Reads "the bone to Rex", and "Rex the bone" too. */
function giftAndTaker(state: State, phrase: string): readonly [string, string] {
  const [what, whom] = halves(state, phrase, "to", ["carried"]);
  const name =
    whom === ""
      ? thingsIn(state, ["people"])
          .flatMap(spellings)
          .concat("him", "her")
          .find((word) => phrase.startsWith(`${word} `))
      : undefined;
  return name === undefined || calledExactly(state, ["carried"], phrase) !== undefined
    ? [what, whom]
    : [phrase.slice(name.length + 1), name];
}

export function give(state: State, phrase: string, it: It): Reply {
  const [what, whom] = giftAndTaker(state, phrase);
  const items = identify(state, ["carried"], what, it);
  const people = addressed(state, whom, it);
  const item = items[0];
  const person = people[0];
  if (items.length === 1 && item !== undefined)
    return performOn(state, people, (id) => ({ type: "give", item, person: id }), nobody);
  if (item !== undefined && people.length > 1)
    return declined(state, "Say which item and to whom: give ITEM to PERSON.");
  return performOn(state, items, (id) => ({ type: "give", item: id, person: person ?? "" }), notCarried);
}
