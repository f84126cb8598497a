// Opens a save of this version of a game, or of an older one.
import { type Either, flatMap, left, map, mapLeft, right } from "fp-ts/lib/Either.js";
import { fail, type Problem, type Problems, reasonOf } from "../input/problem.js";
import { sameJson } from "../json/plain.js";
import { quote } from "../text/text.js";
import { hashesWholeState, isEdited, matchesDigest } from "./digest.js";
import { type Envelope, readSave } from "./envelope.js";
import type { Game, SavedPlay } from "./game.js";
import { type LoadOptions, replay, within } from "./replay.js";
import { type GameTimeline, restoredTimeline, startTimeline, type Timeline } from "./timeline.js";

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const LEADS_ELSEWHERE = "By today's rules its moves lead to another position.";

function whyUnplayable([{ path }]: Problems): string {
  return path?.startsWith("actions")
    ? "Its moves cannot all be played by today's rules."
    : "Today's rules do not accept the way that it starts.";
}

export function otherGame(save: Envelope, { id }: { readonly id: string }): Either<Problems, never> {
  const message = `This is a save of another game: ${quote(save.game)}, not ${quote(id)}.`;
  return fail("other-game", message, { path: "game" });
}

export function notFromStart(): Either<Problems, never> {
  const message = "This save starts from a stored position, and not from the beginning, so it cannot be trusted.";
  return fail("not-from-start", message, { path: "origin" });
}

class Loader<Setup, State, Action, Event, View> {
  constructor(
    private readonly game: Game<Setup, State, Action, Event, View>,
    private readonly save: Envelope,
    private readonly options: LoadOptions,
  ) {}

  load(): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
    const { game, save, options } = this;
    if (save.game !== game.id) return otherGame(save, game);
    if (options.fromStart && save.origin !== undefined) return notFromStart();
    if (save.gameVersion > game.version) {
      const message = `This save is from a newer version of ${game.id}: ${save.gameVersion}, and this program plays up to ${game.version}.`;
      return fail("newer-version", message, { path: "gameVersion" });
    }
    if (save.gameVersion === game.version) return this.current();
    return game.restore && save.state !== undefined && !options.fromStart ? this.restored() : this.upgraded();
  }

  private tooOld(why: string): Problems {
    const { game, save } = this;
    const message = `This save is from version ${save.gameVersion} of ${game.id}, and cannot be opened in version ${game.version}. ${why}`;
    return [{ code: "older-version", message, path: "gameVersion" }];
  }

  private setupOf(raw: unknown): Either<Problems, Setup> {
    return mapLeft((problems: readonly Problem[]) => within("setup", problems))(this.game.parseSetup(raw));
  }

  private stateOf(raw: unknown): Either<readonly Problem[], State> {
    try {
      return this.game.restore?.(raw, this.save.gameVersion) ?? fail("bad-value", "This game cannot restore a state.");
    } catch (error) {
      return fail("bad-value", `The game's restore failed: ${messageOf(error)}`);
    }
  }

  /** The save as `upgrade` leaves it. */
  private rewritten(): Either<Problems, SavedPlay> {
    const { setup, actions, cursor, gameVersion } = this.save;
    const old = { setup, actions, cursor };
    if (!this.game.upgrade) return right(old);
    try {
      // A copy, so that it can be told afterwards whether anything was rewritten.
      const saved = this.game.upgrade(structuredClone(old), gameVersion);
      return saved ? right(saved) : left(this.tooOld("The rules have changed too much."));
    } catch (error) {
      return left(this.tooOld(`The game's upgrade failed: ${messageOf(error)}`));
    }
  }

  private replayed(saved: SavedPlay): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
    const { game, save, options } = this;
    return flatMap(this.setupOf(saved.setup), (setup) => {
      if (save.origin === undefined) return replay(startTimeline(game, setup), saved, options);
      const origin = this.stateOf(save.origin);
      if (origin._tag === "Left") return left(within("origin", origin.left));
      return replay(restoredTimeline(game, setup, origin.right), saved, options);
    });
  }

  private current(): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
    const { game, save, options } = this;
    const { digest } = save;
    const opened = this.replayed(save);
    if (digest === undefined || hashesWholeState(digest) || options.openAnyway) return opened;
    if (opened._tag === "Right" && matchesDigest(game, opened.right.state, digest)) return opened;

    if (isEdited(digest, save)) {
      const message = "This save has been edited: its moves do not lead to the position at which it was saved.";
      return opened._tag === "Left" ? opened : fail("edited-save", message, { path: "digest" });
    }
    const why = opened._tag === "Left" ? whyUnplayable(opened.left) : LEADS_ELSEWHERE;
    const message = `The rules of ${game.id} have changed since this game was saved, though their version is still ${game.version}. ${why}`;
    return fail("changed-rules", message, { path: "gameVersion" });
  }

  private upgraded(): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
    const { setup, actions, digest } = this.save;
    return flatMap(this.rewritten(), (saved) => {
      const opened = this.replayed(saved);
      if (digest === undefined || this.options.openAnyway) return opened;
      if (opened._tag === "Left") return left(this.tooOld(whyUnplayable(opened.left)));
      // An upgrade that rewrites a save means to change its position, so the old digest says nothing about it.
      const isRewritten = !sameJson([saved.setup, saved.actions], [setup, actions]);
      if (isRewritten || matchesDigest(this.game, opened.right.state, digest)) return opened;
      return left(this.tooOld(LEADS_ELSEWHERE));
    });
  }

  private restored(): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
    const state = this.stateOf(this.save.state);
    if (state._tag === "Left") return left(this.tooOld(reasonOf(state.left)));
    // The moves are not needed, so it does not matter if `upgrade` gives up on them.
    const saved = this.rewritten();
    const setup = this.setupOf(saved._tag === "Right" ? saved.right.setup : this.save.setup);
    return map((checked: Setup) => restoredTimeline(this.game, checked, state.right))(
      mapLeft(() => this.tooOld("Its setup is no longer valid."))(setup),
    );
  }
}

/**
 * Opens a save by replaying it through the rules. A damaged save is refused whole, with the place where it fails.
 * So is one whose moves now lead to another position, unless `openAnyway` is given.
 */
export function loadTimeline<Setup, State, Action, Event, View, G = unknown>(
  game: Game<Setup, State, Action, Event, View> & G,
  text: string | Uint8Array,
  options?: LoadOptions,
): Either<Problems, GameTimeline<Setup, State, Action, Event, View, G>>;
export function loadTimeline<Setup, State, Action, Event, View>(
  game: Game<Setup, State, Action, Event, View>,
  text: string | Uint8Array,
  options: LoadOptions = {},
): Either<Problems, Timeline<Setup, State, Action, Event, View>> {
  return readSave(text, (save) => new Loader(game, save, options).load());
}

/** The id of the game that a save belongs to, so that an app can choose which game to load it with. */
export function savedGameId(text: string | Uint8Array): Either<Problems, string> {
  return readSave(text, (save) => right(save.game));
}
