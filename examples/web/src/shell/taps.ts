// Which clicks are meant. The browser itself sends none for a scroll or a pinch.
import type { MouseEvent } from "react";

const SLIP_PIXELS = 16;
const DOUBLE_TAP_MS = 500;

let pressed: PointerEvent | undefined;
addEventListener("pointerdown", (event) => (pressed = event), { capture: true });

/** Where on its element a click fell, from 0 to 1 each way. Nothing if it was the end of a drag. */
export function tapOf({ currentTarget, clientX, clientY }: MouseEvent): { x: number; y: number } | undefined {
  if (!pressed || Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > SLIP_PIXELS) return undefined;
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (pressed.clientX - left) / width, y: (pressed.clientY - top) / height };
}

/** Catches the second half of a double tap whose first half has changed the page under it. */
export function shieldLastTap(): void {
  if (!pressed || performance.now() - pressed.timeStamp > DOUBLE_TAP_MS) return;
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield";
  shield.style.translate = `${pressed.clientX}px ${pressed.clientY}px`;
  shield.onmousedown = (event) => event.preventDefault();
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}
