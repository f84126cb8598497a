// How time and memory grow with files and with games.
import { adventure } from "@kit/adventure";
import {
  type Game,
  loadTimeline,
  orThrow,
  play,
  saveTimeline,
  startTimeline,
  type Timeline,
  type TimelineOf,
  undo,
} from "@kit/core";
import { formatMap, type MapFormat, parseMap } from "@kit/mapfile";
import { pipes } from "@kit/pipes";
import { clicking, ring } from "./inputs.js";
import { accepted, flat, type Row, retained, timed } from "./measure.js";

function tenfold(work: string, small: string, large: string, read: (text: string) => unknown): Row[] {
  // Ten small files are kept at once, so that both sides give the collector as much to hold.
  const one = () => read(large);
  const ten = () => Array.from({ length: 10 }, () => read(small));
  const time = flat(`${work}: time`, 12, { operations: 1, run: one }, { operations: 10, run: ten });
  // Both are held to the end: one freed while the other is weighed would count against it.
  const weighed = [retained(one), retained(ten)] as const;
  const big = weighed[0].megabytes;
  const little = weighed[1].megabytes / 10;
  return [
    time,
    {
      work: `${work}: memory kept`,
      measured: `${(big / little).toFixed(1)}× (${big.toFixed(1)} MB beside ${little.toFixed(1)} MB)`,
      target: "at most 12×",
      met: big > 0 && big <= 12 * little,
    },
  ];
}

export function parsing(format: MapFormat): Row[] {
  const text = (rooms: number): string => orThrow(formatMap(ring(rooms), format));
  return tenfold(`Parsing 50,000 rooms beside 5,000, as ${format}`, text(5000), text(50_000), (input) =>
    orThrow(parseMap(input)),
  );
}

function played<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  setup: Setup,
  count: number,
  action: (i: number) => Action,
): Timeline<Setup, State, Action, Event, View> {
  let timeline = startTimeline(game, setup);
  for (let i = 0; i < count; i++) timeline = accepted(play(timeline, action(i)));
  return timeline;
}

function clicked(dim: number, count: number): () => TimelineOf<typeof pipes> {
  const { setup, clicks } = clicking(dim, count);
  return () =>
    played(pipes, setup, count, (i) => ({ type: "click" as const, x: clicks[i]?.x ?? 0, y: clicks[i]?.y ?? 0 }));
}

export function loading(): Row[] {
  const save = (count: number): string => saveTimeline(clicked(7, count)());
  return tenfold("Loading a save of 300,000 clicks beside 30,000", save(30_000), save(300_000), (text) =>
    orThrow(loadTimeline(pipes, text)),
  );
}

function million<Setup, State, Action, Event, View>(
  work: string,
  make: () => Timeline<Setup, State, Action, Event, View>,
): Row {
  const { value, megabytes } = retained(make);
  let timeline = value;
  let slowest = 0;
  for (let i = 0; i < 5000; i++) {
    const step = timed(() => undo(timeline));
    [timeline, slowest] = [step.value, Math.max(slowest, step.ms)];
  }
  // Instant is taken to mean within one frame of a screen.
  return {
    work,
    measured: `${megabytes.toFixed(0)} MB; slowest of 5,000 undos ${slowest.toFixed(1)} ms`,
    target: "under 300 MB; 16 ms",
    met: megabytes < 300 && slowest < 16,
  };
}

export function timelines(): Row[] {
  const wander = (rooms: number) => () =>
    played(adventure, ring(rooms), 1e6, (i) =>
      i % 3 === 2
        ? { type: "move" as const, direction: "north" as const }
        : { type: i % 3 ? ("drop" as const) : ("pickup" as const), item: `item ${Math.floor(i / 3) % rooms}` },
    );
  return [
    million("A timeline of a million clicks, 7×7", clicked(7, 1e6)),
    million("The same, 1000×1000", clicked(1000, 1e6)),
    million("A timeline of a million adventure moves, seven rooms", wander(7)),
    million("The same, 100,000 rooms, with the map", wander(100_000)),
  ];
}

export function largest(): Row[] {
  const room = (i: number): string =>
    `  - name: Room ${i}\n    description: ${"Dust and more dust. ".repeat(4)}\n    contents: [item ${i}]\n    exits: { north: Room ${(i + 1) % 200_000}, south: Room ${(i + 199_999) % 200_000} }\n`;
  const text = `rooms:\n${Array.from({ length: 200_000 }, (_, i) => room(i)).join("")}`;
  const { value, ms } = timed(() => orThrow(parseMap(text)).map);
  const measured = `${(ms / 1000).toFixed(1)} s; the process peaks at ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`;
  const met = JSON.parse(JSON.stringify(adventure.start(value))).map.rooms.length === 200_000;
  return [
    {
      work: `Parsing 200,000 rooms, ${(text.length / 2 ** 20).toFixed(0)} MiB of YAML`,
      measured,
      target: "it opens",
      met,
    },
  ];
}
