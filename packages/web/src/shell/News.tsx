import { type ReactNode, useEffect, useRef } from "react";
import type { Offer } from "./notice.js";
import type { Remark } from "./remark.js";

interface Props {
  /** How to begin, or how the game ended. */
  readonly children: ReactNode;
  /** The latest hint or reply. While the game goes on, it takes the place of the rest. */
  readonly remark: Remark | undefined;
  readonly isOver: boolean;
  /** A remark's own offer takes its place. */
  readonly offer: Offer | false;
}

/** The box that tells the player what has happened, with a button for what to do next. */
export function News({ children, remark, isOver, offer: usual }: Props): ReactNode {
  const offer = remark?.offer ?? usual;
  const box = useRef<HTMLDivElement>(null);
  // A crowded page may have been scrolled to reach Hint.
  const toActOn = offer && remark?.text;
  useEffect(() => {
    if (toActOn) box.current?.scrollIntoView({ block: "nearest" });
  }, [toActOn]);
  return (
    <div className="news" ref={box}>
      <p role="status">
        {(isOver || !remark) && children}
        {remark && <span className="remark">{remark.text}</span>}
      </p>
      {offer && (
        <button type="button" className="primary to-board" onClick={offer.run}>
          {offer.label}
        </button>
      )}
    </div>
  );
}
