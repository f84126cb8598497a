// A game of chance: a bot that cannot see the dice, and a patch that keeps old saves.
import { loadTimeline, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { chooseAction } from "@kit/core/search";
import { make2048 } from "./2048/game.js";

const MOVES = 200;

const game = make2048(1, 10);
let timeline = startTimeline(game, "1");
while (timeline.cursor < MOVES && game.status(timeline.state) === "playing") {
  const move = chooseAction(game, timeline.state, { seed: timeline.cursor, rollouts: 40, depth: 10, fair: true });
  timeline = play(timeline, move).state;
}
console.log(`After ${timeline.cursor} moves the bot has ${timeline.state.score} points.`);

const patched = make2048(2, 25);
const { tiles } = orThrow(loadTimeline(patched, saveTimeline(timeline))).state;
console.log("With new odds, its save opens where it was:");
for (const row of [0, 4, 8, 12])
  console.log(
    tiles
      .slice(row, row + 4)
      .map((tile) => String(tile || ".").padStart(5))
      .join(""),
  );
