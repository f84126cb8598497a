// Four in a row against the bot. Type a column, "undo", or nothing to let the bot move for you.
import { createInterface } from "node:readline";
import { play, startTimeline, undo } from "@kit/core";
import { chooseAction, solveGame } from "@kit/core/search";
import { fourInARow as game } from "./four-in-a-row/game.js";

console.log("Best play on 4 by 4 gives:", solveGame(game, game.start({ width: 4, height: 4 })));

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let timeline = startTimeline(game, { width: 7, height: 6 });
const board = (): string => `\n${game.view(timeline.state).join("\n")}\n1 2 3 4 5 6 7`;

while (game.status(timeline.state) === "playing") {
  const isYours = game.turn(timeline.state) === 0;
  if (isYours) console.log(`${board()}\nYou are x. Type a column, "undo", or nothing to let the bot move for you:`);
  const typed = isYours ? ((await lines.next()).value ?? "").trim() : "";
  if (typed === "undo") {
    timeline = undo(undo(timeline));
    continue;
  }
  const action =
    typed === ""
      ? chooseAction(game, timeline.state, { seed: timeline.cursor, rollouts: 3000 })
      : { type: "drop" as const, column: Number(typed) - 1 };
  const step = play(timeline, action);
  if (!step.ok) console.log(step.refusal.message);
  timeline = step.state;
}

const [yours] = game.payoffs(timeline.state);
console.log(`${board()}\n${yours === 1 ? "You win." : yours === 0 ? "The bot wins." : "It is a draw."}`);
process.stdin.destroy();
