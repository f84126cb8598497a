// The full screen that pipes and desert draw on. With piped input, frames are simply printed one after another.
import { writeSync } from "node:fs";
import { exitOnSignals, INTERRUPTED, interactive, stopAsking } from "./input.js";
import { type Key, readKey } from "./keys.js";

// The alternate screen, the cursor, line wrapping, and mouse reports.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const MOUSE = "\x1b[?1000h\x1b[?1006h";
const LEAVE = "\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l";
const FRAME_MS = 50;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Program {
  readonly mouse?: boolean;
  draw(size: Size): readonly string[];
  press(key: Key): void;
  /** Called many times a second, with the whole milliseconds since the last call. */
  tick?(ms: number): void;
}

const size = (): Size =>
  interactive
    ? { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 }
    : { columns: 500, rows: 210 };

/** Takes over the terminal. Returns the function that gives it back, which also runs however the process ends. */
function takeOver(mouse: boolean): () => void {
  const restore = (): void => {
    process.off("exit", restore);
    try {
      writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has been closed, so there is nothing to restore.
    }
  };
  stopAsking();
  process.on("exit", restore);
  exitOnSignals();
  process.stdin.setRawMode(true);
  process.stdout.write(ENTER + (mouse ? MOUSE : ""));
  return restore;
}

/** Runs a program until `q` or the end of input. */
export async function runScreen(program: Program): Promise<void> {
  const restore = interactive ? takeOver(program.mouse === true) : undefined;
  let shown = "";
  const draw = (): void => {
    const lines = program.draw(size());
    const frame = interactive
      ? `\x1b[H${lines.slice(0, size().rows).join("\x1b[K\n")}\x1b[K\x1b[J`
      : `${lines.join("\n")}\n\n`;
    if (frame !== shown) process.stdout.write(frame);
    shown = frame;
  };
  let then = Math.floor(performance.now());
  const advance = (): void => {
    const now = Math.floor(performance.now());
    program.tick?.(now - then);
    then = now;
    draw();
  };
  const timer = program.tick && setInterval(advance, FRAME_MS);
  const resize = (): void => {
    shown = "";
    draw();
  };
  process.stdout.on("resize", resize);
  try {
    draw();
    for (let key = await readKey(); key !== null && key !== "q"; key = await readKey()) {
      if (key === "interrupt") process.exit(INTERRUPTED);
      program.press(key);
      draw();
    }
  } finally {
    clearInterval(timer);
    process.stdout.off("resize", resize);
    restore?.();
  }
}

/** Two blocks of lines side by side. Each line on the left is `width` columns wide. */
export function beside(left: readonly string[], width: number, right: readonly string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, i) =>
    `${left[i] ?? " ".repeat(width)}   ${right[i] ?? ""}`.trimEnd(),
  );
}
