// Plays a turn, and notes which rules fire in it.

import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import type { Observer } from "../mechanics/facts.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Rule } from "../story/rules.js";
import { opening, type Step, stepIn } from "./step.js";

export class Firings implements Observer {
  readonly rules: Rule[] = [];
  private isGoalMet = false;

  onRule(rule: Rule): void {
    this.rules.push(rule);
  }

  onGoal(): void {
    this.isGoalMet = true;
  }

  /** The name of the ending, if this turn ended the game. */
  endingIn({ goal }: GameMap): string | undefined {
    const ender = this.rules.find(({ effects }) => effects.some(({ kind }) => kind === "end"));
    return (this.isGoalMet ? goal : ender)?.ending;
  }
}

interface WatchedTurn {
  readonly step: Step;
  readonly firings: Firings;
}

function watched(scene: Scene, play: () => Step): WatchedTurn {
  const firings = new Firings();
  scene.observer = firings;
  return { step: play(), firings };
}

export function watchStep(state: State, action: Action): WatchedTurn {
  const scene = new Scene(state);
  return watched(scene, () => stepIn(scene, state, action));
}

export function watchOpening(map: GameMap): WatchedTurn {
  const scene = Scene.atStart(map);
  return watched(scene, () => opening(scene));
}
