// Small random worlds, to check the laws and the solver on.
import { makeDice } from "@kit/core/internal";
import { checkMap, opposite } from "@kit/mapfile";

export const WAYS = ["north", "east", "south", "west", "up", "down"];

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

const PROPERTIES = {
  box: (dice, key) => ({
    container: true,
    openable: dice.below(3) > 0,
    open: false,
    ...(dice.below(3) === 0 && { key, openable: true, ...(dice.below(3) === 0 && { locked: false }) }),
  }),
  shelf: () => ({ supporter: true }),
  lamp: (dice) => ({ light: true, ...(dice.below(3) && { switchable: true, switchedOn: dice.below(2) === 0 }) }),
  hat: () => ({ wearable: true }),
  bun: () => ({ edible: true }),
  gate: (dice, key) => ({ openable: true, fixed: true, ...(dice.below(2) ? { key } : { open: dice.below(2) === 0 }) }),
};

/** Makers of each kind of condition, effect and trigger that the things of a world allow. */
export function vocabulary(dice, { rooms, items, people, counters }, lucky) {
  const named = (test) => items.filter(test).map(({ name }) => name);
  const room = () => dice.pick(rooms).name;
  const item = () => dice.pick(named(({ name }) => name !== "gate"));
  const flag = () => dice.pick(["f", "g"]);
  const about = (names, ...makers) => (names.length > 0 ? makers.map((make) => () => make(dice.pick(names))) : []);
  const holders = named(({ container, supporter }) => container || supporter);
  const lids = named(({ openable }) => openable);
  const switches = named(({ switchable }) => switchable);
  const persons = people.map(({ name }) => name);
  const numbers = Object.keys(counters);
  const thing = () => dice.pick([...named(() => true), ...persons, "mural"]);
  const facts = [
    () => ({ flag: flag() }),
    () => ({ carrying: item() }),
    () => ({ item: item(), in: room() }),
    () => ({ in: room() }),
    () => ({ here: thing() }),
    () => ({ any: [dice.pick(facts)(), dice.pick(facts)()] }),
    () => ({ not: dice.pick(facts)() }),
    () => ({ gone: item() }),
    ...about(
      persons,
      (following) => ({ following }),
      (person) => ({ person, in: room() }),
    ),
    ...about(holders, (inside) => ({ item: item(), inside })),
    ...about(
      lids,
      (open) => ({ open }),
      (locked) => ({ locked }),
    ),
    ...about(switches, (switchedOn) => ({ switchedOn })),
    ...about(
      named(({ wearable }) => wearable),
      (wearing) => ({ wearing }),
    ),
    ...about(
      numbers,
      ...["atLeast", "atMost", "equals"].map((bound) => (counter) => ({ counter, [bound]: dice.below(3) })),
    ),
  ];
  const effects = [
    () => ({ set: flag() }),
    () => ({ set: flag() }),
    () => ({ clear: flag() }),
    () => ({ give: item() }),
    () => ({ remove: item() }),
    () => ({ item: item(), to: room() }),
    () => ({ swap: [item(), item()] }),
    () => ({ drop: item() }),
    () => ({ go: room() }),
    () => ({ end: dice.pick(["won", "lost"]) }),
    ...about(
      persons,
      (person) => ({ person, to: room() }),
      (follow) => ({ follow }),
      (stay) => ({ stay }),
      (dismiss) => ({ dismiss }),
    ),
    ...about(lucky ? persons : [], (wander) => ({ wander })),
    ...about(holders, (inside) => ({ item: item(), inside })),
    ...about(
      lids,
      (open) => ({ open }),
      (close) => ({ close }),
    ),
    ...about(
      switches,
      (switchOn) => ({ switchOn }),
      (switchOff) => ({ switchOff }),
    ),
    ...about(
      numbers,
      (counter) => ({ counter, add: dice.pick([1, 1, -1, 2]) }),
      (counter) => ({ counter, to: dice.below(3) }),
    ),
  ];
  const verb = () =>
    dice.pick([
      "push",
      "zap",
      "wait",
      "use",
      "pickup",
      "drop",
      "move",
      "open",
      "close",
      "unlock",
      "lock",
      "put-in",
      "put-on",
      "wear",
      "take-off",
      "switch-on",
      "switch-off",
      "eat",
      "examine",
      "throw",
      "talk",
      "give",
    ]);
  const triggers = [
    () => ({ move: dice.pick(WAYS) }),
    () => ({ use: item() }),
    () => ({ use: item() }),
    () => ({ [dice.pick(["pickup", "drop", "examine"])]: item() }),
    () => ({ verb: verb() }),
    () => ({ verb: verb(), thing: thing() }),
    () => ({ verb: [verb(), "zap"], thing: thing() }),
    () => ({ verb: dice.pick(["use", "zap", "put-in", "throw"]), thing: item(), target: thing() }),
    () => ({ enter: room() }),
    () => ({
      verb: "dial",
      ...(dice.below(2) && { thing: thing() }),
      ...(dice.below(3) && { text: dice.pick(["0", "7"]) }),
    }),
    () => ({ verb: "chant", ...(dice.below(3) && { text: dice.pick(["Anything", "fee fie"]) }) }),
    () => dice.pick(["any", "turn"]),
    ...about(
      persons,
      (talk) => ({ talk, ...(dice.below(2) && { about: "rain" }) }),
      (to) => ({ give: item(), to }),
    ),
  ];
  const tests = [
    ...facts,
    () => ({ flag: flag() }),
    () => ({ dark: dice.below(4) > 0 }),
    ...(lucky ? [() => ({ chance: dice.pick([0, 30, 50, 100]) })] : []),
  ];
  return { room, facts, tests, effects, triggers };
}

