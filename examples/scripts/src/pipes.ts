// Solves a random deal, plays the solution, and draws the result.
import { mkdirSync, writeFileSync } from "node:fs";
import { clickTile, dealPipes, gamestateToImage, getScore, incomingPipes, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";

let state = pipes.start(dealPipes({ seed: 2 }));
console.log("Next:", incomingPipes(state).join(" "));

const { clicks, optimal } = solvePipes(state);
for (const { x, y } of clicks) state = clickTile(state, x, y).state;
while (pipes.status(state) === "playing") state = clickTile(state, 0, 0).state;
console.log(`Score: ${getScore(state)}${optimal ? ", proved the best" : ""}`);

mkdirSync("pictures", { recursive: true });
writeFileSync("pictures/pipes.svg", gamestateToImage(state));
console.log("Wrote pictures/pipes.svg");
