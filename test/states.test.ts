// What every game promises of its states: a key for each, and a clear error for what is not one.
import * as A from "@kit/adventure";
import * as AS from "@kit/adventure/solver";
import { orThrow, play, startTimeline } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import * as D from "@kit/desert";
import * as DS from "@kit/desert/solver";
import * as P from "@kit/pipes";
import * as PS from "@kit/pipes/solver";
import { describe, expect, test } from "vitest";
import { richWorld } from "../packages/adventure/test/random-worlds.js";
import { cases } from "./cases.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const click = (x, y) => ({ type: "click", x, y });
const go = (direction) => ({ type: "move", direction });
const take = (item) => ({ type: "pickup", item });
const tick = (ms) => ({ type: "tick", ms });

const vault = orThrow(
  A.loadMap(`
start: hall
counters: { rings: 0 }
rooms:
  - { id: hall, name: Hall, contents: [gold, silver, lamp], exits: { east: vault } }
  - { id: vault, name: Vault, exits: { west: hall } }
items:
  - { id: gold, name: gold coin, aliases: [coin] }
  - { id: silver, name: silver coin, aliases: [coin] }
rules:
  - { when: { drop: gold }, do: [{ set: rung }], score: 5, say: Clink. }
`),
);
const board = { width: 3, height: 2, x: 0, y: 0, direction: "right", placed: [{ x: 2, y: 1, pipe: "endT" }] };
const definePipes = (id) => P.definePipes({ id, pieces: P.maniaPieces });
const level = { board: { ...board, placed: [], width: 2 }, target: 1, countdown: 500, pace: 250 };
const defineArcade = (id) =>
  P.defineArcade({ id, pieces: P.maniaPieces, levels: [level, level], bag: ["bonusLR", "BL"] });
const ghost = {
  colour: "#123456",
  sign: "g",
  appear: ({ player, random }) => ({ x: player.x + 2, y: player.y + random(3) - 1 }),
  move: ({ x, y }, { turn }) => ({ x: x - (turn % 2), y }),
};
const defineDesert = (id) => D.defineDesert({ id, creatures: { ghost } });
const config = (likelihood, rest) => ({
  ...D.defaultConfig,
  maxWater: 6,
  ...rest,
  likelihood: { ...D.defaultConfig.likelihood, water: 30, ...likelihood },
});
const pipesSetup = { ...board, incoming: ["bonusLR", "bonusLR", "BL", "BL"] };

/** Each game, a small setup, and actions that it accepts without listing them. */
const GAMES = {
  adventure: [A.adventure, vault, [take("coin"), { type: "drop", item: "coin" }]],
  pipes: [P.pipes, { dim: 3, x: 0, y: 0, direction: "right", incoming: ["LR", "LR", "BL"] }, [click(2, 2)]],
  arcade: [P.arcade, { seed: 1 }, [tick(5000)]],
  desert: [D.desert, config({ worm: 50 })],
  wormless: [D.desert, config({}, { wormSize: 0 })],
  definedPipes: [definePipes("plumbing"), pipesSetup],
  otherPipes: [definePipes("drains"), pipesSetup],
  definedArcade: [defineArcade("rush"), { seed: 1 }, [tick(2000)]],
  otherArcade: [defineArcade("dash"), { seed: 1 }],
  definedDesert: [defineDesert("haunted"), config({ worm: 0, ghost: 50 })],
  otherDesert: [defineDesert("calm"), config({ worm: 0, ghost: 0 })],
};
const stateAfter = (name, ...actions) => {
  const [game, setup] = GAMES[name];
  return actions.reduce((state, action) => {
    const step = game.step(state, action);
    expect(step.ok).toBe(true);
    return step.state;
  }, game.start(setup));
};
const keyAfter = (name, ...actions) => GAMES[name][0].key(stateAfter(name, ...actions));

