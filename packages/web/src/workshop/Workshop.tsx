// Where an author writes a story, reads its problems and its verdict, and plays it.

import { adventure, converse, type GameMap, newContext } from "@kit/adventure";
import { startTimeline } from "@kit/core";
import { callsOf } from "@kit/mapfile";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { publishedPage, titleWarning } from "../player/page.js";
import { FileButton } from "../shell/FileButton.js";
import { download } from "../shell/files.js";
import { NoticeBody } from "../shell/Notices.js";
import { hasUnstored } from "../storage/records.js";
import { recall, remember } from "../storage/tab.js";
import type { PlacedTrap } from "./check.worker.js";
import { DraftList } from "./DraftList.js";
import { Editor, type EditorHandle } from "./Editor.js";
import { Findings } from "./Findings.js";
import { fileNameOf } from "./names.js";
import { type Source, STORY_LIMIT } from "./source.js";
import { tryOut } from "./trial.js";
import { useCheck } from "./useCheck.js";
import { useOpenDraft } from "./useOpenDraft.js";
import "./workshop.css";

const ENDING_KEY = "ending";

/** The page `#/workshop`. It opens the story in `query`, and each new `file`. */
export function Workshop({
  query,
  file,
}: {
  readonly query: URLSearchParams;
  readonly file?: File | undefined;
}): ReactNode {
  const opened = useOpenDraft(query, file);
  const { draft, viewed, opening, notice } = opened;
  const source = viewed?.bytes ?? draft.text;
  const [ending, setEnding] = useState(() => recall(ENDING_KEY) || undefined);
  const chooseEnding = (name: string | undefined): void => {
    remember(ENDING_KEY, name ?? "");
    setEnding(name);
  };
  const check = useCheck(source, opening, ending);
  const { reading, failure } = check;
  const editor = useRef<EditorHandle>(null);

  // A trap belongs to the reading in which it was found.
  const [choice, setChoice] = useState<{ trap: PlacedTrap | undefined; reading: typeof reading }>();
  const chosen = choice?.reading === reading ? choice?.trap : undefined;
  const choose = (trap: PlacedTrap | undefined): void => {
    setChoice({ trap, reading });
    const place = trap?.places.find(({ line }) => line !== undefined);
    if (place) editor.current?.show(place);
  };
  const playUpTo = ({ commands }: PlacedTrap): void => {
    if (!reading?.map) return;
    let game = startTimeline(adventure, reading.map);
    for (const command of commands.slice(0, -1)) game = converse(game, newContext, command).timeline;
    tryOut(game, { text: `Type “${commands.at(-1)}” to spring the trap.` });
  };

  // A button that is pressed straight after a key waits for that text to be read.
  const [waiting, setWaiting] = useState<{ source: Source; done: string; use: (map: GameMap) => void }>();
  useEffect(() => {
    if (waiting === undefined || (waiting.source === source && !reading && !failure)) return;
    setWaiting(undefined);
    if (waiting.source !== source) return;
    const [call] = reading?.map ? callsOf(reading.map) : [];
    if (call)
      opened.tell({
        error: true,
        text: `The story cannot be ${waiting.done} here: it calls a program's function, "${call.name}".`,
      });
    else if (reading?.map) waiting.use(reading.map);
    else
      opened.tell({ error: true, text: failure ?? `The story cannot be ${waiting.done} until its errors are mended.` });
  });
  const play = (map: GameMap): void => tryOut(startTimeline(adventure, map));
  const publish = (map: GameMap): void => {
    const name = fileNameOf(viewed ?? draft, ".html");
    import("virtual:player").then(
      ({ default: player }) => {
        const saved = download(name, publishedPage(player, { map, hasHints: true }));
        const advice = titleWarning(map) ?? "That one file plays the story, from a disk or from any host.";
        opened.tell(saved.contents ? saved : { text: `${saved.text} ${advice}` });
      },
      () => opened.tell({ error: true, text: "The player could not be fetched. Try again when you are online." }),
    );
  };

  const draftButton = (label: string, act: (event: MouseEvent) => void): ReactNode => (
    <button type="button" aria-disabled={viewed !== undefined} onClick={viewed ? undefined : act}>
      {label}
    </button>
  );
  const yaml = reading?.yaml;
  const convert = yaml !== undefined && (
    <button type="button" onClick={() => opened.openText(fileNameOf(viewed ?? draft, ".yaml"), yaml)}>
      Edit as YAML
    </button>
  );

  return (
    <div className="shop">
      <h1 className="unseen">Workshop</h1>
      <div className="shop-tools">
        <div className="row shop-drafts">
          <DraftList
            open={viewed ?? draft}
            onDraft={opened.open}
            onExample={opened.openExample}
            onBlank={opened.openBlank}
            onRestore={opened.restore}
            onErase={opened.offerToEmptyBin}
          />
          {/* The second half of a double click would delete the next draft. */}
          {draftButton("Delete", ({ detail }) => detail < 2 && opened.discard())}
          <FileButton label="Choose a story" onFile={opened.openFile} />
        </div>
        <div className="row">
          {draftButton("Download", () => download(fileNameOf(draft), draft.text))}
          {draftButton("Link", opened.share)}
          <button type="button" onClick={() => setWaiting({ source, done: "published", use: publish })}>
            Publish
          </button>
          <button type="button" className="primary" onClick={() => setWaiting({ source, done: "played", use: play })}>
            Play it
          </button>
        </div>
      </div>
      <div className="shop-story">
        {viewed ? (
          <div className="shop-viewed">
            <h2>{viewed.name}</h2>
            <p className="shop-aside">
              The editor takes UTF-8 text of up to {STORY_LIMIT.inWords}, so this file is checked as it is. Your drafts
              are unchanged.
            </p>
          </div>
        ) : (
          <Editor
            key={opening}
            ref={editor}
            draft={draft}
            reading={reading}
            marked={chosen?.places}
            onChange={opened.edit}
          />
        )}
        <div aria-live="polite">
          {notice && (
            <div
              className={notice.error ? "shop-notice error" : "shop-notice"}
              role={notice.error ? "alert" : undefined}
            >
              <NoticeBody notice={notice} linkLabel="Link to this story" onDismiss={() => opened.tell()} />
            </div>
          )}
        </div>
        {convert && (
          <div className="shop-notice">
            <p>YAML is easier to edit.</p>
            {convert}
          </div>
        )}
        {hasUnstored() && (
          <div className="shop-notice error" role="alert">
            <p>Storage is full or blocked: a reload would lose work. Download it, or delete and erase other drafts.</p>
          </div>
        )}
      </div>
      <Findings
        check={check}
        onGoTo={viewed ? undefined : (problem) => editor.current?.goTo(problem)}
        trapChoice={{ chosen, onChoose: choose, onPlay: playUpTo }}
        endingChoice={{ ending, onEnding: chooseEnding }}
      />
    </div>
  );
}
