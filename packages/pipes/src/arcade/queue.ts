import type { Random } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { PREVIEW } from "../classic.js";
import { PLAYER_PIPES, type PlayerPipe } from "../pipe.js";

/** Endless pipes, dealt in shuffled bags of all seven, so that no shape is ever more than twelve others away. */
export interface Queue {
  readonly pipes: readonly PlayerPipe[];
  readonly random: Random;
}

export function refilled(queue: Queue): Queue {
  if (queue.pipes.length >= PREVIEW) return queue;
  const dice = makeDice(queue.random);
  return { pipes: [...queue.pipes, ...dice.shuffle(PLAYER_PIPES)], random: dice.freeze() };
}

export function advanced({ pipes, random }: Queue): Queue {
  return refilled({ pipes: pipes.slice(1), random });
}
