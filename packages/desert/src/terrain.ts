// The untouched desert: a pure function of the config and the coordinates.
import { badArgument, makeDice, mix } from "@kit/core/internal";
import { type Config, crowding, LIKELIHOODS, type Likelihoods, shareOf } from "./config.js";
import { keyOf } from "./position.js";
import { addedNames, CLASSIC, type Rules, requireLikelihood } from "./rules.js";
import { classicKind, type Kind, type Tile } from "./tiles.js";

const SAND = /* @__PURE__ */ classicKind("sand");
const TREASURE = /* @__PURE__ */ classicKind("treasure");
const WATER = /* @__PURE__ */ classicKind("water");
const LAVA = /* @__PURE__ */ classicKind("lava");
const PORTAL = /* @__PURE__ */ classicKind("portal");

// Rolls are 30-bit, the largest whole numbers that every engine keeps unboxed.
const ROLLS = 2 ** 30;
const WORD = 2 ** 32;

// Whether a tile is lava can hang on its neighbours, and theirs, without end. A short probe nearly always settles it.
// Otherwise the tile's block is swept from far up and left, by when the unknown edge has lost its sway.
const PROBE = 48;
const BLOCK = 64;
const RUN_UP = 128;
const BLOCKS_KEPT = 512;

/** What 32-bit arithmetic would lose of coordinates beyond two billion. */
const highBits = (x: number, y: number): number => mix(Math.round(x / WORD) ^ mix(Math.round(y / WORD) + 1));

export class Terrain {
  /** A roll below each bound, and not below the one before, is water, a portal, lava, or lava if its neighbours say so. */
  private readonly water: number;
  private readonly portal: number;
  private readonly certain: number;
  private readonly possible: number;
  /** Whether lava beside a tile makes lava there more likely, or less. */
  private readonly spreads: boolean;
  private readonly treasure: number;
  /** Added tiles take the highest rolls, from `plain` up, so that they only ever replace sand. */
  private readonly plain: number;
  private readonly bands: readonly { readonly from: number; readonly kind: Kind }[];
  /** All that the tiles which can occur here offer. */
  readonly offers: number;
  /** Whether any of them is opaque. */
  readonly hides: boolean;
  private readonly salt: number;
  private readonly pepper: number;
  private readonly blocks = new Map<string, Uint8Array>();
  private probes = 0;

  constructor(
    rules: Rules,
    readonly seed: Config["seed"],
    readonly likelihood: Likelihoods,
  ) {
    const share = (name: string): number => shareOf(likelihood, name);
    for (const name of [...LIKELIHOODS, ...addedNames(rules)]) requireLikelihood(rules, name, share(name));
    for (const { lava, others } of crowding(rules.tiles, share))
      badArgument(`likelihood.${lava}`, `under 100 together with ${others.join(" and ")}`, share(lava));
    const bound = (percent: number): number => Math.floor((percent / 100) * ROLLS);
    const wet = likelihood.water + likelihood.portal;
    this.water = bound(likelihood.water);
    this.portal = bound(wet);
    this.certain = bound(wet + Math.min(likelihood.lava, likelihood.lavaAdjacent));
    // Lava that never starts has nothing to spread from.
    this.possible =
      likelihood.lava === 0 ? this.certain : bound(wet + Math.max(likelihood.lava, likelihood.lavaAdjacent));
    this.spreads = likelihood.lavaAdjacent > likelihood.lava;
    this.treasure = bound(likelihood.treasure);
    let left = 100;
    this.bands = rules.tiles.map((kind) => {
      left -= share(kind.name);
      return { from: bound(left), kind };
    });
    this.plain = bound(left);
    const occurring = [TREASURE, WATER, LAVA, PORTAL, ...rules.tiles].filter(({ name }) => share(name) > 0);
    this.offers = occurring.reduce((all, { offers }) => all | offers, 0);
    this.hides = occurring.some(({ opaque }) => opaque);
    const dice = makeDice(seed);
    this.salt = dice.below(ROLLS);
    this.pepper = dice.below(ROLLS);
  }

  private roll(x: number, y: number): number {
    const far = (x | 0) === x && (y | 0) === y ? 0 : highBits(x, y);
    return mix((mix(x ^ this.salt) + (y ^ this.pepper ^ far)) | 0) >>> 2;
  }

  /** A whole number below `bound`: the `draw`th decision of worms or creatures on this turn. */
  chance(turn: number, draw: number, bound: number): number {
    return Math.floor(((mix(mix(turn ^ this.pepper) + (draw ^ this.salt) + 1) >>> 2) / ROLLS) * bound);
  }

  /** Whether a tile with this roll is lava; `undefined` when the probes run out first. */
  private probe(x: number, y: number, roll: number): boolean | undefined {
    if (x === 0 && y === 0) return false;
    return roll >= this.certain && roll < this.possible
      ? this.askNeighbours(x, y)
      : roll >= this.portal && roll < this.certain;
  }