const OTHER_WAYS = {
  north: "northeast",
  south: "southwest",
  east: "southeast",
  west: "northwest",
  up: "in",
  down: "out",
};

/** Patterns for `think`, and for most of the verbs that rules and things need. */
function translation(dice) {
  const withThing = [
    "pickup",
    "drop",
    "use",
    "examine",
    "talk",
    "open",
    "close",
    "unlock",
    "wear",
    "take-off",
    "switch-on",
    "eat",
    "push",
  ];
  const withTarget = ["use", "give", "unlock", "lock", "put-in", "put-on", "pickup"];
  const verbs = [
    ...withThing.map((name) => ({ name, patterns: [`${name}u THING`] })),
    ...withTarget.map((name) => ({ name, patterns: [`${name}u THING per TARGET`] })),
    { name: "wait", patterns: ["atendu"] },
  ];
  return [{ name: "think", patterns: ["pensu"] }, ...verbs.filter(() => dice.below(5) > 0)];
}

/** A small world that may use any field of the language. One in three has a long chain of rules that hide each other. */
export function richWorld(seed) {
  const dice = makeDice(`rich ${seed}`);
  const odds = (one) => dice.below(one) === 0;
  const some = (most, makers) => Array.from({ length: dice.below(most + 1) }, () => dice.pick(makers)());
  for (let attempt = 0; ; attempt++) {
    const base = randomWorld(`${seed} ${attempt}`, false);
    const rooms = structuredClone(base.rooms);
    const plain = [...new Set(rooms.flatMap(({ contents }) => contents))];
    if (rooms.length > 4 || rooms.flatMap(({ contents }) => contents).length > 2) continue;
    const kinds = dice.shuffle(Object.keys(PROPERTIES)).slice(0, dice.below(4 - plain.length));
    const items = [
      ...plain.map((name) => ({ name })),
      ...kinds.map((name) => ({
        name,
        fixed: odds(name === "box" || name === "shelf" ? 2 : 8),
        ...PROPERTIES[name](dice, plain[0]),
        ...(odds(10) && { scenery: true }),
      })),
    ];
    const world = {
      rooms,
      items,
      inventory: [],
      wearing: [],
      people: odds(2) ? [{ name: "P", room: dice.pick(rooms).name }] : [],
    };
    for (const { name, fixed } of items.slice(plain.length)) {
      const holder = items.find(
        (other) => other.name !== name && (other.container || other.supporter) && !other.contents,
      );
      const exit = dice.pick(rooms.flatMap(({ exits }) => Object.values(exits)));
      if (name === "gate") exit.door = name;
      else if (name === "hat" && odds(2)) world.wearing.push(name);
      else if (holder && odds(2)) holder.contents = [name];
      else (odds(4) && !fixed ? world.inventory : dice.pick(rooms).contents).push(name);
    }
    world.counters = odds(3) ? { n: { start: dice.below(3), min: -dice.below(2) || 0, max: 2 + dice.below(4) } } : {};
    const { room, facts, tests, effects, triggers } = vocabulary(dice, world, odds(4));
    const ruleOn = (when) => {
      const head = {
        ...(when && { when }),
        ...(odds(2) && { in: room() }),
        if: some(1, tests),
        unless: odds(3) ? some(1, tests) : [],
      };
      if (when && odds(5)) return { ...head, refuse: "No." };
      const done = some(2, effects);
      return {
        ...head,
        say: "So.",
        do: seed % 7 === 0 ? [...done, { emit: "ping" }] : done,
        ending: done.some(({ end }) => end) ? ["sweet", "sour", undefined][seed % 3] : undefined,
        once: odds(2),
        score: odds(6) ? 1 : undefined,
        instead: Boolean(when) && odds(5),
      };
    };
    const trigger = () =>
      odds(8) ? [dice.pick(triggers)(), dice.pick(triggers)()] : odds(8) ? null : dice.pick(triggers)();
    const hidden = dice.pick(triggers)();
    const chain = odds(3)
      ? Array.from({ length: 2 + dice.below(4) }, () => ({
          ...ruleOn(hidden),
          ...(odds(2) && { refuse: undefined, do: [], say: "Hm.", once: true }),
        }))
      : [];
    dice.pick(rooms).scenery = { mural: "Faded." };
    if (odds(4)) dice.pick(rooms).dark = odds(2) || { if: [dice.pick(facts)()] };
    if (odds(3)) {
      const exit = dice.pick(rooms.flatMap(({ exits }) => Object.values(exits)));
      exit[dice.pick(["if", "unless"])] = [dice.pick(facts)()];
    }
    const isTranslated = odds(8);
    const turned = odds(4)
      ? (text) => text.replace(/"(north|south|east|west|up|down)"/g, (_, way) => `"${OTHER_WAYS[way]}"`)
      : String;
    const checked = checkMap(
      JSON.parse(
        turned(
          JSON.stringify({
            ...world,
            seed: dice.below(9),
            carryLimit: odds(6) ? 1 + dice.below(2) : undefined,
            deadEnds: odds(6) ? [{ if: [dice.pick(facts)()] }] : undefined,
            rulesVersion: !isTranslated && odds(12) ? 1 : undefined,
            language: isTranslated ? "eo" : undefined,
            verbs: [
              { name: "zap", patterns: ["zap", "zap THING", "zap THING with TARGET"] },
              { name: "dial", patterns: ["dial NUMBER", "dial THING to NUMBER"] },
              { name: "chant", patterns: ["chant TEXT"] },
              ...(isTranslated ? translation(dice) : []),
            ],
            rules: [...chain, ...Array.from({ length: dice.below(5) }, () => ruleOn(trigger()))],
            goal: dice.pick([
              base.goal,
              base.goal,
              { ...base.goal, if: [dice.pick(facts)()] },
              { if: [dice.pick(facts)(), dice.pick(tests)()] },
            ]),
          }),
        ),
      ),
    );
    if (checked._tag === "Right") return checked.right;
  }
}

