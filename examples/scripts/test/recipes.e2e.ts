import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch } from "../../../test/kit.js";

const PRINTS = {
  2048: /After 200 moves[\s\S]*opens where it was:\n(?:(?: +[\d.]+){4}\n){4}/,
  adventure: /Verdict: sound[\s\S]*You have won!/,
  boardgame: /on http:\/\/127.0.0.1:\d+\nWalking left: (won|lost).*seed: false\nWalking right: (won|lost).*seed: false/,
  bot: /'adventure'[\s\S]*'pipes'[\s\S]*'pipes-arcade'[\s\S]*'desert'/,
  core: /outside-grid[\s\S]*after loading: 1 and after redo: 2/,
  desert: /Closest portal[\s\S]*You won!/,
  "fp-ts": /picked-up, moved, dropped[\s\S]*no-exit[\s\S]*Did you mean "Garden"/,
  mapfile: /line 1: Skipped[\s\S]*north: Kitchen/,
  duel: /\(sound: clang\)\nYou deal \d[\s\S]*Health: (\d+)\. After loading the save: \1\./,
  "four-in-a-row": /payoffs: \[ 0.5, 0.5 \][\s\S]*(You win|The bot wins|It is a draw)/,
  pipes: /proved the best/,
  sokoban: /Solver: found rr\nBot: won after 2 moves. Saved, loaded and undone: 1/,
};

test.each(readdirSync(join(root, "examples/scripts/src")).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []))(
  "the recipe %s runs",
  (name) => {
    const cwd = scratch();
    const env = { ...process.env, npm_lifecycle_event: "", FORCE_COLOR: "0" };
    const { stdout, status } = spawnSync(process.execPath, [join(root, "scripts/start.js"), "recipe", name], {
      cwd,
      env,
      encoding: "utf8",
      timeout: 200_000,
    });
    expect([status, stdout]).toEqual([0, expect.stringMatching(PRINTS[name])]);
    if (stdout.includes("Wrote"))
      expect(readFileSync(join(cwd, "pictures", `${name}.svg`), "utf8")).toMatch(/^<svg.*<\/svg>$/);
  },
);
