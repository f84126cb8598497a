import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomTransform } from "d3-zoom";
import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from "react";

const FIRST_SCALE = 0.7;
const ZOOM_STEP = 1.5;
const PAN_PIXELS = 60;
const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, PAN_PIXELS],
  ArrowDown: [0, -PAN_PIXELS],
  ArrowLeft: [PAN_PIXELS, 0],
  ArrowRight: [-PAN_PIXELS, 0],
};

interface Props {
  readonly children: ReactNode;
  readonly label: string;
  /** Whether the page around it scrolls. One finger and the wheel are then left to the page. */
  readonly isInPage?: boolean;
}

function isForMap(event: Event, isInPage: boolean): boolean {
  if (event instanceof WheelEvent) return !isInPage || event.ctrlKey;
  if (event instanceof MouseEvent) return event.button === 0;
  return !isInPage || (event instanceof TouchEvent && event.touches.length > 1);
}

/** An SVG drawing that fills its parent, pans and zooms. It centres on the marked room whenever that is another one. */
export function Viewport({ children, label, isInPage = false }: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const followed = useRef<string | null>(undefined);
  const [camera] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent([0.02, 3])
      .filter((event: Event) => isForMap(event, isInPage))
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) =>
        sheet.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`),
      ),
  );
  const scaleBy = (factor: number): void => void (frame.current && camera.scaleBy(select(frame.current), factor));
  const panBy = (x: number, y: number): void => {
    if (!frame.current) return;
    const { k } = zoomTransform(frame.current);
    camera.translateBy(select(frame.current), x / k, y / k);
  };
  const centreOn = (part: Element | null | undefined): void => {
    const box = frame.current?.getBoundingClientRect();
    const to = part?.getBoundingClientRect();
    if (box && to) panBy(box.x + box.width / 2 - to.x - to.width / 2, box.y + box.height / 2 - to.y - to.height / 2);
  };
  const fit = (): void => {
    const drawing = sheet.current?.querySelector("svg");
    if (!frame.current || !drawing) return;
    const { width, height } = drawing.getBoundingClientRect();
    scaleBy(Math.min(frame.current.clientWidth / width, frame.current.clientHeight / height));
    centreOn(drawing);
  };
  const press = (event: KeyboardEvent): void => {
    const pan = PANS[event.key];
    if (!pan) return;
    event.preventDefault();
    panBy(...pan);
  };

  const centre = useEffectEvent((): void => centreOn(sheet.current?.querySelector("[data-here]") ?? sheet.current));

  useLayoutEffect(() => {
    if (!frame.current) return;
    select(frame.current).call(camera).call(camera.scaleTo, FIRST_SCALE);
    // It may start hidden, or be turned on its side.
    const resizes = new ResizeObserver(() => centre());
    resizes.observe(frame.current);
    return () => resizes.disconnect();
  }, [camera]);
  useLayoutEffect(() => {
    const drawing = sheet.current?.querySelector("svg");
    // A map grows on every side, and its rooms stay where they are.
    drawing?.style.setProperty("translate", `${drawing.viewBox.baseVal.x}px ${drawing.viewBox.baseVal.y}px`);
    const room = drawing?.querySelector("[data-here]")?.getAttribute("data-room") ?? null;
    if (room !== followed.current) centre();
    followed.current = room;
  });

  return (
    <section className={isInPage ? "chart in-page" : "chart"} aria-label={label}>
      <div
        className="viewport"
        role="application"
        aria-label="Drag or use the arrow keys to pan"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        ref={frame}
        onKeyDown={press}
      >
        <div ref={sheet}>{children}</div>
      </div>
      {isInPage && <p className="for-fingers">Two fingers move the map.</p>}
      <div className="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={fit}>
          All
        </button>
      </div>
    </section>
  );
}
