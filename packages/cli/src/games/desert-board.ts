import type { Config } from "@kit/desert";
import { type LegendEntry, legendOf, type Position, type View } from "@kit/desert";
import { colourful, paint } from "../io/output.js";
import { beside, type Size } from "../io/screen.js";

// The terminal's 256 colours hold a cube, whose channels have these levels.
const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = 16;
const BLACK = 16;
const WHITE = 231;
const PLAYER = { name: "you", sign: colourful ? "●" : "@" };
const LEGEND_COLUMNS = 3;
const PANEL_COLUMNS = 32;
const FOOTER_ROWS = 3;

const keyOf = ({ x, y }: Position): string => `${x},${y}`;

/** Two columns in the nearest terminal colour to a `#rrggbb`, written in black or white, whichever stands out. */
function cellOf(sign: string, colour: string): string {
  const level = (at: number): number => {
    const gaps = LEVELS.map((step) => Math.abs(step - Number.parseInt(colour.slice(at, at + 2), 16)));
    return Math.max(0, gaps.indexOf(Math.min(...gaps)));
  };
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(level);
  return paint(sign.padEnd(2).slice(0, 2), red + 2 * green > 9 ? BLACK : WHITE, CUBE + 36 * red + 6 * green + blue);
}

export function drawDesert(view: View<string>, { likelihood }: Config, { columns, rows }: Size): string[] {
  const across = Math.max(1, Math.min(view.sight, Math.floor((columns - PANEL_COLUMNS - 2) / 4)));
  const down = Math.max(1, Math.min(view.sight, Math.floor((rows - FOOTER_ROWS - 1) / 2)));
  const legend = legendOf(view).filter(({ name }) => Reflect.get(likelihood, name) !== 0);
  const looks = new Map(legendOf(view).map((look) => [look.name, look]));
  const tiles = new Map(view.tiles.map((tile) => [keyOf(tile), looks.get(tile.tile)]));
  const creatures = new Map<string, LegendEntry | undefined>([
    ...view.worms.map((at) => [keyOf(at), looks.get("worm")] as const),
    ...(view.creatures ?? []).map((at) => [keyOf(at), looks.get(at.creature)] as const),
  ]);
  const cell = (dx: number, dy: number): string => {
    const key = keyOf({ x: view.position.x + dx, y: view.position.y + dy });
    const look = creatures.get(key) ?? tiles.get(key);
    return look ? cellOf(dx === 0 && dy === 0 ? PLAYER.sign : look.sign, look.colour) : "  ";
  };
  const span = (radius: number): number[] => Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  const entries = [{ ...PLAYER, colour: looks.get("sand")?.colour ?? "" }, ...legend];
  const widthOf = (column: number): number =>
    Math.max(...entries.filter((_, i) => i % LEGEND_COLUMNS === column).map(({ name }) => name.length));
  const key = Array.from({ length: Math.ceil(entries.length / LEGEND_COLUMNS) }, (_, row) =>
    entries
      .slice(row * LEGEND_COLUMNS, (row + 1) * LEGEND_COLUMNS)
      .map(({ name, sign, colour }, column) => `${cellOf(sign, colour)} ${name.padEnd(widthOf(column))}`)
      .join("  "),
  );
  const desert = span(down).map((dy) =>
    span(across)
      .map((dx) => cell(dx, dy))
      .join(""),
  );
  return beside(desert, 2 * span(across).length, [...view.hud, "", ...key]);
}
