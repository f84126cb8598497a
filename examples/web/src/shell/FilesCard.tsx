import type { ReactNode } from "react";
import { openSave } from "../kinds.js";
import { FileButton } from "./FileButton.js";
import { downloadSave } from "./files.js";
import { complain, notify } from "./notice.js";
import { linkTo } from "./route.js";
import type { Session } from "./useSession.js";

interface Props<Setup, State, Action, Event, View> {
  readonly session: Session<Setup, State, Action, Event, View>;
  readonly link: Record<string, string> | undefined;
  readonly onUse: (() => void) | undefined;
}

async function load(file: File): Promise<void> {
  const failure = await openSave(file);
  if (failure) complain(`${failure.message} Your game is unchanged.`);
}

/** Save, Load and Link. */
export function FilesCard<Setup, State, Action, Event, View>({
  session: { timeline, kind },
  link: short,
  onUse,
}: Props<Setup, State, Action, Event, View>): ReactNode {
  const share = async (): Promise<void> => {
    const link = linkTo(kind.page, short ?? { setup: JSON.stringify(timeline.setup) });
    notify({ text: "Copy this level's link:", link, stays: true });
    await navigator.clipboard.writeText(link);
    notify({ text: "This level's link is copied.", link });
  };
  return (
    <div className="even" onClickCapture={onUse}>
      <button type="button" onClick={() => notify({ text: downloadSave(timeline) })}>
        Save
      </button>
      <FileButton label="Load" onFile={load} />
      {/* Where the clipboard is refused, the link is still there to copy by hand. */}
      <button type="button" onClick={() => share().catch(() => {})}>
        Link
      </button>
    </div>
  );
}
