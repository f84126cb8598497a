// The slow, obviously right solver, and the random worlds that the real one is checked on.
import { adventure, inventory } from "@kit/adventure";
import { entriesOf, makeDice } from "@kit/core/internal";
import { checkMap, opposite } from "@kit/mapfile";
import { itemsOf } from "../src/model/pile.js";
import { pileAt } from "../src/model/state.js";

/** A state less the order of its items and the rooms seen, which no rule can tell. */
export function keyOf(state) {
  const { status, flags, opened, fired, people } = state.story;
  const piles = state.map.rooms.map((_, i) => itemsOf(pileAt(state, i)).toSorted());
  return JSON.stringify([
    state.here,
    status,
    inventory(state).toSorted(),
    piles,
    [flags, opened, fired, people].map((dict) => entriesOf(dict).toSorted()),
  ]);
}

/** Every reachable state by every legal action, and which of them can still win. */
export function exhaust(map) {
  const start = adventure.start(map);
  const nodes = new Map([[keyOf(start), { state: start, sources: [] }]]);
  for (const node of nodes.values()) {
    for (const action of adventure.actions(node.state)) {
      const { state } = adventure.step(node.state, action);
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, sources: [] });
      nodes.get(key).sources.push(node);
    }
  }
  const all = [...nodes.values()];
  const hopeful = new Set(all.filter(({ state }) => adventure.status(state) === "won"));
  for (const node of hopeful) for (const source of node.sources) hopeful.add(source);
  const stuck = all.some((node) => adventure.status(node.state) === "playing" && !hopeful.has(node));
  return {
    verdict: hopeful.size === 0 ? "unwinnable" : stuck ? "can-get-stuck" : "sound",
    canWin: (state) => hopeful.has(nodes.get(keyOf(state))),
  };
}

const WAYS = ["north", "east", "south", "west", "up", "down"];

function randomRule(dice, rooms, items) {
  const [room, item, flag] = [() => dice.pick(rooms).name, () => dice.pick(items), () => dice.pick(["f", "g"])];
  const some = (most, makers) => Array.from({ length: dice.below(most + 1) }, () => dice.pick(makers)());
  const tests = [
    () => ({ flag: flag() }),
    () => ({ flag: flag() }),
    () => ({ carrying: item() }),
    () => ({ item: item(), in: room() }),
    () => ({ following: "P" }),
    () => ({ person: "P", in: room() }),
    () => ({ in: room() }),
  ];
  const effects = [
    () => ({ set: flag() }),
    () => ({ set: flag() }),
    () => ({ clear: flag() }),
    () => ({ give: item() }),
    () => ({ remove: item() }),
    () => ({ item: item(), to: room() }),
    () => ({ person: "P", to: room() }),
    () => ({ follow: "P" }),
    () => ({ stay: "P" }),
    () => ({ go: room() }),
    () => ({ end: dice.pick(["won", "lost"]) }),
  ];
  const move = { move: dice.pick(WAYS) };
  const when = dice.pick([
    move,
    move,
    { pickup: item() },
    { drop: item() },
    { use: item() },
    { use: item() },
    { examine: item() },
    { talk: "P" },
    { give: item(), to: "P" },
    null,
  ]);
  const head = {
    ...(when && { when }),
    ...(dice.below(2) && { in: room() }),
    if: some(1, tests),
    unless: dice.below(3) ? [] : some(1, tests),
  };
  if (when && dice.below(4) === 0) return { ...head, refuse: "No." };
  return {
    ...head,
    say: "So.",
    do: some(2, effects),
    once: dice.below(2) === 0,
    instead: Boolean(when) && dice.below(4) === 0,
  };
}

/** A small world with one-way exits, two-sided doors and keys that are used up; with rules and a person if asked. */
export function randomWorld(seed, withRules) {
  const dice = makeDice(seed);
  for (;;) {
    const rooms = Array.from({ length: 3 + dice.below(withRules ? 2 : 4) }, (_, i) => ({
      name: `R${i}`,
      exits: {},
      contents: [],
    }));
    const items = Array.from({ length: 1 + dice.below(withRules ? 2 : 3) }, () => dice.pick(["a", "b", "c"]));
    for (const item of items) rooms[dice.below(1 + dice.below(rooms.length))].contents.push(item);
    for (let i = 1; i < rooms.length + 1 + dice.below(4); i++) {
      const [from, to] = i < rooms.length ? [rooms[dice.below(i)], rooms[i]] : [dice.pick(rooms), dice.pick(rooms)];
      const way = dice.pick(WAYS);
      if (from.exits[way]) continue;
      const lock =
        dice.below(5) < 2
          ? { key: dice.pick(items), consumesKey: dice.below(3) === 0, ...(dice.below(2) && { door: `d${i}` }) }
          : {};
      from.exits[way] = { to: to.name, ...lock };
      if (dice.below(4) > 0) to.exits[opposite(way)] ??= { to: from.name, ...(lock.door && lock) };
    }
    const goal = { room: (dice.below(8) ? rooms.at(-1) : dice.pick(rooms)).name };
    const story = withRules && {
      people: [{ name: "P", room: dice.pick(rooms).name }],
      items: dice.below(8) ? [] : [{ name: items[0], fixed: true }],
      rules: Array.from({ length: 1 + dice.below(4) }, () => randomRule(dice, rooms, items)),
      goal: dice.pick([
        goal,
        goal,
        { ...goal, if: [{ carrying: items[0] }] },
        { if: [{ item: items[0], in: goal.room }] },
        { if: [{ person: "P", in: goal.room }] },
      ]),
    };
    const checked = checkMap({ rooms, goal, ...story });
    if (checked._tag === "Right") return checked.right;
  }
}
