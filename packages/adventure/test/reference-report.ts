// Traps, endings, unused parts and the chart, read off the graph of every state. It shares no code with the solver.
import { adventure, introduction } from "@kit/adventure";
import { exitsOf } from "@kit/mapfile";
import { Scene } from "../src/state/scene.js";
import { exhaust } from "./reference.js";

/** The same world, in which each rule says its own number every time, so that events show which fired. */
export function numbered(map) {
  const tell = ({ later, ...rule }, n) => ({ ...rule, [rule.refuse === undefined ? "say" : "refuse"]: `#${n}` });
  return { ...map, rules: (map.rules ?? []).map(tell) };
}

const rulesIn = (events) => events.flatMap(({ text }) => (/^#\d+$/.test(text) ? Number(text.slice(1)) : []));
const openingRules = (map) => [...introduction(map).matchAll(/#(\d+)/g)].map(([, n]) => Number(n));
const isTurnRule = ({ when }) => [when].flat().includes("turn");
const onlyWith = (rule, chance) => ({ ...rule, if: [...(rule.if ?? []), { chance }] });

export const isTimed = (map) => map.rules.some(isTurnRule);
export const isLucky = (map) => /"chance"|"wander"/.test(JSON.stringify(map));

const DEEDS = ["moved", "picked-up", "dropped", "gave", "unlocked", "did"];
const bareMaps = new WeakMap();

/** The first rule with effects that answers an action, or else its ordinary deed, or else any rule. */
export function causeOf(state, action) {
  const { map } = state;
  if (!bareMaps.has(map)) {
    const silence = (rule) => (rule.when === undefined || rule.when === "turn" ? onlyWith(rule, 0) : rule);
    bareMaps.set(map, { ...map, rules: map.rules.map(silence) });
  }
  const { events = [] } = adventure.step({ ...state, map: bareMaps.get(map) }, action);
  const rules = rulesIn(events);
  const deeds = events.filter(({ type }) => DEEDS.includes(type));
  // An action may begin by getting out of a seat.
  const deed = deeds.find(({ verb }) => verb !== "leave") ?? deeds[0];
  const lock = deed?.type === "unlocked" ? lockName(map, map.rooms[state.here], deed.direction) : undefined;
  const plainDeed =
    deed && JSON.stringify({ ...deed, target: deed.verb?.startsWith("put-") ? deed.target : undefined });
  return String(rules.find((n) => map.rules[n].do?.length > 0) ?? lock ?? plainDeed ?? rules[0]);
}

/** What an action costs, where other actions may cost the same: an amount of a counter, an item, or a place where things are left. */
export function lossesOf(state, action) {
  const next = adventure.step(state, action).state;
  const [before, after] = [new Scene(state), new Scene(next)];
  const counters = [...before.story.counters].flatMap(([name, counter]) => {
    const change = after.valueOf(counter) - before.valueOf(counter);
    return change === 0 ? [] : `${name} ${change}`;
  });
  const places = [-1, ...before.story.contents.keys()];
  const things = [...before.story.items.keys(), ...before.story.people.keys()];
  const count = (scene, thing, place) =>
    before.story.people.has(thing) ? scene.isAt(thing, place) : scene.pileAt(place).filter((id) => id === thing).length;
  const moves = places.flatMap((place) =>
    things.flatMap((thing) => (count(before, thing, place) === count(after, thing, place) ? [] : [thing, place])),
  );
  return [...counters, ...moves.filter((loss) => loss !== -1), ...(adventure.view(next).dark ? ["the dark"] : [])];
}

/** Each action that leads from a position with a win to a stuck one. */
export function trapsIn(plain) {
  return plain.nodes
    .filter(({ state }) => plain.canWin(state))
    .flatMap(({ state, edges }) =>
      edges.filter(({ to }) => plain.isStuck(to.state)).map(({ action }) => ({ state, action })),
    );
}

/** Tells whether an action is fatal of itself: whatever the luck, even if any `turn` rule may be skipped, and where waiting is safe. */
export function blamer(plain, map) {
  const loose = exhaust(
    { ...map, rules: map.rules.map((rule) => (isTurnRule(rule) ? onlyWith(rule, 50) : rule)) },
    4000,
  );
  const outcomes = (graph, state, action) =>
    graph.nodeOf(state).edges.filter((edge) => JSON.stringify(edge.action) === JSON.stringify(action));
  const hasWin = (graph) => (edge) => graph.canWin(edge.to.state);
  return (
    loose &&
    (({ state, action }) =>
      !outcomes(loose, state, action).some(hasWin(loose)) &&
      (!isTimed(map) || outcomes(plain, state, { type: "do", verb: "wait" }).some(hasWin(plain))))
  );
}

/** The name of the ending that a turn came to, if it has one. */
export function endingOf(map, events) {
  if (!events.some(({ type }) => type === "won" || type === "lost")) return undefined;
  const ender = rulesIn(events).find((n) => map.rules[n].do?.some(({ end }) => end));
  return (map.rules[ender] ?? map.goal).ending;
}

/** The rules that fire and the rooms that are entered, in any play. */
export function usedIn(plain, map) {
  const events = plain.nodes.flatMap(({ edges }) => edges.flatMap((edge) => edge.events));
  const rooms = [map.start, ...events.flatMap(({ type, room }) => (type === "moved" ? room : []))];
  return { rules: new Set([...openingRules(map), ...rulesIn(events)]), rooms: new Set(rooms) };
}

function lockName(map, room, direction) {
  const sides = map.rooms.flatMap((side) => exitsOf(side).map(([way, exit]) => ({ side, way, exit })));
  const own = sides.find(({ side, way, exit }) => side === room && way === direction && exit.door !== undefined);
  const first = own && sides.find(({ exit }) => exit.door === own.exit.door && exit.key !== undefined);
  return `unlock ${first?.way ?? direction} from the ${(first?.side ?? room).name}`;
}

const startsLocked = (map, id) =>
  map.items?.some(({ id: own, key, open, locked }) => own === id && (locked ?? (key !== undefined && !open)));

function stepsOfRule(map, n) {
  const effects = map.rules[n].do ?? [];
  const isShared = (flag) => map.rules.filter((rule) => rule.do?.some(({ set }) => set === flag)).length > 1;
  const further = effects.flatMap(({ set, open }) => {
    if (set !== undefined && isShared(set)) return `set "${set}"`;
    return startsLocked(map, open) ? `unlock the ${open}` : [];
  });
  const isStep = effects.length > 0 && (map.rules[n].once || !isTurnRule(map.rules[n]));
  return [...(isStep ? [`rule-${n}`] : []), ...further];
}

/** What could be a step of the chart, in one turn, in order. */
function stepsOfTurn(map, state, events) {
  return events.flatMap((event) => {
    if (event.type === "unlocked") return lockName(map, map.rooms[state.here], event.direction);
    if (event.verb === "unlock" && startsLocked(map, event.thing)) return `unlock the ${event.thing}`;
    return event.type === "won" ? "win" : rulesIn([event]).flatMap((n) => stepsOfRule(map, n));
  });
}

export function chartOf(plain, map) {
  const doneBefore = (barred) => {
    const done = new Set();
    const reached = new Set([plain.nodes[0]]);
    for (const { state, edges } of reached) {
      for (const { events, to } of edges) {
        const steps = stepsOfTurn(map, state, events);
        for (const step of steps.includes(barred) ? steps.slice(0, steps.indexOf(barred)) : steps) done.add(step);
        if (!steps.includes(barred)) reached.add(to);
      }
    }
    return done;
  };
  const atStart = openingRules(map).flatMap((n) => stepsOfRule(map, n));
  const all = [...doneBefore(undefined)].filter((step) => !atStart.includes(step));
  const steps = all.includes("win") ? all.filter((step) => !doneBefore(step).has("win")) : [];
  const pairs = steps.flatMap((a) => steps.filter((b) => a !== b && !doneBefore(a).has(b)).map((b) => [a, b]));
  const isPair = (a, b) => pairs.some((pair) => pair[0] === a && pair[1] === b);
  return { steps, needs: pairs.filter(([a, b]) => !steps.some((via) => isPair(a, via) && isPair(via, b))) };
}
