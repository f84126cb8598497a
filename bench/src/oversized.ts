// Input past each limit. The benchmark times the refusals, and a test checks their messages; both under a 512 MB heap.
import { adventure } from "@kit/adventure";
import { loadTimeline, maxSaveBytes, type Problem } from "@kit/core";
import { desert } from "@kit/desert";
import { maxMapBytes } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { pipes } from "@kit/pipes";
import { type Row, timed } from "./measure.js";

type Reader = (input: Uint8Array) => { readonly _tag: string; readonly left?: readonly Problem[] };

const many = (line: (i: number) => string): string => Array.from({ length: 500_000 }, (_, i) => line(i)).join("\n");
const save = (game: string, setup: string): string =>
  `{"format":"kit-save","formatVersion":1,"game":"${game}","gameVersion":1,"cursor":0,"actions":[],"setup":${setup}}`;
const laughs = Array.from({ length: 50 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n");
const deep = "[".repeat(30_000_000);

const CASES: readonly (readonly [name: string, input: () => string, read: Reader, limit: RegExp])[] = [
  ["a map over 64 MiB", () => "x".repeat(maxMapBytes + 1), parseAnyMap, /64 MiB/],
  ["a save over 128 MiB", () => "x".repeat(maxSaveBytes + 1), (input) => loadTimeline(pipes, input), /128 MiB/],
  ["500,000 rooms, listed", () => many((i) => `Room ${i},Room 0,,,,,`), parseAnyMap, /200,000 rooms/],
  [
    "500,000 rooms in YAML",
    () => `rooms:\n${many((i) => `  - name: Room ${i}\n    exits: { north: Room 0 }`)}`,
    parseAnyMap,
    /200,000 rooms/,
  ],
  [
    "500,000 rooms in JSON",
    () => `{"rooms":[${many((i) => `{"name":"Room ${i}"},`)}{}]}`,
    parseAnyMap,
    /200,000 rooms/,
  ],
  [
    "500,000 rooms in XML",
    () => `<trizbort><map>${many((i) => `<room id="${i}" name="R"/>`)}</map></trizbort>`,
    parseAnyMap,
    /200,000 rooms/,
  ],
  [
    "500,000 rooms from trizbort.io",
    () => `{"elements":[${many((i) => `{"type":"Room","id":${i}},`)}{}]}`,
    parseAnyMap,
    /200,000 rooms/,
  ],
  [
    "500,000 rooms in a save",
    () => save("adventure", `{"rooms":[${many((i) => `{"name":"Room ${i}"},`)}{}]}`),
    (input) => loadTimeline(adventure, input),
    /200,000 rooms/,
  ],
  ["deep YAML", () => `rooms: ${deep}`, parseAnyMap, /100 levels/],
  ["deep XML", () => `<trizbort>${"<a>".repeat(5_000_000)}`, parseAnyMap, /100 levels/],
  ["a deep save", () => save("pipes", deep), (input) => loadTimeline(pipes, input), /100 levels/],
  ["YAML aliases that double", () => `rooms: []\na0: &a0 [x]\n${laughs}`, parseAnyMap, /1,000,000/],
  [
    "a short save of a huge grid",
    () => save("pipes", '{"dim":1e9,"x":0,"y":0,"direction":"up","incoming":[]}'),
    (input) => loadTimeline(pipes, input),
    /4096/,
  ],
  [
    "a short save of a huge sight",
    () => save("desert", '{"sight":1e9}'),
    (input) => loadTimeline(desert, input),
    /1 to 100/,
  ],
];

export function oversized(): Row[] {
  const runs = CASES.map(([name, input, read, limit]) => {
    const bytes = Buffer.from(input());
    const { value, ms } = timed(() => read(bytes));
    if (!limit.test(value.left?.[0]?.message ?? ""))
      throw new Error(`${name}: the refusal does not name the limit: ${value.left?.[0]?.message}`);
    return { name, ms };
  });
  const slowest = runs.reduce((a, b) => (a.ms > b.ms ? a : b));
  return [
    {
      work: `Refusing ${runs.length} inputs past a limit, under a 512 MB heap`,
      measured: `slowest ${slowest.ms.toFixed(0)} ms (${slowest.name})`,
      target: "under 1 s",
      met: slowest.ms < 1000,
    },
  ];
}
