import { deepStrictEqual } from "node:assert";

/** One line of the table. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  /** Left out for a plain figure. */
  readonly target?: string;
  readonly met?: boolean;
}

export const withoutTarget = ({ work, measured }: Row): Row => ({ work, measured });

/** Some work, as how many operations it is and a function that does them and returns their answer. */
export interface Job {
  readonly operations: number;
  run(): unknown;
}

const WARM_UPS = 2;
const ROUNDS = 9;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/** Nanoseconds for one operation of each job: the median of rounds in which they take turns. */
function race(a: Job, b: Job): readonly [number, number] {
  const rounds = Array.from({ length: WARM_UPS + ROUNDS }, () =>
    [a, b].map((job) => (timed(job.run).ms * 1e6) / job.operations),
  ).slice(WARM_UPS);
  return [median(rounds.map(([ns = 0]) => ns)), median(rounds.map(([, ns = 0]) => ns))];
}

const show = (ns: number): string =>
  ns < 1e3 ? `${ns.toFixed(0)} ns` : ns < 1e6 ? `${(ns / 1e3).toFixed(1)} µs` : `${(ns / 1e6).toFixed(0)} ms`;

export function sameAnswer(work: string, ours: Job, peer: Job): readonly [Job, Job] {
  deepStrictEqual(ours.run(), peer.run(), `${work}: the answers differ`);
  return [ours, peer];
}

/** Ours beside a peer, which must give the same answer. */
export function faster(work: string, times: number, ours: Job, peer: Job): Row {
  return beside(work, times, ...sameAnswer(work, ours, peer));
}

/** Ours beside a peer that does like work. */
export function beside(work: string, times: number, ours: Job, peer: Job): Row {
  const [a, b] = race(ours, peer);
  return {
    work,
    measured: `${(b / a).toFixed(1)}× (${show(a)} beside ${show(b)})`,
    target: `${times}× the rate`,
    met: b / a >= times,
  };
}

/** A job that may take only so many times as long as another, such as a large case beside a small one. */
export function flat(work: string, times: number, large: Job, small: Job): Row {
  const [a, b] = race(large, small);
  return {
    work,
    measured: `${(a / b).toFixed(times < 2 ? 2 : 1)}× (${show(a)} beside ${show(b)})`,
    target: `at most ${times}×`,
    met: a / b <= times,
  };
}

/** The megabytes of heap that a value keeps alive. */
export function retained<Value>(make: () => Value): { value: Value; megabytes: number } {
  const heap = (): number => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const before = heap();
  const value = make();
  return { value, megabytes: heap() - before };
}

/** The state after an accepted step. A benchmark that is refused would be timing nothing. */
export function accepted<State>(step: { readonly ok: boolean; readonly state: State }): State {
  if (!step.ok) throw new Error("A benchmark's step was refused.");
  return step.state;
}
