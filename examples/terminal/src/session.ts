// What the three games have in common: a timeline, and the file that it is saved in.
import { existsSync } from "node:fs";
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
import { maxMapBytes } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { Failure, orFail } from "./io/failure.js";
import { readUpTo, writeSafely } from "./io/files.js";
import type { Key } from "./io/keys.js";
import { withProgress } from "./io/progress.js";

/** A save that has been read, and can be opened as its game. */
export interface SaveFile {
  gameId(): string;
  open<Setup, State, Action, Event, View>(
    game: Game<Setup, State, Action, Event, View>,
  ): Timeline<Setup, State, Action, Event, View>;
}

export function readSave(file: string): SaveFile {
  const bytes = readUpTo(file, maxSaveBytes);
  return {
    gameId: () =>
      orFail(
        withProgress("Reading the save", () => savedGameId(bytes)),
        file,
      ),
    open: (game) =>
      orFail(
        withProgress("Loading the save", (onProgress) => loadTimeline(game, bytes, { onProgress })),
        file,
      ),
  };
}

/** A name that no earlier game's save has. */
export function unusedSaveName(game: string): string {
  for (let count = 1; ; count++) {
    const name = `${game}${count === 1 ? "" : `-${count}`}.kit.json`;
    if (!existsSync(name)) return name;
  }
}

function isMap(file: string): boolean {
  try {
    const bytes = readUpTo(file, maxMapBytes);
    return !Buffer.from(bytes.subarray(0, 100)).includes("kit-save") && parseAnyMap(bytes)._tag === "Right";
  } catch {
    return false;
  }
}

export class Session<Setup, State, Action, Event, View> {
  constructor(
    public timeline: Timeline<Setup, State, Action, Event, View>,
    private file: string | undefined,
  ) {}

  get view(): View {
    return this.timeline.game.view(this.timeline.state);
  }

  play(action: Action): Step<State, Event> {
    const step = play(this.timeline, action);
    this.timeline = step.state;
    return { ...step, state: step.state.state };
  }

  /** Saves, and remembers the file. Throws a `Failure` when it cannot. */
  write(file: string = this.file ?? unusedSaveName(this.timeline.game.id)): string {
    if (existsSync(file) && isMap(file)) throw new Failure(`${file} is a map, and saving would destroy it.`);
    withProgress("Saving", () => {
      const text = saveTimeline(this.timeline);
      if (Buffer.byteLength(text) > maxSaveBytes)
        throw new Failure("The save would be over the size limit, and would not open.");
      writeSafely(file, text);
    });
    this.file = file;
    return file;
  }

  /** Saves, and says how it went. The game goes on either way. */
  save(file?: string): string {
    try {
      return `Saved to ${this.write(file)}.`;
    } catch (error) {
      if (error instanceof Failure) return `The game was not saved. ${error.message}`;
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
