// A game that is played by typed lines, while the rules are watched.

import { startTimeline } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { type Context, converse, type Exchange, newContext } from "../parser/converse.js";
import { type AdventureTimeline, adventure } from "../play/game.js";
import type { Step } from "../play/step.js";
import { watchStep } from "../play/watch.js";
import type { State } from "../state/state.js";
import type { Rule } from "../story/rules.js";

/** An action that was tried, with the rules that fired, or the one that refused it. */
export interface Attempted {
  readonly state: State;
  readonly action: Action;
  readonly rules: readonly Rule[];
}

export class Playthrough {
  timeline: AdventureTimeline;
  context: Context;
  /** Those of the last line. */
  attempts: Attempted[] = [];

  constructor(timeline: AdventureTimeline, context: Context = newContext) {
    this.timeline = timeline;
    this.context = context;
  }

  static atStart(map: GameMap): Playthrough {
    return new Playthrough(startTimeline(adventure, map));
  }

  type(line: string): Exchange {
    const { game } = this.timeline;
    this.attempts = [];
    const step = (state: State, action: Action): Step => {
      const watched = watchStep(state, action);
      this.attempts.push({ state, action, rules: watched.firings.rules });
      return watched.step;
    };
    const exchange = converse({ ...this.timeline, game: { ...game, step } }, this.context, line);
    this.timeline = { ...exchange.timeline, game };
    this.context = exchange.context;
    return exchange;
  }
}
