import { type ReactNode, useSyncExternalStore } from "react";
import { hasUnstored, watchRecords } from "../storage/records.js";
import { currentNotice, type Notice, notify, watchNotice } from "./notice.js";

/** What stands in a notice's box. */
export function NoticeBody({
  notice: { text, link, contents, offer },
  linkLabel,
  onDismiss,
}: {
  readonly notice: Notice;
  readonly linkLabel: string;
  readonly onDismiss: () => void;
}): ReactNode {
  return (
    <>
      <p>{text}</p>
      {link && <input readOnly aria-label={linkLabel} value={link} onFocus={(event) => event.currentTarget.select()} />}
      {contents && (
        <textarea
          readOnly
          aria-label="The file's text"
          value={contents}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {offer && (
        <button type="button" className="notice-offer" onClick={offer.run}>
          {offer.label}
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={onDismiss}>
        ×
      </button>
    </>
  );
}

/** The notice lies over the site's header, so that it is in view and moves nothing. */
export function NoticeBar(): ReactNode {
  const notice = useSyncExternalStore(watchNotice, currentNotice);
  return (
    <div role="alert">
      {notice && (
        <div className={notice.error ? "notice error" : "notice"}>
          <NoticeBody notice={notice} linkLabel="Link to this level" onDismiss={() => notify()} />
        </div>
      )}
    </div>
  );
}

/** A page's title, which the storage warning covers for as long as it is true. */
export function Heading({
  children,
  isOnSite = true,
  onRules,
}: {
  readonly children: ReactNode;
  readonly isOnSite?: boolean;
  readonly onRules?: () => void;
}): ReactNode {
  const unstored = useSyncExternalStore(watchRecords, hasUnstored);
  return (
    <div className="heading">
      <h1>{children}</h1>
      {onRules && (
        <button type="button" onClick={onRules}>
          Rules
        </button>
      )}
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
