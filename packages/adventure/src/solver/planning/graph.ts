// An and-or graph. An "or" node is reached with any one of its inputs, and an "and" node with all of them.

const UNREACHED = -1;

/** More inputs than any node has. */
const NEVER = 2 ** 30;

export class AndOrGraph {
  /** For each node, its inputs. */
  readonly inputs: number[][] = [];
  readonly outputs: number[][] = [];
  readonly isAnd: boolean[] = [];
  /** After `explore`: how many steps away each node is, and for an "or" node its cheapest input. */
  depth = new Int32Array(0);
  cause = new Int32Array(0);
  private readonly isStep: boolean[] = [];
  private readonly needs: number[] = [];

  or(inputs: readonly number[] = []): number {
    return this.add(inputs, false, false);
  }

  /** One that is a step puts what follows it one step further away. */
  and(inputs: readonly number[], isStep = false): number {
    return this.add(inputs, true, isStep);
  }

  connect(input: number, node: number): void {
    this.inputs[node]?.push(input);
    this.outputs[input]?.push(node);
  }

  disconnectLast(input: number): void {
    this.inputs[this.outputs[input]?.pop() ?? -1]?.pop();
  }

  /** Breadth first from some nodes, until `goal` is reached, and never through a `blocked` node. Returns how much work that was. */
  explore(sources: readonly number[], goal?: number, blocked: Iterable<number> = []): number {
    const { outputs, isStep, isAnd } = this;
    const waiting = Int32Array.from(this.needs);
    const depth = new Int32Array(waiting.length).fill(UNREACHED);
    const cause = new Int32Array(waiting.length).fill(UNREACHED);
    // The steps that a node takes, with shared ones counted twice. It decides between inputs that are equally near.
    const cost = new Float64Array(waiting.length);
    let work = waiting.length / 4;
    let layer = [...sources];
    for (const node of blocked) waiting[node] = NEVER;
    for (const source of sources) waiting[source] = 0;
    for (let distance = 0; layer.length > 0; distance++) {
      const next: number[] = [];
      for (const node of layer) {
        depth[node] = distance;
        const own = (cost[node] ?? 0) + Number(isStep[node]);
        for (const output of outputs[node] ?? []) {
          work++;
          waiting[output] = (waiting[output] ?? 0) - 1;
          const isReady = waiting[output] === 0;
          const old = cost[output] ?? 0;
          if (isAnd[output] || isReady || own < old) {
            cost[output] = isAnd[output] ? old + own : own;
            cause[output] = node;
          }
          if (isReady) (isStep[output] ? next : layer).push(output);
        }
      }
      layer = goal !== undefined && depth[goal] === distance ? [] : next;
    }
    this.depth = depth;
    this.cause = cause;
    return work;
  }

  isReached(node: number): boolean {
    return (this.depth[node] ?? UNREACHED) !== UNREACHED;
  }

  /** The steps by which a node was reached, the nearest first. */
  stepsTo(goal: number): number[] {
    const used = new Set([goal]);
    for (const node of used) {
      const cause = this.cause[node] ?? UNREACHED;
      if (cause === UNREACHED) continue;
      for (const input of this.isAnd[node] ? (this.inputs[node] ?? []) : [cause]) used.add(input);
    }
    return [...used].filter((node) => this.isStep[node]).sort((a, b) => (this.depth[a] ?? 0) - (this.depth[b] ?? 0));
  }

  private add(inputs: readonly number[], isAnd: boolean, isStep: boolean): number {
    const node = this.needs.push(isAnd ? inputs.length : 1) - 1;
    this.inputs.push([]);
    this.outputs.push([]);
    this.isAnd.push(isAnd);
    this.isStep.push(isStep);
    for (const input of inputs) this.connect(input, node);
    return node;
  }
}
