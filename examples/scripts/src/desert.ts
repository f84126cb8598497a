// Plans a route, walks it, and draws the last view.
import { mkdirSync, writeFileSync } from "node:fs";
import { defaultConfig, desert, hudLines, move, narrate, startDesert, tileAt, viewToImage } from "@kit/desert";
import { planRoute } from "@kit/desert/solver";

const config = { ...defaultConfig, seed: "dunes" };
console.log("A billion tiles east lies", tileAt(config, 1e9, 0));

let state = startDesert(config);
console.log(hudLines(state).join("\n"));

const route = planRoute(state, { maxMoves: 40 });
for (const direction of route.verdict === "found" ? route.moves : []) {
  const step = move(state, direction);
  console.log(direction.padEnd(6), narrate(step));
  state = step.state;
}

mkdirSync("pictures", { recursive: true });
writeFileSync("pictures/desert.svg", viewToImage(desert.view(state)));
console.log("Wrote pictures/desert.svg");
