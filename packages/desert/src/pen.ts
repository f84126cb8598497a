// One tile, one creature or the player, as SVG. Each is drawn in a square of side `UNIT`, given by its top left corner.
import { element, label } from "@kit/core/internal";
import type { LegendEntry } from "./legend.js";
import type { Position } from "./position.js";
import { CLASSIC_TILES } from "./tiles.js";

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

export const UNIT = 10;
const SIGN_SIZE = 6;
const CREATURE_RADIUS = 4.1;
const PLAYER_RADIUS = 2.4;

export interface Pen {
  tile(name: string, corner: Position): string;
  creature(name: string, corner: Position): string;
  player(corner: Position): string;
}

const classes = (type: string, name: string): string => `desert-${type} desert-${type}-${name.replaceAll(" ", "-")}`;

function circle({ x, y }: Position, r: number, fill: string | undefined, stroke: string, names: string): string {
  return element("circle", { cx: x + UNIT / 2, cy: y + UNIT / 2, r, fill, stroke, "stroke-width": 0.5, class: names });
}

export function penFor(legend: readonly LegendEntry[], theme: Theme): Pen {
  const looks = new Map(legend.map((look) => [look.name, look]));
  const { mark = "#ffffff", player = "#000000", edge = "#3a3a3a" } = theme;
  const paths = new Map(Object.entries(CLASSIC_TILES).map(([name, kind]) => [name, kind.mark])).set("worm", "");
  const fillOf = (name: string): string | undefined => theme.colours?.[name] ?? looks.get(name)?.colour;
  // Colour is never the only sign: a classic tile has a drawn mark, and an addition has its sign.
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
  return {
    tile: (name, { x, y }) => `<rect x="${x + 0.2}" y="${y + 0.2}"${styleOf(name)}${markOf(name, { x, y })}`,
    creature: (name, corner) =>
      circle(corner, CREATURE_RADIUS, fillOf(name), edge, classes("creature", name)) + markOf(name, corner),
    player: (corner) => circle(corner, PLAYER_RADIUS, player, mark, "desert-player"),
  };
}
