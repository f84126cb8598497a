import { stepFrom } from "@kit/core/grid";
import {
  type Action,
  type Config,
  configForm,
  type Direction,
  narrate,
  type Position,
  rememberedTiles,
  type State,
  type VariantEvent,
  type View,
  viewToImage,
} from "@kit/desert";
import { type MouseEvent, type ReactNode, useMemo, useState } from "react";
import { canyonKind, desertKind } from "../kinds.js";
import { useKeys } from "../shell/keys.js";
import type { Kind } from "../shell/kind.js";
import { News } from "../shell/News.js";
import type { Offer } from "../shell/notice.js";
import { complain } from "../shell/notice.js";
import { Picture } from "../shell/Picture.js";
import { newSeed, type PageProps } from "../shell/route.js";
import { COMMON_KEYS, Screen } from "../shell/Screen.js";
import { solve } from "../shell/solve.js";
import { tapOf } from "../shell/taps.js";
import { useSession } from "../shell/useSession.js";
import { recall, remember } from "../storage/tab.js";
import { DesertForm } from "./DesertForm.js";
import { DesertRules } from "./DesertRules.js";

const PAD: readonly { readonly direction: Direction; readonly sign: string; readonly codes: readonly string[] }[] = [
  { direction: "left", sign: "←", codes: ["KeyA", "ArrowLeft"] },
  { direction: "up", sign: "↑", codes: ["KeyW", "ArrowUp"] },
  { direction: "down", sign: "↓", codes: ["KeyS", "ArrowDown"] },
  { direction: "right", sign: "→", codes: ["KeyD", "ArrowRight"] },
];
const MARGIN_TILES = 2;
const USUAL_RADIUS = 7;
const CLOSEST_RADIUS = 3;
const ZOOM_STEP = 1.5;
const ZOOM_KEY = "zoom";
const WALLED_IN = "You are walled in: no walk leads from here to a portal.";

/** What lies one step away, by its name in the legend. */
function neighbourOf(view: View<string>, direction: Direction): string | undefined {
  const next = stepFrom(view.position, direction);
  const isNext = ({ x, y }: Position): boolean => x === next.x && y === next.y;
  if (view.worms.some(isNext)) return "worm";
  return view.creatures?.find(isNext)?.creature ?? view.tiles.find(isNext)?.tile;
}

interface Props<Setup, Now, Event, Seen> extends PageProps {
  readonly kind: Kind<Setup, Now, Action, Event, Seen>;
  readonly lead: string;
  /** A game cannot be sent to the worker, so each has tasks of its own there. */
  readonly hintTask: "desertHint" | "canyonHint";
  readonly seedTask: "nextWinnableSeed" | "nextCanyonSeed";
}

