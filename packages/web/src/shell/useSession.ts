import { useEffect, useState } from "react";
import { openSave } from "../openSave.js";
import type { Kind } from "./kind.js";
import { complain, notify } from "./notice.js";
import { addressOf, go, type Route } from "./route.js";
import { type Session, useKept } from "./useKept.js";

const load = async (file: File): Promise<string | undefined> => (await openSave(file))?.message;

/** The game at an address of the site. */
export function useSession<Setup, State, Action, Event, View>(
  kind: Kind<Setup, State, Action, Event, View>,
  route: Route,
): Session<Setup, State, Action, Event, View> {
  const [{ kept, trouble, firstId }] = useState(() => {
    const opened = kind.open(route);
    return { ...opened, firstId: opened.kept.now.id };
  });
  const open = (other: string): void => go(addressOf(kind.page, other));
  const session = useKept(kept, { page: kind.page, load, open });
  const { id } = session;
  useEffect(() => {
    history.replaceState(null, "", addressOf(kind.page, id));
    if (id !== firstId) notify({ text: "Another tab played this game differently. Both are kept, under Games." });
    else if (trouble) complain(trouble);
  }, [kind, id, firstId, trouble]);
  return session;
}
