// Talking, giving and wandering. What a person says and wants comes from the story's rules.

import { fold } from "@kit/core/internal";
import { GREETING, ON_FOOT } from "@kit/mapfile/language";
import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import type { Story } from "../story/story.js";
import { type Attempt, denied, deny, impossible, NOT_CARRIED } from "./attempt.js";
import { moveItem } from "./carrying.js";
import { isDark } from "./conditions.js";
import { isCarried } from "./containers.js";
import { type Facts, isIn } from "./facts.js";
import { isPassable } from "./movement.js";
import { isInReach } from "./reach.js";
import { waysFrom } from "./ways.js";

/** A person, or a thing that the story treats as one. */
export const isListener = ({ people, addressed }: Story, id: string): boolean => people.has(id) || addressed.has(id);

function unheard(facts: Facts, thing: string): Attempt | undefined {
  if (!isInReach(facts, thing)) return impossible(deny("no-person", "no-person"));
  return isListener(facts.story, thing) ? undefined : impossible(deny("no-person", "not-a-person", { thing }));
}

export function tryTalk(facts: Facts, thing: string, topic?: string): Attempt {
  const deed = { verb: "talk", thing, target: topic ? fold(topic) : GREETING };
  return unheard(facts, thing) ?? denied([deed], deny("no-effect", topic ? "no-topic" : "no-talk", { thing }));
}

export function tryGive(facts: Facts, item: string, person: string): Attempt {
  if (!isCarried(facts, item)) return NOT_CARRIED;
  const deed = { verb: "give", thing: item, target: person };
  const handOver = (): void => {
    moveItem(facts, item, NOWHERE, CARRIED);
    facts.events.push({ type: "gave", item, person });
  };
  const denial = deny("no-effect", "no-give", deed);
  return unheard(facts, person) ?? { deeds: [deed], denial, change: handOver, releases: item };
}

export const isFollowing = (facts: Facts, person: string): boolean => facts.isAt(person, CARRIED);

export function stopFollowing(facts: Facts, person: string): void {
  if (isFollowing(facts, person)) facts.move(person, HERE);
}

const walks = (_: Facts, by: string | undefined): boolean => by === undefined || by === ON_FOOT;

/** Sends a person through a random open exit that needs no vehicle. */
export function wander(facts: Facts, person: string, site: string): void {
  const { story } = facts;
  const place = isFollowing(facts, person) ? story.room : story.places.get(person);
  const from = place ? facts.valueOf(place) : NOWHERE;
  const ways = waysFrom(facts, from, walks).filter((way) => walks(facts, way.exit.by) && facts.ask(isPassable, way));
  const way = ways.length > 0 ? ways[facts.pick(site, ways.length)] : undefined;
  if (!way) return;
  facts.move(person, way.to);
  if (!facts.isNarrated || isDark(facts)) return;
  const isHere = isIn(facts, way.to);
  if (isHere !== isIn(facts, from)) facts.events.push({ type: isHere ? "came" : "left", person });
}
