// A story that calls the program's own code: dice for the damage, and a cue for each sound.
import { converse, counter, defineAdventure, defineWorld, newContext } from "@kit/adventure";
import { loadTimeline, orThrow, saveTimeline, startTimeline } from "@kit/core";

const duel = defineAdventure({
  id: "duel",
  conditions: { isWeak: (world) => world.counter("health") < world.counter("foe") },
  effects: {
    strike(world, { victim, sides }: { victim: string; sides: number }) {
      const damage = 1 + world.random(sides);
      return [{ counter: victim, add: -damage }, { say: `${victim === "foe" ? "You deal" : "You take"} ${damage}.` }];
    },
  },
});

const story = defineWorld({
  seed: 7,
  counters: { health: 12, foe: 14 },
  rooms: [{ name: "Bridge" }],
  people: [{ name: "troll", room: "Bridge" }],
  rules: [
    {
      when: { verb: "attack", thing: "troll" },
      do: [{ emit: "clang" }, { call: "strike", with: { victim: "foe", sides: 6 } }],
    },
    {
      when: "turn",
      if: [{ counter: "foe", atLeast: 1 }],
      do: [{ call: "strike", with: { victim: "health", sides: 3 } }],
    },
    { when: "turn", if: [{ call: "isWeak" }], say: "The troll grins." },
    { if: [{ counter: "health", equals: 0 }], do: [{ end: "lost" }] },
  ],
  goal: { if: [{ counter: "foe", equals: 0 }], say: "The troll topples into the river." },
});

let timeline = startTimeline(duel, story);
while (duel.status(timeline.state) === "playing") {
  const exchange = converse(timeline, newContext, "attack troll");
  for (const event of exchange.events) if (event.type === "emitted") console.log(`(sound: ${event.name})`);
  console.log(exchange.output);
  timeline = exchange.timeline;
}

const loaded = orThrow(loadTimeline(duel, saveTimeline(timeline)));
console.log(
  `Health: ${counter(timeline.state, "health")}. After loading the save: ${counter(loaded.state, "health")}.`,
);
