// One game and its record. It follows what other tabs write, and moves to a record of its own where both have played.
import { loadTimeline, saveTimeline, type Timeline } from "@kit/core";
import { glance, type Transcript, withHeader } from "./header.js";
import { newId, readRecord, writeRecord } from "./records.js";

// The arcade changes at every frame.
const WRITE_EVERY_MS = 300;

export interface Moment<Line> {
  readonly id: string;
  readonly timeline: Line;
  readonly transcript: Transcript;
  /** Whether another tab made the last change. */
  readonly followed: boolean;
}

export class KeptGame<Setup, State, Action, Event, View> {
  now: Moment<Timeline<Setup, State, Action, Event, View>>;
  private readonly visit = newId("visit");
  private writes: Readonly<Record<string, number>>;
  private unwritten = false;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private listener = (): void => {};

  /** `known` is the record as it was last read or written. */
  constructor(
    id: string,
    timeline: Timeline<Setup, State, Action, Event, View>,
    readonly title: string,
    private known = "",
  ) {
    const { site } = glance(known);
    this.now = { id, timeline, transcript: site?.transcript, followed: false };
    this.writes = site?.writes ?? {};
    if (known === "") this.write();
  }

  change(timeline: Timeline<Setup, State, Action, Event, View>, transcript = this.now.transcript): void {
    this.now = { id: this.now.id, timeline, transcript, followed: false };
    this.unwritten = true;
    if (this.resting === undefined) this.catchUp();
    else this.listener();
  }

  /** Keeps the game and its record in step, until the function that it returns is called. */
  readonly watch = (listener: () => void): (() => void) => {
    this.listener = listener;
    const stop = new AbortController();
    for (const type of ["storage", "pagehide", "pageshow", "visibilitychange"])
      addEventListener(type, () => this.catchUp(), { signal: stop.signal });
    return () => {
      stop.abort();
      this.listener = () => {};
      this.catchUp();
    };
  };

  catchUp(): void {
    const text = readRecord(this.now.id);
    if (text !== null && text !== this.known && !this.follow(text)) {
      this.now = { ...this.now, id: newId(this.now.id.replace(/-[^-]*$/, "")) };
      this.unwritten = true;
    }
    if (this.unwritten) this.write();
    this.listener();
  }

  /** Takes up another tab's record, unless that would lose something played here. */
  private follow(text: string): boolean {
    const { site } = glance(text);
    if (this.unwritten || site?.writes[this.visit] !== this.writes[this.visit]) return false;
    const loaded = loadTimeline(this.now.timeline.game, text);
    if (loaded._tag === "Left") return false;
    this.now = { id: this.now.id, timeline: loaded.right, transcript: site?.transcript, followed: true };
    this.known = text;
    this.writes = site?.writes ?? {};
    return true;
  }

  private write(): void {
    const { id, timeline, transcript } = this.now;
    this.writes = { ...this.writes, [this.visit]: (this.writes[this.visit] ?? 0) + 1 };
    const status = timeline.game.status(timeline.state);
    const header = { title: this.title, status, changed: Date.now(), writes: this.writes, transcript };
    this.known = withHeader(saveTimeline(timeline), header);
    this.unwritten = false;
    writeRecord(id, this.known);
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      if (this.unwritten) this.catchUp();
    }, WRITE_EVERY_MS);
  }
}
