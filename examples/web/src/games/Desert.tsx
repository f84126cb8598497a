import type { ScoredGame } from "@kit/core";
import {
  type Action,
  type Config,
  configForm,
  type Direction,
  defaultConfig,
  desert,
  narrate,
  rememberedTiles,
  type State,
  type VariantEvent,
  type View,
  viewToImage,
} from "@kit/desert";
import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { canyon, canyonConfig } from "../../../worlds/canyon.js";
import { Controls } from "../shell/Controls.js";
import { downloadSave } from "../shell/files.js";
import { Picture } from "../shell/Picture.js";
import type { PageProps } from "../shell/route.js";
import { solve } from "../shell/solve.js";
import { useRemark } from "../shell/useRemark.js";
import { useSession } from "../shell/useSession.js";
import { DesertForm, type SeedTask } from "./DesertForm.js";
import { DesertLegend } from "./DesertLegend.js";

const PAD: readonly { readonly direction: Direction; readonly sign: string; readonly keys: readonly string[] }[] = [
  { direction: "left", sign: "←", keys: ["a", "arrowleft"] },
  { direction: "up", sign: "↑", keys: ["w", "arrowup"] },
  { direction: "down", sign: "↓", keys: ["s", "arrowdown"] },
  { direction: "right", sign: "→", keys: ["d", "arrowright"] },
];
const MARGIN_TILES = 2;
const SMALLEST_RADIUS = 7;
const SWIPE_PIXELS = 24;

const towards = (dx: number, dy: number): Direction =>
  Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";

interface Props<Setup, Now, Event, Seen> extends PageProps {
  readonly game: ScoredGame<Setup, Now, Action, Event, Seen>;
  readonly defaults: Setup;
  /** A game cannot be sent to the worker, so each has tasks of its own there. */
  readonly hintTask: "desertHint" | "canyonHint";
  readonly seedTask: SeedTask;
}

function Dunes<Setup extends Config, Now extends State, Event extends VariantEvent, Seen extends View<string>>({
  game,
  defaults,
  hintTask,
  seedTask,
  query,
}: Props<Setup, Now, Event, Seen>): ReactNode {
  const seed = query.get("seed");
  const session = useSession(game, query, {
    linked: () => (seed === null ? undefined : { ...defaults, seed }),
    usual: () => defaults,
  });
  const { timeline, view } = session;
  const [remark, say] = useRemark(timeline.state);
  const board = useRef<HTMLDivElement>(null);
  const pressed = useRef({ x: 0, y: 0 });

  const move = (direction: Direction): void => {
    const step = session.play({ type: "move", direction });
    say(game.status(step.state) === "playing" ? narrate(step) : "", step.state);
  };
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      const way = PAD.find(({ keys }) => keys.includes(key));
      if (way) move(way.direction);
      else if (key === "k") session.notify(downloadSave(timeline));
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  /** A swipe goes its own way; a tap goes towards where it landed. */
  const release = ({ clientX, clientY, currentTarget, button }: PointerEvent): void => {
    const dx = clientX - pressed.current.x;
    const dy = clientY - pressed.current.y;
    const box = currentTarget.getBoundingClientRect();
    if (button !== 0) return;
    move(
      Math.hypot(dx, dy) > SWIPE_PIXELS
        ? towards(dx, dy)
        : towards(clientX - box.left - box.width / 2, clientY - box.top - box.height / 2),
    );
  };
  const start = (config: Setup): void => {
    session.start(config);
    board.current?.focus();
  };

  const radius = Math.max(SMALLEST_RADIUS, view.sight + MARGIN_TILES);
  return (
    <div className="game">
      <div className="stage">
        <div className="board" ref={board} tabIndex={-1}>
          <div
            className="dunes"
            onPointerDown={({ clientX, clientY }) => {
              pressed.current = { x: clientX, y: clientY };
            }}
            onPointerUp={release}
          >
            <Picture svg={viewToImage(view, { panel: false, radius, remembered: rememberedTiles(timeline, radius) })} />
          </div>
          {view.ending && (
            <div className="banner">
              <strong role="status">{view.ending}</strong>
            </div>
          )}
        </div>
        <div className="row pad">
          {PAD.map(({ direction, sign, keys }) => (
            <button type="button" key={direction} onClick={() => move(direction)}>
              <span aria-hidden>{sign}</span>
              <span className="unseen">Move {direction}, key</span> <kbd>{keys[0]}</kbd>
            </button>
          ))}
        </div>
      </div>
      <div className="side">
        <section className="card" aria-label="Supplies and distances">
          <ul className="hud">
            {view.hud.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <progress aria-label="Water" max={view.maxWater} value={view.water} />
          <DesertLegend view={view} />
          <p className="remark" role="status">
            {remark}
          </p>
        </section>
        <Controls
          session={session}
          onHint={() => say(solve(hintTask, timeline.state).then(({ message }) => message))}
        />
        <DesertForm
          key={JSON.stringify(timeline.setup)}
          seedTask={seedTask}
          form={configForm(game, defaults)}
          config={timeline.setup}
          onStart={start}
        />
      </div>
    </div>
  );
}

export function Desert({ query }: PageProps): ReactNode {
  return (
    <>
      <h1>Desert</h1>
      <p className="lead">
        Reach a green gate alive. Waves refill your water, flames and grey worms kill, and treasure hides in the sand.
      </p>
      <Dunes game={desert} defaults={defaultConfig} hintTask="desertHint" seedTask="nextWinnableSeed" query={query} />
    </>
  );
}

export function Canyon({ query }: PageProps): ReactNode {
  return (
    <>
      <h1>Canyon</h1>
      <p className="lead">
        Reach a green gate alive. Rock blocks the way and the view, quicksand drains you, and scorpions give chase.
      </p>
      <Dunes game={canyon} defaults={canyonConfig} hintTask="canyonHint" seedTask="nextCanyonSeed" query={query} />
    </>
  );
}
