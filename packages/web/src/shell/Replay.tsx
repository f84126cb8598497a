import { type ReactNode, type TouchEvent, useRef } from "react";

/** A finger that moves less than this is tapping. */
const TAP_PIXELS = 6;
/** One that moves less than this has only brushed the slider. */
const SLIDE_PIXELS = 24;

interface Props {
  readonly cursor: number;
  readonly length: number;
  readonly onSeek: (cursor: number) => void;
}

interface Finger {
  readonly x: number;
  readonly y: number;
  /** Decided once, by the way in which it first goes. */
  readonly gesture?: "slide" | "scroll";
  readonly hasMoved?: boolean;
  /** Where it would put the slider. */
  readonly wanted?: number;
}

/** The slider that rewinds a game. A browser moves it as soon as a finger lands, so it waits to see that this is no scroll. */
export function Replay({ cursor, length, onSeek }: Props): ReactNode {
  const finger = useRef<Finger>(undefined);
  const land = ({ touches }: TouchEvent): void => {
    const touch = touches.item(0);
    if (touch) finger.current = { x: touch.clientX, y: touch.clientY };
  };
  const move = ({ touches }: TouchEvent): void => {
    const touch = touches.item(0);
    if (!touch || !finger.current || finger.current.gesture) return;
    const across = Math.abs(touch.clientX - finger.current.x);
    const down = Math.abs(touch.clientY - finger.current.y);
    const distance = Math.max(across, down);
    if (distance >= TAP_PIXELS) finger.current = { ...finger.current, hasMoved: true };
    if (distance < SLIDE_PIXELS) return;
    finger.current = { ...finger.current, gesture: across > down ? "slide" : "scroll" };
  };
  const lift = ({ type, changedTouches }: TouchEvent): void => {
    const { x = 0, wanted, hasMoved } = finger.current ?? {};
    // A browser reports no move at all for a short brush, so the place where the finger lifts counts too.
    const brushed = Math.abs((changedTouches.item(0)?.clientX ?? x) - x) >= TAP_PIXELS;
    const isTap = type === "touchend" && !hasMoved && !brushed;
    finger.current = undefined;
    if (isTap && wanted !== undefined) onSeek(wanted);
  };
  const change = (slider: HTMLInputElement): void => {
    const wanted = slider.valueAsNumber;
    if (!finger.current || finger.current.gesture === "slide") {
      onSeek(wanted);
    } else {
      finger.current = { ...finger.current, wanted };
      // React would put it back by itself, but a published page runs on Preact.
      slider.value = String(cursor);
    }
  };
  return (
    <label className="replay" onTouchStart={land} onTouchMove={move} onTouchEnd={lift} onTouchCancel={lift}>
      Replay
      <input type="range" min={0} max={length} value={cursor} onChange={(event) => change(event.currentTarget)} />
      <span aria-hidden>
        {cursor} / {length}
      </span>
    </label>
  );
}
