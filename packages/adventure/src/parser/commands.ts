// The verbs that are about the game, and are no actions.
import { printable } from "@kit/core";
import type { CommandName } from "@kit/mapfile/language";
import { exitsLine, listInventory, look } from "../text/describe.js";
import { fullHelp, usualHelp } from "../text/help.js";
import { scoreLine, titlePage } from "../text/narrate.js";
import { say } from "../text/say.js";
import type { Command, Session } from "./session.js";
import { listRooms, travel, walk } from "./travel.js";

/** The commands that need a conversation. */
export type Remembering = Extract<
  CommandName,
  "again" | "oops" | "undo" | "redo" | "restart" | "hint" | "save" | "load" | "verbose" | "brief"
>;

type Handler = (session: Session, slots: Command["slots"]) => void;

const whilePlaying =
  (handler: Handler): Handler =>
  (session, slots) =>
    session.scene.ending ? session.decline("game-over", "game-over") : handler(session, slots);

const HANDLERS: Readonly<Record<Exclude<CommandName, Remembering>, Handler>> = {
  look: (session) => session.show(look(session.state)),
  inventory: (session) => session.show(listInventory(session.state)),
  exits: (session) => session.show(printable(exitsLine(session.scene))),
  map: (session) => session.show(listRooms(session.scene)),
  travel: whilePlaying((session, { text = "" }) => travel(session, text)),
  back: whilePlaying((session) => {
    const { back } = session.memory;
    if (typeof back === "number") walk(session, back, (room) => room === back);
    else session.decline("no-route", "no-back");
  }),
  score: (session) => session.show(printable(scoreLine(session.scene) || say(session.scene, "no-score"))),
  about: (session) => session.show(printable(titlePage(session.scene) || say(session.scene, "about"))),
  help: (session, { text }) =>
    session.show(printable((text === undefined ? usualHelp : fullHelp)(session.scene, session.hasHints))),
  quit(session) {
    session.quit = true;
    if (session.canQuit) session.tell("quitting");
  },
};

const BY_NAME: ReadonlyMap<string, Handler> = new Map(Object.entries(HANDLERS));

export function obey(session: Session, { verb, slots }: Command): undefined {
  const handler = BY_NAME.get(verb);
  if (handler) handler(session, slots);
  else
    session.decline("no-effect", verb === "again" || verb === "undo" || verb === "redo" ? `no-${verb}` : "no-memory");
}
