import { type ReactNode, useEffect, useRef } from "react";
import type { Offer } from "./notice.js";

interface Props {
  /** How to begin, or how the game ended. */
  readonly children: ReactNode;
  /** The latest hint or reply. While the game goes on, it takes the place of the rest. */
  readonly remark: string;
  readonly isOver: boolean;
  readonly offer: Offer | false;
}

/** The box that tells the player what has happened, with a button for what to do next. */
export function News({ children, remark, isOver, offer }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  // A crowded page may have been scrolled to reach Hint.
  const toActOn = offer ? remark : "";
  useEffect(() => {
    if (toActOn) box.current?.scrollIntoView({ block: "nearest" });
  }, [toActOn]);
  return (
    <div className="news" ref={box}>
      <p role="status">
        {(isOver || !remark) && children}
        {remark && <span className="remark">{remark}</span>}
      </p>
      {offer && (
        <button type="button" className="primary to-board" onClick={offer.run}>
          {offer.label}
        </button>
      )}
    </div>
  );
}
