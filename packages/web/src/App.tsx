import { lazy, type MouseEvent, type ReactNode, Suspense, useEffect, useState } from "react";
import { Adventure } from "./games/Adventure.js";
import { Arcade } from "./games/Arcade.js";
import { Campaign } from "./games/Campaign.js";
import { Canyon, Desert } from "./games/Desert.js";
import { Pipes } from "./games/Pipes.js";
import { Home } from "./Home.js";
import { adventureKind, arcadeKind, campaignKind, canyonKind, desertKind, pipesKind } from "./kinds.js";
import { openSave } from "./openSave.js";
import { Games } from "./Recent.js";
import { NoticeBar } from "./shell/Notices.js";
import { complain, notify } from "./shell/notice.js";
import { go, type PageProps, takeRoute } from "./shell/route.js";
import { shieldLastTap } from "./shell/taps.js";

const LazyWorkshop = lazy(async () => ({ default: (await import("./workshop/Workshop.js")).Workshop }));

function Workshop({ route, dropped }: PageProps & { readonly dropped?: File | undefined }): ReactNode {
  // A reload should go on with the story, not open its link again.
  useEffect(() => history.replaceState(null, "", "#/workshop"), []);
  return (
    <Suspense fallback={<p className="lead">Loading the editor…</p>}>
      <LazyWorkshop query={route.query} file={dropped} />
    </Suspense>
  );
}

interface Page {
  readonly page: string;
  readonly name: string;
  readonly Show: typeof Workshop;
  /** On a narrow screen it is reached from the home page. */
  readonly minor?: boolean;
}

const PAGES: readonly Page[] = [
  { ...adventureKind, Show: Adventure },
  { ...pipesKind, Show: Pipes },
  { ...campaignKind, Show: Campaign, minor: true },
  { ...arcadeKind, Show: Arcade },
  { ...desertKind, Show: Desert },
  { ...canyonKind, Show: Canyon, minor: true },
  { page: "workshop", name: "Workshop", Show: Workshop },
  { page: "games", name: "Games", Show: Games },
];

/** A link to the page that is open would only give Back one more step to take. */
function stay(event: MouseEvent): void {
  const isCurrent = event.target instanceof Element && event.target.matches("[aria-current]");
  if (!isCurrent || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  scrollTo({ top: 0 });
}

export function App(): ReactNode {
  const [route, setRoute] = useState(takeRoute);
  const [dropped, setDropped] = useState<File>();
  const current = PAGES.find(({ page }) => page === route.page);
  useEffect(() => {
    const follow = (): void => {
      const next = takeRoute();
      shieldLastTap();
      scrollTo({ top: 0 });
      notify(next.notice);
      if (next.page !== "workshop") setDropped(undefined);
      setRoute(next);
    };
    /** A dropped save is played, and any other file goes to the workshop. */
    const drop = async (event: DragEvent): Promise<void> => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      const failure = await openSave(file);
      if (failure?.isSave) complain(failure.message);
      else if (failure) {
        setDropped(file);
        if (!location.hash.startsWith("#/workshop")) go("#/workshop");
      }
    };
    const stop = new AbortController();
    addEventListener("hashchange", follow, { signal: stop.signal });
    addEventListener("drop", drop, { signal: stop.signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  useEffect(() => {
    document.title = current ? `${current.name} · kit` : "kit";
  }, [current]);
  return (
    <div className={`site page-${current?.page ?? "home"}`}>
      <header onClickCapture={stay}>
        <a className="brand" href="#/" aria-current={current ? undefined : "page"}>
          kit
        </a>
        <nav aria-label="Pages">
          {PAGES.map(({ page, name, minor }) => (
            <a
              key={page}
              href={`#/${page}`}
              className={minor ? "minor" : `to-${page}`}
              aria-current={page === route.page ? "page" : undefined}
            >
              {name}
            </a>
          ))}
          <a className="minor" href="manual/index.html">
            Manual
          </a>
        </nav>
        <NoticeBar />
      </header>
      <main>{current ? <current.Show key={route.visit} route={route} dropped={dropped} /> : <Home />}</main>
    </div>
  );
}
