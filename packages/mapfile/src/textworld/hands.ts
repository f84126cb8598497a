// A game with an inventory limit counts the player's hands: each is a `slot`, and is either `free` or `used`.
// That becomes our `carryLimit`, so the facts about slots are left out of the world and of the laws.
import type { Fact, Game } from "./game.js";
import type { Law, Logic } from "./logic.js";

/** A law's variable is named for its type, with primes to tell several apart. */
export const typeOf = (variable: string): string => variable.replaceAll("'", "");

export function withoutHands(game: Game, logic: Logic): { game: Game; logic: Logic; carryLimit: number | undefined } {
  const slots = new Set(game.infos.filter(({ type }) => type === "slot").map(({ id }) => id));
  const isAboutHand = ({ args }: Fact): boolean => args.some((arg) => slots.has(arg) || typeOf(arg) === "slot");
  const others = (facts: readonly Fact[]): Fact[] => facts.filter((fact) => !isAboutHand(fact));
  const isLimited = logic.laws.some(({ needs }) => needs.some(isAboutHand));
  const laws = logic.laws.map(
    (law): Law => ({ ...law, needs: others(law.needs), spends: others(law.spends), gives: others(law.gives) }),
  );
  const quests = game.quests.map((quest) => ({
    ...quest,
    win_events: quest.win_events.map(others),
    fail_events: quest.fail_events.map(others),
  }));
  return {
    game: { ...game, world: others(game.world), quests },
    logic: { ...logic, laws },
    carryLimit: isLimited ? game.world.filter(isAboutHand).length : undefined,
  };
}
