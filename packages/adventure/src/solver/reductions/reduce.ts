// The reductions, in order. Each is allowed by what the traced moves do, and never by the features that a story uses.
import { isTurnStage, ROOM } from "../task.js";
import { Merger, roomMerges } from "./merging.js";
import { type Model, narrowed, whereIdle } from "./model.js";
import { relevantOnly } from "./relevance.js";
import { withRoomNoted } from "./stage-room.js";
import { withShortTurns } from "./turns.js";
import { withRealPlaces } from "./zones.js";

type Draft = Omit<Model, "values">;

const placesOf = ({ variables }: Draft): Set<number> =>
  new Set(variables.filter(({ meaning }) => meaning.type === "place").map(({ id }) => id));

function tidied(draft: Draft, relative?: ReadonlySet<number>): Model {
  const model = narrowed(draft, relative);
  const moves = model.moves.filter(
    ({ stage, next, guard, changes }) => stage !== next || whereIdle(model, guard, changes) !== guard,
  );
  return narrowed(relevantOnly({ ...model, moves }), relative);
}

/** With every position kept. */
export function unreduced(draft: Draft): Model {
  const things = placesOf(draft);
  return narrowed(withRealPlaces(narrowed(draft, things), things));
}

export function reduced(draft: Draft): Model {
  const things = placesOf(draft);
  let model = narrowed(draft, things);

  // What time moves needs its exact place, for its rounds to be followed.
  const ticks = model.moves.filter(({ stage }) => isTurnStage(model, stage)).flatMap(({ changes }) => changes);
  const watched = new Set(ticks.map(({ variable }) => variable).filter((variable) => things.has(variable)));
  for (const thing of watched) things.delete(thing);
  model = tidied(withShortTurns(narrowed(withRealPlaces(model, watched), things)), things);

  const rooms = roomMerges(model);
  const merger = new Merger(narrowed(withRoomNoted(narrowed(withRealPlaces(model, things, rooms)))));
  merger.merge(ROOM, rooms);
  model = tidied(merger.model);

  for (;;) {
    const merger = new Merger(model);
    merger.mergeWherePossible();
    if (merger.model.aliases === model.aliases) return model;
    model = tidied(merger.model);
  }
}