describe("keys", () => {
  const STATES = 1500;

  /** All that equal keys promise, and the states that come next. */
  function future(game, state, unlisted) {
    const listed = game
      .actions(state)
      .map((action) => JSON.stringify(action))
      .sort();
    const steps = [...listed.map((text) => JSON.parse(text)), ...unlisted].map((action) => game.step(state, action));
    const outcomes = steps.map((step) => [step.ok, game.key(step.state), game.score(step.state) - game.score(state)]);
    return { promise: JSON.stringify([game.status(state), listed, outcomes]), next: steps.map((step) => step.state) };
  }

  test.each(Object.keys(GAMES))("in %s, states with equal keys have the same actions and outcomes", (name) => {
    const [game, setup, unlisted = []] = GAMES[name];
    const states = new Map([["start", game.start(setup)]]);
    const promises = new Map();
    for (const state of states.values()) {
      const key = game.key(state);
      const { promise, next } = future(game, state, unlisted);
      expect(promise).toBe(promises.get(key) ?? promise);
      promises.set(key, promise);
      for (const after of next) if (states.size < STATES) states.set(JSON.stringify(after), after);
    }
    expect(promises.size).toBeGreaterThan(50);
  });

  test.each(Object.keys(GAMES))("%s passes checkGame", (name) => {
    const [game, setup] = GAMES[name];
    expect(checkGame(game, setup, { steps: 100 })).toEqual([]);
  });

  test("random stories pass checkGame", () => {
    for (let seed = 0; seed < cases(5, 25); seed++)
      expect(checkGame(A.adventure, richWorld(seed), { seed, steps: 30 }), `seed ${seed}`).toEqual([]);
  });

  test.each([
    ["adventure", [take("gold"), take("lamp")], [take("lamp"), go("east"), go("west"), take("gold")]],
    ["adventure", [], [take("lamp"), { type: "drop", item: "lamp" }]],
    ["pipes", [click(1, 0), click(2, 0), click(2, 0)], [click(1, 0), click(1, 0), click(2, 0)]],
    ["definedPipes", [click(1, 0), click(2, 0), click(2, 0)], [click(1, 0), click(1, 0), click(2, 0)]],
    [
      "arcade",
      [click(0, 0), click(0, 0), click(1, 0), click(1, 0), click(0, 0)],
      [click(1, 0), click(0, 0), click(0, 0), click(1, 0), click(0, 0)],
    ],
    ["arcade", [tick(100), click(0, 0), tick(150)], [click(0, 0), tick(250)]],
    ["definedArcade", [click(1, 0), click(0, 1), click(1, 0)], [click(0, 1), click(0, 1), click(1, 0)]],
  ])("in %s, two routes to one position give one key", (name, first, second) => {
    expect(keyAfter(name, ...first)).toBe(keyAfter(name, ...second));
  });

  test("the order in which two items were taken changes the key when one word names both", () => {
    expect(keyAfter("adventure", take("gold"), take("silver"))).not.toBe(
      keyAfter("adventure", take("silver"), take("gold")),
    );
  });

  test.each([
    ["desert", false],
    ["definedDesert", false],
    ["wormless", true],
    ["otherDesert", true],
  ])("in %s, whether the key ignores the turn count is %s", (name, merges) => {
    const state = stateAfter(name);
    const { key } = GAMES[name][0];
    expect(key({ ...state, turn: 2 }) === key(state)).toBe(merges);
  });

  test("walking a loop clockwise and anticlockwise gives the same key", () => {
    const game = defineDesert("rich");
    const start = game.start(
      config({ treasure: 99, water: 0, portal: 0, lava: 0, lavaAdjacent: 0, worm: 0, ghost: 0 }, { maxWater: 50 }),
    );
    const round = (ways) =>
      ways.flatMap((way) => Array(5).fill(go(way))).reduce((state, action) => game.step(state, action).state, start);
    const one = round(["right", "down", "left", "up"]);
    expect(game.score(one)).toBeGreaterThan(15);
    expect(game.key(one)).toBe(game.key(round(["down", "right", "up", "left"])));
  });

  test("the key of the largest grid is short when it has few pipes", () => {
    const state = P.clickTile(P.gamestateInit(4096, 0, 0, "right", ["LR", "LR"]), 4095, 4095).state;
    expect(P.pipes.key(state).length).toBeLessThan(50);
  });

  test.each([
    ["adventure", (state) => ({ ...state, values: null })],
    ["pipes", (state) => ({ ...state, grid: P.makeGrid(3) })],
    ["arcade", (state) => ({ ...state, hurried: false, wait: 0 })],
    ["wormless", (state) => ({ ...state, collected: null })],
    ["desert", (state) => ({ ...state, water: 1 })],
  ])("checkGame reports a key of %s that omits a field", (name, forget) => {
    const [game, setup] = GAMES[name];
    expect(checkGame({ ...game, key: (state) => game.key(forget(state)) }, setup)).toMatchObject([{ code: "key" }]);
  });
});

