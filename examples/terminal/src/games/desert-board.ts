import type { Position, SeenTile, View } from "@kit/desert";
import { colourful, paint } from "../io/output.js";
import { beside, type Size } from "../io/screen.js";

const LOOKS: Readonly<
  Record<SeenTile["tile"], { readonly sign: string; readonly ink: number; readonly paper: number }>
> = {
  sand: { sign: colourful ? "  " : ". ", ink: 178, paper: 221 },
  water: { sign: "~~", ink: 153, paper: 26 },
  lava: { sign: "^^", ink: 216, paper: 160 },
  portal: { sign: "[]", ink: 231, paper: 28 },
};
const PLAYER = { sign: colourful ? "● " : "@ ", ink: 16 };
const WORM = { sign: colourful ? "◉ " : "O ", ink: 243 };
const PANEL_COLUMNS = 32;
const FOOTER_ROWS = 3;

const keyOf = ({ x, y }: Position): string => `${x},${y}`;

export function drawDesert(view: View, { columns, rows }: Size): string[] {
  const across = Math.max(1, Math.min(view.sight, Math.floor((columns - PANEL_COLUMNS - 2) / 4)));
  const down = Math.max(1, Math.min(view.sight, Math.floor((rows - FOOTER_ROWS - 1) / 2)));
  const tiles = new Map(view.tiles.map((tile) => [keyOf(tile), LOOKS[tile.tile]]));
  const worms = new Set(view.worms.map(keyOf));
  const cell = (dx: number, dy: number): string => {
    const key = keyOf({ x: view.position.x + dx, y: view.position.y + dy });
    const ground = tiles.get(key);
    const { sign, ink } = dx === 0 && dy === 0 ? PLAYER : worms.has(key) ? WORM : (ground ?? PLAYER);
    return ground ? paint(sign, ink, ground.paper) : "  ";
  };
  const span = (radius: number): number[] => Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
  const entry = (name: string, look: { sign: string; ink: number; paper?: number }): string =>
    `${paint(look.sign, look.ink, look.paper ?? LOOKS.sand.paper)} ${name}`;
  const legend = [
    [entry("you ", PLAYER), entry("worm ", WORM), entry("sand", LOOKS.sand)],
    [entry("lava", LOOKS.lava), entry("water", LOOKS.water), entry("portal", LOOKS.portal)],
  ];
  const desert = span(down).map((dy) =>
    span(across)
      .map((dx) => cell(dx, dy))
      .join(""),
  );
  return beside(desert, 2 * span(across).length, [...view.hud, "", ...legend.map((line) => line.join("  "))]);
}
