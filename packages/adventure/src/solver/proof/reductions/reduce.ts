// The reductions, in order. Each is allowed by what the traced moves do, and never by the features that a story uses.
import { ROOM } from "../../encoding.js";
import { isPlace, isTurnStage } from "../task.js";
import { Merger, roomMerges } from "./merging.js";
import { type Draft, type Model, narrowed, whereUnchanged } from "./model.js";
import { relevantOnly } from "./relevance.js";
import { withShortTurns } from "./turns.js";
import { withRealPlaces } from "./zones.js";

const placesOf = (draft: Draft): Set<number> =>
  new Set([...draft.variables.keys()].filter((variable) => isPlace(draft, variable)));

function tidied(draft: Draft, relative?: ReadonlySet<number>): Model {
  const model = narrowed(draft, relative);
  const moves = model.moves.filter(
    ({ stage, next, guard, changes }) => stage !== next || whereUnchanged(model, guard, changes) !== guard,
  );
  return narrowed(relevantOnly({ ...model, moves }), relative);
}

export function reduced(draft: Draft): Model {
  const things = placesOf(draft);
  let model = narrowed(draft, things);

  // A thing that `turn` rules move, such as a wanderer, needs its exact room.
  const ticks = model.moves.filter(({ stage }) => isTurnStage(model, stage)).flatMap(({ changes }) => changes);
  const watched = new Set(ticks.map(({ variable }) => variable).filter((variable) => things.has(variable)));
  for (const thing of watched) things.delete(thing);
  model = narrowed(withRealPlaces(model, watched), things);
  model = tidied(withShortTurns(model), things);

  const rooms = roomMerges(model);
  model = narrowed(withRealPlaces(model, things, rooms));
  const merger = new Merger(model);
  merger.merge(ROOM, rooms);
  model = tidied(merger.model);

  for (;;) {
    const merger = new Merger(model);
    merger.mergeWherePossible();
    if (merger.model.aliases === model.aliases) return model;
    model = tidied(merger.model);
  }
}
