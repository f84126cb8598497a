// One action on one state.

import { type Step as AnyStep, accept, printable, refuse } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Direction, GameMap } from "@kit/mapfile";
import type { Action, Event, RefusalCode } from "../action.js";
import { attemptOf } from "../mechanics/actions.js";
import type { Denial } from "../mechanics/attempt.js";
import { isDark } from "../mechanics/conditions.js";
import { act, finishTurn, isWasted } from "../mechanics/turn.js";
import { Scene, sceneOf } from "../state/scene.js";
import { inHand, itemCalled, lyingSpots, personCalled, spotsInReach, thingCalled } from "../state/scope.js";
import type { State } from "../state/state.js";
import { codeByMap, lacking } from "../story/code.js";
import { storyOf } from "../story/story.js";
import { verbsOf } from "../story/verbs.js";
import { retell, titlePage } from "../text/narrate.js";
import { refusalText } from "../text/refusal.js";
import { say } from "../text/say.js";

/** The outcome of an action. */
export type Step = AnyStep<State, Event, RefusalCode>;

const thingId = (scene: Scene, name: string): string => thingCalled(scene, name) ?? name;
const listenerId = (scene: Scene, name: string): string => personCalled(scene, name) ?? thingId(scene, name);
const carriedId = (scene: Scene, name: string): string => itemCalled(scene, [inHand(scene)], name) ?? name;

function pickupWithIds(scene: Scene, name: string, holder: string | undefined): Action {
  const from = holder === undefined ? undefined : thingId(scene, holder);
  const place = from === undefined ? undefined : scene.story.holders.get(from)?.place;
  const spots = from === undefined ? lyingSpots(scene) : lyingSpots(scene).filter((spot) => spot.place === place);
  return { type: "pickup", item: itemCalled(scene, spots, name) ?? personCalled(scene, name) ?? name, from };
}

function textOf(map: GameMap, action: Action): string | undefined {
  if (action.type !== "do" || action.text === undefined) return undefined;
  return verbsOf(map).verbs.get(action.verb)?.values ? fold(action.text) : undefined;
}

/** The action with its things as ids. A name that means nothing here stays, and is then out of reach. */
export function withIds(scene: Scene, action: Action): Action {
  switch (action.type) {
    case "pickup":
      return pickupWithIds(scene, action.item, action.from);
    case "drop":
      return { type: "drop", item: carriedId(scene, action.item) };
    case "use":
      return { type: "use", item: itemCalled(scene, spotsInReach(scene), action.item) ?? action.item };
    case "examine":
      return { type: "examine", thing: thingId(scene, action.thing) };
    case "talk":
      return { type: "talk", person: listenerId(scene, action.person), topic: action.topic };
    case "give":
      return { type: "give", item: carriedId(scene, action.item), person: listenerId(scene, action.person) };
    case "do": {
      const { verb, thing, target } = action;
      const text = textOf(scene.map, action);
      return {
        type: "do",
        verb,
        thing: thing && thingId(scene, thing),
        target: target && thingId(scene, target),
        text,
      };
    }
    default:
      return action;
  }
}

/** Plays the rest of a turn, from one of its stages. */
export function conclude(scene: Scene, stage: number): Step {
  finishTurn(scene, stage);
  for (const event of scene.events) if (event.type === "scored") scene.score += event.points;
  if (scene.ending) scene.events.push({ type: scene.ending });
  if (scene.story.lucky) scene.turns++;
  return accept(scene.toState(), scene.events);
}

/** A refusal is told of the state before the action. */
function wordsFor(denial: Denial, state: State, { typed }: Scene): string {
  const before = new Scene(state);
  before.typed = typed;
  return refusalText(before, denial);
}

export function step(state: State, action: Action): Step {
  return stepIn(sceneOf(state), state, action);
}

/** `step`, in a new scene of the state that the caller can watch. */
export function stepIn(scene: Scene, state: State, action: Action): Step {
  const attempt = attemptOf(scene, withIds(scene, action));
  if (scene.ending) return refuse(state, "game-over", say(scene, "game-over"));
  scene.typed = textOf(scene.map, action);
  const wasDark = isDark(scene);
  const ruling = act(scene, attempt);
  if (ruling.refusal) return refuse(state, ruling.refusal.code, wordsFor(ruling.refusal, state, scene));
  // The player still hears why nothing came of it.
  if (attempt.denial && isWasted(attempt, ruling))
    scene.events.unshift({ type: "said", text: wordsFor(attempt.denial, state, scene) });

  const outcome = conclude(scene, 0);
  const hasLightChanged = !scene.ending && isDark(scene) !== wasDark;
  if (hasLightChanged && !scene.events.some(({ type }) => type === "moved"))
    scene.events.push({ type: wasDark ? "lit" : "darkened" });
  return outcome;
}

/** The start of a game, with whatever its standing rules do before the first action. */
export function opening(scene: Scene): Step {
  return conclude(scene, scene.story.watchers.firstStanding);
}

/** The player in the start room. */
export function startAdventure(map: GameMap): State {
  const story = storyOf(map);
  const [call] = story.calls;
  if (call && !codeByMap.has(story.map)) throw new RangeError(`${call.path}: ${lacking(call.name, call.as)}`);
  return opening(Scene.atStart(map)).state;
}

/** What comes before the first `look`: the title, the author and the intro. Empty when the map has none. */
export function introduction(map: GameMap): string {
  const start = opening(Scene.atStart(map));
  const scene = new Scene(start.state);
  return printable([titlePage(scene), retell(scene, start, true)].filter(Boolean).join("\n\n"));
}

/** Walks through an exit. A locked one is refused, key in hand or not. */
export function move(state: State, direction: Direction): Step {
  return step(state, { type: "move", direction });
}

/** Unlocks an exit for good, with its key carried. To the story's rules, that is a use of the key. */
export function unlock(state: State, direction: Direction): Step {
  return step(state, { type: "unlock", direction });
}

/** Picks up an item. Of two with one name, it takes the first. */
export function pickup(state: State, item: string): Step {
  return step(state, { type: "pickup", item });
}

/** Drops an item, which goes last in the room. */
export function drop(state: State, item: string): Step {
  return step(state, { type: "drop", item });
}

/** The command `use ITEM`, for an item that is carried or fixed here. It unlocks the exit that takes it, and a rule may do more. */
export function applyItem(state: State, item: string): Step {
  return step(state, { type: "use", item });
}

/** Looking is free, so this is an action only where a rule answers it. Otherwise the refusal is the description. */
export function examine(state: State, thing: string): Step {
  return step(state, { type: "examine", thing });
}

/** Talks to someone who is here, about a topic or just to greet them. */
export function talk(state: State, person: string, topic?: string): Step {
  return step(state, { type: "talk", person, topic });
}

/** Hands an item to someone who is here, and who keeps it. People take only what a rule says that they take. */
export function give(state: State, item: string, person: string): Step {
  return step(state, { type: "give", item, person });
}
