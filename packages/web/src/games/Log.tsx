// An adventure's transcript.

import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Entry } from "../storage/header.js";

/** How many entries are shown at first, so that a move costs no more in a long game. */
const PAGE = 200;

// This is what is stored, so that it is true if the player moves on or leaves before the hint comes.
export const HINT_CANCELLED = "[The hint was cancelled.]";

export function Log({
  entries,
  isWaiting,
}: {
  readonly entries: readonly Entry[];
  readonly isWaiting: boolean;
}): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  // Earlier entries stay in view until the next one comes.
  const [opened, setOpened] = useState<readonly Entry[]>();
  const first = opened === entries ? 0 : Math.max(0, entries.length - PAGE);
  // A long reply is read from its beginning. The box shrinks for a hint or a thing's verbs, and must still show it.
  useEffect(() => {
    const box = log.current;
    const last = box?.lastElementChild;
    if (!box || !(last instanceof HTMLElement) || entries.length === 0) return;
    const showLast = (): void => box.scrollTo({ top: last.offsetTop - 10 });
    showLast();
    const resizes = new ResizeObserver(showLast);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [entries]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="transcript" role="log" aria-label="Transcript" tabIndex={0} ref={log}>
      {first > 0 && (
        <button type="button" onClick={() => setOpened(entries)}>
          Show from the start
        </button>
      )}
      {entries.slice(first).map(({ command, output }, nth) => {
        const index = first + nth;
        return (
          <p key={index} className={output.startsWith("\n") ? "table" : undefined}>
            {command !== undefined && <b>{command}</b>}
            {isWaiting && index === entries.length - 1 ? output.replace(HINT_CANCELLED, "…") : output.trimStart()}
          </p>
        );
      })}
    </div>
  );
}