describe("state argument checks", () => {
  const gameOf = (name) => GAMES[name][0];
  const DESERTS = ["desert", "wormless", "definedDesert", "otherDesert"];
  const CLASSICS = ["pipes", "definedPipes", "otherPipes"];
  const inStep = (use) => (state) => use({ ok: true, state, events: [] });
  const inTimeline = (name, use) => (state) => use({ ...startTimeline(...GAMES[name].slice(0, 2)), state });
  const few = { maxNodes: 500 };
  const options = (name) => ({ ...few, game: gameOf(name) });

  /** Rows of: the export, the games whose states it takes, a call, and what its error names. */
  const rows = (prefix, owners, calls, argument = "state") =>
    Object.entries(calls).map(([name, call]) => [`${prefix}.${name}`, owners, call, argument]);
  const members = (name, owners = [name]) => {
    const game = gameOf(name);
    const [action] = game.actions(game.start(GAMES[name][1]));
    const { actions, status, view, score, key, distances } = game;
    return rows(name, owners, {
      step: (state) => game.step(state, action),
      actions,
      status,
      view,
      score,
      key,
      ...(distances && { distances }),
    });
  };
  const EXPORTS = [
    ...["adventure", "pipes", "arcade", "definedPipes", "definedArcade", "definedDesert"].flatMap((name) =>
      members(name),
    ),
    ...members("desert", ["desert", "wormless"]),
    ...rows("A", ["adventure"], {
      appText: (state) => A.appText(state, "prompt"),
      applyItem: (state) => A.applyItem(state, "lamp"),
      commandFor: (state) => A.commandFor(state, go("east")),
      counter: (state) => A.counter(state, "rings"),
      flag: (state) => A.flag(state, "rung"),
      completions: (state) => A.completions(state, "t"),
      currentRoom: A.currentRoom,
      displayRoom: A.displayRoom,
      drop: (state) => A.drop(state, "lamp"),
      examine: (state) => A.examine(state, "lamp"),
      execute: (state) => A.execute(state, ""),
      give: (state) => A.give(state, "lamp", "guard"),
      inventory: A.inventory,
      listInventory: A.listInventory,
      look: A.look,
      move: (state) => A.move(state, "east"),
      pickup: (state) => A.pickup(state, "lamp"),
      talk: (state) => A.talk(state, "guard"),
      unlock: (state) => A.unlock(state, "east"),
    }),
    ...rows("A", ["adventure"], { narrate: inStep(A.narrate) }, "step.state"),
    ...rows(
      "A",
      ["adventure"],
      {
        arrival: inTimeline("adventure", A.arrival),
        converse: inTimeline("adventure", (timeline) => A.converse(timeline, A.newContext, "look")),
      },
      "timeline",
    ),
    ...rows("AS", ["adventure"], { hint: inTimeline("adventure", AS.hint) }, "timeline"),
    ...rows("P", ["pipes"], {
      clickTile: (state) => P.clickTile(state, 1, 0),
      gamestateToImage: P.gamestateToImage,
      getScore: P.getScore,
      incomingPipes: P.incomingPipes,
      placePipeOnClick: (state) => P.placePipeOnClick(state, 15, 5, 10),
    }),
    ...rows("P", CLASSICS, {
      flowActions: (state) => P.flowActions(P.pipes, state),
      flowToEnd: (state) => P.flowToEnd(P.pipes, state),
    }),
    ...rows(
      "P",
      [...CLASSICS, "arcade", "definedArcade", "otherArcade"],
      { undoTurn: inTimeline("pipes", P.undoTurn), redoTurn: inTimeline("pipes", P.redoTurn) },
      "timeline",
    ),
    ...rows("PS", ["pipes"], { solvePipes: (state) => PS.solvePipes(state, few) }, "state|options.game"),
    ...rows("PS", ["pipes", "arcade"], { hint: (state) => PS.hint(state, few) }, "state|options.game"),
    ...rows("PS", ["definedPipes"], {
      solvePipes: (state) => PS.solvePipes(state, options("definedPipes")),
      hint: (state) => PS.hint(state, options("definedPipes")),
    }),
    ...rows("PS", ["definedArcade"], { hint: (state) => PS.hint(state, options("definedArcade")) }),
    ...rows("D", ["desert", "wormless"], {
      distances: D.distances,
      hudLines: D.hudLines,
      move: (state) => D.move(state, "up"),
    }),
    ...rows("D", DESERTS, { worms: D.worms }),
    ...rows("D", DESERTS, { narrate: inStep(D.narrate) }, "step.state"),
    ...rows(
      "D",
      ["desert", "wormless"],
      { rememberedTiles: inTimeline("desert", (timeline) => D.rememberedTiles(timeline, 3)) },
      "timeline|state",
    ),
    ...rows("DS", ["desert", "wormless"], {
      hint: (state) => DS.hint(state, few),
      planRoute: (state) => DS.planRoute(state, { ...few, maxMoves: 3 }),
    }),
    ...rows("DS", ["definedDesert"], { hint: (state) => DS.hint(state, options("definedDesert")) }),
  ];

  const without = (record, field) => ({ ...record, [field]: undefined });
  // Without the id that it carries, a defined game's state is the released game's, which some exports take.
  const OPTIONAL = ["variant", "fixed", "needsEnd"];
  function impostors(owners) {
    const [game, setup] = GAMES[owners[0]];
    const state = game.start(setup);
    const fields = Object.keys(state).filter((field) => !OPTIONAL.includes(field));
    const others = Object.keys(GAMES).filter((name) => !owners.includes(name));
    return [
      ...[{}, [], null, undefined, 7, "state", Object.create(null)].map((value) => [JSON.stringify(value), value]),
      ["a timeline", startTimeline(game, setup)],
      ["a step", game.step(state, game.actions(state)[0])],
      ["a view", game.view(state)],
      ["a setup", setup],
      ...others.map((name) => [`a state of ${name}`, stateAfter(name)]),
      ...fields.map((field) => [`no ${field}`, without(state, field)]),
      ...["piles", "grid", "goo", "queue", "position"].flatMap((part) =>
        Object.keys(state[part] ?? {})
          .filter((field) => field !== "height")
          .map((field) => [`no ${part}.${field}`, { ...state, [part]: without(state[part], field) }]),
      ),
    ];
  }

  test.each(EXPORTS)(
    "%s accepts the states of %j, also after JSON, and throws for anything else",
    (name, owners, call, argument) => {
      for (const owner of owners)
        expect(viaJson(call(viaJson(stateAfter(owner))))).toEqual(viaJson(call(stateAfter(owner))));
      const takesTimelines = /^[PD]S\.hint$/.test(name);
      for (const [what, value] of impostors(owners)) {
        if (what === "a timeline" && takesTimelines) continue;
        expect(() => call(value), what).toThrow(RangeError);
        expect(() => call(value), what).toThrow(new RegExp(`^(${argument}) (must be|belongs to) `));
      }
    },
  );

  test("the EXPORTS table lists every export that takes a state, a step or a timeline", () => {
    const takers = Object.entries({ A, AS, P, PS, D, DS }).flatMap(([prefix, entry]) =>
      Object.entries(entry)
        .filter(
          ([, value]) =>
            typeof value === "function" && /^[^(]*\((\w+, )?(state|step|timeline|from)\b/.test(String(value)),
        )
        .map(([name]) => `${prefix}.${name}`),
    );
    const listed = EXPORTS.map(([name]) => name).filter((name) => /^[A-Z]/.test(name));
    expect(new Set(listed)).toEqual(new Set(takers));
  });

  test("the error for an invalid state says where to get a valid one", () => {
    expect(() => P.getScore({})).toThrow('state must be a state of "pipes", such as the .state of a step or timeline');
  });

  test.each([null, undefined, {}, stateAfter("adventure"), stateAfter("desert")])(
    "a value that is not a step or a timeline throws an error (%#)",
    (value) => {
      for (const narrate of [A.narrate, D.narrate]) expect(() => narrate(value)).toThrow(/^step.state must be/);
      for (const use of [
        AS.hint,
        (timeline) => A.converse(timeline, A.newContext, "look"),
        (timeline) => D.rememberedTiles(timeline, 1),
      ])
        expect(() => use(value)).toThrow(/^timeline must be/);
    },
  );

  test("narrate returns the refusal's message for a refused step from play", () => {
    const step = play(startTimeline(A.adventure, vault), go("north"));
    expect(A.narrate(step)).toBe(step.refusal.message);
  });
});