/** The same world with its counter accepted as a clock, if it is one. */
export function withClocksAccepted(map) {
  const checked = checkMap({ ...map, deadEnds: [...(map.deadEnds ?? []), { clock: "n" }] });
  return checked._tag === "Right" ? checked.right : undefined;
}

/** A corridor with doors, things to carry, and time: a tide, a wanderer, a lamp that runs down, a deadline. It gives the reductions work. */
export function timedWorld(seed) {
  const dice = makeDice(`timed ${seed}`);
  const odds = (one) => dice.below(one) === 0;
  for (;;) {
    const rooms = Array.from({ length: 3 + dice.below(3) }, (_, i) => ({ name: `R${i}`, exits: {}, contents: [] }));
    const room = () => dice.pick(rooms).name;
    const items = [];
    for (const [i, here] of rooms.slice(1).entries()) {
      const [from, way] = [rooms[odds(3) ? dice.below(i + 1) : i], WAYS[i]];
      const hasDoor = odds(5) && items.length === 0;
      if (hasDoor) items.push({ name: "gate", openable: true, ...(odds(2) && { key: "a" }) });
      const door = hasDoor && { door: "gate" };
      from.exits[way] = { to: here.name, ...(door || (odds(6) && { key: "a" })) };
      if (!odds(10)) here.exits[opposite(way)] = { to: from.name, ...door };
    }
    const extra = dice.pick([
      { name: "b" },
      { name: "b", light: true, switchable: odds(2) },
      { name: "b", container: true, fixed: odds(2), openable: odds(2) },
    ]);
    items.push(extra);
    for (const item of ["a", "b"]) rooms[dice.below(2)].contents.push(item);
    if (extra.light) dice.pick(rooms.slice(1)).dark = true;

    const high = { counter: "n", atLeast: 2 };
    const tick = (...conditions) => ({ when: "turn", if: conditions, do: [{ counter: "n", add: 1 }] });
    const times = [
      [tick(), { when: "turn", if: [{ counter: "n", equals: 3 }], do: [{ counter: "n", to: 0 }] }],
      [tick(), { if: [{ counter: "n", equals: 3 }], do: [{ counter: "n", to: 0 }] }],
      [
        tick(
          dice.pick([
            { flag: "f" },
            { carrying: "a" },
            { in: room() },
            extra.switchable ? { switchedOn: "b" } : { here: "b" },
          ]),
        ),
      ],
      [
        {
          when: "turn",
          if: odds(2) ? [{ chance: 50 }] : [],
          unless: odds(3) ? [{ here: "P" }] : [],
          do: [{ wander: "P" }],
        },
      ],
    ];
    const effect = () =>
      dice.pick([
        { go: room() },
        { end: "lost" },
        { set: "f" },
        { clear: "f" },
        { item: "a", to: room() },
        { counter: "n", to: 0 },
      ]);
    const fact = () =>
      dice.pick([
        high,
        high,
        { flag: "f" },
        { here: "P" },
        { here: "a" },
        { item: "a", in: room() },
        { carrying: "a" },
      ]);
    const events = [
      () => ({ when: { move: dice.pick(WAYS) }, if: [fact()], refuse: "No." }),
      () => ({ when: "turn", in: room(), if: [fact()], do: [effect()], once: odds(3) }),
      () => ({ ...(odds(2) && { in: room() }), if: [fact()], do: [effect()] }),
      () => ({
        when: dice.pick([{ use: "a" }, { talk: "P" }, { enter: room() }, { verb: "wait" }]),
        if: odds(2) ? [fact()] : [],
        do: [effect()],
      }),
      () => ({ when: { give: "a", to: "P" }, do: [{ set: "f" }, dice.pick([{ follow: "P" }, { dismiss: "P" }])] }),
    ];
    const checked = checkMap({
      rooms,
      items,
      people: [{ name: "P", room: room() }],
      counters: { n: { start: dice.below(2), max: 3 } },
      ...(odds(6) && { carryLimit: 1 }),
      ...(odds(8) && { deadEnds: [{ if: [fact()] }] }),
      rules: [
        ...dice.shuffle(times).slice(0, dice.below(3)).flat(),
        ...Array.from({ length: dice.below(4) }, () => dice.pick(events)()),
      ],
      goal: { ...(odds(2) && { room: rooms.at(-1).name }), if: [fact(), ...(odds(2) ? [fact()] : [])] },
    });
    if (checked._tag === "Right") return checked.right;
  }
}

