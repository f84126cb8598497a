// What the desert allows when worms and creatures are left out: which tiles can be reached, and how soon a
// portal (any tile that wins) can from each.
// They only ever take routes away, so whatever this rules out is ruled out.

import { directions, stepFrom } from "@kit/core/grid";
import type { Budget } from "@kit/core/internal";
import { waterAfter } from "../move.js";
import type { Position } from "../position.js";
import type { Rules } from "../rules.js";
import type { State } from "../state.js";
import { terrainOf } from "../terrain.js";
import { type Kind, WIN } from "../tiles.js";

export interface Site extends Position {
  readonly tile: Kind;
  /** The most water that the player can have here. */
  water: number;
  /** The sites that a step leads here from. */
  readonly sources: Site[];
  /** Ways to a portal, quickest first: each takes more moves and less water than the one before. */
  readonly ways: { readonly moves: number; readonly water: number }[];
}

export interface Chart {
  siteAt(position: Position): Site | undefined;
  /** False when the search stopped short of all that the moves allow, so that the chart proves nothing. */
  readonly complete: boolean;
}

// Offsets from the player are packed into one number. No budget takes a search this far.
const SPAN = 2 ** 15;
// Once it has a portal, a chart needs no more sites than any route of a few hundred moves could use.
const ENOUGH_SITES = 100_000;

export function movesToPortal(site: Site | undefined, water: number): number {
  if (site) for (const way of site.ways) if (way.water <= water) return way.moves;
  return Infinity;
}

/** Searches back from the portals, keeping each way that needs less water than all the quicker ones. */
function markWays(portals: readonly Site[], maxMoves: number, maxWater: number): void {
  let front = portals.map((site) => ({ site, water: 0 }));
  for (let moves = 1; moves <= maxMoves && front.length > 0; moves++) {
    const next = new Map<Site, number>();
    for (const { site, water } of front) {
      const needed = site.tile.stops ? 1 : Math.max(1, water + 1 - site.tile.water);
      for (const source of site.sources) {
        if (
          needed > Math.min(maxWater, source.water) ||
          needed >= (next.get(source) ?? source.ways.at(-1)?.water ?? Infinity)
        )
          continue;
        next.set(source, needed);
      }
    }
    for (const [site, water] of next) site.ways.push({ moves, water });
    front = [...next].map(([site, water]) => ({ site, water }));
  }
}

export function chartFor(rules: Rules, state: State, maxMoves: number, budget: Budget): Chart {
  const { position: origin, config } = state;
  const terrain = terrainOf(rules, config);
  if (!(terrain.offers & WIN)) return { siteAt: () => undefined, complete: true };
  const keyOf = ({ x, y }: Position): number => (x - origin.x) * SPAN + (y - origin.y);
  const first: Site = { ...origin, tile: terrain.at(origin.x, origin.y), water: state.water, sources: [], ways: [] };
  const sites = new Map([[keyOf(origin), first]]);
  const portals: Site[] = [];
  const left = new Set<Site>();
  let front = new Map([[first, state.water]]);
  let moves = 0;
  const goesOn = (): boolean =>
    budget.left > 0 && moves < SPAN / 2 && (portals.length === 0 || sites.size < ENOUGH_SITES);
  for (; moves < maxMoves && front.size > 0 && goesOn(); moves++) {
    const next = new Map<Site, number>();
    for (const [from, water] of front) {
      budget.left--;
      for (const direction of directions) {
        const { x, y } = stepFrom(from, direction);
        let site = sites.get(keyOf({ x, y }));
        if (!site) {
          site = { x, y, tile: terrain.at(x, y), water: 0, sources: [], ways: [] };
          sites.set(keyOf(site), site);
          if (site.tile.offers & WIN) portals.push(site);
        }
        if (!left.has(from)) site.sources.push(from);
        const after = waterAfter(site.tile, water, config.maxWater);
        if (site.tile.stops || after <= site.water) continue;
        site.water = after;
        next.set(site, after);
      }
      left.add(from);
    }
    front = next;
  }
  markWays(portals, maxMoves, config.maxWater);
  return { siteAt: (position) => sites.get(keyOf(position)), complete: moves === maxMoves || front.size === 0 };
}
