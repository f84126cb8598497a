import { element, label, svgDocument } from "@kit/core/internal";
import type { ArcadeView } from "./arcade/view.js";
import type { GameState } from "./classic.js";
import type { Tile } from "./grid.js";
import { statusLines } from "./hud.js";
import { COLOURS, drawPipe, requireSizes, type Sizes } from "./pipe-picture.js";
import { type View, viewOf } from "./view.js";

/** Options for the pictures of a game. */
export interface ImageOptions {
  /** In pixels. Default 56. The grid's top left corner is the picture's, as `tileAtPixel` expects. */
  readonly tileSide?: number;
  /** Default: 40% of `tileSide`. */
  readonly pipeWidth?: number;
  /** Whether the score and the preview stand beside the grid. Default true. */
  readonly panel?: boolean;
}

const MARGIN = 16;
const LEADING = 22;
const PREVIEW_SIDE = 34;
const PREVIEW_COLUMNS = 5;
const PREVIEW_PITCH = PREVIEW_SIDE + 8;
const PANEL_WIDTH = 2 * MARGIN + PREVIEW_COLUMNS * PREVIEW_PITCH;

const moved = (x: number, y: number, children: string): string =>
  element("g", { transform: `translate(${x} ${y})` }, children);

function drawGrid(view: View | ArcadeView, sizes: Sizes): string {
  const { tileSide } = sizes;
  const side = view.dim * tileSide;
  const at = (tile: Tile, children: string): string => moved(tile.x * tileSide, tile.y * tileSide, children);
  const rules = Array.from({ length: view.dim + 1 }, (_, i) => `M${i * tileSide} 0v${side}M0 ${i * tileSide}h${side}`);
  const near = tileSide * 0.28;
  const far = tileSide * 0.72;
  const block =
    element("rect", { width: tileSide, height: tileSide, fill: COLOURS.block }) +
    element("path", {
      d: `M${near} ${near}L${far} ${far}M${far} ${near}L${near} ${far}`,
      stroke: COLOURS.paper,
      "stroke-width": tileSide / 10,
    });
  const last = view.goo.at(-1);
  const front = last && { exit: last.direction, flow: "flow" in view ? view.flow : 1 };
  return [
    element("rect", { width: side, height: side, fill: COLOURS.tile }),
    element("path", { d: rules.join(""), stroke: COLOURS.line }),
    ...("blocked" in view ? view.blocked : []).map((tile) => at(tile, block)),
    ...view.pipes.map((tile) =>
      at(tile, drawPipe(tile.pipe, tile.filled, sizes, tile.x === last?.x && tile.y === last.y ? front : undefined)),
    ),
  ].join("");
}

function drawPanel(view: View | ArcadeView, { tileSide, pipeWidth }: Sizes): { markup: string; height: number } {
  const lines = [...statusLines(view), ...(view.incoming.length > 0 ? ["Next:"] : [])];
  const top = MARGIN + lines.length * LEADING + 4;
  const small = { tileSide: PREVIEW_SIDE, pipeWidth: (PREVIEW_SIDE * pipeWidth) / tileSide };
  const preview = view.incoming.map((pipe, i) => {
    const frame = element("rect", {
      width: PREVIEW_SIDE,
      height: PREVIEW_SIDE,
      fill: COLOURS.tile,
      stroke: i === 0 ? COLOURS.text : "none",
      "stroke-width": 2,
    });
    return moved(
      MARGIN + (i % PREVIEW_COLUMNS) * PREVIEW_PITCH,
      top + Math.floor(i / PREVIEW_COLUMNS) * PREVIEW_PITCH,
      frame + drawPipe(pipe, false, small),
    );
  });
  const texts = lines.map((line, i) =>
    label(line, { x: MARGIN, y: MARGIN + (i + 0.7) * LEADING, fill: COLOURS.text, "font-size": 15 }),
  );
  return {
    markup: [...texts, ...preview].join(""),
    height: top + Math.ceil(preview.length / PREVIEW_COLUMNS) * PREVIEW_PITCH + MARGIN,
  };
}

/** A classic or an arcade view as an SVG document: the grid and the goo, with the score and the preview beside them. */
export function viewToImage(view: View | ArcadeView, options: ImageOptions = {}): string {
  const { tileSide = 56, pipeWidth = tileSide * 0.4 } = options;
  const sizes = { tileSide, pipeWidth };
  requireSizes(sizes);
  const side = view.dim * tileSide;
  const panel = options.panel === false ? undefined : drawPanel(view, sizes);
  const width = side + (panel ? PANEL_WIDTH : 0);
  const height = Math.max(side, panel?.height ?? 0);
  return svgDocument(width, height, `Pipes. ${statusLines(view).join(". ")}`, [
    element("rect", { width, height, fill: COLOURS.paper }),
    drawGrid(view, sizes),
    panel ? moved(side, 0, panel.markup) : "",
  ]);
}

/** The picture of a classic state's view. */
export function gamestateToImage(state: GameState, options?: ImageOptions): string {
  return viewToImage(viewOf(state), options);
}
