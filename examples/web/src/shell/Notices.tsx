import { type ReactNode, useSyncExternalStore } from "react";
import { hasUnstored, watchRecords } from "../storage/records.js";
import { currentNotice, notify, watchNotice } from "./notice.js";

/** The notice lies over the site's header, so that it is in view and moves nothing. */
export function NoticeBar(): ReactNode {
  const notice = useSyncExternalStore(watchNotice, currentNotice);
  return (
    <div role="alert">
      {notice && (
        <div className={notice.error ? "notice error" : "notice"}>
          <p>{notice.text}</p>
          {notice.link && (
            <input
              readOnly
              aria-label="Link to this level"
              value={notice.link}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
          <button type="button" aria-label="Dismiss" onClick={() => notify()}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}

/** A page's title, which the storage warning covers for as long as it is true. */
export function Heading({
  children,
  isOnSite = true,
}: {
  readonly children: ReactNode;
  readonly isOnSite?: boolean;
}): ReactNode {
  const unstored = useSyncExternalStore(watchRecords, hasUnstored);
  return (
    <div className="heading">
      <h1>{children}</h1>
      {unstored && (
        <p className="error" role="alert">
          {isOnSite ? (
            <>
              This browser's storage is full or blocked, so a reload would lose moves. Use Save, or{" "}
              <a href="#/games">delete old games</a>.
            </>
          ) : (
            "This game will not be kept, as the browser's storage is blocked or full. Use Save to keep it."
          )}
        </p>
      )}
    </div>
  );
}
