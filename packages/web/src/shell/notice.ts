// The one notice that is showing: news of saves, links and storage.

/** A button beside a message. */
export interface Offer {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  readonly text: string;
  readonly error?: boolean;
  /** An address to copy. */
  readonly link?: string;
  /** A file's text to copy. */
  readonly contents?: string;
  readonly offer?: Offer;
  /** Whether it waits to be dismissed, as an error does. */
  readonly stays?: boolean;
}

const SHOWN_MS = 6000;

let current: Notice | undefined;
let listener = (): void => {};

export const currentNotice = (): Notice | undefined => current;

export function watchNotice(changed: () => void): () => void {
  listener = changed;
  return () => {};
}

/** Shows a notice, or takes it away. Good news also goes by itself. */
export function notify(notice?: Notice): void {
  current = notice;
  listener();
  if (notice && !notice.error && !notice.stays) setTimeout(() => current === notice && notify(), SHOWN_MS);
}

export const complain = (text: string): void => notify({ text, error: true });
