// The slow, obviously right solver. It visits every state through `actions` and `step`, and shares no code with the real one.
import { adventure } from "@kit/adventure";
import { Scene } from "../src/state/scene.js";
import { storyOf } from "../src/story/story.js";

/** A value with its lists sorted, so that the order of items, which no rule can tell, does not count. */
function canonical(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) return `{${Object.keys(value).map((field) => `${field}:${canonical(value[field])}`)}}`;
  const parts = value.map(canonical);
  return `[${value.every((item) => typeof item === "string") ? parts.sort() : parts}]`;
}

/** The whole state, less what no rule can tell. Piles and values are spelt out, as they can be stored in many ways. */
export function keyOf(state) {
  const { map, seen, turns, score, awake, told, piles, values, ...rest } = state;
  const scene = new Scene(state);
  return canonical({
    ...rest,
    piles: scene.story.contents.map((_, place) => scene.pileAt(place)),
    values: scene.story.variables.map((variable) => scene.valueOf(variable)),
  });
}

/** What some work gives when each site draws a given fraction. The first site that has none is returned too. */
function withLuck(draws, work) {
  const { pick } = Scene.prototype;
  let open = null;
  Scene.prototype.pick = (site, count) => {
    if (!(site in draws)) open ??= { site, count };
    return Math.floor((draws[site] ?? 0) * count);
  };
  try {
    return { value: work(), open };
  } finally {
    Scene.prototype.pick = pick;
  }
}

// These give every outcome of a chance, and of a choice among up to four exits, even when one site draws twice.
const FRACTIONS = [0, 0.3, 0.4, 0.6, 0.7, 0.999];

/** What some work gives for every way in which luck can fall. */
function everyLuck(work, draws = {}) {
  const { value, open } = withLuck(draws, work);
  if (!open) return [value];
  const evenly = [...Array(open.count).keys()].map((nth) => (nth + 0.5) / open.count);
  const fractions = open.count === 100 ? [0, 0.999] : open.count > 4 ? evenly : FRACTIONS;
  return fractions.flatMap((fraction) => everyLuck(work, { ...draws, [open.site]: fraction }));
}

/** Each legal action, with each state that it can lead to, and the events on the way. */
export function successors(state) {
  const play = (action) => {
    const { state: next, events } = adventure.step(state, action);
    return [action, next, events];
  };
  return everyLuck(() => adventure.actions(state).map(play)).flat();
}

const deadEndMaps = new WeakMap();

/** A dead end holds if a rule with the same conditions would answer. */
function isDeadEnd(state) {
  const { map } = state;
  if (!map.deadEnds) return false;
  if (!deadEndMaps.has(map)) {
    // These rules have no variables, so the state fits both maps. No `any` rule is asked before them.
    const probes = map.deadEnds
      .filter(({ clock }) => !clock)
      .map((end) => ({ ...end, when: { verb: "think" }, refuse: "Dead." }));
    // An item that `gone` asks about gets a variable at its first mention. This rule keeps those in their order.
    const mention = { when: { verb: "sing" }, if: [...storyOf(map).moved].map((gone) => ({ gone })), refuse: "No." };
    deadEndMaps.set(map, { ...map, rules: [mention, ...probes, ...(map.rules ?? [])] });
  }
  const probed = adventure.step({ ...state, map: deadEndMaps.get(map) }, { type: "do", verb: "think" });
  return probed.refusal?.message === "Dead.";
}

/** Every reachable state by every legal action, and which of them can still win. `undefined` past a number of states. */
export function exhaust(map, most = Infinity, isWin = (_, state) => adventure.status(state) === "won") {
  const start = adventure.start(map);
  const nodes = new Map([[keyOf(start), { state: start, sources: [], edges: [] }]]);
  const winners = [];
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    for (const [action, state, events] of successors(node.state)) {
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, sources: [], edges: [] });
      nodes.get(key).sources.push(node);
      node.edges.push({ action, events, to: nodes.get(key) });
      if (isWin(events, state)) winners.push(node);
    }
  }
  const all = [...nodes.values()];
  const hopeful = new Set([...winners, ...all.filter(({ state }) => isWin([], state))]);
  for (const node of hopeful) for (const source of node.sources) hopeful.add(source);
  const playing = all.filter(({ state }) => adventure.status(state) === "playing");
  const stuck = new Set(playing.filter((node) => !hopeful.has(node) && !isDeadEnd(node.state)));
  return {
    verdict: hopeful.size === 0 ? "unwinnable" : stuck.size > 0 ? "can-get-stuck" : "sound",
    nodes: all,
    nodeOf: (state) => nodes.get(keyOf(state)),
    positions: playing.length,
    canWin: (state) => hopeful.has(nodes.get(keyOf(state))),
    isStuck: (state) => stuck.has(nodes.get(keyOf(state))),
  };
}
