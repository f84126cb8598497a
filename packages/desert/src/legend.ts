import type { Rules } from "./rules.js";
import { CLASSIC_TILES, type Look, WORM } from "./tiles.js";

/** How a named tile or creature is shown. */
export interface LegendEntry extends Look {
  readonly type: "tile" | "creature";
  readonly name: string;
}

export function classicLegend(): LegendEntry[] {
  const tiles = Object.entries(CLASSIC_TILES)
    .filter(([, { looksLike }]) => !looksLike)
    .map(([name, { colour, sign }]): LegendEntry => ({ type: "tile", name, colour, sign }));
  return [...tiles, { type: "creature", name: "worm", ...WORM }];
}

export const additionsOf = ({ tiles, creatures }: Rules): LegendEntry[] => [
  ...tiles.map(({ name, colour, sign }): LegendEntry => ({ type: "tile", name, colour, sign })),
  ...[...creatures].map(([name, { colour, sign }]): LegendEntry => ({ type: "creature", name, colour, sign })),
];
