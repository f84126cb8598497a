// A published story's page.
import { type AdventureTimeline, adventure, type GameMap } from "@kit/adventure";
import { replay } from "@kit/adventure/testing";
import { formatProblem, loadTimeline, maxSaveBytes, orThrow, startTimeline } from "@kit/core";
import { type ReactNode, useCallback, useState } from "react";
import { createRoot } from "react-dom/client";
import * as v from "valibot";
import { StoryScreen } from "../games/StoryScreen.js";
import { retoldWithNotes } from "../games/transcript.js";
import { bytesOf } from "../shell/files.js";
import { NoticeBar } from "../shell/Notices.js";
import { notify } from "../shell/notice.js";
import { type TaskRunner, taskRunner } from "../shell/tasks.js";
import { type Home, useKept } from "../shell/useKept.js";
import { counted } from "../shell/words.js";
import type { Transcript } from "../storage/header.js";
import type { Tasks } from "./main.js";
import { OtherGames } from "./OtherGames.js";
import { editionIn } from "./page.js";
import { openShelf } from "./shelf.js";

const editionSchema = v.object({ map: v.unknown(), hasHints: v.boolean() });

const moves = (count: number): string => counted(count, "move");

interface Props {
  readonly map: GameMap;
  readonly solve: TaskRunner<Tasks> | undefined;
}

function Player(props: Props): ReactNode {
  const [id, setId] = useState<string>();
  const open = useCallback((other: string): void => {
    notify();
    scrollTo({ top: 0 });
    setId(other);
  }, []);
  return <Game key={id} {...props} id={id} open={open} />;
}

function Game({ map, solve, id, open }: Props & Pick<Home, "open"> & { readonly id: string | undefined }): ReactNode {
  const [{ kept, older }] = useState(() => openShelf(map, id));
  const [isDeclined, setDeclined] = useState(false);

  const show = (timeline: AdventureTimeline, earlier?: Transcript): void =>
    session.set(timeline, retoldWithNotes(timeline, earlier));
  /** A save holds its own copy of the story, which may be an older one. Only its moves are taken. */
  const goOnFrom = (old: AdventureTimeline, transcript?: Transcript): void => {
    const { timeline, stop } = replay(map, old);
    show(timeline, transcript);
    const all = `Your game is back, after ${moves(old.cursor)}.`;
    const some = `The story has changed, so ${timeline.cursor} of your ${moves(old.cursor)} could be played. ${stop?.message}`;
    notify({ text: stop ? some : all, stays: stop !== null });
  };
  const load = async (file: File): Promise<string | undefined> => {
    const bytes = await bytesOf(file, maxSaveBytes).catch(() => undefined);
    if (!bytes) return `${file.name} cannot be read.`;
    const loaded = loadTimeline(adventure, bytes);
    if (loaded._tag === "Left") return formatProblem(loaded.left[0], file.name);
    if (loaded.right.setup.title !== map.title) return `${file.name} is a save of another story.`;
    goOnFrom(loaded.right);
    return undefined;
  };
  const session = useKept(kept, { load, open });

  return (
    <main className="site page-adventure published">
      <NoticeBar />
      {older && !isDeclined && session.timeline.length === 0 && (
        <section className="card offer" aria-label="An earlier game">
          <p>
            You played {moves(older.timeline.cursor)} of an earlier version of this story. They can be replayed on this
            one.
          </p>
          <div className="even">
            <button type="button" className="primary" onClick={() => goOnFrom(older.timeline, older.transcript)}>
              Replay my game
            </button>
            <button type="button" onClick={() => setDeclined(true)}>
              Start afresh
            </button>
          </div>
        </section>
      )}
      <StoryScreen
        session={session}
        findHint={solve && ((save) => solve("adventureHint", save))}
        onPlayAgain={() => {
          setDeclined(true);
          show(startTimeline(adventure, map));
        }}
      >
        <OtherGames map={map} current={session.id} onOpen={open} />
      </StoryScreen>
    </main>
  );
}

/** `script` is the text of the page's own script, from which the worker is made. */
export function showPlayer(script: string): void {
  const { map, hasHints } = v.parse(editionSchema, editionIn(document));
  const solve = taskRunner<Tasks>(
    () => new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))),
  );
  const root = document.getElementById("root");
  if (root)
    createRoot(root).render(<Player map={orThrow(adventure.parseSetup(map))} solve={hasHints ? solve : undefined} />);
}
