import { gameOver, printable } from "@kit/core";
import { didYouMean, fold } from "@kit/core/internal";
import type { Action } from "../action.js";
import type { State } from "../state.js";
import { listInventory, look, waysOut } from "../text/describe.js";
import { scoreLine } from "../text/narrate.js";
import { worldOf } from "../world.js";
import { examine, getOrDrop, unlock, use } from "./handling.js";
import { BASIC_HELP, FULL_HELP } from "./help.js";
import { give, talk } from "./people.js";
import { declined, perform, type Reply, refused, shown } from "./reply.js";
import { firstCommand } from "./split.js";
import { listRooms, travel } from "./travel.js";
import { COMMON_WORDS, type Command, DIRECTIONS, readCommand, type Verb } from "./verbs.js";

/** Longer lines are refused, as cutting one up takes time that grows with its square. */
export const MAX_LINE = 10_000;
export const TOO_LONG = "That line is over the limit of 10,000 characters.";

/** A slip of the fingers keeps the first letter. "knock" is a word of its own, not a misspelt "unlock". */
const isSlip = (word: string, known: string): boolean =>
  word[0] === known[0] && Math.abs(word.length - known.length) <= 1;

function unknown(state: State, text: string): Reply {
  const [word = ""] = text.split(" ", 1);
  const hint =
    word.length < 3 || COMMON_WORDS.includes(word)
      ? ""
      : didYouMean(
          word,
          COMMON_WORDS.filter((known) => isSlip(word, known)),
        ).trim();
  return declined(state, `I don't know that command.${hint && `\n${hint}`}`);
}

/** The commands that change nothing, and so still work when the game is over. */
function query(state: State, verb: Verb | undefined): Reply | undefined {
  switch (verb) {
    case "look":
      return shown(state, look(state));
    case "inventory":
      return shown(state, listInventory(state));
    case "exits":
      return shown(state, printable(`Exits: ${waysOut(state, worldOf(state.map))}.`));
    case "map":
      return shown(state, listRooms(state));
    case "score":
      return shown(state, scoreLine(state, worldOf(state.map)) || "This game keeps no score.");
    case "help":
      return shown(state, worldOf(state.map).plain ? BASIC_HELP : FULL_HELP);
    case "quit":
      return { ...declined(state, "Quitting game."), quit: true };
    case "again":
    case "undo":
    case "redo":
      return declined(state, `There is nothing to ${verb === "again" ? "repeat" : verb}.`);
    default:
      return undefined;
  }
}

function act(state: State, { verb, object }: Command, it: string | null): Reply | undefined {
  const asked = (question: string): Reply | undefined => (object === "" ? declined(state, question) : undefined);
  switch (verb) {
    case "go":
    case "travel": {
      const direction = DIRECTIONS.get(verb === "go" ? object : object.replace(/^the /, ""));
      const walked =
        direction && verb === "go" ? undefined : (asked("Where do you want to go?") ?? travel(state, object));
      return direction && !walked?.actions.length ? perform(state, { type: "move", direction }) : walked;
    }
    case "get":
    case "drop":
      return asked(`What do you want to ${verb}?`) ?? getOrDrop(state, verb === "get" ? "pickup" : verb, object, it);
    case "use":
      return asked("What do you want to use?") ?? use(state, object, it);
    case "look":
    case "examine":
      return asked("What do you want to examine?") ?? examine(state, object, it);
    case "give":
      return asked("What do you want to give?") ?? give(state, object, it);
    case "unlock":
      return unlock(state, object, it);
    case "talk":
      return talk(state, object, it);
    default:
      return undefined;
  }
}

/** Runs one folded command. */
export function run(state: State, text: string, it: string | null): Reply {
  const command = readCommand(text);
  if (command.verb === "help" && command.object !== "") return shown(state, FULL_HELP);
  const answer = command.object === "" ? query(state, command.verb) : undefined;
  if (answer) return answer;
  const reply = act(state, command, it);
  if (!reply) return unknown(state, text);
  return state.story.status === "playing" ? reply : refused(gameOver(state));
}

/** What a typed line came to. */
export interface Execution {
  readonly state: State;
  readonly output: string;
  /** True when the player asked to leave. */
  readonly quit: boolean;
  /** The actions that were applied, for a caller that records them. */
  readonly actions: readonly Action[];
}

/** Runs a typed line, which may hold several commands; it stops at the first refusal. It remembers nothing: see `converse`. */
export function execute(state: State, line: string): Execution {
  if (line.length > MAX_LINE) return { state, output: TOO_LONG, quit: false, actions: [] };
  let [command, rest] = firstCommand(state, fold(line));
  let reply = run(state, command, null);
  let { output, actions, it } = reply;
  while (reply.ok && rest !== "") {
    [command, rest] = firstCommand(reply.state, rest);
    reply = run(reply.state, command, it ?? null);
    output += `\n${reply.output}`;
    actions = actions.concat(reply.actions);
    it = reply.it ?? it;
  }
  return { state: reply.state, output, quit: reply.quit === true, actions };
}