  /** Apart from `probe`, so that the engine can inline the part that does not recurse. */
  private askNeighbours(x: number, y: number): boolean | undefined {
    if (this.probes-- <= 0) return undefined;
    const left = this.probe(x - 1, y, this.roll(x - 1, y));
    const beside = left === false ? this.probe(x, y - 1, this.roll(x, y - 1)) : left;
    return beside === undefined ? undefined : beside === this.spreads;
  }

  private sweep(left: number, top: number): Uint8Array {
    const block = new Uint8Array(BLOCK * BLOCK);
    const row = new Uint8Array(RUN_UP + BLOCK + 1);
    for (let j = -RUN_UP; j < BLOCK; j++) {
      for (let i = 1; i < row.length; i++) {
        const x = left - RUN_UP + i - 1;
        const origin = x === 0 && top + j === 0;
        const roll = this.roll(x, top + j);
        const beside = row[i] === 1 || row[i - 1] === 1;
        row[i] =
          !origin && roll >= this.portal && roll < (beside === this.spreads ? this.possible : this.certain) ? 1 : 0;
      }
      if (j >= 0) block.set(row.subarray(RUN_UP + 1), j * BLOCK);
    }
    return block;
  }

  private swept(x: number, y: number): boolean {
    const left = Math.floor(x / BLOCK) * BLOCK;
    const top = Math.floor(y / BLOCK) * BLOCK;
    let block = this.blocks.get(keyOf(left, top));
    if (!block) {
      if (this.blocks.size >= BLOCKS_KEPT) this.blocks.delete(this.blocks.keys().next().value ?? "");
      block = this.sweep(left, top);
      this.blocks.set(keyOf(left, top), block);
    }
    return block[(y - top) * BLOCK + x - left] === 1;
  }

  private added(roll: number): Kind {
    for (const { from, kind } of this.bands) if (roll >= from) return kind;
    return SAND;
  }

  at(x: number, y: number): Kind {
    if (x === 0 && y === 0) return SAND;
    const roll = this.roll(x, y);
    if (roll < this.portal) return roll < this.water ? WATER : PORTAL;
    if (roll < this.certain) return LAVA;
    if (roll < this.possible) {
      this.probes = PROBE;
      if (this.askNeighbours(x, y) ?? this.swept(x, y)) return LAVA;
    }
    if (roll >= this.plain) return this.added(roll);
    return mix(roll ^ this.salt) >>> 2 < this.treasure ? TREASURE : SAND;
  }
}

const TERRAINS_KEPT = 8;

function sharesAgree({ tiles, creatures }: Rules, a: Likelihoods, b: Likelihoods): boolean {
  for (const { name } of tiles) if (shareOf(a, name) !== shareOf(b, name)) return false;
  for (const name of creatures.keys()) if (shareOf(a, name) !== shareOf(b, name)) return false;
  return true;
}

function isFor(rules: Rules, terrain: Terrain, { seed, likelihood: b }: Config): boolean {
  const a = terrain.likelihood;
  return (
    terrain.seed === seed &&
    a.water === b.water &&
    a.portal === b.portal &&
    a.lava === b.lava &&
    a.lavaAdjacent === b.lavaAdjacent &&
    a.treasure === b.treasure &&
    (rules === CLASSIC || sharesAgree(rules, a, b))
  );
}

interface Terrains {
  /** Those last used, the latest first. */
  readonly recent: Terrain[];
  /** The one made for each config that is still in use, so that many games at once do not push each other out. */
  readonly byConfig: WeakMap<object, Terrain>;
}

const terrains = /* @__PURE__ */ new WeakMap<Rules, Terrains>();

function terrainsOf(rules: Rules): Terrains {
  const known = terrains.get(rules);
  if (known) return known;
  const fresh = { recent: [], byConfig: new WeakMap() };
  terrains.set(rules, fresh);
  return fresh;
}

/** Goes by the config's values, so that a copy of it, such as one that has been through JSON, finds the same cache. */
export function terrainOf(rules: Rules, config: Config): Terrain {
  const { recent, byConfig } = terrainsOf(rules);
  const own = byConfig.get(config);
  if (own && isFor(rules, own, config)) return own;
  for (const terrain of recent) if (isFor(rules, terrain, config)) return terrain;
  const terrain = new Terrain(rules, config.seed, { ...config.likelihood });
  byConfig.set(config, terrain);
  if (recent.unshift(terrain) > TERRAINS_KEPT) recent.pop();
  return terrain;
}

export function tileBy(rules: Rules, config: Config, x: number, y: number): string {
  if (!Number.isSafeInteger(x)) badArgument("x", "a whole number", x);
  if (!Number.isSafeInteger(y)) badArgument("y", "a whole number", y);
  return terrainOf(rules, config).at(x, y).name;
}

/** A tile of the untouched desert. It costs the same however far out it lies. */
export function tileAt(config: Config, x: number, y: number): Tile {
  // The classic rules add no name.
  return tileBy(CLASSIC, config, x, y) as Tile;
}
