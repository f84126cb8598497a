// Parsers and solvers block the main thread, so another thread draws their progress.
import { Worker } from "node:worker_threads";
import { takesEscapes } from "./output.js";

const PHASE = 0;
const PERCENT = 1;
const WORKING = 0;
const DRAWING = 1;
const DONE = 2;
const QUIET_MS = 700;
const REDRAW_MS = 200;

const PAINTER = `
const { workerData: { shared, label } } = require("node:worker_threads");
const started = Date.now();
for (let pause = ${QUIET_MS}; ; pause = ${REDRAW_MS}) {
  Atomics.wait(shared, ${PHASE}, ${WORKING}, pause);
  if (Atomics.compareExchange(shared, ${PHASE}, ${WORKING}, ${DRAWING}) !== ${WORKING}) break;
  const percent = shared[${PERCENT}] > 0 ? shared[${PERCENT}] + "%, " : "";
  try {
    require("node:fs").writeSync(2, "\\r\\x1b[K" + label + "… " + percent + ((Date.now() - started) / 1000).toFixed(1) + " s");
  } finally {
    Atomics.store(shared, ${PHASE}, ${WORKING});
  }
}`;

/** Does some work. If it takes long, a terminal shows the label, the time, and any share that the work reports. */
export function withProgress<Value>(
  label: string,
  work: (report: (done: number, total: number) => void) => Value,
): Value {
  if (!takesEscapes(process.stderr)) return work(() => {});
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const started = Date.now();
  // Progress is a courtesy: if its thread fails, the work goes on without it.
  new Worker(PAINTER, { eval: true, execArgv: [], workerData: { shared, label } }).on("error", () => {}).unref();
  try {
    return work((done, total) => Atomics.store(shared, PERCENT, Math.floor((100 * done) / total)));
  } finally {
    while (Atomics.compareExchange(shared, PHASE, WORKING, DONE) === DRAWING) Atomics.wait(shared, PHASE, DRAWING, 1);
    Atomics.notify(shared, PHASE);
    if (Date.now() - started >= QUIET_MS) clearProgress();
  }
}

/** Makes way for other output. While the work goes on, its progress is drawn again below that. */
export function clearProgress(): void {
  if (takesEscapes(process.stderr)) process.stderr.write("\r\x1b[K");
}
