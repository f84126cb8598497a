import type { Problem } from "@kit/core";
import { capped } from "@kit/core/internal";

/** Warnings of one kind are listed one by one up to this many. More are summed up in one. */
export const MOST_ALIKE = 5;

export function summed(warnings: readonly Problem[]): Problem[] {
  const kinds = new Map<string, Problem[]>();
  for (const warning of warnings) {
    // What a Trizbort map cannot keep is of many kinds, under one code.
    const kind = warning.code === "not-kept" ? warning.message : warning.code;
    const alike = kinds.get(kind);
    if (alike) alike.push(warning);
    else kinds.set(kind, [warning]);
  }
  const sum = (alike: readonly Problem[]): readonly Problem[] =>
    alike[0] && alike.length > MOST_ALIKE
      ? [{ ...alike[0], message: `${alike[0].message} There are ${alike.length - 1} more like this.` }]
      : alike;
  return [...capped([...kinds.values()].flatMap(sum))];
}

/** Each problem once. The rules that one piece of shorthand stands for often share a fault. */
export const distinct = (problems: readonly Problem[]): Problem[] => [
  ...new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem])).values(),
];

export function byLine(a: Problem, b: Problem): number {
  return (a.line ?? 0) - (b.line ?? 0);
}
