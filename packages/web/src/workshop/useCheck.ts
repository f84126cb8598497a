import { useEffect, useRef, useState } from "react";
import type { Progress, Reading, Request } from "./check.worker.js";
import type { Source } from "./source.js";

/** What is known about a story. `reading`, `win`, `traps`, `judgement` and `failure` are always about its present text. */
export interface Check extends Omit<Progress, "done"> {
  /** The newest reading of this story, which may be a few keys behind. */
  readonly lastRead?: Reading;
  /** The newest one that had a map. */
  readonly lastGood?: Reading;
}

interface Answer extends Check, Request {
  readonly opening: number;
}

const TYPING_PAUSE_MS = 300;

/** Keeps a story checked. `opening` changes when the source is another story, rather than an edit. */
export function useCheck(source: Source, opening: number, ending: string | undefined): Check {
  const [answer, setAnswer] = useState<Answer>();
  const idle = useRef<Worker>(undefined);
  const lastOpening = useRef<number>(undefined);

  useEffect(() => {
    let busy: Worker | undefined;
    const start = (): void => {
      const worker = idle.current ?? new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });
      idle.current = undefined;
      busy = worker;
      let known: Check = {};
      const learn = (news: Check): void => {
        known = { ...known, ...news };
        const found = known;
        setAnswer((before) => {
          const { lastRead, lastGood }: Check = before?.opening === opening ? before : {};
          const { reading } = found;
          return {
            ...found,
            source,
            ending,
            opening,
            lastRead: reading ?? lastRead,
            lastGood: reading?.map ? reading : lastGood,
          };
        });
      };
      worker.onmessage = ({ data: { done, ...news } }: MessageEvent<Progress>) => {
        if (busy !== worker) return;
        learn(news);
        if (!done) return;
        idle.current = worker;
        busy = undefined;
      };
      worker.onerror = () => {
        if (busy === worker) learn({ failure: "The checker could not be started. It tries again at the next change." });
      };
      worker.postMessage({ source, ending } satisfies Request);
    };
    const timer = setTimeout(start, lastOpening.current === opening ? TYPING_PAUSE_MS : 0);
    lastOpening.current = opening;
    return () => {
      clearTimeout(timer);
      busy?.terminate();
      busy = undefined;
    };
  }, [source, opening, ending]);
  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = undefined;
    },
    [],
  );

  if (answer?.opening !== opening) return {};
  const isCurrent = answer.source === source && answer.ending === ending;
  return isCurrent ? answer : { lastRead: answer.lastRead, lastGood: answer.lastGood };
}
