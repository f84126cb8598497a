/** What a tile of the desert is. */
export type Tile = "sand" | "treasure" | "water" | "lava" | "portal";

/** How a tile or a creature is shown. */
export interface Look {
  /** A CSS colour. */
  readonly colour: string;
  /** A character or two, so that colour is never the only sign. */
  readonly sign: string;
}

/** An entry of a tile table: how the tile looks, and what it does. */
export interface TileKind extends Look {
  /** Added to the flask on entering, after the step's cost. Negative drains it, and `Infinity` fills it. */
  readonly water?: number;
  /** Collected once. */
  readonly treasure?: number;
  /** A move into it is refused, and costs nothing. */
  readonly solid?: true;
  /** Hides what is behind it. */
  readonly opaque?: true;
  /** Entering it ends the game. */
  readonly ends?: "won" | "lost";
}

interface ClassicKind extends TileKind {
  /** The tile that it cannot be told from. */
  readonly looksLike?: Tile;
  /** Worms can enter it. */
  readonly soft?: true;
  /** What pictures draw in place of the sign: an SVG path in a square of ten. */
  readonly mark?: string;
}

const SAND = "#f2d264";

export const CLASSIC_TILES: Readonly<Record<Tile, ClassicKind>> = {
  sand: { colour: SAND, sign: ".", soft: true, mark: "" },
  treasure: { colour: SAND, sign: ".", soft: true, treasure: 1, looksLike: "sand" },
  water: { colour: "#2f7fe0", sign: "~~", water: Infinity, mark: "M2 4q1.5-1.6 3 0t3 0M2 6.6q1.5-1.6 3 0t3 0" },
  lava: { colour: "#d8341f", sign: "^^", ends: "lost", mark: "M2.3 7.5L4 3.8L5 5.6L6.1 2.6L7.7 7.5Z" },
  portal: { colour: "#22a84f", sign: "[]", ends: "won", mark: "M3 8V4.6a2 2 0 0 1 4 0V8Z" },
};

export const WORM: Look = { colour: "#808080", sign: "O" };

// What a walk may be looking for, as bits.
export const WATER = 1;
export const TREASURE = 2;
export const WIN = 4;

/** A table's entry with every field present, so that hot loops meet objects of one shape. */
export interface Kind extends Look {
  readonly name: string;
  readonly seenAs: string;
  /** Whether a definition added it. */
  readonly added: boolean;
  readonly water: number;
  readonly treasure: number;
  readonly solid: boolean;
  readonly opaque: boolean;
  readonly soft: boolean;
  readonly ends: "won" | "lost" | null;
  /** No walk goes on from it. */
  readonly stops: boolean;
  /** Which of `WATER`, `TREASURE` and `WIN` a living player can get here. */
  readonly offers: number;
}

export function kindOf(name: string, entry: ClassicKind, added: boolean): Kind {
  const { colour, sign, water = 0, treasure = 0, solid = false, opaque = false, soft = false, ends = null } = entry;
  const gifts = (water > 0 ? WATER : 0) | (treasure > 0 ? TREASURE : 0) | (ends === "won" ? WIN : 0);
  const offers = solid || ends === "lost" ? 0 : gifts;
  const stops = solid || ends !== null;
  const seenAs = entry.looksLike ?? name;
  return { name, seenAs, added, colour, sign, water, treasure, solid, opaque, soft, ends, stops, offers };
}

export const classicKind = (tile: Tile): Kind => kindOf(tile, CLASSIC_TILES[tile], false);

export const classicKinds = (): Kind[] =>
  Object.entries(CLASSIC_TILES).map(([name, entry]) => kindOf(name, entry, false));
