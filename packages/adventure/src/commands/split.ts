// Cuts a line into commands, and a command into names. A name in reach is never cut, whatever it holds.
import { fold } from "@kit/core/internal";
import { topicsOf } from "../rules/conditions.js";
import { peopleHere, type State, seenRooms } from "../state.js";
import { roomAt, worldOf } from "../world.js";
import { calledExactly, EVERYWHERE, type Reach, spellings, thingsIn } from "./nouns.js";
import { readCommand } from "./verbs.js";

const ANY_BREAK = /[.;,!]|\b(?:and|then)\b/;
// The full stop of "Mr." ends nothing.
const BREAK = /(?: ?(?:(?<!\b(?:mrs?|ms|dr|st))\.|[;,!]) ?|(?: |(?<=^|[ .;,!]))(?:and|then)(?: |$))+/g;
const HARD = /[.;!]|then/;

interface Gap {
  readonly start: number;
  readonly end: number;
}

function namesInReach(state: State, text: string): readonly string[] {
  const world = worldOf(state.map);
  const topics = peopleHere(state, world).flatMap(({ id }) => topicsOf(state, world, id));
  const rooms = readCommand(text).verb === "travel" ? seenRooms(state).map((room) => roomAt(state.map, room).name) : [];
  return [...thingsIn(state, EVERYWHERE).flatMap(spellings), ...[...topics, ...rooms].map(fold)];
}

/** The matches of a global pattern in a text, less any part that lies inside a name. */
function gapsIn(state: State, text: string, pattern: RegExp): readonly Gap[] {
  let masked = text;
  for (const name of new Set(namesInReach(state, text))) {
    if (name === "" || name.length > text.length) continue;
    for (let at = text.indexOf(name); at !== -1; at = text.indexOf(name, at + 1)) {
      const end = at + name.length;
      const whole = /^[ ,]?$/.test(text.charAt(at - 1)) && /^[ .;,!]?$/.test(text.charAt(end));
      if (whole) masked = masked.slice(0, at) + "_".repeat(name.length) + masked.slice(end);
    }
  }
  return [...masked.matchAll(pattern)].map(({ index, 0: gap }) => ({ start: index, end: index + gap.length }));
}

/** The first command of a folded line, and the rest of the line. */
export function firstCommand(state: State, line: string): readonly [command: string, rest: string] {
  if (!ANY_BREAK.test(line)) return [line, ""];
  const gaps = gapsIn(state, line, BREAK);
  const { verb } = readCommand(line.slice(0, gaps[0]?.start));
  const takesList = verb === "get" || verb === "drop";
  const cut = gaps.find(({ start, end }, i) => {
    const next = line.slice(end, gaps[i + 1]?.start);
    const listGoesOn =
      takesList && next !== "" && (!readCommand(next).verb || calledExactly(state, EVERYWHERE, next) !== undefined);
    return HARD.test(line.slice(start, end)) || !listGoesOn;
  });
  return cut ? [line.slice(0, cut.start), line.slice(cut.end)] : [line, ""];
}

/** Cuts a phrase at each match of a global pattern. */
export function cutAt(state: State, phrase: string, pattern: RegExp): readonly string[] {
  if (phrase.search(pattern) === -1) return [phrase];
  const gaps = gapsIn(state, phrase, pattern);
  return [...gaps, undefined].map((gap, i) => phrase.slice(gaps[i - 1]?.end, gap?.start));
}

/** Cuts "kipper to Morag" in two at a joining word. A cut with a full name on its left wins, even over a name such as "to". */
export function halves(
  state: State,
  phrase: string,
  joint: "to" | "about",
  leftIn: readonly Reach[],
): readonly [string, string] {
  const word = ` ${joint} `;
  const cuts = [...phrase.matchAll(new RegExp(`(?=${word})`, "g"))].map(({ index }): [string, string] => [
    phrase.slice(0, index),
    phrase.slice(index + word.length),
  ]);
  const named = cuts.filter(([left]) => calledExactly(state, leftIn, left) !== undefined);
  const [left = "", ...right] = cutAt(state, phrase, new RegExp(`(?:^| )${joint} `, "g"));
  return (
    named.findLast(([, rest]) => calledExactly(state, EVERYWHERE, rest) !== undefined) ??
    named.at(-1) ?? [left, right.join(word)]
  );
}

/** The names in a list such as "cup, fork and knife". */
export function listed(state: State, phrase: string): readonly string[] {
  return cutAt(state, phrase, /(?: ?, ?| and |(?<=, )and )+/g).filter(Boolean);
}
