// Generates a map, proves it sound, and plays its walkthrough.
import { mkdirSync, writeFileSync } from "node:fs";
import { adventure, execute, look, startAdventure, viewToImage } from "@kit/adventure";
import { analyseMap, generateMap } from "@kit/adventure/solver";

const map = generateMap({ seed: 3, rooms: 12, locks: 2 });
const { verdict, walkthrough = [] } = analyseMap(map);
console.log(`Verdict: ${verdict}\n`);

let state = startAdventure(map);
console.log(look(state));
for (const command of walkthrough) {
  const result = execute(state, command);
  console.log(`\n> ${command}\n${result.output}`);
  state = result.state;
}

mkdirSync("pictures", { recursive: true });
writeFileSync("pictures/adventure.svg", viewToImage(adventure.view(state)));
console.log("Wrote pictures/adventure.svg");
