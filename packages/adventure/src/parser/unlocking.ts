// A command that would be refused as it stands may mean to unlock something: a door that depicts a locked exit,
// a chest that is to be opened, or whatever a key fits.
import { fold } from "@kit/core/internal";
import { type Action, doAction } from "../action.js";
import { isOnPlayer } from "../mechanics/containers.js";
import { isSet } from "../mechanics/facts.js";
import { lockedAmong } from "../mechanics/locks.js";
import { waysHere } from "../mechanics/ways.js";
import { rulingOn } from "../play/legal.js";
import type { Scene } from "../state/scene.js";
import { thingsInReach } from "../state/scope.js";
import type { Way } from "../story/exits.js";
import { nameOf } from "../story/story.js";
import type { KnownVerb } from "../story/verbs.js";
import { namesDoor } from "../story/words.js";
import type { Intent } from "./intend.js";
import { wayOptions } from "./meaning.js";
import { idOf, type Noun } from "./names.js";

/** The locked exits that a thing stands for: those that name it as their door, or else any that have no item for one. */
function waysBehind(scene: Scene, thing: string): Way[] {
  const { map, story } = scene;
  const locked = lockedAmong(scene, waysHere(scene));
  const doorOf = ({ door, exit }: Way): string => fold(door ?? exit.door ?? "");
  const own = locked.filter((way) => doorOf(way) === fold(thing));
  const isAnyDoor =
    story.fixed.has(thing) && !story.items.get(thing)?.openable && namesDoor(map, fold(nameOf(story, thing)));
  return own.length > 0 || !isAnyDoor ? own : locked.filter(({ door }) => door === undefined);
}

function unlockingOfWay(scene: Scene, thing: string, key: string | undefined): Intent | undefined {
  const ways = waysBehind(scene, thing).filter(({ lock }) => key === undefined || lock?.key === key);
  const directions = ways.map(({ direction }) => direction);
  if (directions.length > 1) return { type: "locks", options: wayOptions(scene, directions) };
  return directions[0] && { type: "unlock", direction: directions[0] };
}

/** The unlocking of an item, if it is locked and the player has its key. */
function unlockingOfItem(scene: Scene, thing: string): Action | undefined {
  const key = scene.story.items.get(thing)?.key;
  if (key === undefined || !isSet(scene, thing, "locked") || !isOnPlayer(scene, key)) return undefined;
  const action = doAction("unlock", thing, key);
  return rulingOn(scene, action).refusal?.code === "no-verb" ? undefined : action;
}

function unlockingByKey(scene: Scene, key: string): Intent | undefined {
  const fitting = thingsInReach(scene).filter(
    (id) => scene.story.items.get(id)?.key === key && unlockingOfItem(scene, id),
  );
  const options = fitting.map((id) => ({ name: nameOf(scene.story, id), words: `#${fold(id)}` }));
  if (options.length > 1) return { type: "locks", options };
  return fitting[0] === undefined ? undefined : unlockingOfItem(scene, fitting[0]);
}

function meantUnlocking(scene: Scene, verb: string, thing: string, target: string | undefined): Intent | undefined {
  if (verb === "use") return target === undefined ? unlockingByKey(scene, thing) : unlockingOfWay(scene, target, thing);
  const isPlainOpen = verb === "open" && target === undefined;
  return (isPlainOpen ? unlockingOfItem(scene, thing) : undefined) ?? unlockingOfWay(scene, thing, target);
}

/** What to do in place of an intent. `undefined` where that works, or where one of the author's rules refuses it. */
export function unlockingFor(
  scene: Scene,
  { name }: KnownVerb,
  intent: Intent,
  thing: Noun | undefined,
  target: Noun | undefined,
): Intent | undefined {
  if (name !== "open" && name !== "unlock" && name !== "use") return undefined;
  if (thing?.type !== "thing" || (intent.type !== "do" && intent.type !== "use")) return undefined;
  const code = rulingOn(scene, intent).refusal?.code;
  if (code === undefined || code === "forbidden" || code === "which-exit") return undefined;
  return meantUnlocking(scene, name, thing.id, idOf(target));
}
