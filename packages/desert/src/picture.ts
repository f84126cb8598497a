import { badArgument, element, label, requireWhole, svgDocument } from "@kit/core/internal";
import { legendOf } from "./legend.js";
import type { Position } from "./position.js";
import { CLASSIC_TILES } from "./tiles.js";
import type { SeenTile, View } from "./view.js";

/** CSS colours to use in place of the usual ones. */
export interface Theme {
  /** The background. */
  readonly paper?: string;
  /** The five lines. */
  readonly text?: string;
  /** The marks and signs on tiles and creatures, and the player's rim. */
  readonly mark?: string;
  readonly player?: string;
  /** The rim of worms and creatures. */
  readonly edge?: string;
  /** By the name of a tile or a creature, or `worm`. */
  readonly colours?: Readonly<Partial<Record<string, string>>>;
}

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

const UNIT = 10;
const PANEL_WIDTH = 250;
const MARGIN = 16;
const LEADING = 24;
const DIMMED = 0.38;
const SIGN_SIZE = 6;

const classes = (type: string, name: string): string => `desert-${type} desert-${type}-${name.replaceAll(" ", "-")}`;

/** A view as an SVG document, with the player in the middle and the five lines beside it. */
export function viewToImage(view: View<string>, options: ImageOptions<string> = {}): string {
  const looks = new Map(legendOf(view).map((look) => [look.name, look]));
  const { tileSide = 32, radius = view.sight, remembered = [], panel = true, theme = {} } = options;
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  requireWhole("radius", radius, 0);
  const shows = ({ x, y }: Position): boolean =>
    Math.max(Math.abs(x - view.position.x), Math.abs(y - view.position.y)) <= radius;
  const corner = ({ x, y }: Position): Position => ({
    x: (x - view.position.x + radius) * UNIT,
    y: (y - view.position.y + radius) * UNIT,
  });
  const { paper = "#1c1712", text = "#f7efdc", mark = "#ffffff", player = "#000000", edge = "#3a3a3a" } = theme;
  const paths = new Map(Object.entries(CLASSIC_TILES).map(([name, kind]) => [name, kind.mark]));
  const fillOf = (name: string): string | undefined => theme.colours?.[name] ?? looks.get(name)?.colour;
  // Colour is never the only sign: a released tile has a drawn mark, and an addition has its sign.
  const markOf = (name: string, { x, y }: Position): string => {
    const d = paths.get(name);
    if (d === "") return "";
    if (d !== undefined) {
      const pen = { fill: "none", stroke: mark, "stroke-width": 0.7, "stroke-linejoin": "round" };
      return element("path", { d, transform: `translate(${x} ${y})`, ...pen, class: classes("mark", name) });
    }
    const sign = looks.get(name)?.sign ?? "?";
    const size = Math.min(SIGN_SIZE, UNIT / [...sign].length);
    const font = { "font-size": size, "font-weight": "bold", "text-anchor": "middle", fill: mark };
    return label(sign, { x: x + UNIT / 2, y: y + UNIT / 2 + 0.35 * size, ...font, class: classes("mark", name) });
  };
  // Squares of one tile differ only in their place, and escaping the rest for each would be most of the work.
  const styles = new Map<string, string>();
  const styleOf = (name: string): string => {
    const known = styles.get(name);
    if (known !== undefined) return known;
    const shape = { width: UNIT - 0.4, height: UNIT - 0.4, rx: 0.8 };
    const style = element("rect", { ...shape, fill: fillOf(name), class: classes("tile", name) }).slice("<rect".length);
    styles.set(name, style);
    return style;
  };
  const square = (seen: SeenTile<string>): string => {
    const { x, y } = corner(seen);
    return `<rect x="${x + 0.2}" y="${y + 0.2}"${styleOf(seen.tile)}${markOf(seen.tile, { x, y })}`;
  };
  const circle = (place: Position, r: number, fill: string | undefined, stroke: string, names: string): string =>
    element("circle", {
      cx: corner(place).x + UNIT / 2,
      cy: corner(place).y + UNIT / 2,
      r,
      fill,
      stroke,
      "stroke-width": 0.5,
      class: names,
    });
  const body = (place: Position, name: string): string =>
    circle(place, 4.1, fillOf(name), edge, classes("creature", name));

  const side = (2 * radius + 1) * tileSide;
  const lines = panel ? view.hud : [];
  const width = side + (panel ? PANEL_WIDTH : 0);
  const height = Math.max(side, panel ? 2 * MARGIN + lines.length * LEADING : 0);
  return svgDocument(width, height, `Desert. ${view.hud.join(". ")}`, [
    element("rect", { width, height, fill: paper, class: "desert-paper" }),
    element("g", { transform: `scale(${tileSide / UNIT})` }, [
      element("g", { opacity: DIMMED, class: "remembered" }, remembered.filter(shows).map(square)),
      ...view.tiles.filter(shows).map(square),
      ...view.worms.filter(shows).map((tile) => body(tile, "worm")),
      ...(view.creatures ?? []).filter(shows).map((at) => body(at, at.creature) + markOf(at.creature, corner(at))),
      circle(view.position, 2.4, player, mark, "desert-player"),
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
