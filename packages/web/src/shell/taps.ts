// Which clicks are meant. The browser itself sends none for a scroll or a pinch.
import type { MouseEvent } from "react";

const SLIP_PIXELS = 16;
const DOUBLE_TAP_MS = 500;

let pressed: PointerEvent | undefined;
addEventListener(
  "pointerdown",
  (event) => {
    pressed = event;
  },
  { capture: true },
);

/**
 * Where a board was pressed, counted in tiles from its corner. Nothing if the click ended a drag:
 * a hand in a hurry may slip across one tile, but no further.
 */
export function tapOf(event: MouseEvent, columns: number): { x: number; y: number } | undefined {
  if (!pressed) return undefined;
  const { left, top, width } = event.currentTarget.getBoundingClientRect();
  const tileSide = width / columns;
  const slip = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
  if (slip > Math.max(SLIP_PIXELS, Math.SQRT2 * tileSide)) return undefined;
  return { x: (pressed.clientX - left) / tileSide, y: (pressed.clientY - top) / tileSide };
}

/** What made a click: `mouse`, `touch` or `pen`, or nothing for a key. */
export const pointerOf = ({ nativeEvent }: MouseEvent): string =>
  nativeEvent instanceof PointerEvent ? nativeEvent.pointerType : "";

/** Catches the second half of a double tap whose first half has changed the page under it. */
export function shieldLastTap(): void {
  if (!pressed || performance.now() - pressed.timeStamp > DOUBLE_TAP_MS) return;
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield";
  shield.style.translate = `${pressed.clientX}px ${pressed.clientY}px`;
  shield.onmousedown = (event) => event.preventDefault();
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
