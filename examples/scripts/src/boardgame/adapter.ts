// Hosts any kit `Game` on a boardgame.io 0.50.2 server: many matches, each with its own players and a secret setup.
import type { IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import type { Game } from "@kit/core";
import type { Game as HostedGame } from "boardgame.io";

// boardgame.io's entry points resolve only from CommonJS.
const { Server, SocketIO }: typeof import("boardgame.io/server") = createRequire(import.meta.url)(
  "boardgame.io/server",
);

type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

const HOST = "127.0.0.1";
/** The sites whose pages may connect, such as "https://example.org". A program that is no browser sends no origin. */
const ORIGINS: string[] = [];
const REFUSED = "INVALID_MOVE";

function hosted<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  newSetup: () => Setup,
  players: number,
): HostedGame<{ state?: State }, { state?: State }> {
  const turnAt = (state: State | undefined): number => (state === undefined ? 0 : (game.turn?.(state) ?? 0));
  return {
    name: game.id,
    // Every client is sent this with no `playerView` applied, so the game begins with the move `start`.
    setup: () => ({}),
    validateSetupData(setupData, numPlayers) {
      if (numPlayers !== players)
        return `This game has ${players === 1 ? "one player" : `${players} players`}: set numPlayers to ${players}.`;
      return setupData === undefined ? undefined : "The server chooses the level: leave out setupData.";
    },
    disableUndo: true,
    // After each move the game says whose turn it is, and boardgame.io refuses anyone else.
    ...(game.turn && { turn: { maxMoves: 1, order: { first: () => 0, next: ({ G }) => turnAt(G.state) } } }),
    // Hands moves the plain `state`. Their `G` is an immer draft, which dies with the move, even inside a game's cache.
    plugins: [{ name: "state", fnWrap: (move) => (context, action) => move({ ...context, ...context.G }, action) }],
    moves: {
      start: ({ state }) => (state === undefined ? { state: game.start(newSetup()) } : REFUSED),
      act: {
        redact: true,
        move({ state }, action: Action) {
          const step = state === undefined ? undefined : game.step(state, action);
          return step?.ok ? { state: step.state } : REFUSED;
        },
      },
    },
    playerView({ G: { state } }) {
      if (state === undefined) return {};
      const payoffs = game.status(state) === "playing" ? undefined : game.payoffs?.(state);
      return { view: game.view(state), actions: game.actions(state), ...(payoffs && { payoffs }) };
    },
    endIf: ({ G: { state } }) =>
      state === undefined || game.status(state) === "playing" ? undefined : game.status(state),
  };
}

const field = (value: unknown, name: string): unknown => Reflect.get(Object(value), name);
const isText = (value: unknown): boolean => typeof value === "string";

/**
 * A client's message with only its checked parts, if it asks for a sync, `start` or `act`. Left to itself, boardgame.io
 * obeys events that the game has turned off, and messages that overwrite the state or copy secrets out of it.
 */
function admitted({ parseAction }: Pick<AnyGame, "parseAction">, [kind, ...parts]: unknown[]): unknown[] | undefined {
  if (kind === "sync") {
    const [matchID, playerID] = parts;
    return isText(matchID) && (playerID === null || isText(playerID)) ? [kind, ...parts] : undefined;
  }
  const [request, stateID, matchID, playerID] = parts;
  if (kind !== "update" || field(request, "type") !== "MAKE_MOVE") return undefined;
  if (!Number.isInteger(stateID) || !isText(matchID) || !isText(playerID)) return undefined;
  const payload = field(request, "payload");
  const type = field(payload, "type");
  const action = type === "act" ? parseAction(field(field(payload, "args"), "0")) : undefined;
  const args = action?._tag === "Right" ? [action.right] : undefined;
  if (type !== "start" && !args) return undefined;
  const checked = { type, args, playerID, credentials: field(payload, "credentials") };
  return [kind, { type: "MAKE_MOVE", payload: checked }, stateID, matchID, playerID];
}

/** boardgame.io 0.50 hands `origins` to its sockets under the wrong name, and CORS does not cover WebSockets anyway. */
function socketsForOrigins(): InstanceType<typeof SocketIO> {
  const allowRequest = ({ headers }: IncomingMessage, answer: (error: null, allowed: boolean) => void): void =>
    answer(null, headers.origin === undefined || ORIGINS.includes(headers.origin));
  return new SocketIO({ socketOpts: Object({ cors: { origin: ORIGINS }, allowRequest }) });
}

/** The lobby writes to `players[playerID]` for any id that finds something. With no prototype, only the seats do. */
function guardSeats(db: ReturnType<typeof Server>["db"]): void {
  const { fetch } = db;
  const guarded = (match: unknown): unknown => {
    Object.setPrototypeOf(field(field(match, "metadata"), "players") ?? {}, null);
    return match;
  };
  Object.assign(db, {
    fetch(...request: unknown[]): unknown {
      const match: unknown = Reflect.apply(fetch, db, request);
      return match instanceof Promise ? match.then(guarded) : guarded(match);
    },
  });
}

/** Serves a game on localhost, by default on a free port. `newSetup` is called once for each match that starts. A game with turns has two seats, unless `players` says otherwise. */
export async function serve<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  newSetup: () => NoInfer<Setup>,
  port = 0,
  players = game.turn ? 2 : 1,
): Promise<{ url: string; stop: () => void }> {
  const server = Server({
    games: [hosted(game, newSetup, players)],
    origins: ORIGINS,
    transport: socketsForOrigins(),
    // By default, anyone may play a seat that nobody has joined.
    authenticateCredentials: (given, seat) => isText(given) && given === seat?.credentials,
  });
  guardSeats(server.db);
  const { _io: sockets }: Parameters<typeof server.transport.init>[0] = server.app;
  if (!sockets) throw new Error("The server has no sockets.");
  sockets.of(game.id).on("connection", (socket) =>
    socket.use((message, pass) => {
      const checked = admitted(game, message);
      if (!checked) return;
      message.splice(0, message.length, ...checked);
      pass();
    }),
  );

  // Its `run` takes a port but no host, and would listen on every interface.
  const listen = server.app.listen.bind(server.app);
  Object.assign(server.app, { listen: (port: number, ready: () => void) => listen(port, HOST, ready) });
  const address = (await server.run(port)).appServer.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port.");
  return { url: `http://${address.address}:${address.port}`, stop: () => void sockets.close() };
}
