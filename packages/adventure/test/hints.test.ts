// What hints lead to, and what they cost.
import { adventure, converse, newContext } from "@kit/adventure";
import { hint } from "@kit/adventure/solver";
import { play, startTimeline } from "@kit/core";
import { expect, test } from "vitest";
import { sample, world } from "./worlds.js";

const TOWER = `rooms:
  - { name: Gate, contents: [rope, coin], exits: { north: Road, up: Tower } }
  - { name: Tower, contents: [gem], exits: { down: Gate } }
  - { name: Road }
rules:
  - { when: { pickup: gem }, score: 5 }
  - { when: { verb: burn, thing: coin }, do: [{ remove: coin }] }
  - { when: { verb: tie, thing: rope }, in: Tower, if: [{ carrying: coin }], do: [{ end: won }], ending: flown }
goal: { room: Road, ending: walked }`;
const FLYING = `${TOWER}\nwalkthrough: [get rope, get coin, up, tie rope]`;

const played = (map, line) => converse(startTimeline(adventure, map), newContext, line).timeline;

/** The commands that hints give, and where they lead. */
function followed(from, options) {
  const commands = [];
  let timeline = from;
  for (let advice = hint(timeline); advice.type === "next"; advice = hint(timeline, options)) {
    commands.push(advice.command);
    timeline = play(timeline, advice.action).state;
  }
  return { commands, status: adventure.status(timeline.state), score: adventure.score(timeline.state) };
}

test("without a walkthrough, hints lead to the highest score", () => {
  expect(followed(played(world(TOWER), "look"))).toMatchObject({ status: "won", score: 5 });
});

test("hints follow the story's walkthrough, and lead a player who strays back to its ending", () => {
  expect(followed(played(world(FLYING), "look")).commands).toEqual(["get rope", "get coin", "up", "tie rope"]);
  expect(followed(played(world(FLYING), "get coin. up. drop coin. down")).commands.at(-1)).toBe("tie rope");
});

test("once the walkthrough's ending is lost, hints lead to another", () => {
  expect(followed(played(world(FLYING), "burn coin")).status).toBe("won");
});

test("after the first hint, later hints need no search, even in a copy of the story", () => {
  const map = sample("market");
  expect(followed(played(map, "look"), { maxNodes: 0 }).status).toBe("won");
  expect(hint(played(structuredClone(map), "look"), { maxNodes: 0 }).type).toBe("next");
});

test("following hints wins even when no plan is cached between them", () => {
  const { intro: _, ...map } = sample("hint-loop");
  const commands = [];
  for (let advice = hint(played(map, "look")); advice.type === "next" && commands.length < 100; ) {
    commands.push(advice.command);
    advice = hint(played({ ...map, intro: `Copy ${commands.length}` }, commands.join(". ")));
  }
  expect(adventure.status(played(map, commands.join(". ")).state)).toBe("won");
});

test("after a trap in a story that is too large to prove, a hint counts the undos", () => {
  const line = "get flask. get lamp. get spade. north. east. get crowbar. west. north. pry slab. west. get plank";
  const timeline = played(sample("barrow"), line);
  expect(hint(timeline).type).toBe("next");
  const lost = played(sample("barrow"), "north. north. west. get plank. east. pry slab with plank. south. south");
  expect(hint(lost)).toMatchObject({ type: "undo", undos: 3 });
});
