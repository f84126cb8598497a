import { element, label, svgDocument } from "@kit/core/internal";
import type { GameState } from "./classic.js";
import type { Tile } from "./grid.js";
import { type AnyView, requireView, sizeOf, statusLines } from "./hud.js";
import { classicPieces, type PlayerPipe } from "./pieces.js";
import { type Brush, brushOf, drawPipe, PIPE_SHARE, type PictureStyle, TILE_SIDE } from "./pipe-picture.js";
import { ownState } from "./state-check.js";
import { viewOf } from "./view.js";

/** Options for the pictures of a game. */
export interface ImageOptions<Name extends string = string> extends PictureStyle<Name> {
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

const moved = (x: number, y: number, children: string, name: string): string =>
  element("g", { class: name, transform: `translate(${x} ${y})` }, children);

/** A name such as `L>R` is not a class name, so what CSS would have to escape becomes `_`. */
const pieceClass = (pipe: string): string => `pipes-piece pipes-piece-${pipe.replace(/[^\p{L}\p{N}_-]/gu, "_")}`;

function drawGrid(view: AnyView, brush: Brush): string {
  const { tileSide, theme } = brush;
  const size = sizeOf(view);
  const width = size.width * tileSide;
  const height = size.height * tileSide;
  const at = (tile: Tile, children: string, name: string): string =>
    moved(tile.x * tileSide, tile.y * tileSide, children, name);
  const rules = Array.from(
    { length: Math.max(size.width, size.height) + 1 },
    (_, i) =>
      (i <= size.width ? `M${i * tileSide} 0v${height}` : "") + (i <= size.height ? `M0 ${i * tileSide}h${width}` : ""),
  );
  const near = tileSide * 0.28;
  const far = tileSide * 0.72;
  const block =
    element("rect", { width: tileSide, height: tileSide, fill: theme.block }) +
    element("path", {
      d: `M${near} ${near}L${far} ${far}M${far} ${near}L${near} ${far}`,
      stroke: theme.paper,
      "stroke-width": tileSide / 10,
    });
  const plate = element("rect", { class: "pipes-plate", width: tileSide, height: tileSide, fill: theme.fixed });
  // Empty pipes of one kind look alike, so each kind is drawn once.
  const drawn = new Map<string, string>();
  const dry = (pipe: string): string => {
    const markup = drawn.get(pipe) ?? drawPipe({ pipe, filled: false }, brush);
    drawn.set(pipe, markup);
    return markup;
  };
  const last = view.goo.at(-1);
  const front = last && { exit: last.direction, flow: "flow" in view ? view.flow : 1 };
  return [
    element("rect", { class: "pipes-tile", width, height, fill: theme.tile }),
    element("path", { class: "pipes-line", d: rules.join(""), stroke: theme.line }),
    ...("blocked" in view ? view.blocked : []).map((tile) => at(tile, block, "pipes-block")),
    ...view.pipes.map((tile) => {
      const pipe =
        tile.x === last?.x && tile.y === last.y
          ? drawPipe(tile, brush, front)
          : tile.filled
            ? drawPipe(tile, brush)
            : dry(tile.pipe);
      const fixed = "fixed" in tile && tile.fixed;
      const name = `${pieceClass(tile.pipe)}${tile.filled ? " pipes-filled" : ""}${fixed ? " pipes-fixed" : ""}`;
      return at(tile, fixed ? plate + pipe : pipe, name);
    }),
  ].join("");
}

function drawPanel(view: AnyView, brush: Brush): { markup: string; height: number } {
  const { tileSide, pipeWidth, theme } = brush;
  const lines = [...statusLines(view), ...(view.incoming.length > 0 ? ["Next:"] : [])];
  const top = MARGIN + lines.length * LEADING + 4;
  const small = { ...brush, tileSide: PREVIEW_SIDE, pipeWidth: (PREVIEW_SIDE * pipeWidth) / tileSide };
  const preview = view.incoming.map((pipe, i) => {
    const frame = element("rect", {
      class: "pipes-tile",
      width: PREVIEW_SIDE,
      height: PREVIEW_SIDE,
      fill: theme.tile,
      stroke: i === 0 ? theme.text : "none",
      "stroke-width": 2,
    });
    return moved(
      MARGIN + (i % PREVIEW_COLUMNS) * PREVIEW_PITCH,
      top + Math.floor(i / PREVIEW_COLUMNS) * PREVIEW_PITCH,
      frame + drawPipe({ pipe, filled: false }, small),
      `${pieceClass(pipe)} pipes-preview`,
    );
  });
  const texts = lines.map((line, i) =>
    label(line, { class: "pipes-text", x: MARGIN, y: MARGIN + (i + 0.7) * LEADING, fill: theme.text, "font-size": 15 }),
  );
  return {
    markup: [...texts, ...preview].join(""),
    height: top + Math.ceil(preview.length / PREVIEW_COLUMNS) * PREVIEW_PITCH + MARGIN,
  };
}

/**
 * The view of any pipes game as an SVG document: the grid and the goo, with the score and the preview beside them.
 *
 * For a style sheet, each part has a class of `pipes-` and one of these words:
 * - The board: `paper`, `tile`, `line`, `block`, `plate` (behind a level's own pipe), `panel` and `text`.
 * - A piece's group: `piece` and `piece-NAME`, and perhaps `filled`, `fixed` or `preview`. In `NAME`, all but letters, digits and `-` become `_`.
 * - Its parts: `casing`, `bonus`, `end`, `bore`, `goo` and `arrow`. A tank's have `tank-` before them. The newest goo also has the class `goo-front`.
 */
export function viewToImage<Name extends string = PlayerPipe>(
  view: AnyView<Name>,
  options: ImageOptions<NoInfer<Name>> = {},
): string {
  requireView(view);
  const { tileSide = TILE_SIDE, pipeWidth = tileSide * PIPE_SHARE } = options;
  const brush = brushOf("pieces" in view ? view.pieces : classicPieces, tileSide, pipeWidth, options);
  const size = sizeOf(view);
  const side = size.width * tileSide;
  const panel = options.panel === false ? undefined : drawPanel(view, brush);
  const width = side + (panel ? PANEL_WIDTH : 0);
  const height = Math.max(size.height * tileSide, panel?.height ?? 0);
  return svgDocument(width, height, `Pipes. ${statusLines(view).join(". ")}`, [
    element("rect", { class: "pipes-paper", width, height, fill: brush.theme.paper }),
    drawGrid(view, brush),
    panel ? moved(side, 0, panel.markup, "pipes-panel") : "",
  ]);
}

/** The picture of a classic state's view. */
export function gamestateToImage(state: GameState, options?: ImageOptions): string {
  return viewToImage(viewOf(ownState(state)), options);
}
