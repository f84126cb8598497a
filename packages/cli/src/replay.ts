import { adventure } from "@kit/adventure";
import type { Game } from "@kit/core";
import { desert } from "@kit/desert";
import { arcade, pipes } from "@kit/pipes";
import { mania } from "kit-worlds/campaign";
import { canyon } from "kit-worlds/canyon";
import { type Command, type Flags, OPEN_ANYWAY_FLAG } from "./flags.js";
import { Failure } from "./io/failure.js";
import { counted, say, sayJson } from "./io/output.js";
import { readSave } from "./session.js";

function run(flags: Flags): void {
  const { file } = flags;
  const save = readSave(file, flags, true);
  const id = save.gameId();
  const report = <Setup, State, Action, Event, View>(game: Game<Setup, State, Action, Event, View>): boolean => {
    if (game.id !== id) return false;
    const { state, cursor, length } = save.open(game);
    const outcome = {
      game: id,
      status: game.status(state),
      score: game.score?.(state) ?? null,
      actions: cursor,
      undone: length - cursor,
    };
    const undone = outcome.undone > 0 ? ` (and ${outcome.undone} undone)` : "";
    if (flags.has("json")) sayJson(outcome);
    else say(`${file}: ${id}, ${outcome.status} after ${counted(cursor, "action")}${undone}, score ${outcome.score}.`);
    return true;
  };
  if (!(report(adventure) || report(pipes) || report(arcade) || report(mania) || report(desert) || report(canyon))) {
    throw new Failure(`${file}: This is a save of "${id}", a game that kit does not have.`);
  }
}

export const replayCommand: Command = {
  operands: "<SAVE>",
  summary: "check a save and print its outcome",
  about: "Checks a save by playing it through the rules, and prints its outcome.",
  flags: {
    ...OPEN_ANYWAY_FLAG,
    json: { about: "print one JSON object, for tools" },
  },
  run,
  failureAsJson: (errors) => ({ errors }),
};
