import { history, type Status, type Timeline, undo } from "@kit/core";
import { stepFrom } from "@kit/core/grid";
import type { Dict } from "@kit/core/internal";
import { badTimeline, badView, entriesOf, lookup, requireWhole, withEntry } from "@kit/core/internal";
import type { Action } from "./action.js";
import type { SeenCreature } from "./creature-kind.js";
import { type Closest, closest } from "./distances.js";
import { endingLine, linesFor } from "./hud.js";
import { additionsOf, classicLegend, type LegendEntry } from "./legend.js";
import { keyOf, type Position, within } from "./position.js";
import { CLASSIC, type Rules, rulesOf } from "./rules.js";
import { sightFrom } from "./sight.js";
import { type State, statusOf } from "./state.js";
import { isState, requireOwnState } from "./state-check.js";
import { type Terrain, terrainOf } from "./terrain.js";
import type { Tile } from "./tiles.js";

/** A tile as it looks. Sand looks the same with or without a treasure. */
export interface SeenTile<Tiles extends string = never> extends Position {
  readonly tile: Exclude<Tile, "treasure"> | Tiles;
}

/** What the player knows. */
export interface View<Tiles extends string = never> {
  readonly status: Status;
  /** How the game ended, in a sentence. */
  readonly ending: string | null;
  readonly position: Position;
  readonly sight: number;
  readonly water: number;
  readonly maxWater: number;
  readonly treasures: number;
  /** The tiles in sight, row by row. */
  readonly tiles: readonly SeenTile<Tiles>[];
  /** The tiles in sight that hold a worm. */
  readonly worms: readonly Position[];
  readonly closest: Closest;
  /** The five `hudLines`. */
  readonly hud: readonly string[];
  /** In a defined desert, the creatures in sight, row by row. */
  readonly creatures?: readonly SeenCreature[];
  /** In a defined desert, how its added tiles and creatures look. */
  readonly additions?: readonly LegendEntry[];
}

/** What the player of a defined desert knows. */
export interface VariantView<Tiles extends string = never, Creatures extends string = never> extends View<Tiles> {
  readonly creatures: readonly SeenCreature<Creatures>[];
  readonly additions: readonly LegendEntry[];
}

const see = (terrain: Terrain, { x, y }: Position): SeenTile<string> => ({ x, y, tile: terrain.at(x, y).seenAs });
const inReadingOrder = (a: Position, b: Position): number => a.y - b.y || a.x - b.x;

export function viewOf(rules: Rules, state: State): View<string> {
  const { config, position, water, treasures, variant } = state;
  const near = closest(rules, state);
  const terrain = terrainOf(rules, config);
  const inSight = sightFrom(terrain, [position], config.sight);
  const inRange = within(position, config.sight);
  const worms = state.worms.flatMap(({ tiles }) => tiles).filter(inSight);
  const view = {
    status: statusOf(state),
    ending: endingLine(state),
    position,
    sight: config.sight,
    water,
    maxWater: config.maxWater,
    treasures,
    tiles: (terrain.hides ? inRange.filter(inSight) : inRange).map((place) => see(terrain, place)),
    // In reading order, which does not tell which worm a tile belongs to.
    worms: worms.sort(inReadingOrder),
    closest: near,
    hud: linesFor(state, near),
  };
  if (!variant) return view;
  return { ...view, creatures: variant.creatures.filter(inSight).sort(inReadingOrder), additions: additionsOf(rules) };
}

/** The colour and sign of every tile and creature that a view's game can show, the worm included. */
export function legendOf(view: View<string>): readonly LegendEntry[] {
  if (!Array.isArray(view?.tiles)) badView("desert");
  return [...classicLegend(), ...(view.additions ?? [])];
}

/** The places where the player has stood, up to some state. */
interface Stops {
  readonly places: Dict<Position>;
  readonly moves: number;
}

const knownStops = /* @__PURE__ */ new WeakMap<State, Stops>();

const withStop = (places: Dict<Position>, stop: Position): Dict<Position> =>
  withEntry(places, keyOf(stop.x, stop.y), stop);

/** Each state's stops are built on the last one's, so that a move costs no more in a long game. */
function stopsOf<Setup, Now extends State, Event, Seen>(timeline: Timeline<Setup, Now, Action, Event, Seen>): Stops {
  const { state, cursor } = timeline;
  let places = (knownStops.get(state) ?? knownStops.get(undo(timeline).state))?.places;
  if (places === undefined) {
    let stop: Position = { x: 0, y: 0 };
    places = null;
    for (const { direction } of history(timeline).actions.slice(0, cursor)) {
      places = withStop(places, stop);
      stop = stepFrom(stop, direction);
    }
  }
  const stops = { places: withStop(places, state.position), moves: cursor };
  knownStops.set(state, stops);
  return stops;
}

/** Those up to some columns and rows from a place. It goes through the stops or through that square, whichever is less. */
function stopsNear({ places, moves }: Stops, centre: Position, steps: number): Position[] {
  const isShort = moves < (2 * steps + 1) ** 2;
  const candidates = isShort ? entriesOf(places).map(([, stop]) => stop) : within(centre, 2 * steps);
  return candidates.filter(
    ({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= steps && lookup(places, keyOf(x, y)),
  );
}

/** The tiles seen earlier that are out of sight now, up to `radius` columns and rows from the player. */
export function rememberedTiles<Setup, Now extends State, Event, Seen extends View<string>>(
  timeline: Timeline<Setup, Now, Action, Event, Seen>,
  radius: number,
): Seen["tiles"] {
  if (timeline?.cursor === undefined || !isState(timeline.state)) badTimeline("desert");
  requireWhole("radius", radius, 0);
  // A game that wraps the classic one has no rules of its own to give.
  const rules = timeline.state.variant ? rulesOf(timeline.game) : CLASSIC;
  requireOwnState(rules, timeline.state);
  const { config, position } = timeline.state;
  const isNear = (place: Position, steps: number): boolean =>
    Math.max(Math.abs(place.x - position.x), Math.abs(place.y - position.y)) <= steps;
  const stops = stopsOf(timeline);
  const nearStops = stopsNear(stops, position, radius + config.sight);
  const terrain = terrainOf(rules, config);
  const wasSeen = sightFrom(terrain, nearStops, config.sight);
  const inSight = sightFrom(terrain, [position], config.sight);
  return within(position, 2 * radius)
    .filter((place) => isNear(place, radius) && !inSight(place) && wasSeen(place))
    .map((place) => see(terrain, place));
}
