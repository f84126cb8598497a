// Tells of the people whom a rule brings in or sends away. A step has events only for those who wander.
import type { Step } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Person } from "@kit/mapfile";
import type { Event } from "../action.js";
import { isDark } from "../mechanics/conditions.js";
import { isAround } from "../mechanics/containers.js";
import type { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import { wordsIn } from "../story/words.js";

/** Whether an event tells of a person: as a wanderer, or in the author's own words. */
function tellsOf(event: Event, { id, name, aliases = [] }: Person): boolean {
  if (event.type === "came" || event.type === "left") return event.person === id;
  if (event.type !== "said") return false;
  const said = wordsIn(fold(event.text));
  return [name, ...aliases].some((one) => said.includes(wordsIn(fold(one)).at(-1) ?? ""));
}

export function withComingsAndGoings(before: Scene, after: Scene, step: Step<State, Event>): Step<State, Event> {
  const { people = [] } = after.map;
  if (!step.ok || people.length === 0 || after.ending || after.here !== before.here) return step;
  const untold = people
    .filter(({ id }) => isAround(before, id) !== isAround(after, id))
    .filter((person) => !step.events.some((event) => tellsOf(event, person)));
  if (untold.length === 0 || isDark(before) || isDark(after)) return step;
  const moves = untold.map(({ id }): Event => ({ type: isAround(after, id) ? "came" : "left", person: id }));
  return { ...step, events: [...step.events, ...moves] };
}
