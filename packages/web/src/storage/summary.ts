import { counted } from "../shell/words.js";
import type { Listed } from "./header.js";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** A kept game in one line: "12 moves · 3 treasures · won · Dec 29, 9:05 PM". */
export function summaryOf({ cursor, site }: Listed): string {
  if (cursor === undefined) return "Damaged";
  const parts = [
    counted(site?.moves ?? cursor, "move"),
    site?.progress,
    site?.status !== "playing" && site?.status,
    site && WHEN.format(site.changed),
  ];
  return parts.filter(Boolean).join(" · ");
}
