// One fp-ts pipeline, from a map's text to a final state.
import { drop, loadMap, look, move, pickup, startAdventure } from "@kit/adventure";
import { andThen, toEither } from "@kit/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";

const errand = (text: string): string =>
  pipe(
    loadMap(text),
    E.mapLeft(([problem]) => problem),
    E.map(startAdventure),
    E.flatMap((start) =>
      pipe(
        pickup(start, "teapot"),
        andThen((state) => move(state, "north")),
        andThen((state) => drop(state, "teapot")),
        toEither,
      ),
    ),
    E.match(
      ({ code, message }) => `Stopped (${code}): ${message}`,
      ({ state, events }) => `${events.map(({ type }) => type).join(", ")}\n${look(state)}`,
    ),
  );

console.log(errand("Kitchen,Garden,,,,,,teapot\nGarden,,,Kitchen,,,"));
console.log(errand("Kitchen,,,,,,,teapot"));
console.log(errand("Kitchen,Gardn,,,,,,teapot\nGarden,,,Kitchen,,,"));
