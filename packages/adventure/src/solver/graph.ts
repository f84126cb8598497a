/** The rooms that can be reached from these, themselves included. */
export function reach(from: Iterable<number>, neighbours: (room: number) => Iterable<number>): Set<number> {
  const reached = new Set(from);
  for (const room of reached) for (const next of neighbours(room)) reached.add(next);
  return reached;
}

/** The rooms that can be reached from this one and left again for it, lowest first. */
export function regionOf(room: number, neighbours: (room: number) => Iterable<number>): Set<number> {
  const backwards = new Map<number, number[]>([[room, []]]);
  for (const from of backwards.keys()) {
    for (const to of neighbours(from)) {
      const sources = backwards.get(to);
      if (sources) sources.push(from);
      else backwards.set(to, [from]);
    }
  }
  return new Set(Int32Array.from(reach([room], (to) => backwards.get(to) ?? [])).sort());
}
