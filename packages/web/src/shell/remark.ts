import type { Tile } from "@kit/pipes";
import type { Offer } from "./notice.js";

/** A hint, or the reply to a move. It lasts until the player's next move. */
export interface Remark {
  readonly text: string;
  /** A button that follows the advice. */
  readonly offer?: Offer;
  /** The tile that it points at. */
  readonly tile?: Tile;
}

/** The remark while a worker's answer is awaited. */
export const THINKING: Remark = { text: "Thinking…" };
