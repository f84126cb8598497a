// A published story's page.

import { type AdventureTimeline, adventure, type GameMap } from "@kit/adventure";
import { replay } from "@kit/adventure/testing";
import { formatProblem, loadTimeline, maxSaveBytes } from "@kit/core";
import { type ReactNode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { StoryScreen } from "../games/StoryScreen.js";
import { retoldFrom } from "../games/transcript.js";
import { bytesOf, isFramed } from "../shell/files.js";
import { NoticeBar } from "../shell/Notices.js";
import { complain, type Notice, notify } from "../shell/notice.js";
import { type TaskRunner, taskRunner } from "../shell/tasks.js";
import { type Home, useKept } from "../shell/useKept.js";
import { counted } from "../shell/words.js";
import type { Listed, Transcript } from "../storage/header.js";
import type { Tasks } from "./main.js";
import { OtherGames } from "./OtherGames.js";
import { editionIn } from "./page.js";
import { type KeptStory, StoryGames } from "./story-games.js";

const moves = (count: number): string => counted(count, "move");

interface Props {
  readonly map: GameMap;
  readonly solve: TaskRunner<Tasks> | undefined;
}

function Player({ map, solve }: Props): ReactNode {
  const [games] = useState(() => new StoryGames(map));
  const [offered, setOffered] = useState(() => games.offered());
  const [{ kept, opening }, setOpen] = useState(() => ({ kept: games.first(), opening: 0 }));

  const [hasOwnGame] = useState(() => kept.now.timeline.length > 0);

  const show = (next: KeptStory, notice?: Notice): void => {
    notify(notice);
    setOffered(undefined);
    scrollToTop();
    setOpen((last) => ({ kept: next, opening: last.opening + 1 }));
  };
  /** A save holds its own copy of the story, which may be another version. Its moves are played on this one, as a new game. */
  const replayOld = (old: AdventureTimeline, transcript?: Transcript): void => {
    const { timeline, stop, difference } = replay(map, old);
    const all = `Your game is back, after ${moves(old.cursor)}. ${difference ?? ""}`;
    const some = `The story has changed, so ${timeline.cursor} of your ${moves(old.cursor)} could be played. ${stop?.message}`;
    const notice = { text: stop ? some : all, stays: stop !== null || difference !== undefined };
    show(games.begin(timeline, retoldFrom(old, transcript, timeline)), notice);
  };
  const openGame = (game: Listed): void => {
    const resumed = games.isOfThisVersion(game.id) ? games.resume(game) : undefined;
    const loaded = resumed ? undefined : loadTimeline(adventure, game.text);
    if (resumed) show(resumed);
    else if (loaded?._tag === "Right") replayOld(loaded.right, game.site?.transcript);
    else if (loaded) complain(`That game cannot be opened. ${formatProblem(loaded.left[0])}`);
  };
  const home: Home = {
    async load(file) {
      const bytes = await bytesOf(file, maxSaveBytes).catch(() => undefined);
      if (!bytes) return `${file.name} cannot be read.`;
      const loaded = loadTimeline(adventure, bytes);
      if (loaded._tag === "Left") return formatProblem(loaded.left[0], file.name);
      if (loaded.right.setup.title !== map.title) return `${file.name} is a save of another story.`;
      replayOld(loaded.right);
      return undefined;
    },
    open(id) {
      const game = games.all().find((one) => one.id === id);
      if (game) openGame(game);
    },
  };

  return (
    <main className="site page-adventure published">
      <NoticeBar />
      {offered && (
        <section className="card offer" aria-label="An earlier game">
          <p>
            You played {moves(offered.cursor ?? 0)} of {hasOwnGame ? "another" : "an earlier"} version of this story.
            They can be replayed on this one.
          </p>
          <div className="even">
            <button type="button" className="primary" onClick={() => openGame(offered)}>
              Replay my game
            </button>
            <button type="button" onClick={() => setOffered(undefined)}>
              Not now
            </button>
          </div>
        </section>
      )}
      <Game key={opening} {...{ kept, games, home, solve }} onOpen={openGame} onPlayAgain={() => show(games.begin())} />
    </main>
  );
}

interface GameProps extends Pick<Props, "solve"> {
  readonly kept: KeptStory;
  readonly games: StoryGames;
  readonly home: Home;
  readonly onOpen: (game: Listed) => void;
  readonly onPlayAgain: () => void;
}

function Game({ kept, games, home, solve, onOpen, onPlayAgain }: GameProps): ReactNode {
  const session = useKept(kept, home);
  useEffect(() => games.markOpen(session.id), [games, session.id]);
  return (
    <StoryScreen
      session={session}
      findHint={solve && ((save) => solve("adventureHint", save))}
      onPlayAgain={onPlayAgain}
    >
      <OtherGames games={games} current={session.id} onOpen={onOpen} />
    </StoryScreen>
  );
}

function scrollToTop(): void {
  scrollTo({ top: 0 });
  document.getElementById("root")?.scrollTo({ top: 0 });
}

/** `script` is the text of the page's own script, from which the worker is made. */
export function showPlayer(script: string): void {
  const { map, hasHints } = editionIn(document);
  const solve = taskRunner<Tasks>(
    () => new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
  );
  // A host's frame may not scroll, as on itch.io, so there the page scrolls inside itself.
  document.documentElement.classList.toggle("framed", isFramed);
  const root = document.getElementById("root");
  if (root) createRoot(root).render(<Player map={map} solve={hasHints ? solve : undefined} />);
}
