import { badArgument, element, label, requireWhole, svgDocument } from "@kit/core/internal";
import type { LegendEntry } from "./legend.js";
import { penFor, type Theme, UNIT } from "./pen.js";
import type { Position } from "./position.js";
import { legendOf, type SeenTile, type View } from "./view.js";

/** Options for `viewToImage`. */
export interface ImageOptions<Tiles extends string = never> {
  /** In pixels. Default 32. */
  readonly tileSide?: number;
  /** How many columns and rows are shown on each side of the player. Default: the sight. */
  readonly radius?: number;
  /** Tiles to draw dimmed, from `rememberedTiles`. */
  readonly remembered?: readonly SeenTile<Tiles>[];
  /** Whether the five lines stand beside the desert. Default true. */
  readonly panel?: boolean;
  readonly theme?: Theme;
}

const TILE_SIDE = 32;
const PANEL_WIDTH = 250;
const MARGIN = 16;
const LEADING = 24;
const DIMMED = 0.38;

function requireTileSide(tileSide: number): void {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
}

/**
 * A view as an SVG document, with the player in the middle and the five lines beside it.
 *
 * For a style sheet, its classes are `desert-paper`, `desert-player`, `desert-hud`, `desert-tile`, `desert-creature`, `desert-mark`
 * and `remembered`. A tile, a creature and a mark also have a class with their name, such as `desert-tile-sand`.
 */
export function viewToImage(view: View<string>, options: ImageOptions<string> = {}): string {
  const legend = legendOf(view);
  const { tileSide = TILE_SIDE, radius = view.sight, remembered = [], panel = true, theme = {} } = options;
  requireTileSide(tileSide);
  requireWhole("radius", radius, 0);
  const shows = ({ x, y }: Position): boolean =>
    Math.max(Math.abs(x - view.position.x), Math.abs(y - view.position.y)) <= radius;
  const corner = ({ x, y }: Position): Position => ({
    x: (x - view.position.x + radius) * UNIT,
    y: (y - view.position.y + radius) * UNIT,
  });
  const { paper = "#1c1712", text = "#f7efdc" } = theme;
  const pen = penFor(legend, theme);
  const square = (seen: SeenTile<string>): string => pen.tile(seen.tile, corner(seen));

  const side = (2 * radius + 1) * tileSide;
  const lines = panel ? view.hud : [];
  const width = side + (panel ? PANEL_WIDTH : 0);
  const height = Math.max(side, panel ? 2 * MARGIN + lines.length * LEADING : 0);
  return svgDocument(width, height, `Desert. ${view.hud.join(". ")}`, [
    element("rect", { width, height, fill: paper, class: "desert-paper" }),
    element("g", { transform: `scale(${tileSide / UNIT})` }, [
      element("g", { opacity: DIMMED, class: "remembered" }, remembered.filter(shows).map(square)),
      ...view.tiles.filter(shows).map(square),
      ...view.worms.filter(shows).map((at) => pen.creature("worm", corner(at))),
      ...(view.creatures ?? []).filter(shows).map((at) => pen.creature(at.creature, corner(at))),
      pen.player(corner(view.position)),
    ]),
    ...lines.map((line, i) =>
      label(line, {
        x: side + MARGIN,
        y: MARGIN + (i + 0.7) * LEADING,
        fill: text,
        "font-size": 15,
        class: "desert-hud",
      }),
    ),
  ]);
}

/** One entry of a legend as an SVG document, drawn as `viewToImage` draws it. */
export function legendEntryToImage(
  entry: LegendEntry,
  { tileSide = TILE_SIDE, theme = {} }: Pick<ImageOptions, "tileSide" | "theme"> = {},
): string {
  requireTileSide(tileSide);
  const drawing = penFor([entry], theme)[entry.type](entry.name, { x: 0, y: 0 });
  return svgDocument(tileSide, tileSide, entry.name, [
    element("g", { transform: `scale(${tileSide / UNIT})` }, drawing),
  ]);
}
