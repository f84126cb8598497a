export type Edges = readonly (readonly [from: number, to: number])[];

export function neighbours(size: number, edges: Edges, backwards = false): number[][] {
  const lists = Array.from({ length: size }, (): number[] => []);
  for (const [from, to] of edges) lists[backwards ? to : from]?.push(backwards ? from : to);
  return lists;
}

/** For each node, the lowest of those that it can reach and be reached from (Kosaraju's two passes). */
export function components(size: number, edges: Edges): Int32Array {
  const onward = neighbours(size, edges);
  const finished: number[] = [];
  const met = new Uint8Array(size);
  for (let root = 0; root < size; root++) {
    for (const stack = met[root] ? [] : [root]; stack.length > 0; ) {
      const node = stack.at(-1) ?? root;
      met[node] = 1;
      const next = onward[node]?.pop();
      if (next === undefined) finished.push(stack.pop() ?? node);
      else if (!met[next]) stack.push(next);
    }
  }
  const back = neighbours(size, edges, true);
  const lowest = new Int32Array(size).fill(-1);
  for (const root of finished.reverse()) {
    if (lowest[root] !== -1) continue;
    const members = [root];
    let least = root;
    lowest[root] = root;
    for (const member of members) {
      least = Math.min(least, member);
      for (const from of back[member] ?? []) if (lowest[from] === -1) lowest[from] = members.push(from);
    }
    for (const member of members) lowest[member] = least;
  }
  return lowest;
}
