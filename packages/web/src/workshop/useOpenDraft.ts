// Which story is open, and the ways in which that changes.

import { cloak } from "kit-worlds/stories";
import { useEffect, useEffectEvent, useReducer, useRef, useState } from "react";
import type { Notice } from "../shell/notice.js";
import { watchRecords } from "../storage/records.js";
import {
  addDraft,
  type Draft,
  deleteDraft,
  emptyBin,
  isStale,
  lastDraft,
  markOpen,
  newDraft,
  restoreDraft,
  revise,
  storedDraft,
} from "./drafts.js";
import { keepHistory, type UndoHistory } from "./history.js";
import { linkToStory, storyOf } from "./link.js";
import { labelOf } from "./names.js";
import { type Opened, openedFrom } from "./source.js";

interface OpenDraft {
  readonly draft: Draft;
  /** A file that the editor cannot hold. It is shown in place of the draft, and is not stored. */
  readonly viewed?: { readonly name: string; readonly bytes: Uint8Array };
  /** Counts the stories opened. */
  readonly opening: number;
  /** A remark on the last thing done. It goes with the next, but if it `stays`, not with a key. */
  readonly notice?: Notice;
}

interface Actions {
  /** `history` is the editor's, after the change. */
  edit(text: string, history: UndoHistory): void;
  open(draft: Draft): void;
  openText(name: string, text: string): void;
  openExample(): void;
  openBlank(): void;
  openFile(file: File): void;
  discard(): void;
  restore(deleted: Draft): void;
  offerToEmptyBin(): void;
  share(): void;
  tell(notice?: Notice): void;
}

const COPIED: Notice = {
  text: "Another tab changed this draft, so yours goes on as a copy. Both are in the list of drafts.",
  stays: true,
};

const BLANK = `# Type the first letters of a field to complete it, or press Ctrl-Space for them all.
# Tab indents. To leave the editor by keyboard, press Esc and then Tab.
title: Untitled
voice: prose
rooms:
  - name: First Room
    description: Describe it here.
    contents: [lamp]
    exits: { north: Last Room }
  - name: Last Room
    exits: { south: First Room }
items:
  - { name: lamp, description: It is made of brass. }
people:
  - { name: Ada, room: First Room, topics: { the lamp: '"Take it with you."' } }
rules:
  - { when: { move: north }, if: [{ carrying: lamp }], else: It is too dark that way. }
goal: { room: Last Room }
`;

const example = (): Draft => newDraft("cloak.yaml", cloak);
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Links and files already opened, which coming back to the page must not open again. */
const taken = new WeakSet<URLSearchParams | File>();

/** The open story. It follows the link in `query`, and each new `file`. */
export function useOpenDraft(query: URLSearchParams, file: File | undefined): OpenDraft & Actions {
  const [current, setCurrent] = useState<OpenDraft>(() => ({ draft: lastDraft() ?? example(), opening: 0 }));
  // Two keys may come between renders, and the second must see what the first stored.
  const latest = useRef(current);
  const awaited = useRef<Promise<unknown>>(undefined);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const change = (changes: Partial<OpenDraft>): void => {
    latest.current = { ...latest.current, notice: undefined, ...changes };
    markOpen(latest.current.draft);
    setCurrent(latest.current);
  };
  const tell = (notice?: Notice): void => change({ notice });
  const show = (changes: Partial<OpenDraft>): void => {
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
  const openWhenRead = (reading: Promise<Opened>, failed: (why: string) => string): void => {
    awaited.current = reading;
    reading.then(
      ({ name, source }) => {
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
    openWhenRead(openedFrom(chosen), (why) => `${chosen.name} cannot be read. ${why}`);
  const openLink = (code: string | null): void => {
    if (code === null) return;
    const reading = storyOf(code).then((source) => ({ name: "linked.yaml", source }));
    openWhenRead(reading, (why) => `${why} Your drafts are unchanged.`);
  };

  const edit = (text: string, history: UndoHistory): void => {
    const { draft, notice } = latest.current;
    const lasting = notice?.stays ? notice : undefined;
    const told = isStale(draft) ? COPIED : lasting;
    const revised = revise(draft, text);
    keepHistory(revised, history);
    change({ draft: revised, notice: told });
  };
  /** Shows what another tab has made of the open draft. Returns whether there was anything. */
  const follow = (): boolean => {
    const { draft, viewed } = latest.current;
    const newer = !viewed && isStale(draft) ? storedDraft(draft.id) : undefined;
    if (newer) show({ draft: newer, notice: { text: "Another tab changed this draft. Here is its newer text." } });
    return newer !== undefined;
  };
  const restore = (deleted: Draft): void => show({ draft: restoreDraft(deleted) });
  const discard = (): void => {
    if (follow()) return;
    const deleted = deleteDraft(latest.current.draft);
    const text = `Deleted ${labelOf(deleted)}. It stays in the list of drafts, under Deleted.`;
    show({
      draft: lastDraft() ?? example(),
      notice: { text, offer: { label: "Undo", run: () => restore(deleted) }, stays: true },
    });
  };
  const offerToEmptyBin = (): void => {
    const erase = (): void => {
      emptyBin();
      tell({ text: "The deleted drafts are erased." });
    };
    tell({ text: "Erase every deleted draft? This cannot be undone.", offer: { label: "Erase", run: erase } });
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
  const catchUp = useEffectEvent(follow);
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["storage", "pageshow", "focus"])
      addEventListener(type, () => catchUp(), { signal: stop.signal });
    markOpen(latest.current.draft);
    return () => stop.abort();
  }, []);

  return {
    ...current,
    edit,
    open: (draft) => show({ draft }),
    openText,
    openExample: () => show({ draft: addDraft(example().name, cloak) }),
    openBlank: () => show({ draft: addDraft("story.yaml", BLANK) }),
    openFile,
    discard,
    restore,
    offerToEmptyBin,
    share,
    tell,
  };
}
