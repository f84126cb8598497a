// Random worlds with seats and vehicles, and with each form of shorthand.
import { makeDice } from "@kit/core/internal";
import { checkMap } from "@kit/mapfile";
import { richWorld, vocabulary, WAYS } from "./random-worlds.js";

/** A rich world with few things, changed until it is still a valid one. */
function changed(seed, change) {
  const dice = makeDice(`forms ${seed}`);
  const odds = (one) => dice.below(one) === 0;
  for (let attempt = 0; ; attempt++) {
    const world = structuredClone(richWorld(`${seed} ${attempt}`));
    if (world.items.length > 2 || world.rules.length > 4) continue;
    change(world, dice, odds);
    const checked = checkMap(JSON.parse(JSON.stringify(world)));
    if (checked._tag === "Right") return checked.right;
  }
}

function addSeats(world, dice, odds) {
  const { room, facts, effects } = vocabulary(dice, world, false);
  const seats = dice.pick([["boat"], ["boat"], ["stool"], ["boat", "stool"]]);
  const seat = () => dice.pick(seats);
  for (const name of seats) {
    const property = dice.pick([{}, {}, { supporter: true }, { openable: true, open: odds(2) }]);
    world.items.push({ name, [name === "boat" ? "vehicle" : "enterable"]: true, fixed: !odds(4), ...property });
    world.rooms[dice.below(2)].contents.push(name);
  }
  const by = () => dice.pick(["foot", ...seats.filter((name) => name === "boat")]);
  const fact = () => (odds(2) ? { aboard: seat() } : dice.pick(facts)());
  for (const { exits } of world.rooms) {
    for (const [way, exit] of Object.entries(exits)) {
      if (odds(4)) exit.by = by();
      const other = { to: room(), ...(odds(2) ? { by: by() } : { if: [fact()] }) };
      if (odds(6)) exits[way] = odds(2) ? [other, exit] : [{ ...exit, unless: [fact()] }, other, room()];
    }
  }
  const trigger = () =>
    dice.pick([
      { verb: dice.pick(["enter", "sit", "climb", "leave", "stand"]), ...(odds(2) && { thing: seat() }) },
      { move: dice.pick(WAYS) },
      { enter: room() },
      { verb: "zap" },
    ]);
  const effect = () =>
    dice.pick([
      dice.pick(effects)(),
      { go: room() },
      { board: seat() },
      { disembark: seat() },
      { item: seat(), to: room() },
      { [dice.pick(["give", "drop", "remove"])]: seat() },
    ]);
  const say = dice.pick(["So.", { cycle: ["Tick.", "Tock."] }, { sequence: ["One.", "More."] }]);
  for (let count = dice.below(3); count > 0; count--) {
    const head = { when: trigger(), if: odds(2) ? [fact()] : [] };
    world.rules.push(odds(4) ? { ...head, refuse: "No." } : { ...head, do: [effect()], say, instead: odds(6) });
  }
  if (odds(3)) world.goal.if = [odds(2) ? fact() : { item: seat(), in: room() }];
  if (world.language)
    world.verbs.push(
      ...[
        ["enter", "eniru THING"],
        ["sit", "sidu THING"],
        ["leave", "eliru"],
        ["stand", "staru"],
      ]
        .filter(() => !odds(3))
        .map(([name, pattern]) => ({ name, patterns: [pattern] })),
    );
}

function addShorthand(world, dice, odds) {
  world.counters = { ...world.counters, coins: { start: dice.below(4), max: 3 } };
  const { room, facts, tests, effects, triggers } = vocabulary(dice, world, odds(5));
  const items = world.items.filter(({ name }) => name !== "gate");
  for (const item of items) if (item === items[0] || odds(2)) item.kind = odds(2) ? "loot" : ["loot", "junk"];
  world.kinds = { loot: dice.pick([{}, { edible: true }, { plural: true, description: "The {it}." }]) };
  const aboutIt = () => dice.pick([{ carrying: "$it" }, { item: "$it", in: room() }, { here: "$it" }]);
  const test = () => (odds(2) ? { [dice.pick(["every", "some"])]: "loot", holds: aboutIt() } : dice.pick(tests)());
  const effect = () =>
    odds(4) ? { each: "loot", do: [dice.pick([{ give: "$it" }, { item: "$it", to: room() }])] } : dice.pick(effects)();
  const entry = () => ({ ...test(), ...(odds(2) && { else: "Not so." }) });
  const body = () => ({ do: [effect()], say: "So.", once: odds(3), score: odds(4) ? 1 : undefined, hint: "Think." });
  const guard = () => ({
    when: dice.pick(triggers)(),
    if: [entry()],
    unless: odds(2) ? [entry()] : [],
    else: odds(3) ? undefined : "No.",
  });
  const [person] = world.people;
  const forms = [
    () => world.rules.unshift({ ...guard(), ...(!odds(4) && body()) }),
    () =>
      world.rules.unshift({
        each: "loot",
        when: { [dice.pick(["pickup", "drop", "use"])]: "$it" },
        if: odds(2) ? [test()] : [],
        ...body(),
      }),
    () =>
      world.rules.push({
        when: "turn",
        [dice.pick(["every", "after"])]: 1 + dice.below(3),
        if: odds(2) ? [test()] : [],
        ...body(),
      }),
    () => {
      world.currency = "coins";
      for (const item of items) if (item === items[0] || odds(2)) item.price = dice.below(3);
      const when = { verb: "buy", ...(odds(2) && { thing: items[0].name }) };
      if (odds(2)) world.rules.unshift({ when, if: odds(2) ? [entry()] : [], ...body(), instead: odds(5) });
      if (world.language) world.verbs.push({ name: "buy", patterns: ["acxetu THING"] });
    },
    () => {
      if (!person) return;
      person.route = {
        rooms: [room(), room()],
        every: 1 + dice.below(2),
        loop: odds(2),
        [dice.pick(["if", "unless"])]: odds(2) ? [test()] : [],
      };
      person.topics = { "rain, weather": "Wet." };
    },
    () => Object.assign(world.goal, { if: [{ every: "loot", holds: odds(2) ? aboutIt() : dice.pick(facts)() }] }),
  ];
  for (const form of dice.shuffle(forms).slice(0, 2)) form();
  if (odds(2)) world.voice = "prose";
}

export const seatWorld = (seed) => changed(seed, addSeats);

/** Even seeds have seats, and odd ones shorthand. */
export const formWorld = (seed) => (seed % 2 === 0 ? seatWorld(seed) : changed(seed, addShorthand));
