// What a definition of a variant says about its older saves.
import { badArgument, requireWhole } from "../argument.js";
import type { SavedPlay } from "./game.js";

/** The part of a definition that keeps saves right when its rules change. */
export interface Versioned {
  /** Raise it whenever old actions would play out differently. Default 1. */
  readonly version?: number;
  /** As for any `Game`. */
  readonly upgrade?: (old: SavedPlay, version: number) => SavedPlay | undefined;
}

/** Those members of a game, checked. */
export function versionOf({ version = 1, upgrade }: Versioned): Versioned & { readonly version: number } {
  requireWhole("version", version, 1);
  if (upgrade !== undefined && typeof upgrade !== "function") badArgument("upgrade", "a function", upgrade);
  return upgrade ? { version, upgrade } : { version };
}