/** Prices, earnings that come once or again and again, a lift, and a guard: what the relaxed game counts for itself. */
export function shopWorld(seed) {
  const dice = makeDice(`shop ${seed}`);
  const odds = (one) => dice.below(one) === 0;
  const room = () => dice.pick(["R0", "R1", "R2"]);
  const flag = () => dice.pick(["f", "g", "h"]);
  const coins = (add) => ({ counter: "coins", add });
  const deck = () => ({ counter: "deck", [dice.pick(["equals", "atLeast", "atMost"])]: dice.below(3) });
  const purchase = (verb, bought, price = 1 + dice.below(3)) => ({
    when: { verb },
    ...(odds(2) && { in: room() }),
    if: [{ counter: "coins", atLeast: odds(6) ? 1 : price }],
    ...(!odds(4) && { unless: [{ flag: bought }] }),
    do: [coins(-price), { set: bought }],
  });
  const extras = [
    { when: { give: "a", to: "P" }, do: [coins(2)] },
    { when: { use: "a" }, do: [{ remove: "a" }, coins(1), ...(odds(3) ? [coins(1)] : [])] },
    { when: { verb: "dig" }, ...(odds(2) && { once: true }), do: [{ give: "a" }] },
    { when: { verb: "wave" }, unless: [{ flag: "h" }], do: [{ set: "h" }, coins(2)] },
    { when: { verb: "swim" }, if: [{ flag: flag() }], do: [{ clear: flag() }] },
    { when: { verb: "sleep" }, once: true, do: [{ counter: "coins", to: 3 }] },
    { when: { talk: "P" }, do: [{ counter: "deck", to: dice.below(3) }] },
    { when: { examine: "a" }, do: [{ counter: "deck", to: dice.below(3) }] },
    { when: { move: "north" }, [odds(2) ? "if" : "unless"]: [deck(), deck()], refuse: "No." },
    { when: "turn", in: room(), unless: [{ flag: flag() }], do: [odds(2) ? { go: "R0" } : { end: "lost" }] },
  ];
  const { right } = checkMap({
    counters: { coins: { start: dice.below(5), max: 6 }, deck: { max: 2 } },
    rooms: [
      { name: "R0", contents: odds(3) ? [] : ["a"], exits: { north: "R1" } },
      { name: "R1", exits: { north: "R2", south: "R0" } },
      { name: "R2", exits: odds(3) ? {} : { south: "R1" } },
    ],
    items: [{ name: "a" }],
    people: [{ name: "P", room: room() }],
    rules: [purchase("jump", "f"), purchase("sing", "g"), purchase("pray", "h"), ...extras.filter(() => odds(2))],
    goal: { if: [{ flag: "f" }, { flag: "g" }, { in: room() }] },
  });
  return right ?? shopWorld(`${seed}+`);
}