function Dunes<Setup extends Config, Now extends State, Event extends VariantEvent, Seen extends View<string>>({
  kind,
  lead,
  hintTask,
  seedTask,
  route,
}: Props<Setup, Now, Event, Seen>): ReactNode {
  const session = useSession(kind, route);
  const { timeline, view } = session;
  const widest = Math.max(USUAL_RADIUS, view.sight + MARGIN_TILES);
  // Zoomed right out, it stays so for a game with a longer sight.
  const [zoomed, setZoomed] = useState(() => Number(recall(ZOOM_KEY)) || Infinity);
  const radius = Math.max(CLOSEST_RADIUS, Math.min(widest, Math.round(zoomed)));
  const svg = useMemo(
    () => viewToImage(view, { panel: false, radius, remembered: rememberedTiles(timeline, radius) }),
    [view, radius, timeline],
  );

  const move = (direction: Direction): void => {
    const step = session.play({ type: "move", direction });
    const text = kind.game.status(step.state) === "playing" ? narrate(step) : "";
    session.say(text === "" ? undefined : { text });
  };
  /** A tap goes towards where it landed, unless that is the player's own tile. */
  const tap = (event: MouseEvent): void => {
    const at = tapOf(event, 2 * radius + 1);
    if (!at) return;
    const dx = at.x - radius - 0.5;
    const dy = at.y - radius - 0.5;
    if (Math.max(Math.abs(dx), Math.abs(dy)) <= 0.5) return;
    move(Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down");
  };
  const zoom = (by: number) => (): void => {
    const wanted = radius / by < widest ? radius / by : Infinity;
    remember(ZOOM_KEY, String(wanted));
    setZoomed(wanted);
  };
  useKeys([
    ...PAD.map(({ codes, direction }) => ({ codes, run: () => move(direction) })),
    { codes: ["Equal", "NumpadAdd"], run: zoom(ZOOM_STEP) },
    { codes: ["Minus", "NumpadSubtract"], run: zoom(1 / ZOOM_STEP) },
  ]);
  const nextWinnable = (from: Setup): void =>
    session.await(solve(seedTask, from), (seed) => {
      if (seed._tag === "Some") kind.start({ ...from, seed: seed.value });
      else complain("None of the next 100 seeds can be won with these settings.");
    });

  const isWalledIn = timeline.cursor === 0 && timeline.setup.likelihood.portal > 0 && view.closest.portal === null;
  function offer(): Offer | false {
    if (isWalledIn) return { label: "Next seed", run: () => nextWinnable(timeline.setup) };
    return view.ending !== null && { label: "New game", run: () => kind.start({ ...timeline.setup, seed: newSeed() }) };
  }

  return (
    <Screen
      session={session}
      stage={
        // biome-ignore lint/a11y/useKeyWithClickEvents: its keys work anywhere on the page
        <div className="board dunes focal" role="application" aria-label="Desert" tabIndex={-1} onClick={tap}>
          <Picture svg={svg} />
        </div>
      }
      status={
        <>
          <div className="even pad">
            {PAD.map(({ direction, sign }) => (
              <button
                type="button"
                key={direction}
                aria-label={`Move ${direction}`}
                aria-description={neighbourOf(view, direction)}
                onClick={() => move(direction)}
              >
                {sign}
              </button>
            ))}
          </div>
          <section className="hud" aria-label="Supplies and distances">
            <ul>
              {view.hud.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
            <progress aria-label="Water" max={view.maxWater} value={view.water} />
          </section>
          <News remark={session.remark} isOver={view.ending !== null} offer={offer()}>
            {view.ending ?? (isWalledIn ? WALLED_IN : lead)}
          </News>
        </>
      }
      onHint={() => session.await(solve(hintTask, timeline.state), ({ message }) => session.say({ text: message }))}
      buttons={
        <>
          <button
            type="button"
            aria-label="Zoom in"
            aria-disabled={radius === CLOSEST_RADIUS}
            onClick={zoom(ZOOM_STEP)}
          >
            +
          </button>
          <button type="button" aria-label="Zoom out" aria-disabled={radius === widest} onClick={zoom(1 / ZOOM_STEP)}>
            −
          </button>
        </>
      }
      rules={<DesertRules game={kind.game} config={timeline.setup} />}
      keys={
        <>
          Move with <kbd>W</kbd> <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd>, the arrow keys, or a tap on that side.{" "}
          <kbd>+</kbd> <kbd>−</kbd> zoom, {COMMON_KEYS}
        </>
      }
    >
      <DesertForm
        form={configForm(kind.game, kind.usual())}
        config={timeline.setup}
        onStart={kind.start}
        onNextWinnable={nextWinnable}
      />
    </Screen>
  );
}

export function Desert({ route }: PageProps): ReactNode {
  const lead =
    "Reach a green portal alive. Water refills your flask, lava and worms kill, and treasure hides in the sand.";
  return <Dunes kind={desertKind} lead={lead} hintTask="desertHint" seedTask="nextWinnableSeed" route={route} />;
}

export function Canyon({ route }: PageProps): ReactNode {
  const lead =
    "Reach a green portal alive. An oasis gives water and treasure, quicksand drains you, and scorpions give chase.";
  return <Dunes kind={canyonKind} lead={lead} hintTask="canyonHint" seedTask="nextCanyonSeed" route={route} />;
}
