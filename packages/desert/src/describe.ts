// What each tile and creature does, in words made from the tables.
import { countTreasures } from "./hud.js";
import { additionsOf, classicLegend, type LegendEntry } from "./legend.js";
import { rulesOf } from "./rules.js";
import { classicKinds, type Kind } from "./tiles.js";

/** An entry of the legend, with what it does to the player. */
export interface DescribedEntry extends LegendEntry {
  /** A sentence or two. The wording may change. */
  readonly effect: string;
}

function waterEffect(water: number): string {
  if (water === Infinity) return "Fills your flask.";
  if (water === -Infinity) return "Empties your flask.";
  return water > 0 ? `Gives you up to ${water} water.` : `Drains ${-water} more water.`;
}

function effectOf({ solid, opaque, ends, water, treasure }: Kind, mayHideTreasure: boolean): string {
  if (solid) return opaque ? "Blocks the way and the view." : "Blocks the way.";
  const sentences = [
    ends === "won" && "Wins the game.",
    ends === "lost" && "Kills you.",
    ends === null && water !== 0 && waterEffect(water),
    treasure > 0 && `Holds ${countTreasures(treasure)}.`,
    mayHideTreasure && "May hide a treasure.",
    opaque && "Blocks the view.",
  ];
  return sentences.filter(Boolean).join(" ") || "Does nothing.";
}

/** The legend of `desert` or of a defined desert, with the effect of each tile and creature. */
export function describeLegend(game: { readonly id: string }): readonly DescribedEntry[] {
  const rules = rulesOf(game);
  const kinds = [...classicKinds(), ...rules.tiles];
  return [...classicLegend(), ...additionsOf(rules)].map((entry) => {
    const kind = kinds.find(({ name }) => name === entry.name);
    const mayHideTreasure = kinds.some((other) => other !== kind && other.seenAs === entry.name);
    return { ...entry, effect: kind ? effectOf(kind, mayHideTreasure) : "Moves about, and kills you on touch." };
  });
}
