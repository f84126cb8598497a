// The slow, obviously right solver. It knows nothing of a state's fields but the three that it leaves out.
import { adventure } from "@kit/adventure";

/** A value with its lists sorted, so that the order of items, which no rule can tell, does not count. */
function canonical(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (!Array.isArray(value)) return `{${Object.keys(value).map((field) => `${field}:${canonical(value[field])}`)}}`;
  const parts = value.map(canonical);
  return `[${value.every((item) => typeof item === "string") ? parts.sort() : parts}]`;
}

const withLuck = (state, luck) => ({ ...state, story: { ...state.story, luck } });

/** The whole state, less its map, the rooms seen and the count of turns. Piles are spelt out, as they can be stored in many ways. */
export function keyOf(state) {
  const { map, seen: _, piles, ...rest } = withLuck(state, 0);
  const starts = [...map.rooms, ...(map.items ?? []).filter(({ container, supporter }) => container || supporter)];
  const all = starts.map(({ contents = [] }, place) =>
    place === piles.room ? piles.pile : (piles.others?.[place] ?? contents),
  );
  return canonical({ ...rest, all });
}

/** What some work gives for every way in which luck can fall. */
function everyLuck(state, work, fixed = {}) {
  let open = null;
  const value = work(
    withLuck(state, (site, bound) => {
      if (!(site in fixed)) open ??= { site, bound };
      return fixed[site] ?? 0;
    }),
  );
  if (!open) return [value];
  const draws = open.bound === 100 ? [0, 99] : [...Array(open.bound).keys()];
  return draws.flatMap((draw) => everyLuck(state, work, { ...fixed, [open.site]: draw }));
}

const successors = (state) =>
  everyLuck(state, (lucky) =>
    adventure.actions(lucky).map((action) => withLuck(adventure.step(lucky, action).state, 0)),
  ).flat();

/** A dead end holds if a goal with the same conditions would be met. */
const isDeadEnd = (state) =>
  (state.map.deadEnds ?? []).some((end) => {
    const map = { ...state.map, goal: end, rules: [{ when: { verb: "think" }, say: "Hm." }] };
    return (
      adventure.status(
        adventure.step({ ...state, map, story: { ...state.story, awake: [] } }, { type: "do", verb: "think" }).state,
      ) === "won"
    );
  });

/** Every reachable state by every legal action, and which of them can still win. `undefined` past a number of states. */
export function exhaust(map, most = Infinity) {
  const start = withLuck(adventure.start(map), 0);
  const nodes = new Map([[keyOf(start), { state: start, sources: [] }]]);
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    for (const state of successors(node.state)) {
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, sources: [] });
      nodes.get(key).sources.push(node);
    }
  }
  const all = [...nodes.values()];
  const hopeful = new Set(all.filter(({ state }) => adventure.status(state) === "won"));
  for (const node of hopeful) for (const source of node.sources) hopeful.add(source);
  const isStuck = (node) => adventure.status(node.state) === "playing" && !hopeful.has(node) && !isDeadEnd(node.state);
  return {
    verdict: hopeful.size === 0 ? "unwinnable" : all.some(isStuck) ? "can-get-stuck" : "sound",
    canWin: (state) => hopeful.has(nodes.get(keyOf(state))),
    isStuck: (state) => isStuck(nodes.get(keyOf(state))),
  };
}
