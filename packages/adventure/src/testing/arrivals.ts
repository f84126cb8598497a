// Why `enter` rules did not fire. Other rules change the scene during a turn, so each is judged when its arrival is.
import { ARRIVE } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { attemptOf } from "../mechanics/actions.js";
import { act, finishTurn } from "../mechanics/turn.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Rule } from "../story/rules.js";
import { roomAt } from "../story/story.js";
import { EARLIER_RULE, rulesFor, whyNot } from "./reasons.js";

const GAME_ENDS = "the game ends first";
const CANNOT_REFUSE = "it can refuse only the player's own move";

export function enterRulesOf(scene: Scene, rooms: readonly number[]): Rule[] {
  const deeds = rooms.map((room) => ({ verb: ARRIVE, thing: roomAt(scene.map, room).id }));
  return rulesFor(scene, deeds);
}

const refuses = (rule: Rule): boolean => rule.refuse !== undefined;

/** Plays a turn. For each rule of a room that is entered, gives the reason to show if the rule did not fire. */
export function arrivalReasons(state: State, action: Action): ReadonlyMap<Rule, string> {
  const scene = new Scene(state);
  const reasons = new Map<Rule, string>();
  /** The rooms entered whose rules have no reasons yet, oldest first. */
  const entered: number[] = [];
  let hasRuleFired = false;

  function explain(rules: readonly Rule[], otherwise: string): void {
    for (const rule of rules) if (!reasons.has(rule)) reasons.set(rule, whyNot(scene, rule) ?? otherwise);
  }

  /** Once the action is done, only rules change the scene. So until one fires, it is as the last arrivals found it. */
  function catchUp(stillWaiting: number, otherwise: string): void {
    // The player's own move can be refused before any rule fires.
    if (!hasRuleFired) explain(enterRulesOf(scene, entered).filter(refuses), EARLIER_RULE);
    const rules = enterRulesOf(scene, entered.splice(0, entered.length - stillWaiting));
    explain(rules.filter(refuses), CANNOT_REFUSE);
    explain(rules, otherwise);
  }

  scene.observer = {
    onSet(variable, value) {
      if (variable === scene.story.room) entered.push(value);
    },
    onRule() {
      catchUp(scene.arrivals.length, EARLIER_RULE);
      hasRuleFired = true;
    },
  };
  const { refusal } = act(scene, attemptOf(scene, action));
  if (!refusal) finishTurn(scene, 0);
  catchUp(0, refusal ? EARLIER_RULE : GAME_ENDS);
  return reasons;
}
