// What a definition says of a creature.
import type { Position } from "./position.js";
import type { Look, Tile } from "./tiles.js";

/** A creature, and where it is. */
export interface SeenCreature<Creatures extends string = string> extends Position {
  readonly creature: Creatures;
}

/** What a creature may know when it appears or moves. */
export interface Surroundings<Tiles extends string = never> {
  /** Where the player has just stepped. */
  readonly player: Position;
  readonly sight: number;
  /** How many moves have been made, this one included. */
  readonly turn: number;
  /** Every creature, the oldest first, as this turn found them. */
  readonly creatures: readonly SeenCreature[];
  /** A tile of the untouched desert. */
  readonly tileAt: (x: number, y: number) => Tile | Tiles;
  /** Whether a tile is not solid, ends no game, and holds no worm or creature now. The player's may be free. */
  readonly isFree: (place: Position) => boolean;
  /** The next whole number from 0 to `bound - 1`. The seed and the turn decide it. */
  readonly random: (bound: number) => number;
}

/** Something that kills on touch. Its functions must be pure, or saves and routes will not replay. */
export interface Creature<Tiles extends string = never> extends Look {
  /** Where a new one appears, if anywhere. Its likelihood is the chance that this is asked after a move. */
  readonly appear: (around: Surroundings<Tiles>) => Position | undefined;
  /** Where one goes after each move: `at` to stay, and `undefined` to leave the desert. */
  readonly move: (at: Position, around: Surroundings<Tiles>) => Position | undefined;
}
