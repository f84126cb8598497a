import { badArgument, element, label, requireWhole, svgDocument } from "@kit/core/internal";
import type { Position } from "./position.js";
import type { SeenTile, View } from "./view.js";

/** Options for `viewToImage`. */
export interface ImageOptions {
  /** In pixels. Default 32. */
  readonly tileSide?: number;
  /** How many columns and rows are shown on each side of the player. Default: the sight. */
  readonly radius?: number;
  /** Tiles to draw dimmed, from `rememberedTiles`. */
  readonly remembered?: readonly SeenTile[];
  /** Whether the five lines stand beside the desert. Default true. */
  readonly panel?: boolean;
}

const FILLS: Readonly<Record<SeenTile["tile"], string>> = {
  sand: "#f2d264",
  water: "#2f7fe0",
  lava: "#d8341f",
  portal: "#22a84f",
};
const COLOURS = {
  paper: "#1c1712",
  text: "#f7efdc",
  mark: "#ffffff",
  player: "#000000",
  worm: "#808080",
  wormEdge: "#3a3a3a",
};

// Each kind has a mark too, so that colour is never the only sign: waves, a flame, a gate. They are drawn in a square of ten.
const MARKS: Readonly<Partial<Record<SeenTile["tile"], string>>> = {
  water: "M2 4q1.5-1.6 3 0t3 0M2 6.6q1.5-1.6 3 0t3 0",
  lava: "M2.3 7.5L4 3.8L5 5.6L6.1 2.6L7.7 7.5Z",
  portal: "M3 8V4.6a2 2 0 0 1 4 0V8Z",
};
const UNIT = 10;
const PANEL_WIDTH = 250;
const MARGIN = 16;
const LEADING = 24;
const DIMMED = 0.38;

/** A view as an SVG document, with the player in the middle and the five lines beside it. */
export function viewToImage(
  view: View,
  { tileSide = 32, radius = view.sight, remembered = [], panel = true }: ImageOptions = {},
): string {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  requireWhole("radius", radius, 0);
  const shows = ({ x, y }: Position): boolean =>
    Math.max(Math.abs(x - view.position.x), Math.abs(y - view.position.y)) <= radius;
  const corner = ({ x, y }: Position): Position => ({
    x: (x - view.position.x + radius) * UNIT,
    y: (y - view.position.y + radius) * UNIT,
  });
  const square = (seen: SeenTile): string => {
    const { x, y } = corner(seen);
    const d = MARKS[seen.tile];
    const mark = d
      ? element("path", {
          d,
          transform: `translate(${x} ${y})`,
          fill: "none",
          stroke: COLOURS.mark,
          "stroke-width": 0.7,
          "stroke-linejoin": "round",
        })
      : "";
    return (
      element("rect", {
        x: x + 0.2,
        y: y + 0.2,
        width: UNIT - 0.4,
        height: UNIT - 0.4,
        rx: 0.8,
        fill: FILLS[seen.tile],
      }) + mark
    );
  };
  const circle = (place: Position, r: number, fill: string, stroke: string): string =>
    element("circle", {
      cx: corner(place).x + UNIT / 2,
      cy: corner(place).y + UNIT / 2,
      r,
      fill,
      stroke,
      "stroke-width": 0.5,
    });

  const side = (2 * radius + 1) * tileSide;
  const lines = panel ? view.hud : [];
  const width = side + (panel ? PANEL_WIDTH : 0);
  const height = Math.max(side, panel ? 2 * MARGIN + lines.length * LEADING : 0);
  return svgDocument(width, height, `Desert. ${view.hud.join(". ")}`, [
    element("rect", { width, height, fill: COLOURS.paper }),
    element("g", { transform: `scale(${tileSide / UNIT})` }, [
      element("g", { opacity: DIMMED, class: "remembered" }, remembered.filter(shows).map(square)),
      ...view.tiles.filter(shows).map(square),
      ...view.worms.filter(shows).map((tile) => circle(tile, 4.1, COLOURS.worm, COLOURS.wormEdge)),
      circle(view.position, 2.4, COLOURS.player, COLOURS.mark),
    ]),
    ...lines.map((line, i) =>
      label(line, { x: side + MARGIN, y: MARGIN + (i + 0.7) * LEADING, fill: COLOURS.text, "font-size": 15 }),
    ),
  ]);
}
