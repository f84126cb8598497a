import { readFileSync } from "node:fs";
import { execute, loadMap, startAdventure } from "@kit/adventure";
import { orThrow } from "@kit/core";

export const world = (text) => orThrow(loadMap(text));
const shipped = (name) => world(readFileSync(new URL(`../../../examples/worlds/${name}`, import.meta.url)));
export const house = shipped("house.txt");
export const dormitory = shipped("dormitory.yaml");

/** Types each line, and gives the last state with everything that was printed. */
export function type(from, ...lines) {
  let state = from.rooms ? startAdventure(from) : from;
  const outputs = lines.map((line) => {
    const result = execute(state, line);
    state = result.state;
    return result.output;
  });
  return { state, output: outputs.join("\n"), last: outputs.at(-1) };
}
