import type { ReactNode } from "react";
import { FileButton } from "./FileButton.js";
import { downloadSave } from "./files.js";
import { complain, notify } from "./notice.js";
import { linkTo } from "./route.js";
import type { Session } from "./useKept.js";

interface Props<Setup, State, Action, Event, View> {
  readonly session: Session<Setup, State, Action, Event, View>;
  readonly link: Record<string, string> | undefined;
  readonly children: ReactNode;
  readonly onUse: (() => void) | undefined;
}

/** Save, Load, and on the site Link. */
export function FilesCard<Setup, State, Action, Event, View>({
  session: { timeline, home },
  link: short,
  children,
  onUse,
}: Props<Setup, State, Action, Event, View>): ReactNode {
  const { page } = home;
  const load = async (file: File): Promise<void> => {
    const failure = await home.load(file);
    if (failure) complain(`${failure} Your game is unchanged.`);
  };
  const share = async (at: string): Promise<void> => {
    const link = linkTo(at, short ?? { setup: JSON.stringify(timeline.setup) });
    notify({ text: "Copy this level's link:", link, stays: true });
    await navigator.clipboard.writeText(link);
    notify({ text: "This level's link is copied.", link });
  };
  return (
    <div className="even" onClickCapture={onUse}>
      <button type="button" onClick={() => notify(downloadSave(timeline))}>
        Save
      </button>
      <FileButton label="Load" onFile={load} />
      {children}
      {page !== undefined && (
        // Where the clipboard is refused, the link is still there to copy by hand.
        <button type="button" onClick={() => share(page).catch(() => {})}>
          Link
        </button>
      )}
    </div>
  );
}
