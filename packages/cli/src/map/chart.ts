// `kit map chart`: the puzzle chart, as a Mermaid flowchart.

import { type PuzzleChart, puzzleChart } from "@kit/adventure/solver";
import type { Command, Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { say } from "../io/output.js";
import { BUDGET_FLAG, RAISE_BUDGET, searching } from "./budget.js";
import { ENDING_FLAG, endingOf } from "./ending.js";
import { readMap } from "./read.js";

/** Mermaid reads HTML and Markdown in a label, so every sign that could be either is written by its number. */
const escaped = (label: string): string =>
  label.replace(/[^\p{L}\p{M}\p{N} ,.'-]/gu, (sign) => `#${sign.codePointAt(0)};`);

function mermaidOf({ steps, needs }: PuzzleChart): string {
  const names = new Map(steps.map(({ id }, index) => [id, `step${index + 1}`]));
  return [
    "flowchart TD",
    ...steps.map(({ id, label }) => `  ${names.get(id)}["${escaped(label)}"]`),
    ...needs.map(([first, then]) => `  ${names.get(first)} --> ${names.get(then)}`),
  ].join("\n");
}

function chart(flags: Flags): void {
  const { file } = flags;
  const { map } = orFail(readMap(file), file);
  const ending = endingOf(map, flags);
  const found = searching(flags, (options) => puzzleChart(map, { ...options, ending }));
  if (!found) throw new Failure(`${file}: The budget ran out before the chart was done. ${RAISE_BUDGET}`);
  if (found.steps.length === 0)
    throw new Failure(`${file}: The story cannot be won, so it has no chart. "kit map check" says why.`);
  say(mermaidOf(found));
}

export const chartCommand: Command = {
  operands: "<FILE>",
  summary: "print the order of its puzzles",
  about: "Prints the steps that every win takes, and which must come before which, as a Mermaid flowchart.",
  flags: { ...ENDING_FLAG, ...BUDGET_FLAG },
  run: chart,
};
