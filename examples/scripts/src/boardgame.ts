// Hosts a game on a real boardgame.io server, on localhost, and plays it from a real client.
//
// What this does NOT keep secret: on joining, boardgame.io sends every client the match's initial state with no
// playerView applied. That holds the seed, and with it every treasure and worm. Every client also sees every action, and
// anyone who can reach the port can take a seat, as this recipe asks for no credentials.
import { createRequire } from "node:module";
import type { Game } from "@kit/core";
import { defaultConfig, desert } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";
import type { Game as HostedGame } from "boardgame.io";

// boardgame.io's entry points resolve only from CommonJS.
const require = createRequire(import.meta.url);
const { Server }: typeof import("boardgame.io/server") = require("boardgame.io/server");
const { Client }: typeof import("boardgame.io/client") = require("boardgame.io/client");
const { SocketIO }: typeof import("boardgame.io/multiplayer") = require("boardgame.io/multiplayer");

/** The adapter. The server holds the state and checks each action; clients get the view and the legal actions. */
function hosted<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: Setup,
): HostedGame<{ state: State }> {
  return {
    name: game.id,
    setup: () => ({ state: game.start(setup) }),
    moves: {
      act: {
        client: false,
        move({ G }, raw: unknown) {
          const action = game.parseAction(raw);
          const step = action._tag === "Right" ? game.step(G.state, action.right) : undefined;
          return step?.ok ? { state: step.state } : "INVALID_MOVE";
        },
      },
    },
    playerView: ({ G }) => ({ view: game.view(G.state), actions: game.actions(G.state) }),
    endIf: ({ G }) => (game.status(G.state) === "playing" ? undefined : game.status(G.state)),
  };
}

const game = hosted(desert, defaultConfig);
const server = Server({ games: [game], origins: [] });
// Its `run` takes a port but no host, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, { listen: (port: number, ready: () => void) => listen(port, "127.0.0.1", ready) });
const running = await server.run(0);
const address = running.appServer.address();
if (address === null || typeof address === "string") throw new Error("The server has no port.");

const client = Client({
  game,
  numPlayers: 1,
  playerID: "0",
  debug: false,
  multiplayer: SocketIO({ server: `${address.address}:${address.port}` }),
});
const stateNumber = (number: number): Promise<void> =>
  new Promise((resolve) => client.subscribe((state) => state?._stateID === number && resolve()));
client.start();
await stateNumber(0);

const route = planRoute(desert.start(defaultConfig), { maxMoves: 20 });
for (const [i, direction] of (route.verdict === "found" ? route.moves : []).entries()) {
  client.moves.act?.({ type: "move", direction });
  await stateNumber(i + 1);
}
console.log(`Played on ${address.address}. The server says: ${client.getState()?.ctx.gameover}`);
console.log("The seed is in the client's view:", JSON.stringify(client.getState()?.G).includes("seed"));
console.log(
  "The seed is in the initial state that the client was sent:",
  JSON.stringify(client.getInitialState().G).includes("seed"),
);

client.stop();
server.kill(running);
