// The desert in React. A timeline is a game with its history. It is immutable, so it is ordinary React state.
import { loadTimeline, play, redo, saveTimeline, startTimeline, type TimelineOf, undo } from "@kit/core";
import { type Direction, defaultConfig, desert, narrate, viewToImage } from "@kit/desert";
import { type ReactNode, useEffect, useState } from "react";

type Timeline = TimelineOf<typeof desert>;

const SAVE_KEY = "desert-save";

const KEYS = new Map<string, Direction>([
  ["ArrowLeft", "left"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowRight", "right"],
]);

const newGame = (seed: number): Timeline => startTimeline(desert, { ...defaultConfig, seed });

export function Desert(): ReactNode {
  const [timeline, setTimeline] = useState(() => newGame(1));
  const [message, setMessage] = useState("Find treasure, and reach a portal alive.");
  const view = desert.view(timeline.state);

  function show(next: Timeline, text = ""): void {
    setTimeline(next);
    setMessage(text);
  }

  function go(direction: Direction): void {
    const step = play(timeline, { type: "move", direction });
    // The step's state is the next timeline, and that timeline's state is the position.
    show(step.state, narrate({ ...step, state: step.state.state }));
  }

  function save(): void {
    try {
      localStorage.setItem(SAVE_KEY, saveTimeline(timeline));
      setMessage("Saved in this browser.");
    } catch {
      setMessage("The game was not saved: this browser's storage is full or turned off.");
    }
  }

  function load(): void {
    const text = localStorage.getItem(SAVE_KEY);
    const loaded = text === null ? undefined : loadTimeline(desert, text);
    if (loaded?._tag === "Right") show(loaded.right, "Loaded.");
    else setMessage(loaded?.left[0].message ?? "Nothing has been saved yet.");
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const direction = KEYS.get(event.key);
      if (!direction) return;
      event.preventDefault();
      go(direction);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const button = (label: string, onClick: () => void, disabled = false): ReactNode => (
    <button type="button" key={label} onClick={onClick} disabled={disabled}>
      {label}
    </button>
  );

  return (
    <main>
      <h1>Desert</h1>
      <img alt={view.hud.join(". ")} src={`data:image/svg+xml,${encodeURIComponent(viewToImage(view))}`} />
      <p role="status">{view.ending ?? message}</p>
      <p>{[...KEYS.values()].map((direction) => button(direction, () => go(direction), view.ending !== null))}</p>
      <p>
        {button("Undo", () => show(undo(timeline)), timeline.cursor === 0)}
        {button("Redo", () => show(redo(timeline)), timeline.cursor === timeline.length)}
        {button("Save", save)}
        {button("Load", load)}
        {button("New game", () => show(newGame(Date.now())))}
      </p>
    </main>
  );
}
