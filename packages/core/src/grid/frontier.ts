import { Heap } from "heap-js";

/** A priority queue for searches on grids, where many entries tie. Those that tie share a stack, so the heap stays small. */
export class Frontier<Entry extends { readonly distance: number }> {
  private readonly stacks = new Map<number, Entry[]>();
  private readonly priorities = new Heap<number>((a, b) => a - b);

  push(entry: Entry, priority: number): void {
    const stack = this.stacks.get(priority);
    if (!stack) {
      this.stacks.set(priority, [entry]);
      this.priorities.push(priority);
      return;
    }
    // The nearer to the goal stays on top, so that open ground is crossed without zigzags.
    const top = stack[stack.length - 1];
    if (top && top.distance < entry.distance) {
      stack[stack.length - 1] = entry;
      stack.push(top);
    } else stack.push(entry);
  }

  pop(): Entry | undefined {
    for (let lowest = this.priorities.peek(); lowest !== undefined; lowest = this.priorities.peek()) {
      const entry = this.stacks.get(lowest)?.pop();
      if (entry) return entry;
      this.stacks.delete(lowest);
      this.priorities.pop();
    }
    return undefined;
  }
}
