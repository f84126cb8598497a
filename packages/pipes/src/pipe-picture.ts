// One pipe, as SVG, drawn from its routes.
import { opposite, stepX, stepY } from "@kit/core/grid";
import { badArgument, element, svgDocument } from "@kit/core/internal";
import { describePiece } from "./describe.js";
import { classicPieces, type Piece, type Pieces, type StartingPipe, sidesOf } from "./pieces.js";
import { type Direction, isStart, openings, type Pipe, pieceNamed, requirePiece } from "./pipe.js";
import { type Theme, themeOf } from "./theme.js";
import type { Filled } from "./view.js";

/** What a piece's own drawing function is told. Its tile's top left corner is at 0, 0. */
export interface PieceDrawing {
  readonly tileSide: number;
  readonly pipeWidth: number;
  /** The colours as they were given, not escaped. */
  readonly theme: Theme;
  readonly filled: Filled;
  /** The piece's routes that hold goo. */
  readonly filledRoutes: readonly string[];
  /** How far the goo is through this piece, from 0 to 1. */
  readonly flow: number;
  /** The markup that the piece would have had, to draw over or under. */
  readonly standard: string;
}

/** Draws a piece as SVG markup, which goes into the picture as it is. */
export type DrawPiece = (drawing: PieceDrawing) => string;

/** How a picture looks. */
export interface PictureStyle<Name extends string = string> {
  /** Colours in place of those in `defaultTheme`. */
  readonly theme?: Partial<Theme>;
  /** A drawing function for each piece that wants one. */
  readonly draw?: Readonly<Partial<Record<Name | StartingPipe, DrawPiece>>>;
}

/** Options for `pieceToImage`. */
export interface PieceImageOptions<Name extends string = string> extends PictureStyle<Name> {
  /** In pixels. Default 56. */
  readonly tileSide?: number;
  /** Default: 40% of `tileSide`. */
  readonly pipeWidth?: number;
  /** Default false. */
  readonly filled?: Filled;
}

/** All that drawing a pipe depends on, checked. */
export interface Brush {
  readonly pieces: Pieces;
  readonly tileSide: number;
  readonly pipeWidth: number;
  readonly theme: Theme;
  readonly draw: ReadonlyMap<string, DrawPiece | undefined>;
}

/** The goo's way through its last tile: its direction there, and how far it has got. */
export interface Front {
  readonly exit: Direction;
  readonly flow: number;
}

interface Shown {
  readonly pipe: string;
  readonly filled: Filled;
  readonly filledRoutes?: readonly string[];
}

export const TILE_SIDE = 56;
export const PIPE_SHARE = 0.4;
const BORE = 0.68;
/** The length of a corner's curve, in tiles. */
const BEND = 0.812;

export function brushOf(pieces: Pieces, tileSide: number, pipeWidth: number, style: PictureStyle): Brush {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  if (!(pipeWidth > 0 && pipeWidth < tileSide))
    badArgument("pipeWidth", `more than 0 and less than tileSide (${tileSide})`, pipeWidth);
  const draw = new Map(Object.entries(style.draw ?? {}));
  for (const [pipe, own] of draw) {
    requirePiece(pieces, "a name in draw", pipe);
    if (own !== undefined && typeof own !== "function") badArgument(`draw.${pipe}`, "a function", own);
  }
  return { pieces, tileSide, pipeWidth, theme: themeOf(style.theme), draw };
}

/** Points the way along a one-way route, from the middle of its curve. */
function arrow(from: Direction, to: Direction, { tileSide, pipeWidth, theme }: Brush): string {
  const middle = (step: (side: Direction) => number): number => tileSide / 2 + (tileSide * (step(from) + step(to))) / 8;
  const turn = Math.round((Math.atan2(stepY(to) - stepY(from), stepX(to) - stepX(from)) * 180) / Math.PI);
  return element("path", {
    class: "pipes-arrow",
    d: "M-1 -1L1.2 0L-1 1Z",
    transform: `translate(${middle(stepX)} ${middle(stepY)}) rotate(${turn}) scale(${pipeWidth * 0.3})`,
    fill: theme.arrow,
    stroke: theme.bore,
    "stroke-width": 0.2,
  });
}

