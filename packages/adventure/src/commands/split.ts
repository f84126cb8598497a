// Cuts a line into commands. A name in reach is never cut, whatever it holds.
import { fold } from "@kit/core/internal";
import { type State, seenRooms } from "../model/state.js";
import { perMap, roomAt, thingOf, type World } from "../model/world.js";
import { topicsOf } from "../rules/match.js";
import { thingsInScope } from "../rules/scope.js";
import { words } from "../text/words.js";
import { calledExactly, calledLoosely } from "./names.js";
import { readingsOf } from "./read.js";

const breaksOf = /* @__PURE__ */ perMap((map) => {
  const any = (list: readonly string[]): string =>
    list.map((word) => word.replace(/[^\p{L}\p{N} ]/gu, "\\$&")).join("|") || "(?!)";
  const then = any(words(map, "word-then"));
  const joints = `${any(words(map, "word-and"))}|${then}`;
  return {
    any: new RegExp(`[.;,!]|(?:^| )(?:${joints})(?: |$)`),
    // The full stop of "Mr." ends nothing.
    all: new RegExp(
      `(?: ?(?:(?<!\\b(?:${any(words(map, "word-titles"))}))\\.|[;,!]) ?|(?: |(?<=^|[ .;,!]))(?:${joints})(?: |$))+`,
      "g",
    ),
    hard: new RegExp(`[.;!]|(?:^|[ ,])(?:${then})(?: |$)`),
  };
});

function namesInReach(state: State, world: World): Set<string> {
  const things = thingsInScope(state, world).map((id) => thingOf(world, id));
  const topics = things.flatMap(({ id }) => (world.people.has(id) ? topicsOf(state, world, id, true) : []));
  const rooms = seenRooms(state).map((room) => roomAt(state.map, room).name);
  return new Set(
    [...things.flatMap(({ id, name, aliases = [] }) => [name, id, `#${id}`, ...aliases]), ...topics, ...rooms].map(
      fold,
    ),
  );
}

/** The line with each name that has a break in it blanked out. */
function masked(state: State, world: World, line: string): string {
  let text = line;
  for (const name of namesInReach(state, world)) {
    if (!breaksOf(state.map).any.test(name)) continue;
    for (let at = line.indexOf(name); at !== -1; at = line.indexOf(name, at + 1)) {
      const end = at + name.length;
      const whole = /^[ ,]?$/.test(line.charAt(at - 1)) && /^[ .;,!]?$/.test(line.charAt(end));
      if (whole) text = text.slice(0, at) + "_".repeat(name.length) + text.slice(end);
    }
  }
  return text;
}

/** The first command of a folded line, and the rest of the line. A comma or an "and" ends it only where a new command starts. */
export function firstCommand(
  state: State,
  world: World,
  line: string,
  isAnswer: boolean,
): readonly [command: string, rest: string] {
  const { map } = state;
  const breaks = breaksOf(map);
  if (!breaks.any.test(line)) return [line, ""];
  const gaps = [...masked(state, world, line).matchAll(breaks.all)].map(({ index, 0: gap }) => ({
    start: index,
    end: index + gap.length,
  }));
  const head = line.slice(0, gaps[0]?.start);
  const readings = readingsOf(map, head);
  const isOrder = readings.every(({ missing }) => missing) && calledLoosely(state, world, "person", head).length > 0;
  const takesList = isAnswer || readings.some(({ slots }) => slots.thing !== undefined);
  const cut = gaps.find(({ start, end }, i) => {
    const next = line.slice(end, gaps[i + 1]?.start);
    if (next === "" || breaks.hard.test(line.slice(start, end))) return true;
    if (isOrder) return false;
    const isCommand = readingsOf(map, next).some(({ missing }) => !missing);
    return !takesList || (isCommand && calledExactly(state, world, next).length === 0);
  });
  return cut ? [line.slice(0, cut.start), line.slice(cut.end)] : [line, ""];
}
