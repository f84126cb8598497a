import { badView } from "@kit/core/internal";
import type { Rules } from "./rules.js";
import { CLASSIC_TILES, WORM } from "./tiles.js";
import type { LegendEntry, View } from "./view.js";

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

/** The colour and sign of every tile and creature that a view's game can show, the worm included. */
export function legendOf(view: View<string>): readonly LegendEntry[] {
  if (!Array.isArray(view?.tiles)) badView("desert");
  return [...classicLegend(), ...(view.additions ?? [])];
}
