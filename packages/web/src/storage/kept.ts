// One game and its record. It follows what other tabs write. Where moves would be lost, it makes a second record.
import { history, loadTimeline, saveTimeline, seek, type Timeline } from "@kit/core";
import { glance, type Header, type Transcript, withHeader } from "./header.js";
import { newId, readRecord, writeRecord } from "./records.js";

// The arcade changes at every frame.
const WRITE_EVERY_MS = 300;

// A write takes time in proportion to its record. So a long one is written less often, and never as part of a move.
const LETTERS_PER_MS = 500;

// A player who has just undone this many moves, or fewer, is mending a slip and does not want a second game.
const FEW_MOVES = 4;

/** How a game is named in a list of games. */
export interface Labels<Setup, Action, View> {
  readonly title: string;
  readonly progressOf: (view: View) => string;
  /** How many of some actions the player made, for a game in which the clock acts too. */
  readonly movesOf?: ((actions: readonly Action[], setup: Setup) => number) | undefined;
}

/** A game that was given a record of its own, as a change would have discarded its moves. */
export interface Branch {
  readonly id: string;
  readonly moves: number;
}

export interface Moment<Line> {
  readonly id: string;
  readonly timeline: Line;
  readonly transcript: Transcript;
  /** Whether another tab made the last change. */
  readonly followed: boolean;
}

const siblingId = (id: string): string => newId(id.replace(/-[^-]*$/, ""));

/** How many of a game's actions are not part of the game that takes its place. */
function countDiscarded<Action>(before: readonly Action[], after: readonly Action[]): number {
  const isSame = (a: Action, b: Action | undefined): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
  const parting = before.findIndex((action, at) => !isSame(action, after[at]));
  return parting < 0 ? 0 : before.length - parting;
}

/** Whether a timeline only plays on from the end of another. A tick may have merged with the last action. */
function playsOn<Setup, State, Action, Event, View>(
  before: Timeline<Setup, State, Action, Event, View>,
  after: Timeline<Setup, State, Action, Event, View>,
): boolean {
  if (before.cursor < before.length || after.cursor < before.cursor) return false;
  const isMerged = after.length === before.length && before.game.status(before.state) === "playing";
  const shared = Math.max(0, before.cursor - (isMerged ? 1 : 0));
  return seek(before, shared).state === seek(after, shared).state;
}

export class KeptGame<Setup, State, Action, Event, View> {
  now: Moment<Timeline<Setup, State, Action, Event, View>>;
  private readonly visit = newId("visit");
  private writes: Readonly<Record<string, number>>;
  private unwritten = false;
  /** Whether the moves ahead were taken back by something other than Undo in this visit, and so perhaps by accident. */
  private guardsRedo: boolean;
  private resting: ReturnType<typeof setTimeout> | undefined;
  private listener = (): void => {};

  /** `known` is the record as it was last read or written. */
  constructor(
    id: string,
    timeline: Timeline<Setup, State, Action, Event, View>,
    readonly labels: Labels<Setup, Action, View>,
    private known = "",
  ) {
    const { site } = glance(known);
    this.now = { id, timeline, transcript: site?.transcript, followed: false };
    this.writes = site?.writes ?? {};
    this.guardsRedo = timeline.cursor < timeline.length;
    if (known === "") this.write();
  }

  change(timeline: Timeline<Setup, State, Action, Event, View>, transcript = this.now.transcript): Branch | undefined {
    const branch = this.wouldBeMissed(timeline) ? this.branch() : undefined;
    this.now = { id: this.now.id, timeline, transcript, followed: false };
    this.guardsRedo &&= timeline.cursor < timeline.length;
    this.unwritten = true;
    if (this.resting === undefined && this.restMs > WRITE_EVERY_MS) this.rest();
    if (this.resting === undefined) this.catchUp();
    else this.listener();
    return branch;
  }

  /** Keeps a copy of the moves ahead, however few, should the next one drop them. */
  guardRedo(): void {
    this.guardsRedo = true;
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
      this.now = { ...this.now, id: siblingId(this.now.id) };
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
    this.guardsRedo = true;
    this.known = text;
    this.writes = site?.writes ?? {};
    return true;
  }

  private recordOf(
    timeline: Timeline<Setup, State, Action, Event, View>,
    stamp: Pick<Header, "changed" | "writes">,
  ): string {
    const { game, state } = timeline;
    const { title, progressOf } = this.labels;
    const progress = progressOf(game.view(state));
    const header = {
      title,
      status: game.status(state),
      progress,
      moves: this.movesIn(timeline),
      ...stamp,
      transcript: this.now.transcript,
    };
    return withHeader(saveTimeline(timeline), header);
  }

  private movesIn(timeline: Timeline<Setup, State, Action, Event, View>): number | undefined {
    return this.labels.movesOf?.(history(timeline).actions.slice(0, timeline.cursor), timeline.setup);
  }

  /** Whether going on with `next` would discard more than a few moves, or a win. */
  private wouldBeMissed(next: Timeline<Setup, State, Action, Event, View>): boolean {
    const { timeline } = this.now;
    if (playsOn(timeline, next)) return false;
    const discarded = countDiscarded(history(timeline).actions, history(next).actions);
    if (discarded === 0) return false;
    return (
      this.guardsRedo || discarded > FEW_MOVES || timeline.game.status(seek(timeline, timeline.length).state) === "won"
    );
  }

  /** Copies the game, played to its last move. The copy is the older of the two, so this game stays the latest. */
  private branch(): Branch {
    const { timeline } = this.now;
    const id = siblingId(this.now.id);
    const whole = seek(timeline, timeline.length);
    writeRecord(id, this.recordOf(whole, { changed: Date.now() - 1, writes: {} }));
    return { id, moves: this.movesIn(whole) ?? whole.length };
  }

  private write(): void {
    const { id, timeline } = this.now;
    this.writes = { ...this.writes, [this.visit]: (this.writes[this.visit] ?? 0) + 1 };
    this.known = this.recordOf(timeline, { changed: Date.now(), writes: this.writes });
    this.unwritten = false;
    writeRecord(id, this.known);
    this.rest();
  }

  private get restMs(): number {
    return Math.max(WRITE_EVERY_MS, this.known.length / LETTERS_PER_MS);
  }

  private rest(): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      if (this.unwritten) this.catchUp();
    }, this.restMs);
  }
}
