/** The fewest moves that win, by a breadth-first search over drawn boards; `Infinity` if none do, `undefined` past the limit. */
export function fewestMoves(rows, limit) {
  const width = Math.max(...rows.map((row) => row.length)) + 2;
  const board = ["", ...rows, ""].map((row) => `#${row}`.padEnd(width, "#")).join("");
  const put = (text, at, sign) => text.slice(0, at) + sign + text.slice(at + 1);
  const start = board.replace(/[*]/g, "$").replace("+", "@").replace(/[._-]/g, " ");
  const goals = [...board].flatMap((sign, at) => (".*+".includes(sign) ? [at] : []));
  const seen = new Set([start]);
  let layer = [start];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some((text) => goals.every((at) => text[at] === "$"))) return moves;
    if (seen.size > limit) return undefined;
    const next = [];
    for (const text of layer) {
      const at = text.indexOf("@");
      for (const by of [1, -1, width, -width]) {
        const pushed = text[at + by] === "$" && text[at + 2 * by] === " ";
        if (!pushed && text[at + by] !== " ") continue;
        const after = put(put(pushed ? put(text, at + 2 * by, "$") : text, at, " "), at + by, "@");
        if (!seen.has(after)) next.push(after);
        seen.add(after);
      }
    }
    layer = next;
  }
  return Infinity;
}
