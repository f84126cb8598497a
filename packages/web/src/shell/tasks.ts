// Functions that run in a worker, so that the page never freezes.

type Tasks = Readonly<Record<string, (input: never) => unknown>>;

type Reply<Output> = { readonly output: Output } | { readonly error: string };

/** In the worker. The page is the only sender, and `taskRunner` types its messages. */
export function serveTasks(tasks: Tasks): void {
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<{ name: string; input: never }>) => {
    try {
      port?.postMessage({ output: tasks[data.name]?.(data.input) });
    } catch (error) {
      port?.postMessage({ error: String(error) });
    }
  });
}

export type TaskRunner<Known extends Tasks> = <Name extends keyof Known>(
  name: Name,
  input: Parameters<Known[Name]>[0],
) => Promise<ReturnType<Known[Name]>>;

/** In the page. The worker is started by the first task, and again after a crash. */
export function taskRunner<Known extends Tasks>(start: () => Worker): TaskRunner<Known> {
  let worker: Worker | undefined;
  return (name, input) =>
    new Promise((resolve, reject) => {
      worker ??= start();
      const running = worker;
      const { port1, port2 } = new MessageChannel();
      const crashed = (): void => {
        worker = undefined;
        reject(new Error("The solver could not be started."));
      };
      running.addEventListener("error", crashed, { once: true });
      port1.onmessage = ({ data }: MessageEvent<Reply<ReturnType<Known[typeof name]>>>) => {
        running.removeEventListener("error", crashed);
        port1.close();
        if ("output" in data) resolve(data.output);
        else reject(new Error(data.error));
      };
      running.postMessage({ name, input }, [port2]);
    });
}
