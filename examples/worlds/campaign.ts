// The pipes campaign, as both apps play it.
import { orThrow } from "@kit/core";
import {
  type DefinedGame,
  type DefinedSetup,
  definePipes,
  type ManiaPipe,
  maniaLevels,
  maniaPieces,
  parseBoard,
} from "@kit/pipes";

export type Setup = DefinedSetup<ManiaPipe>;

export const mania: DefinedGame<ManiaPipe> = definePipes({ id: "pipes-mania", pieces: maniaPieces });

/** Levels count from 1. */
export const levelSetup = (level: number): Setup => orThrow(parseBoard(maniaLevels[level - 1]?.board ?? ""));

const openingOf = (setup: Setup): string => JSON.stringify(mania.view(mania.start(setup)));
let openings: readonly string[] | undefined;

/** A save holds its board and no more, so the board tells which level it is. 0 is for none. */
export function levelOf(setup: Setup): number {
  openings ??= maniaLevels.map((_, index) => openingOf(levelSetup(index + 1)));
  return 1 + openings.indexOf(openingOf(setup));
}
