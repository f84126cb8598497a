// Checks a definition, and turns it into the engine's rules.

import { printable, type Versioned } from "@kit/core";
import { badArgument, didYouMean, quote, requireObject, requireWhole } from "@kit/core/internal";
import { defaultConfig } from "./config.js";
import type { Creature } from "./creature-kind.js";
import type { Rules } from "./rules.js";
import { CLASSIC_TILES, kindOf, type Look, type TileKind } from "./tiles.js";

/**
 * What a desert adds to the classic one. The keys of the two tables name the additions.
 * A name starts with a letter, and may have letters, digits, `-`, `_` and single spaces. It cannot be a classic tile, a config field or `thirst`.
 */
export interface DesertDefinition<Tiles extends string = never, Creatures extends string = never> extends Versioned {
  /** Names the game in its saves. */
  readonly id: string;
  readonly tiles?: Readonly<Record<Tiles, TileKind>>;
  readonly creatures?: Readonly<Record<Creatures, Creature<NoInfer<Tiles>>>>;
}

const NAME = /^\p{L}[\p{L}\p{M}\p{N}_-]*(?: [\p{L}\p{M}\p{N}_-]+)*$/u;
const LONGEST_SIGN = 2;
const MOST_TREASURE = 1_000_000;

export function requireFields(path: string, entry: object, known: readonly string[]): void {
  requireObject(path, entry);
  const stray = Object.keys(entry).find((field) => !known.includes(field));
  if (stray !== undefined) throw new RangeError(`${path} has no field ${quote(stray)}.${didYouMean(stray, known)}`);
}

function requireLine(path: string, text: unknown): void {
  if (typeof text !== "string" || text.trim() === "" || printable(text) !== text || /[\t\n]/.test(text))
    badArgument(path, "printable text on one line", text);
}

function requireLook(path: string, entry: Look, others: readonly string[]): void {
  requireFields(path, entry, ["colour", "sign", ...others]);
  requireLine(`${path}.colour`, entry.colour);
  requireLine(`${path}.sign`, entry.sign);
  if ([...new Intl.Segmenter().segment(entry.sign)].length > LONGEST_SIGN)
    badArgument(`${path}.sign`, "a character or two", entry.sign);
}

function requireTile(path: string, tile: TileKind): void {
  requireLook(path, tile, ["water", "treasure", "solid", "opaque", "ends"]);
  const { water = 0, treasure = 0, ends } = tile;
  if (!Number.isInteger(water) && water !== Infinity && water !== -Infinity)
    badArgument(`${path}.water`, "a whole number or Infinity", water);
  requireWhole(`${path}.treasure`, treasure, 0, MOST_TREASURE);
  for (const flag of ["solid", "opaque"] as const)
    if (tile[flag] !== undefined && tile[flag] !== true) badArgument(`${path}.${flag}`, "true or left out", tile[flag]);
  if (ends !== undefined && ends !== "won" && ends !== "lost") badArgument(`${path}.ends`, '"won" or "lost"', ends);
}

function requireCreature(path: string, creature: Creature<string>): void {
  requireLook(path, creature, ["appear", "move"]);
  for (const field of ["appear", "move"] as const)
    if (typeof creature[field] !== "function") badArgument(`${path}.${field}`, "a function", creature[field]);
}

export function compile(definition: DesertDefinition<string, string>): Rules {
  requireFields("The definition", definition, ["id", "tiles", "creatures", "version", "upgrade"]);
  const { id, tiles = {}, creatures = {} } = definition;
  requireLine("id", id);
  if (id === "desert") badArgument("id", "other than the classic game's", id);
  // Each name is also a field of `likelihood`, a question on a form and a cause of death.
  const owners = [CLASSIC_TILES, defaultConfig, defaultConfig.likelihood];
  const taken = new Set(["thirst", "prototype", ...owners.flatMap((owner) => Object.keys(owner))]);
  const checked = <Entry>(
    field: string,
    table: Readonly<Record<string, Entry>>,
    requireEntry: (path: string, entry: Entry) => void,
  ): [string, Entry][] => {
    requireObject(field, table);
    return Object.entries(table).map(([name, entry]) => {
      if (!NAME.test(name)) badArgument(`A name in ${field}`, "words of letters and digits", printable(name));
      if (taken.has(name) || name in Object.prototype) throw new RangeError(`${field}.${name}: that name is taken`);
      taken.add(name);
      requireEntry(`${field}.${name}`, entry);
      return [name, { ...entry }];
    });
  };
  return {
    variant: id,
    tiles: checked("tiles", tiles, requireTile).map(([name, tile]) => kindOf(name, tile, true)),
    creatures: new Map(checked("creatures", creatures, requireCreature)),
    least: 0,
  };
}
