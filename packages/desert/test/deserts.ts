import { defaultConfig, move } from "@kit/desert";

export const DIRECTIONS = ["up", "down", "left", "right"];
export const configWith = (likelihood, rest) => ({
  ...defaultConfig,
  ...rest,
  likelihood: { ...defaultConfig.likelihood, ...likelihood },
});
export const walk = (state, moves) => moves.reduce((now, direction) => move(now, direction).state, state);
export const neighbours = ({ x, y }) => [
  { x, y: y - 1 },
  { x, y: y + 1 },
  { x: x - 1, y },
  { x: x + 1, y },
];

export function randomConfig(dice, rest) {
  const [water, portal] = [1 + dice.below(20), 1 + dice.below(6)];
  const lava = () => 1 + dice.below(dice.pick([10, 45, 98 - water - portal]));
  const likelihood = {
    water,
    portal,
    lava: lava(),
    lavaAdjacent: lava(),
    treasure: 1 + dice.below(60),
    worm: 1 + dice.below(99),
  };
  return configWith(likelihood, { seed: dice.below(1e6), sight: 1 + dice.below(5), wormSize: dice.below(8), ...rest });
}
