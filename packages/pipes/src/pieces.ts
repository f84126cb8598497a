// Pieces as data, and the table that the rules, the pictures and the solver read them from.
import { type Direction, directions } from "@kit/core/grid";
import { deepFreeze } from "@kit/core/internal";

/** A pipe that a player places, named by its openings: top, bottom, left, right. */
export type PlayerPipe = "TL" | "TR" | "BL" | "BR" | "TB" | "LR" | "TBLR";

/** The pipe that the goo starts in. It has one opening. */
export type StartingPipe = "T" | "B" | "L" | "R";

/** A kind of pipe. Its sides are `T`, `B`, `L` and `R`. */
export interface Piece {
  /** `"TL"` runs both ways, `"L>R"` one way, and `"L"` takes goo in and ends its path. No two routes share a side. */
  readonly routes: readonly string[];
  /** On top of the 50, each time that goo enters: a whole number, from 0 to 1,000,000. */
  readonly points?: number;
  /** In the arcade, how many times as long it takes to fill: above 0, and at most 1,000. */
  readonly slow?: number;
}

/** Pieces by name. `T`, `B`, `L` and `R` are taken: they name the starting pipes. */
export type Pieces<Name extends string = string> = Readonly<Record<Name, Piece>>;

/** The classic seven: four bends, two straights and the cross. */
export const classicPieces: Pieces<PlayerPipe> = {
  TL: { routes: ["TL"] },
  TR: { routes: ["TR"] },
  BL: { routes: ["BL"] },
  BR: { routes: ["BR"] },
  TB: { routes: ["TB"] },
  LR: { routes: ["LR"] },
  TBLR: { routes: ["TB", "LR"] },
};

/** The name of a piece in `maniaPieces`. */
export type ManiaPipe =
  | PlayerPipe
  | "L>R"
  | "R>L"
  | "T>B"
  | "B>T"
  | "TL+BR"
  | "TR+BL"
  | `${"reservoir" | "bonus"}${"LR" | "TB"}`
  | `end${StartingPipe}`;

/** The classic seven, with one-way pipes, double bends, reservoirs, bonus pipes and end pipes. */
export const maniaPieces: Pieces<ManiaPipe> = /* @__PURE__ */ Object.assign({}, classicPieces, {
  "L>R": { routes: ["L>R"], points: 50 },
  "R>L": { routes: ["R>L"], points: 50 },
  "T>B": { routes: ["T>B"], points: 50 },
  "B>T": { routes: ["B>T"], points: 50 },
  "TL+BR": { routes: ["TL", "BR"] },
  "TR+BL": { routes: ["TR", "BL"] },
  reservoirLR: { routes: ["LR"], points: 100, slow: 4 },
  reservoirTB: { routes: ["TB"], points: 100, slow: 4 },
  bonusLR: { routes: ["LR"], points: 250 },
  bonusTB: { routes: ["TB"], points: 250 },
  endT: { routes: ["T"] },
  endB: { routes: ["B"] },
  endL: { routes: ["L"] },
  endR: { routes: ["R"] },
});

/** What goo does in a piece: it leaves in a direction, or its path ends there. */
export type Way = Direction | "end";

/** A piece, compiled. A starting pipe is one with no routes: nothing enters it. */
export interface Shape<Name extends string = string> extends Piece {
  readonly name: Name | StartingPipe;
  /** By the goo's heading as it arrives, in the order of `directions`; `undefined` where it cannot enter. */
  readonly ways: readonly (Way | undefined)[];
}

export interface Table<Name extends string = string> {
  /** The pieces, then the four starting pipes. A grid stores a place in this list, from 1. */
  readonly shapes: readonly Shape<Name>[];
  /** The name of each shape. */
  readonly names: readonly (Name | StartingPipe)[];
  /** How many bits a tile takes in a grid, and how many tiles go to a number. */
  readonly bits: number;
  readonly perWord: number;
}

/** The four starting pipes, each named by its side. They are in the order of `directions`, so that a side's opposite is at `index ^ 1`. */
export const SIDES: readonly StartingPipe[] = /* @__PURE__ */ Object.freeze(["T", "B", "L", "R"]);

/** Some pieces, and the starting pipes beside them. */
export function withStarts<Name extends string>(pieces: Pieces<Name>): Pieces<Name> & Pieces<StartingPipe> {
  const starts = { T: { routes: ["T"] }, B: { routes: ["B"] }, L: { routes: ["L"] }, R: { routes: ["R"] } };
  return deepFreeze({ ...pieces, ...starts });
}

/** The most that an integer can hold and stay unboxed. */
const WORD_BITS = 30;

export const headingOf = (direction: Direction): number =>
  direction === "up" ? 0 : direction === "down" ? 1 : direction === "left" ? 2 : 3;

/** The route that takes in goo with this heading. In `"L>R"` the way out stands third, so it takes none. */
export const routeFor = ({ routes }: Piece, heading: number): string | undefined =>
  routes.find((route) => route[0] === SIDES[heading ^ 1] || route[1] === SIDES[heading ^ 1]);

function wayFor(piece: Piece, heading: number): Way | undefined {
  const route = routeFor(piece, heading);
  if (route === undefined) return undefined;
  return directions.find((_, way) => way !== (heading ^ 1) && route.includes(SIDES[way] ?? "")) ?? "end";
}

/** The table of pieces that are known to be sound. `tableOf` checks them first. */
export function compile<Name extends string>(pieces: Pieces<Name>): Table<Name> {
  const shapes: Shape<Name>[] = [];
  const add = (name: Name | StartingPipe, piece: Piece): number =>
    shapes.push({ name, ways: directions.map((_, heading) => wayFor(piece, heading)), ...piece });
  for (const name in pieces) add(name, pieces[name]);
  for (const name of SIDES) add(name, { routes: [] });
  const bits = 32 - Math.clz32(shapes.length);
  return { shapes, names: shapes.map(({ name }) => name), bits, perWord: (WORD_BITS / bits) | 0 };
}

export const classicTable: Table<PlayerPipe> = /* @__PURE__ */ compile(classicPieces);

/** The way out for goo that arrives with this heading, `"end"` if its path ends here, or `undefined` if it cannot enter. */
export const wayThrough = (shape: Shape, heading: Direction): Way | undefined => shape.ways[headingOf(heading)];

/** Whether some route of a piece ends the goo's path. */
export const endsPath = ({ routes }: Piece): boolean => routes.some((route) => route.length === 1);

/** The pieces that a random deal draws on: those that do not end a path, or all if there are no others. */
export function dealtPieces<Name extends string>({ shapes }: Table<Name>): readonly Name[] {
  const pieces = shapes.filter((shape): shape is Shape<Name> & { name: Name } => shape.routes.length > 0);
  const open = pieces.filter((piece) => !endsPath(piece));
  return (open.length > 0 ? open : pieces).map(({ name }) => name);
}

/** The sides that a route joins, the way in first. */
export function sidesOf(route: string): readonly Direction[] {
  const letters: readonly string[] = SIDES;
  const sides: Direction[] = [];
  for (const letter of route) {
    const side = directions[letters.indexOf(letter)];
    if (side) sides.push(side);
  }
  return sides;
}
