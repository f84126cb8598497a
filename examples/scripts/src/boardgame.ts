// Hosts the desert on a real boardgame.io server, on localhost, and plays two matches at once from real clients.
// A match has one player, and a seed that stays on the server.
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { defaultConfig, desert, type View } from "@kit/desert";
import { serve } from "./boardgame/adapter.js";

// boardgame.io's entry points resolve only from CommonJS.
const require = createRequire(import.meta.url);
const { Client, LobbyClient }: typeof import("boardgame.io/client") = require("boardgame.io/client");
const { SocketIO }: typeof import("boardgame.io/multiplayer") = require("boardgame.io/multiplayer");

const { url, stop } = await serve(desert, () => ({ ...defaultConfig, seed: randomUUID() }));
console.log(`Serving on ${url}`);

// A client needs none of the rules: only the names of the game and of its two moves.
const onServer = { client: false, move: () => {} };
const game = { name: desert.id, moves: { start: onServer, act: onServer } };
const lobby = new LobbyClient({ server: url });

async function walk(direction: string): Promise<string> {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 1 });
  const { playerID, playerCredentials: credentials } = await lobby.joinMatch(game.name, matchID, { playerName: "bot" });
  const multiplayer = SocketIO({ server: url });
  const client = Client<{ view?: View }>({ game, matchID, playerID, credentials, multiplayer, debug: false });
  const stateNumber = (number: number): Promise<void> =>
    new Promise((resolve) => client.subscribe((state) => state?._stateID === number && resolve()));

  client.start();
  await stateNumber(0);
  client.moves.start?.();
  await stateNumber(1);
  for (let next = 2; !client.getState()?.ctx.gameover; next++) {
    client.moves.act?.({ type: "move", direction });
    await stateNumber(next);
  }
  const end = client.getState();
  const showsSeed = JSON.stringify([client.getInitialState().G, end?.G, client.log]).includes("seed");
  client.stop();
  return `Walking ${direction}: ${end?.ctx.gameover}. ${end?.G.view?.ending} Was sent the seed: ${showsSeed}`;
}

for (const report of await Promise.all([walk("left"), walk("right")])) console.log(report);
stop();
