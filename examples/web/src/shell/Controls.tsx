// What every game has: undo and redo, a hint, the replay slider, saves and a link.
import { formatProblem, loadTimeline, maxSaveBytes, redo, seek, undo } from "@kit/core";
import { type ReactNode, useState } from "react";
import { FileButton } from "./FileButton.js";
import { bytesOf, downloadSave } from "./files.js";
import { linkTo } from "./route.js";
import type { Session } from "./useSession.js";

interface Props<Setup, State, Action, Event, View> {
  readonly session: Session<Setup, State, Action, Event, View>;
  readonly onHint: () => void;
  /** Called before the timeline is moved or replaced from here. */
  readonly onRewind?: () => void;
  /** A shorter way to name the level than its whole setup. */
  readonly link?: Record<string, string>;
}

export function Controls<Setup, State, Action, Event, View>({
  session,
  onHint,
  onRewind,
  link,
}: Props<Setup, State, Action, Event, View>): ReactNode {
  const { timeline, notice, previous, notify } = session;
  const [shared, setShared] = useState<{ setup: Setup; address: string }>();
  const go = (to: typeof timeline, how = session.set): void => {
    onRewind?.();
    how(to);
  };
  const upload = async (file: File): Promise<void> => {
    const loaded = loadTimeline(timeline.game, await bytesOf(file, maxSaveBytes));
    if (loaded._tag === "Right") go(loaded.right, session.open);
    notify(
      loaded._tag === "Right"
        ? `Loaded ${file.name}.`
        : `${formatProblem(loaded.left[0], file.name)} Your game is unchanged.`,
    );
  };
  const share = async (): Promise<void> => {
    const address = linkTo(link ?? { setup: JSON.stringify(timeline.setup) });
    setShared({ setup: timeline.setup, address });
    await navigator.clipboard.writeText(address);
    notify("The link is copied. It starts this level from the beginning.");
  };
  return (
    <section className="card controls" aria-label="Game controls">
      <div className="row">
        <button type="button" aria-disabled={timeline.cursor === 0} onClick={() => go(undo(timeline))}>
          Undo
        </button>
        <button type="button" aria-disabled={timeline.cursor === timeline.length} onClick={() => go(redo(timeline))}>
          Redo
        </button>
        <button type="button" onClick={onHint}>
          Hint
        </button>
      </div>
      <label className="replay">
        Replay
        <input
          type="range"
          min={0}
          max={timeline.length}
          value={timeline.cursor}
          onChange={(event) => go(seek(timeline, event.currentTarget.valueAsNumber))}
        />
        <span aria-hidden>
          {timeline.cursor} / {timeline.length}
        </span>
      </label>
      <div className="row">
        <button type="button" onClick={() => notify(downloadSave(timeline))}>
          Save
        </button>
        <FileButton label="Load" onFile={(file) => upload(file).catch(() => notify(`${file.name} cannot be read.`))} />
        <button
          type="button"
          onClick={() => share().catch(() => notify("Copy the link below. It starts this level from the beginning."))}
        >
          Link
        </button>
      </div>
      <p className="notice" role="alert">
        {notice}
      </p>
      {shared?.setup === timeline.setup && (
        <input
          readOnly
          aria-label="Link to this level"
          value={shared?.address}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {previous && (
        <button type="button" className="quiet" onClick={() => go(previous, session.open)}>
          Back to the game before
        </button>
      )}
    </section>
  );
}