/** One route. With a single side it joins the middle, where a tank stands, as one does in a slow piece. */
function run(
  route: string,
  piece: Piece,
  starts: boolean,
  full: boolean,
  brush: Brush,
  front: Front | undefined,
): string {
  const { tileSide, pipeWidth, theme } = brush;
  const sides = sidesOf(route);
  const ends = sides.length === 1 && !starts;
  const half = tileSide / 2;
  const [a, b] = front && !ends ? [...sides.filter((side) => side !== front.exit), front.exit] : sides;
  const point = (side: Direction | undefined): string =>
    side ? `${half + half * stepX(side)} ${half + half * stepY(side)}` : `${half} ${half}`;
  const stub = ends ? [a, undefined] : [undefined, a];
  const d = b ? `M${point(a)}Q${point(undefined)} ${point(b)}` : `M${point(stub[0])}L${point(stub[1])}`;
  const stroke = (part: keyof Theme, width: number, more = {}): string =>
    element("path", { class: `pipes-${part}`, d, fill: "none", stroke: theme[part], "stroke-width": width, ...more });
  // A tank sits on its route's curve, or towards its own side where other routes need the middle.
  const shared = piece.routes.length > 1;
  const centre = (step: (side: Direction) => number): number =>
    half + (a && b ? (tileSide * (step(a) + step(b))) / 8 : a && shared ? (tileSide * step(a)) / 4 : 0);
  const radius = Math.min(half, pipeWidth * (shared ? 0.6 : 0.9));
  const tank = (part: keyof Theme, wall: number): string =>
    b && (piece.slow ?? 1) <= 1
      ? ""
      : element("circle", {
          class: `pipes-tank-${part}`,
          cx: centre(stepX),
          cy: centre(stepY),
          r: radius - wall,
          fill: theme[part],
        });
  const wall = (pipeWidth * (1 - BORE)) / 2;
  const length = Math.ceil(!a || !b ? half : a === opposite(b) ? tileSide : tileSide * BEND);
  // `goo-front` and `--run` let a page animate the newest goo, by its dash offset.
  const partly = front && {
    class: "pipes-goo goo-front",
    style: `--run:${length}px`,
    "stroke-dasharray": `${length} ${2 * length}`,
    "stroke-dashoffset": length * (1 - front.flow),
  };
  const casing = ends ? "end" : piece.points ? "bonus" : "casing";
  const reached = full && (starts || !front || front.flow >= 0.5);
  const [from, to] = sides;
  return [
    stroke(casing, pipeWidth),
    tank(casing, 0),
    stroke("bore", pipeWidth * BORE),
    reached ? "" : tank("bore", wall),
    full ? stroke("goo", pipeWidth * BORE, partly) : "",
    reached ? tank("goo", wall) : "",
    from && to && route.includes(">") ? arrow(from, to, brush) : "",
  ].join("");
}

/** A pipe with its tile's top left corner at 0, 0. Each route lies over the one before. */
export function drawPipe({ pipe, filled, filledRoutes }: Shown, brush: Brush, front?: Front): string {
  const piece = pieceNamed(brush.pieces, pipe);
  const starts = isStart(pipe);
  const onAxis = (route: string): boolean =>
    filled === true ||
    (filled !== false && sidesOf(route).some((side) => filled === (stepX(side) === 0 ? "vertical" : "horizontal")));
  const known = starts ? undefined : filledRoutes;
  const full = known ?? piece.routes.filter(onAxis);
  const newest = front && (known?.at(-1) ?? piece.routes.find((route) => sidesOf(route).includes(front.exit)));
  const standard = piece.routes
    .map((route) => run(route, piece, starts, full.includes(route), brush, route === newest ? front : undefined))
    .join("");
  const { tileSide, pipeWidth, theme } = brush;
  const flow = front?.flow ?? (filled ? 1 : 0);
  return brush.draw.get(pipe)?.({ tileSide, pipeWidth, theme, filled, filledRoutes: full, flow, standard }) ?? standard;
}

function onItsTile(shown: Shown, brush: Brush, title: string): string {
  const { tileSide, theme } = brush;
  return svgDocument(tileSide, tileSide, title, [
    element("rect", { class: "pipes-tile", width: tileSide, height: tileSide, fill: theme.tile }),
    drawPipe(shown, brush),
  ]);
}

/** A pipe on its tile, as an SVG document `tileSide` square. `pipeWidth` must be less than `tileSide`. */
export function pipeToImage(pipe: Pipe, tileSide: number, pipeWidth: number, filled: Filled): string {
  const brush = brushOf(classicPieces, tileSide, pipeWidth, {});
  return onItsTile({ pipe, filled }, brush, `Pipe open ${openings(pipe).join(" and ")}`);
}

/** One of a defined game's pieces on its tile, as an SVG document. */
export function pieceToImage<Name extends string>(
  pieces: Pieces<Name>,
  pipe: NoInfer<Name> | StartingPipe,
  options: PieceImageOptions<NoInfer<Name>> = {},
): string {
  const { tileSide = TILE_SIDE, pipeWidth = tileSide * PIPE_SHARE, filled = false } = options;
  const { name } = describePiece(pieces, pipe);
  return onItsTile({ pipe, filled }, brushOf(pieces, tileSide, pipeWidth, options), name);
}
