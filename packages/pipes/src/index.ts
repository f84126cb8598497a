/** @module @kit/pipes */

export type { Action, DefinedRefusalCode, Event, RefusalCode } from "./action.js";
export { POINTS_PER_TILE as pointsPerTile, PREVIEW as defaultPreview } from "./action.js";
export { type ArcadeDefinition, type DefinedArcade, defineArcade } from "./arcade/define.js";
export { arcade } from "./arcade/game.js";
export type {
  ArcadeAction,
  ArcadeEvent,
  ArcadeLevel,
  ArcadePhase,
  ArcadeRefusalCode,
  ArcadeSetup,
  ArcadeState,
  DefinedArcadeState,
} from "./arcade/rules.js";
export type { ArcadeView, DefinedArcadeView } from "./arcade/view.js";
export type { Board, FixedPipe } from "./board.js";
export {
  clickTile,
  type GameOptions,
  type GameState,
  gamestateInit,
  getScore,
  incomingPipes,
  placePipeOnClick,
  type Setup,
  type Step,
} from "./classic.js";
export { type DefinedGame, type DefinedSetup, type DefinedState, definePipes, type PipesDefinition } from "./define.js";
export { describePiece, type PieceDescription } from "./describe.js";
export { flowActions, flowToEnd } from "./flow.js";
export { pipes } from "./game.js";
export { type GooFlow, type GooTile, gooPath, gridGooPropagate, startGoo } from "./goo.js";
export { type Grid, makeGrid, pipeAt, placePipe, type Tile, tileAtPixel } from "./grid.js";
export { type AnyView, statusLines } from "./hud.js";
export { type DrawnLevel, maniaLevels, maxBoardBytes, parseBoard } from "./levels/index.js";
export { gamestateToImage, type ImageOptions, viewToImage } from "./picture.js";
export {
  classicPieces,
  type ManiaPipe,
  maniaPieces,
  type Piece,
  type Pieces,
  type PlayerPipe,
  SIDES as startingPipes,
  type StartingPipe,
} from "./pieces.js";
export { type Direction, openings, type Pipe } from "./pipe.js";
export {
  type DrawPiece,
  type PictureStyle,
  type PieceDrawing,
  type PieceImageOptions,
  pieceToImage,
  pipeToImage,
} from "./pipe-picture.js";
export { type DealOptions, dealPipes, examples } from "./setups.js";
export { defaultTheme, type Theme } from "./theme.js";
export { redoTurn, undoTurn } from "./turns.js";
export type { BoardView, DefinedBoardView, DefinedPipe, DefinedView, Filled, PlacedPipe, View } from "./view.js";
