// What the three games have in common: a timeline, and the file that it is saved in.

import {
  type Game,
  loadTimeline,
  maxSaveBytes,
  play,
  redo,
  type Step,
  savedGameId,
  saveTimeline,
  type Timeline,
  undo,
} from "@kit/core";
import type { Flags } from "./flags.js";
import { Failure, orFail, problemLines } from "./io/failure.js";
import { readUpTo, typedPath, typedTarget, unusedName } from "./io/files.js";
import type { Key } from "./io/keys.js";
import { withProgress } from "./io/progress.js";
import { checkWritable, saveOf, writeSafely } from "./io/write.js";

const OPENS_ANYWAY = ["changed-rules", "edited-save"];

/** A save that has been read, and can be opened as its game. */
export interface SaveFile {
  gameId(): string;
  open<Setup, State, Action, Event, View>(
    game: Game<Setup, State, Action, Event, View>,
  ): Timeline<Setup, State, Action, Event, View>;
}

/** With `fromStart`, a state that is stored in the save is never believed. */
export function readSave(file: string, flags?: Flags, fromStart = flags?.has("strict")): SaveFile {
  const openAnyway = flags?.has("open-anyway");
  const bytes = readUpTo(file, maxSaveBytes);
  return {
    gameId: () =>
      orFail(
        withProgress("Reading the save", () => savedGameId(bytes)),
        file,
      ),
    open(game) {
      const opened = withProgress("Loading the save", (onProgress) =>
        loadTimeline(game, bytes, { onProgress, openAnyway, fromStart }),
      );
      if (opened._tag === "Right" || !flags || openAnyway || !OPENS_ANYWAY.includes(opened.left[0].code))
        return orFail(opened, file);
      const lines = [...problemLines(opened.left, file), "To open it all the same, add --open-anyway."];
      throw new Failure(lines.join("\n"), opened.left);
    },
  };
}

export const unusedSaveName = (game: string): string => unusedName(game, ".kit.json");

export class Session<Setup, State, Action, Event, View> {
  constructor(
    public timeline: Timeline<Setup, State, Action, Event, View>,
    private readonly flags: Flags,
    // A save that is opened anyway may have lost moves, so it is not written over.
    private file: string | undefined = flags.text("save") ??
      (flags.has("open-anyway") ? undefined : flags.text("load")),
  ) {}

  get view(): View {
    return this.timeline.game.view(this.timeline.state);
  }

  play(action: Action): Step<State, Event> {
    const step = play(this.timeline, action);
    this.timeline = step.state;
    return { ...step, state: step.state.state };
  }

  /** Throws a `Failure` now, where saving would fail later. */
  checkFile(): void {
    if (this.file !== undefined) checkWritable(this.file, saveOf(this.timeline.game.id), this.flags.has("force"));
  }

  /** Saves, and remembers the file. Throws a `Failure` when it cannot. */
  write(file: string = this.file ?? unusedSaveName(this.timeline.game.id), force = false): string {
    withProgress("Saving", () => {
      const text = saveTimeline(this.timeline);
      if (Buffer.byteLength(text) > maxSaveBytes)
        throw new Failure("The save would be over the size limit, and would not open.");
      writeSafely(file, text, saveOf(this.timeline.game.id), force || this.flags.has("force"));
    });
    this.file = file;
    return file;
  }

  /** Saves, and says how it went. The game goes on either way. */
  save(typed = ""): string {
    const { file, force } = typedTarget(typed);
    try {
      return `Saved to ${this.write(file, force)}.`;
    } catch (error) {
      if (error instanceof Failure) return `The game was not saved. ${error.message}`;
      throw error;
    }
  }

  /** Opens a save in place of this game, and says how it went. */
  load(typed = ""): string {
    const file = typedPath(typed) || this.file;
    if (file === undefined) return 'Nothing has been saved yet. Name a file: "load FILE".';
    try {
      this.timeline = readSave(file).open(this.timeline.game);
      if (!this.flags.has("save")) this.file = file;
      return `Loaded ${file}.`;
    } catch (error) {
      if (error instanceof Failure) return `The game was not loaded. ${error.message}`;
      throw error;
    }
  }

  /** Handles the keys for undo, redo and save. Returns what to tell the player, or `undefined` for any other key. */
  press(key: Key): string | undefined {
    if (key === "k") return this.save();
    if (key !== "u" && key !== "r") return undefined;
    const before = this.timeline;
    this.timeline = key === "u" ? undo(before) : redo(before);
    return this.timeline === before
      ? `There is nothing to ${key === "u" ? "undo" : "redo"}.`
      : key === "u"
        ? "Undone."
        : "Redone.";
  }
}
