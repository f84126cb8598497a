// Which story is open, and the ways in which that changes.
import { useEffect, useEffectEvent, useReducer, useRef, useState } from "react";
import cloak from "../../../worlds/cloak.yaml?raw";
import type { Notice } from "../shell/notice.js";
import { watchRecords } from "../storage/records.js";
import { addDraft, type Draft, deleteDraft, isStale, lastDraft, markOpen, newDraft, revise } from "./drafts.js";
import { linkToStory, storyOf } from "./link.js";
import { sourceOf } from "./source.js";

interface Desk {
  readonly draft: Draft;
  /** A file that the editor cannot hold. It is shown in place of the draft, and is not stored. */
  readonly viewed?: { readonly name: string; readonly bytes: Uint8Array };
  /** Counts the stories opened. */
  readonly opening: number;
  /** A remark on the last thing done. It goes with the next. */
  readonly notice?: Notice;
}

interface Actions {
  edit(text: string): void;
  open(draft: Draft): void;
  openText(name: string, text: string): void;
  openExample(): void;
  openBlank(): void;
  openFile(file: File): void;
  discard(): void;
  share(): void;
  tell(notice?: Notice): void;
}

const COPIED: Notice = {
  text: "Another tab changed this draft, so yours goes on as a copy. Both are in the list of drafts.",
};

const BLANK = `title: Untitled
rooms:
  - name: First Room
    description: Describe it here.
    exits: { north: Last Room }
  - name: Last Room
    exits: { south: First Room }
goal: { room: Last Room }
`;

const example = (): Draft => newDraft("cloak.yaml", cloak);
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Links and files already opened, which coming back to the page must not open again. */
const taken = new WeakSet<URLSearchParams | File>();

/** The open story. It follows the link in `query`, and each new `file`. */
export function useDesk(query: URLSearchParams, file: File | undefined): Desk & Actions {
  const [desk, setDesk] = useState<Desk>(() => ({ draft: lastDraft() ?? example(), opening: 0 }));
  // Two keys may come between renders, and the second must see what the first stored.
  const latest = useRef(desk);
  const awaited = useRef<Promise<unknown>>(undefined);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const change = (changes: Partial<Desk>): void => {
    latest.current = { ...latest.current, notice: undefined, ...changes };
    markOpen(latest.current.draft);
    setDesk(latest.current);
  };
  const tell = (notice?: Notice): void => change({ notice });
  const show = (changes: Partial<Desk>): void => {
    awaited.current = undefined;
    change({ viewed: undefined, opening: latest.current.opening + 1, ...changes });
  };
  const openText = (name: string, text: string): void => {
    const before = lastDraft();
    const draft = addDraft(name, text);
    const rest = before && before.id !== draft.id ? " Your earlier work is in the list of drafts." : "";
    show({ draft, notice: { text: `Opened ${draft.name}.${rest}` } });
  };
  /** Of the files and links being read, only the last asked for is opened. */
  const openWhenRead = (name: string, reading: Promise<string | Uint8Array>, failed: (why: string) => string): void => {
    awaited.current = reading;
    reading.then(
      (source) => {
        if (awaited.current !== reading) return;
        if (typeof source === "string") openText(name, source);
        else show({ viewed: { name, bytes: source } });
      },
      (error: unknown) => {
        if (awaited.current === reading) tell({ error: true, text: failed(messageOf(error)) });
      },
    );
  };
  const openFile = (chosen: File): void =>
    openWhenRead(chosen.name, sourceOf(chosen), (why) => `${chosen.name} cannot be read. ${why}`);
  const openLink = (code: string | null): void => {
    if (code !== null) openWhenRead("linked.yaml", storyOf(code), (why) => `${why} Your drafts are unchanged.`);
  };

  const edit = (text: string): void => {
    const { draft, notice } = latest.current;
    // This notice comes in the middle of typing, so it must outlast the next key.
    const isCopy = isStale(draft) || notice === COPIED;
    change({ draft: revise(draft, text), notice: isCopy ? COPIED : undefined });
  };
  const discard = (): void => {
    const { draft, notice: earlier } = latest.current;
    // Several deletions in a row are undone one by one.
    const undo = (): void => show({ draft: addDraft(draft.name, draft.text), notice: earlier?.offer && earlier });
    const notice = deleteDraft(draft)
      ? { text: `Deleted ${draft.name}.`, offer: { label: "Undo", run: undo } }
      : { text: "Another tab changed this draft, so it was not deleted. Here is its newer text." };
    show({ draft: lastDraft() ?? example(), notice });
  };
  const share = async (): Promise<void> => {
    const asked = latest.current;
    const notice = await linkToStory(asked.draft.text).then(
      async (link): Promise<Notice> => {
        try {
          await navigator.clipboard.writeText(link);
          return { text: "Link copied.", link };
        } catch {
          return { text: "Copy this link:", link };
        }
      },
      (error: unknown): Notice => ({ error: true, text: messageOf(error) }),
    );
    if (latest.current === asked) tell(notice);
  };

  const take = useEffectEvent((given: URLSearchParams | File): void => {
    if (taken.has(given)) return;
    taken.add(given);
    if (given instanceof File) openFile(given);
    else openLink(given.get("story"));
  });
  useEffect(() => take(query), [query]);
  useEffect(() => file && take(file), [file]);
  // The list of drafts shows other tabs' too.
  useEffect(() => watchRecords(redraw), []);

  return {
    ...desk,
    edit,
    open: (draft) => show({ draft }),
    openText,
    openExample: () => show({ draft: addDraft(example().name, cloak) }),
    openBlank: () => show({ draft: addDraft("story.yaml", BLANK) }),
    openFile,
    discard,
    share,
    tell,
  };
}
