import type { Tasks } from "./solver.worker.js";

let worker: Worker | undefined;

/** Runs a task in the worker. */
export function solve<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
): Promise<ReturnType<Tasks[Name]>> {
  worker ??= new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
  const running = worker;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const crashed = (): void => {
      worker = undefined;
      reject(new Error("The solver could not be started."));
    };
    running.addEventListener("error", crashed, { once: true });
    port1.onmessage = ({ data }: MessageEvent<{ output: ReturnType<Tasks[Name]> } | { error: string }>) => {
      running.removeEventListener("error", crashed);
      port1.close();
      if ("output" in data) resolve(data.output);
      else reject(new Error(data.error));
    };
    running.postMessage({ name, input }, [port2]);
  });
}
