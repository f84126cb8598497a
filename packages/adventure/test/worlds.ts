import { readFileSync } from "node:fs";
import {
  adventure,
  converse,
  currentRoom,
  execute,
  inventory,
  loadMap,
  newContext,
  startAdventure,
} from "@kit/adventure";
import { orThrow, startTimeline } from "@kit/core";

export const world = (text) => orThrow(loadMap(text));
export const sample = (name) => world(readFileSync(new URL(`cases/${name}.yaml`, import.meta.url)));
export const shipped = (name) => world(readFileSync(new URL(`../../../examples/worlds/${name}`, import.meta.url)));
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

/** Holds a conversation, whose context goes through JSON between the lines. */
export function talk(map, ...lines) {
  let exchange = { timeline: startTimeline(adventure, map), context: newContext };
  for (const line of lines) exchange = converse(exchange.timeline, JSON.parse(JSON.stringify(exchange.context)), line);
  const { state } = exchange.timeline;
  return { ...exchange, state, carried: inventory(state), room: currentRoom(state).name };
}
