// The verbs that are about the game, and are no actions.
import { printable } from "@kit/core";
import type { CommandName } from "@kit/mapfile/internal";
import { worldOf } from "../model/world.js";
import { type Command, decline, type Session, show, tell } from "../session.js";
import { listInventory, look, waysOut } from "../text/describe.js";
import { scoreLine } from "../text/narrate.js";
import { withCounters } from "../text/say.js";
import { fullHelp } from "./help.js";
import { listRooms, travel, walk } from "./travel.js";

/** The commands that need a conversation. */
export type Remembering = Extract<
  CommandName,
  "again" | "oops" | "undo" | "redo" | "restart" | "hint" | "save" | "load" | "verbose" | "brief"
>;

type Handler = (session: Session, slots: Command["slots"]) => unknown;

const whilePlaying =
  (handler: Handler): Handler =>
  (session, slots) =>
    session.state.story.status === "playing" ? handler(session, slots) : decline(session, "game-over", "game-over");

const HANDLERS: Readonly<Record<Exclude<CommandName, Remembering>, Handler>> = {
  look: (session) => show(session, look(session.state)),
  inventory: (session) => show(session, listInventory(session.state)),
  exits: (session) => tell(session, "exits", { list: waysOut(session.state, worldOf(session.state.map)) }),
  map: (session) => show(session, listRooms(session.state)),
  travel: whilePlaying((session, { text = "" }) => travel(session, text)),
  back: whilePlaying((session) => {
    const { back } = session.memory;
    return typeof back === "number"
      ? walk(session, back, (room) => room === back)
      : decline(session, "no-route", "no-back");
  }),
  score(session) {
    const line = printable(scoreLine(session.state, worldOf(session.state.map)));
    return line ? show(session, line) : tell(session, "no-score");
  },
  about(session) {
    const { title, intro } = session.state.map;
    return title || intro
      ? show(session, printable([title, intro && withCounters(session.state, intro)].filter(Boolean).join("\n\n")))
      : tell(session, "about");
  },
  help: (session, { text }) =>
    text === undefined && worldOf(session.state.map).plain
      ? tell(session, "help-basic")
      : show(session, fullHelp(session.state)),
  quit(session) {
    session.quit = true;
    tell(session, "quitting");
  },
};

const BY_NAME: ReadonlyMap<string, Handler> = new Map(Object.entries(HANDLERS));

export function obey(session: Session, { verb, slots }: Command): undefined {
  const handler = BY_NAME.get(verb);
  if (handler) handler(session, slots);
  else
    decline(session, "no-effect", verb === "again" || verb === "undo" || verb === "redo" ? `no-${verb}` : "no-memory");
}
