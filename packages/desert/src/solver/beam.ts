// A beam search that plays every move through the game's own rules, worms and all.

import { directions } from "@kit/core/grid";
import { type Budget, mix } from "@kit/core/internal";
import { areSameCreatures } from "../creatures.js";
import { moveBy } from "../move.js";
import type { Direction, Position } from "../position.js";
import type { Rules } from "../rules.js";
import { type State, statusOf } from "../state.js";
import { areSameWorms } from "../worms.js";
import { type Chart, movesToPortal, type Site } from "./chart.js";

export interface Trail {
  readonly state: State;
  readonly direction?: Direction;
  readonly before?: Trail;
}

interface Candidate extends Trail {
  readonly site: Site;
  readonly merit: number;
}

export interface Beam {
  readonly width: number;
  /** Greedy ranks by treasure, then by water; hasty by how soon a portal can be reached, and stops at the first. */
  readonly temper: "greedy" | "hasty";
}

// A beam that crowds onto one tile dies there together.
const PER_TILE = 3;

/** Equal for candidates with the same tile, water, worms and creatures, and seldom for others. It reads only the worms' heads. */
function fingerprint({ position, water, worms, variant }: State): number {
  const fold = (hash: number, { x, y }: Position): number => mix(mix(hash ^ x) ^ y);
  const here = fold(mix(water), position);
  const start = variant ? variant.creatures.reduce(fold, here) : here;
  return worms.reduce((hash, { tiles }) => fold(hash + tiles.length, tiles[0] ?? position), start);
}

/** Whether two candidates of one turn agree in all that decides whether they can still win. */
const haveSameProspects = (a: Candidate, b: Candidate): boolean =>
  a.site === b.site &&
  a.state.water === b.state.water &&
  areSameWorms(a.state.worms, b.state.worms) &&
  areSameCreatures(a.state.variant?.creatures ?? [], b.state.variant?.creatures ?? []);

/** The best of a turn's candidates. `whole` is false when one was dropped that might have won where the others cannot. */
function select(candidates: Candidate[], { width, temper }: Beam): { kept: Candidate[]; whole: boolean } {
  const kept: Candidate[] = [];
  const rivals = new Map<Site, Candidate[]>();
  const known = new Map<number, Candidate[]>();
  for (const candidate of candidates.sort((a, b) => b.merit - a.merit)) {
    if (temper === "hasty") {
      const key = fingerprint(candidate.state);
      const alike = known.get(key) ?? [];
      if (alike.some((other) => haveSameProspects(other, candidate))) continue;
      known.set(key, [...alike, candidate]);
    } else {
      const here = rivals.get(candidate.site) ?? [];
      if (here.length >= PER_TILE || here.some(({ state }) => state.water >= candidate.state.water)) continue;
      rivals.set(candidate.site, [...here, candidate]);
    }
    if (kept.length === width) return { kept, whole: false };
    kept.push(candidate);
  }
  return { kept, whole: temper === "hasty" };
}

/** The best win found, and whether the search was exhaustive. */
export function beamSearch(
  rules: Rules,
  start: State,
  chart: Chart,
  maxMoves: number,
  beam: Beam,
  budget: Budget,
): { win: Trail | undefined; exhaustive: boolean } {
  let front: readonly Trail[] = [{ state: start }];
  let win: Trail | undefined;
  let exhaustive = true;
  for (let movesLeft = maxMoves - 1; movesLeft >= 0 && front.length > 0; movesLeft--) {
    const candidates: Candidate[] = [];
    for (const before of front) {
      for (const direction of directions) {
        if (budget.left-- <= 0) return { win, exhaustive: false };
        const { ok, state } = moveBy(rules, before.state, direction);
        if (!ok) continue;
        if (statusOf(state) === "won" && state.treasures > (win?.state.treasures ?? -1))
          win = { state, direction, before };
        const site = state.ending === null ? chart.siteAt(state.position) : undefined;
        const away = movesToPortal(site, state.water);
        if (!site || away > movesLeft) continue;
        const merit = beam.temper === "hasty" ? -away : state.treasures + state.water / (state.config.maxWater + 1);
        candidates.push({ state, direction, before, site, merit });
      }
    }
    if (win && beam.temper === "hasty") break;
    const { kept, whole } = select(candidates, beam);
    exhaustive &&= whole;
    front = kept;
  }
  return { win, exhaustive };
}

export function movesOf(trail: Trail): Direction[] {
  const moves: Direction[] = [];
  for (let at: Trail | undefined = trail; at?.direction; at = at.before) moves.push(at.direction);
  return moves.reverse();
}
