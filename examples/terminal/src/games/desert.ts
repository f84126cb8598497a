import { orNull, printable, startTimeline } from "@kit/core";
import { type Config, configAnswer, configFields, type Direction, defaultConfig, desert, narrate } from "@kit/desert";
import { hint, nextWinnableSeed } from "@kit/desert/solver";
import { serveAgent } from "../agent.js";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { Failure } from "../io/failure.js";
import type { Key } from "../io/keys.js";
import { say } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { runScreen } from "../io/screen.js";
import { Session } from "../session.js";
import { drawDesert } from "./desert-board.js";
import { chooseGame, flagFor } from "./desert-menu.js";

// biome-ignore format: reads as a table
const MOVES: ReadonlyMap<Key, Direction> = new Map([
  ["w", "up"], ["a", "left"], ["s", "down"], ["d", "right"],
  ["up", "up"], ["left", "left"], ["down", "down"], ["right", "right"],
]);
const KEYS = "wasd or arrows move  u undo  r redo  h hint  k save  q quit";

function winnable(config: Config): Config {
  const seed = withProgress("Looking for a seed", () =>
    hint(desert.start(config)).type === "next" ? config.seed : orNull(nextWinnableSeed(config)),
  );
  if (seed === null) throw new Failure("None of the next 100 seeds can be won with these settings.");
  return { ...config, seed };
}

async function run(flags: Flags): Promise<void> {
  if (flags.has("load")) flags.forbid(["winnable"], "with --load");
  const chosen = await chooseGame(flags);
  if (!chosen) return;
  const reseeded = flags.has("winnable") && chosen.timeline.length === 0;
  const session = new Session(
    reseeded ? startTimeline(desert, winnable(chosen.timeline.setup)) : chosen.timeline,
    flags,
    chosen.saveTo,
  );
  const config = session.timeline.setup;
  if (flags.has("json")) return serveAgent(session, flags, (seed) => ({ ...config, seed }));

  let message = `Seed ${config.seed}. Find treasure, and reach a portal alive.`;
  await runScreen({
    draw: (size) => [...drawDesert(session.view, size), session.view.ending ?? "", printable(message), KEYS],
    press(key) {
      const direction = MOVES.get(key);
      if (direction) {
        const step = session.play({ type: "move", direction });
        message = desert.status(step.state) === "playing" ? narrate(step) : "Press u to take that back, or q to leave.";
      } else if (key === "h") message = withProgress("Thinking", () => hint(session.timeline.state)).message;
      else message = session.press(key) ?? message;
    },
  });
  say(session.view.ending ?? `You leave the desert. ${session.view.hud[0]}`);
}

const CONFIG_FLAGS = Object.fromEntries(
  configFields.map(({ name, label }) => [
    flagFor(name),
    { value: "N", about: `${label} (default ${configAnswer(defaultConfig, name)})` },
  ]),
);

export const desertCommand: Command = {
  usage: `Usage: kit desert [flags]

Find treasure and reach a portal alive. A menu asks for whatever the flags do not say.
Keys: ${KEYS}`,
  flags: {
    ...CONFIG_FLAGS,
    yes: { about: "take the defaults for the rest, with no menu" },
    winnable: { about: "if this seed cannot be won, play the next one that can" },
    ...SESSION_FLAGS,
  },
  operands: 0,
  run,
};
