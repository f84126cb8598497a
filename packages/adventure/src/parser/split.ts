// Cuts a line into commands. A name in reach is never cut, whatever it holds.
import { fold } from "@kit/core/internal";
import { topicsOf } from "../mechanics/rules.js";
import type { Scene } from "../state/scene.js";
import { seenRooms } from "../state/seen.js";
import { perMap } from "../story/cache.js";
import { roomAt } from "../story/story.js";
import { verbsOf } from "../story/verbs.js";
import { words } from "../story/words.js";
import { calledExactly, calledLoosely, namedThings } from "./names.js";
import { type Reading, readingsOf } from "./read.js";

const anyOf = (list: readonly string[]): string =>
  list.map((word) => word.replace(/[^\p{L}\p{N} ]/gu, "\\$&")).join("|") || "(?!)";

const breaksOf = /* @__PURE__ */ perMap((map) => {
  const then = anyOf(words(map, "word-then"));
  const joints = `${anyOf(words(map, "word-and"))}|${then}`;
  // The full stop of "Mr." ends nothing.
  const mark = `(?<!\\b(?:${anyOf(words(map, "word-titles"))}))\\.|[;,!]`;
  return {
    /** A quick test for anything that may be a break. */
    any: new RegExp(`[.;,!]|(?:^| )(?:${joints})(?: |$)`),
    /** Each run of marks and joining words. */
    all: new RegExp(`(?: ?(?:${mark}) ?|(?: |(?<=^|[ .;,!]))(?:${joints})(?: |$))+`, "g"),
    /** A break that cannot be part of a list. */
    hard: new RegExp(`[.;!]|(?:^|[ ,])(?:${then})(?: |$)`),
  };
});

function namesInReach(scene: Scene): Set<string> {
  const things = namedThings(scene);
  const names = things.flatMap(({ id, name, aliases = [] }) => [name, id, `#${id}`, ...aliases]);
  const topics = things.flatMap(({ id }) => (scene.story.people.has(id) ? topicsOf(scene, id, true) : []));
  const rooms = seenRooms(scene).map((room) => roomAt(scene.map, room).name);
  const values = [...verbsOf(scene.map).verbs.values()].flatMap((verb) => [...(verb.values ?? [])]);
  const typedInPart = [...names, ...topics, ...rooms].map(fold);
  return new Set([...typedInPart, ...typedInPart.flatMap(partsWithStops), ...values.map(fold)]);
}

/** The shortest parts of a name that have a full stop inside them: "no. 2" of "no. 2 pencil", and "3.5" of "3.5 inch disk". */
function partsWithStops(name: string): string[] {
  if (!/[.!]/.test(name)) return [];
  return name.split(" ").flatMap((word, index, all) => {
    const next = all[index + 1];
    const pair = /[.!]$/.test(word) && next !== undefined ? [`${word} ${next}`] : [];
    return [...pair, ...(/[.!]./.test(word) ? [word] : [])].map((part) => part.replace(/[.,!]$/, ""));
  });
}

/** Whether a reading has words that a rule will read. */
const hasSpeech = ({ pattern, slots }: Reading): boolean =>
  slots.text !== undefined && pattern.verb.values !== undefined;

/** The line with quoted speech, and each name that has a break in it, blanked out. */
function masked(scene: Scene, line: string): string {
  let text = line.replace(/["“][^"“”]+["”]/, (quoted: string, at: number) => {
    const isSpeech = readingsOf(scene.map, `${line.slice(0, at)}_`).some(hasSpeech);
    return isSpeech ? "_".repeat(quoted.length) : quoted;
  });
  for (const name of namesInReach(scene)) {
    if (!breaksOf(scene.map).any.test(name)) continue;
    for (let at = line.indexOf(name); at !== -1; at = line.indexOf(name, at + 1)) {
      const end = at + name.length;
      const isWhole = /^[ ,"“]?$/.test(line.charAt(at - 1)) && /^[ .;,!"”]?$/.test(line.charAt(end));
      if (isWhole) text = text.slice(0, at) + "_".repeat(name.length) + text.slice(end);
    }
  }
  return text;
}

/** The first command of a folded line, and the rest of the line. A comma or an "and" ends it only where a new command starts. */
export function firstCommand(scene: Scene, line: string, isAnswer: boolean): readonly [command: string, rest: string] {
  const { map } = scene;
  const breaks = breaksOf(map);
  if (!breaks.any.test(line)) return [line, ""];
  const matches = [...masked(scene, line).matchAll(breaks.all)];
  const gaps = matches.map(({ index, 0: gap }) => ({ start: index, end: index + gap.length }));
  const head = line.slice(0, gaps[0]?.start);
  const readings = readingsOf(map, head);
  const isOrder = readings.every(({ missing }) => missing) && calledLoosely(scene, "person", head).length > 0;
  const takesList = isAnswer || readings.some((reading) => reading.slots.thing !== undefined || hasSpeech(reading));
  const cut = gaps.find(({ start, end }, i) => {
    const next = line.slice(end, gaps[i + 1]?.start);
    if (next === "" || breaks.hard.test(line.slice(start, end))) return true;
    if (isOrder) return false;
    const isCommand = readingsOf(map, next).some(({ missing }) => !missing);
    return !takesList || (isCommand && calledExactly(scene, next).length === 0);
  });
  return cut ? [line.slice(0, cut.start), line.slice(cut.end)] : [line, ""];
}
