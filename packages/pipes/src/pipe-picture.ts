// One pipe, as SVG.

import { opposite, stepX, stepY } from "@kit/core/grid";
import { badArgument, element, svgDocument } from "@kit/core/internal";
import { type Direction, openings, type Pipe } from "./pipe.js";
import type { Filled } from "./view.js";

export const COLOURS = {
  tile: "#1d2a3a",
  line: "#2f4259",
  casing: "#a9b8c9",
  bore: "#0c131c",
  goo: "#7ce84a",
  block: "#5d4636",
  text: "#eef3f8",
  paper: "#101923",
};

export interface Sizes {
  readonly tileSide: number;
  readonly pipeWidth: number;
}

/** The goo's way through its last tile: the side that it leaves by, and how far it has got. */
export interface Front {
  readonly exit: Direction;
  readonly flow: number;
}

export function requireSizes({ tileSide, pipeWidth }: Sizes): void {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  if (!(pipeWidth > 0 && pipeWidth < tileSide))
    badArgument("pipeWidth", `more than 0 and less than tileSide (${tileSide})`, pipeWidth);
}

const BORE = 0.68;
/** The length of a corner's curve, in tiles. */
const BEND = 0.812;

/** One run of pipe between two sides; a starting pipe's runs from the middle. */
function run(
  sides: readonly Direction[],
  full: boolean,
  { tileSide, pipeWidth }: Sizes,
  front: Front | undefined,
): string {
  const half = tileSide / 2;
  const flowing = front && sides.includes(front.exit) ? front : undefined;
  const [a, b] = flowing ? [...sides.filter((side) => side !== flowing.exit), flowing.exit] : sides;
  const point = (side: Direction | undefined): string =>
    side ? `${half + half * stepX(side)} ${half + half * stepY(side)}` : `${half} ${half}`;
  const d = b ? `M${point(a)}Q${point(undefined)} ${point(b)}` : `M${point(undefined)}L${point(a)}`;
  const stroke = (colour: string, width: number, more = {}): string =>
    element("path", { d, fill: "none", stroke: colour, "stroke-width": width, ...more });
  const tank = (colour: string, wall: number): string =>
    b ? "" : element("circle", { cx: half, cy: half, r: Math.min(half, pipeWidth * 0.9) - wall, fill: colour });
  const wall = (pipeWidth * (1 - BORE)) / 2;
  const length = Math.ceil(!a || !b ? half : a === opposite(b) ? tileSide : tileSide * BEND);
  // The class and `--run` let a page animate the newest goo, by its dash offset.
  const partly = flowing && {
    class: "goo-front",
    style: `--run:${length}px`,
    "stroke-dasharray": `${length} ${2 * length}`,
    "stroke-dashoffset": length * (1 - flowing.flow),
  };
  return [
    stroke(COLOURS.casing, pipeWidth),
    tank(COLOURS.casing, 0),
    stroke(COLOURS.bore, pipeWidth * BORE),
    full ? stroke(COLOURS.goo, pipeWidth * BORE, partly) : "",
    tank(full ? COLOURS.goo : COLOURS.bore, wall),
  ].join("");
}

/** A pipe with its tile's top left corner at 0, 0. A cross is two runs, one over the other. */
export function drawPipe(pipe: Pipe, filled: Filled, sizes: Sizes, front?: Front): string {
  const sides = openings(pipe);
  const runs = pipe === "TBLR" ? [sides.slice(0, 2), sides.slice(2)] : [sides];
  const isFull = (ends: readonly Direction[]): boolean =>
    filled === true || ends.some((side) => filled === (stepX(side) === 0 ? "vertical" : "horizontal"));
  return runs.map((ends) => run(ends, isFull(ends), sizes, front)).join("");
}

/** A pipe on its tile, as an SVG document `tileSide` square. `pipeWidth` must be less than `tileSide`. */
export function pipeToImage(pipe: Pipe, tileSide: number, pipeWidth: number, filled: Filled): string {
  requireSizes({ tileSide, pipeWidth });
  return svgDocument(tileSide, tileSide, `Pipe open ${openings(pipe).join(" and ")}`, [
    element("rect", { width: tileSide, height: tileSide, fill: COLOURS.tile }),
    drawPipe(pipe, filled, { tileSide, pipeWidth }),
  ]);
}
