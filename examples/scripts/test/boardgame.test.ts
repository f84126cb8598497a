// The adapter behind a real server on localhost, with real clients.
import { createRequire } from "node:module";
import { adventure } from "@kit/adventure";
import { generateMap } from "@kit/adventure/solver";
import { defaultConfig, desert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import { arcade, dealPipes, pipes } from "@kit/pipes";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../src/boardgame/adapter.js";
import { fourInARow } from "../src/four-in-a-row/game.js";

const require = createRequire(import.meta.url);
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const SECRET = "top-secret";
const config = (match) => ({ ...defaultConfig, seed: `${SECRET}-${match}` });
const go = (direction) => ({ type: "move", direction });
const winningActions = (setup) => planRoute(desert.start(setup), { maxMoves: 20 }).moves.map(go);
const [FIRST, SECOND] = winningActions(config(1));
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

/** What a client should see after some actions, worked out with no server. */
function shown(game, setup, actions) {
  const state = actions.reduce((state, action) => game.step(state, action).state, game.start(setup));
  return { view: game.view(state), actions: game.actions(state) };
}

// boardgame.io logs each start and each refusal.
beforeEach(() => {
  for (const level of ["log", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
  return () => vi.restoreAllMocks();
});

async function host(game = desert, setupOf = config) {
  let started = 0;
  const { url, stop } = await serve(game, () => setupOf(++started));
  onTestFinished(stop);
  const lobby = new LobbyClient({ server: url });
  const onServer = { client: false, move: () => {} };

  /** A client, with every message that it is sent in `heard`. */
  function connect(options) {
    const client = Client({
      game: { name: game.id, moves: { start: onServer, act: onServer } },
      multiplayer: SocketIO({ server: url }),
      debug: false,
      ...options,
    });
    client.start();
    onTestFinished(() => client.stop());
    const { socket } = client.transport;
    const heard = [];
    socket.onAny((...message) => heard.push(message));
    const reaches = (number) => until(() => expect(client.getState()?._stateID).toBe(number));
    async function move(name, ...args) {
      const number = client.getState()._stateID;
      client.moves[name](...args);
      await reaches(number + 1);
    }
    return Object.assign(client, { socket, heard, reaches, move });
  }

  async function join() {
    const { matchID } = await lobby.createMatch(game.id, { numPlayers: 1 });
    const { playerID, playerCredentials } = await lobby.joinMatch(game.id, matchID, { playerName: "player" });
    const player = connect({ matchID, playerID, credentials: playerCredentials });
    await player.reaches(0);
    return player;
  }

  async function begin() {
    const player = await join();
    await player.move("start");
    return player;
  }
  return { url, lobby, connect, join, begin };
}

test("the seed is never sent to a player, a spectator or the lobby", async () => {
  const { url, lobby, connect, join } = await host();
  const player = await join();
  const { matchID } = player;
  const early = connect({ matchID });
  await early.reaches(0);
  await player.move("start");
  player.moves.start();
  const actions = winningActions(config(1));
  for (const action of actions) await player.move("act", action);
  const late = [connect({ matchID }), connect({ matchID, playerID: "0", credentials: player.credentials })];
  const answers = [await lobby.getMatch("desert", matchID), await lobby.listMatches("desert")];

  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(answers[0].gameover).toBe("won");
  expect(JSON.stringify(answers)).not.toContain(SECRET);
  for (const client of [player, early, ...late]) {
    await client.reaches(1 + actions.length);
    expect(JSON.stringify(client.heard)).toContain('"gameover":"won"');
    expect(JSON.stringify(client.heard)).not.toContain(SECRET);
    expect(client.getInitialState().G).toEqual({});
    expect(client.getState().G).toEqual(shown(desert, config(1), actions));
  }
});

test("the log shows an action to its player, and not to a spectator", async () => {
  const { connect, begin } = await host();
  const player = await begin();
  const early = connect({ matchID: player.matchID });
  await early.reaches(1);
  await player.move("act", FIRST);
  const late = connect({ matchID: player.matchID });
  await Promise.all([early.reaches(2), late.reaches(2)]);
  const logged = (client) => client.log.at(-1).action.payload.args;
  expect([player, early, late].map(logged)).toEqual([[FIRST], null, null]);
});

const update = (player, type, payload, rest) => {
  const { matchID, playerID, credentials } = player;
  const request = { type, payload: { playerID, credentials, ...payload }, ...rest };
  player.socket.emit("update", request, player.getState()._stateID, matchID, playerID);
};
// boardgame.io throws when it puts this in a log line.
const UNPRINTABLE = { toString: 1 };
const EVENTS = ["endGame", "endTurn", "pass", "endPhase", "setPhase", "endStage", "setStage", "setActivePlayers"];

test.each([
  ["undo", (player) => player.undo()],
  ["a second start", (player) => player.moves.start()],
  ...EVENTS.map((name) => [`the event ${name}`, (player) => player.events[name]("won")]),
  ...[undefined, null, "left", go("sideways"), UNPRINTABLE].map((raw) => [
    `the action ${JSON.stringify(raw)}`,
    (player) => player.moves.act(raw),
  ]),
  ["an unknown move", (player) => update(player, "MAKE_MOVE", { type: UNPRINTABLE })],
  ...["RESET", "UPDATE", "SYNC"].map((type) => [
    `a state sent as ${type}`,
    (player) => update(player, type, {}, { state: { ...player.getState(), G: {} } }),
  ]),
  [
    "a patch that copies the seed",
    (player) => update(player, "PATCH", {}, { patch: [{ op: "copy", from: "/G/state/config", path: "/ctx/copy" }] }),
  ],
  [
    "a message with parts of the wrong type",
    ({ socket, matchID, playerID, credentials }) => {
      const request = { type: "MAKE_MOVE", payload: { type: "act", args: [SECOND], playerID, credentials } };
      socket.emit("update");
      socket.emit("update", request, UNPRINTABLE, matchID, playerID);
      socket.emit("update", request, 2, UNPRINTABLE, playerID);
      socket.emit("update", request, 2, matchID, UNPRINTABLE);
      socket.emit("sync", UNPRINTABLE, null, null, 1);
      socket.emit("sync", matchID, UNPRINTABLE);
    },
  ],
])("%s does nothing, and the match goes on", async (_, send) => {
  const player = await (await host()).begin();
  await player.move("act", FIRST);
  const { ctx } = player.getState();
  send(player);
  await player.move("act", SECOND);
  expect(player.getState().G).toEqual(shown(desert, config(1), [FIRST, SECOND]));
  expect(player.getState().ctx).toEqual({ ...ctx, numMoves: ctx.numMoves + 1 });
});

test("an action before the start, or one that the rules refuse, does nothing", async () => {
  const setup = dealPipes({ seed: 1 });
  const [legal] = pipes.actions(pipes.start(setup));
  const refused = { ...legal, x: 99 };
  expect(pipes.parseAction(refused)._tag).toBe("Right");
  const player = await (await host(pipes, () => setup)).join();
  player.moves.act(legal);
  await player.move("start");
  player.moves.act({ ...refused, ...UNPRINTABLE });
  await player.move("act", legal);
  expect(player.getState().G).toEqual(shown(pipes, setup, [legal]));
});

test("the server refuses a second player, and a level chosen by the client", async () => {
  const { lobby, connect, begin } = await host();
  const refusal = (body) => lobby.createMatch("desert", body).catch((error) => error.details);
  expect(await refusal({ numPlayers: 2 })).toBe("This game has one player: set numPlayers to 1.");
  expect(await refusal({ numPlayers: 1, setupData: config(9) })).toMatch(/^The server chooses the level/);
  const { matchID } = await begin();
  await expect(lobby.joinMatch("desert", matchID, { playerName: "second" })).rejects.toThrow("409");

  // A sync makes a match too, when its id is unknown.
  const spectator = connect({ matchID: "pair", numPlayers: 2 });
  await until(() => expect(spectator.socket.connected).toBe(true));
  spectator.updateMatchID(matchID);
  await spectator.reaches(1);
  await expect(lobby.getMatch("desert", "pair")).rejects.toThrow("404");
});

test.each(["__proto__", "constructor", "toString", "1"])(
  "nobody can join as %s, and the server goes on",
  async (playerID) => {
    const { lobby, begin } = await host();
    const { matchID } = await lobby.createMatch("desert", { numPlayers: 1 });
    const joining = lobby.joinMatch("desert", matchID, { playerID, playerName: "stranger", data: 1 });
    await expect(joining).rejects.toThrow("404");
    expect(Object.keys(Object.prototype)).toEqual([]);
    await (await begin()).move("act", FIRST);
  },
);

test.each(["polling", "websocket"])("a page of another site cannot open a socket by %s", async (transport) => {
  const { url, lobby, connect } = await host();
  const { matchID } = await lobby.createMatch("desert", { numPlayers: 1 });
  const open = (extraHeaders) => {
    const socketOpts = { transports: [transport], extraHeaders, forceNew: true };
    const { socket } = connect({ matchID, multiplayer: SocketIO({ server: url, socketOpts }) });
    return new Promise((resolve) => {
      socket.on("connect", () => resolve("connected"));
      socket.on("connect_error", () => resolve("refused"));
    });
  };
  expect([await open({ Origin: "https://other.example" }), await open({})]).toEqual(["refused", "connected"]);
});

test("a seat cannot be played without its credentials, even before anyone has joined", async () => {
  const { lobby, connect } = await host();
  const { matchID } = await lobby.createMatch("desert", { numPlayers: 1 });
  const stranger = connect({ matchID });
  await stranger.reaches(0);
  stranger.socket.emit("update", { type: "MAKE_MOVE", payload: { type: "start", playerID: "0" } }, 0, matchID, "0");
  stranger.transport.requestSync();
  await until(() => expect(stranger.heard.filter(([kind]) => kind === "sync")).toHaveLength(2));
  await connect({ matchID }).reaches(0);
});

test.each([
  ["desert", desert, config],
  ["pipes", pipes, (seed) => dealPipes({ seed })],
  ["arcade", arcade, (seed) => ({ seed })],
  ["adventure", adventure, (seed) => generateMap({ seed, rooms: 8, locks: 1 })],
])("two matches of %s have their own levels and states", async (_, game, setupOf) => {
  const { begin } = await host(game, setupOf);
  const players = [await begin(), await begin()];
  const played = [[], []];
  expect(players[0].getState().G).not.toEqual(players[1].getState().G);
  for (const turn of [0, 1, 0, 0, 1]) {
    const action = players[turn].getState().G.actions.at(-turn);
    played[turn].push(action);
    await players[turn].move("act", action);
    for (const [i, player] of players.entries())
      expect(player.getState().G).toEqual(shown(game, setupOf(i + 1), played[i]));
  }
});

test("a state that the game caches is still readable after the move", async () => {
  const kept = [];
  const step = (state, action) => kept.push(state) && desert.step(state, action);
  const player = await (await host({ ...desert, step })).begin();
  await player.move("act", FIRST);
  expect(kept[0].water).toBe(defaultConfig.maxWater);
});

test("two players are seated, a move out of turn is refused, and both are told the payoffs", async () => {
  const size = { width: 7, height: 6 };
  const { lobby, connect } = await host(fourInARow, () => size);
  await expect(lobby.createMatch(fourInARow.id, { numPlayers: 1 })).rejects.toThrow("400");
  const { matchID } = await lobby.createMatch(fourInARow.id, { numPlayers: 2 });
  const seats = [];
  for (const playerName of ["first", "second"]) {
    const { playerID, playerCredentials } = await lobby.joinMatch(fourInARow.id, matchID, { playerName });
    seats.push(connect({ matchID, playerID, credentials: playerCredentials }));
    await seats.at(-1).reaches(0);
  }
  await seats[0].move("start");
  const actions = [0, 1, 0, 1, 0, 1, 2, 1].map((column) => ({ type: "drop", column }));
  for (const [nth, action] of actions.entries()) {
    for (const seat of seats) await seat.reaches(nth + 1);
    const refusals = console.error.mock.calls.length;
    update(seats[1 - (nth % 2)], "MAKE_MOVE", { type: "act", args: [{ type: "drop", column: 6 }] });
    await until(() => expect(console.error.mock.calls.length).toBeGreaterThan(refusals));
    await seats[nth % 2].move("act", action);
  }
  for (const seat of seats) {
    await seat.reaches(actions.length + 1);
    expect(seat.getState().G).toEqual({ ...shown(fourInARow, size, actions), payoffs: [0, 1] });
  }
});
