// The flag that names the only ending which counts as a win.

import { endingsOf, type GameMap } from "@kit/mapfile";
import type { Command, Flags } from "../flags.js";
import { Failure } from "../io/failure.js";

export const ENDING_FLAG: Command["flags"] = { ending: { value: "NAME", about: "count only this ending as a win" } };

export function endingOf(map: GameMap, flags: Flags): string | undefined {
  const asked = flags.text("ending");
  const names = endingsOf(map);
  const name = names.find((one) => one === asked) ?? names.find((one) => one.toLowerCase() === asked?.toLowerCase());
  if (asked === undefined || name !== undefined) return name;
  const known =
    names.length > 0
      ? `It has ${names.map((one) => `"${one}"`).join(", ")}.`
      : 'Name one with "ending: NAME", on a rule or on the goal.';
  throw new Failure(`The story has no ending "${asked}". ${known}`);
}
