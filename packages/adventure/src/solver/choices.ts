// Runs plain code once for each way in which its choices can be made.

/** Gives a whole number below `count`. */
export type Choose = (count: number) => number;

/** The code must make the same choices whenever it is given the same answers. */
export function eachWay(code: (choose: Choose) => void): void {
  /** For each choice of the current run, how many answers come after the one that it is given. */
  const untried: number[] = [];
  const answers: number[] = [];
  let cursor = 0;
  const choose: Choose = (count) => {
    if (cursor === answers.length) {
      answers.push(0);
      untried.push(count - 1);
    }
    return answers[cursor++] ?? 0;
  };
  for (;;) {
    cursor = 0;
    code(choose);
    const last = untried.findLastIndex((count) => count > 0);
    if (last === -1) return;
    answers.splice(last, Infinity, (answers[last] ?? 0) + 1);
    untried.splice(last, Infinity, (untried[last] ?? 0) - 1);
  }
}
