import { type Config, describeLegend, legendEntryToImage } from "@kit/desert";
import { memo, type ReactNode } from "react";
import { Legend } from "../shell/Legend.js";

interface Props {
  readonly game: { readonly id: string };
  readonly config: Config;
}

export const DesertRules = memo(function DesertRules({ game, config }: Props): ReactNode {
  const entries = describeLegend(game)
    .filter(({ name }) => Reflect.get(config.likelihood, name) !== 0)
    .map((entry) => ({ ...entry, svg: legendEntryToImage(entry) }));
  return (
    <>
      <p>
        You are the black dot. Walk to a portal with as many treasures as you can. Your flask holds {config.maxWater}{" "}
        water, and each step drinks one. If it runs dry, you die.
      </p>
      <p>
        The “Closest” lines count the steps to things, seen or not. “Just 3” is three steps, and “Nothing” means that no
        walk leads to one.
      </p>
      <Legend entries={entries} />
    </>
  );
});
