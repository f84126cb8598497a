import { makeRandom, type Random } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { PREVIEW } from "../action.js";
import type { PlayerPipe } from "../pieces.js";

/** Endless pipes, dealt in shuffled bags, so that with the classic seven no shape is ever more than twelve others away. */
export interface Queue<Name extends string = PlayerPipe> {
  readonly pipes: readonly Name[];
  readonly random: Random;
}

export function refilled<Name extends string>(queue: Queue<Name>, bag: readonly Name[]): Queue<Name> {
  if (queue.pipes.length >= PREVIEW) return queue;
  const dice = makeDice(queue.random);
  return refilled({ pipes: [...queue.pipes, ...dice.shuffle(bag)], random: dice.freeze() }, bag);
}

export function advanced<Name extends string>({ pipes, random }: Queue<Name>, bag: readonly Name[]): Queue<Name> {
  return refilled({ pipes: pipes.slice(1), random }, bag);
}

/** The preview as it is, then the rest of its bag in a new order, and new bags after that. */
export function reshuffled<Name extends string>({ pipes }: Queue<Name>, seed: string | number): Queue<Name> {
  const dice = makeDice(makeRandom(seed));
  // Sorted first, so that nothing of the true order is left.
  const hidden = dice.shuffle(pipes.slice(PREVIEW).sort());
  return { pipes: [...pipes.slice(0, PREVIEW), ...hidden], random: dice.freeze() };
}
