import { orNull, printable, type ScoredGame, startTimeline } from "@kit/core";
import {
  type Action,
  type Config,
  configAnswer,
  configFields,
  configForm,
  type Direction,
  defaultConfig,
  desert,
  narrate,
  type State,
  type VariantEvent,
  type View,
} from "@kit/desert";
import { agentOptions } from "@kit/desert/agent";
import { hint, nextWinnableSeed } from "@kit/desert/solver";
import { canyon, canyonConfig } from "kit-worlds/canyon";
import { serveAgent } from "../agent/serve.js";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { Failure } from "../io/failure.js";
import type { Key } from "../io/keys.js";
import { say, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { runScreen } from "../io/screen.js";
import { readSave, type SaveFile, Session } from "../session.js";
import { drawDesert } from "./desert-board.js";
import { chooseGame, flagFor } from "./desert-menu.js";

// biome-ignore format: reads as a table
const MOVES: ReadonlyMap<Key, Direction> = new Map([
  ["w", "up"], ["a", "left"], ["s", "down"], ["d", "right"],
  ["up", "up"], ["left", "left"], ["down", "down"], ["right", "right"],
]);
const KEYS = "wasd or arrows move  u undo  r redo  h hint  k save  q quit";

function winnable<Setup extends Config>(game: { id: string; start: (config: Setup) => State }, config: Setup): Setup {
  const seed = withProgress("Looking for a seed", () =>
    hint(game.start(config), { game }).type === "next" ? config.seed : orNull(nextWinnableSeed(config, { game })),
  );
  if (seed === null) throw new Failure("None of the next 100 seeds can be won with these settings.");
  return { ...config, seed };
}

async function explore<Setup extends Config, Now extends State, Event extends VariantEvent, Seen extends View<string>>(
  game: ScoredGame<Setup, Now, Action, Event, Seen>,
  defaults: Setup,
  flags: Flags,
  loaded: SaveFile | undefined,
): Promise<void> {
  const chosen = await chooseGame(game, defaults, flags, loaded);
  if (!chosen) return;
  const reseeded = flags.has("winnable") && chosen.timeline.length === 0;
  const session = new Session(
    reseeded ? startTimeline(game, winnable(game, chosen.timeline.setup)) : chosen.timeline,
    flags,
    chosen.saveTo,
  );
  const config = session.timeline.setup;
  if (flags.has("json")) return serveAgent(session, flags, agentOptions(game));

  const isWalledIn =
    session.timeline.cursor === 0 && config.likelihood.portal > 0 && session.view.closest.portal === null;
  const lead = isWalledIn ? "No walk leads to a portal. Try --winnable." : "Find treasure, and reach a portal alive.";
  let message = `Seed ${config.seed}. ${lead}`;
  await runScreen({
    draw: (size) => [...drawDesert(session.view, config, size), session.view.ending ?? "", printable(message), KEYS],
    press(key) {
      const direction = MOVES.get(key);
      if (direction) {
        const step = session.play({ type: "move", direction });
        message = game.status(step.state) === "playing" ? narrate(step) : "Press u to take that back, or q to leave.";
      } else if (key === "h") message = withProgress("Thinking", () => hint(session.timeline.state, { game })).message;
      else message = session.press(key) ?? message;
    },
  });
  say(session.view.ending ?? `You leave the desert. ${session.view.hud[0]}`);
}

const canyonForm = configForm(canyon, canyonConfig);
const CANYON_FLAGS = Object.fromEntries(
  canyonForm.fields
    .slice(configFields.length)
    .map(({ name, label }) => [
      flagFor(name),
      { value: "N", about: `${label}, with --canyon (default ${canyonForm.answer(canyonConfig, name)})` },
    ]),
);

function run(flags: Flags): Promise<void> {
  const load = flags.text("load");
  if (load !== undefined) flags.forbid(["winnable"], "with --load");
  const loaded = load === undefined ? undefined : readSave(load, flags);
  const unused = loaded ? Object.keys({ ...CONFIG_FLAGS, ...CANYON_FLAGS }).filter((name) => flags.has(name)) : [];
  for (const name of unused) warn(`--${name} is ignored, as a save has its own settings.`);
  if (flags.has("canyon") || loaded?.gameId() === canyon.id) return explore(canyon, canyonConfig, flags, loaded);
  flags.forbid(Object.keys(CANYON_FLAGS), "without --canyon");
  return explore(desert, defaultConfig, flags, loaded);
}

const CONFIG_FLAGS = Object.fromEntries(
  configFields.map(({ name, label }) => [
    flagFor(name),
    { value: "N", about: `${label} (default ${configAnswer(defaultConfig, name)})` },
  ]),
);

export const desertCommand: Command = {
  summary: "find treasure and reach a portal alive",
  about: `Find treasure and reach a portal alive. A menu asks for whatever the flags do not say.
Keys: ${KEYS}`,
  flags: {
    ...CONFIG_FLAGS,
    canyon: { about: "play the variant with rock, quicksand, oases and scorpions, and by default no lava" },
    ...CANYON_FLAGS,
    yes: { about: "take the defaults for the rest, with no menu" },
    winnable: { about: "if this seed cannot be won, play the next one that can" },
    ...SESSION_FLAGS,
  },
  run,
};
