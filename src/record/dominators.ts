const [START, END] = [Symbol("start"), Symbol("end")];

/**
 * Merges the runs into one graph, with an edge from each state to the next, and returns the states through which every
 * path from the start to the end goes, in the order in which it first meets them. It takes linear time.
 */
export function dominators<T>(runs: readonly (readonly T[])[]): T[] {
  type Node = T | symbol;
  const next = new Map<Node, Set<Node>>();
  for (const run of runs) {
    let from: Node = START;
    for (const to of [...run, END]) {
      next.set(from, (next.get(from) ?? new Set<Node>()).add(to));
      from = to;
    }
  }

  // Any path holds them all. This one is the first run with its loops taken out.
  const walk: Node[] = [START, ...(runs[0] ?? []), END];
  const lastAt = new Map(walk.map((node, at) => [node, at]));
  const path: Node[] = [];
  for (let at = 0; at < walk.length; at = (lastAt.get(walk[at] as Node) ?? at) + 1) path.push(walk[at] as Node);
  const place = new Map(path.map((node, at) => [node, at]));

  // A state of the path dominates the end unless something before it leads past it.
  const found: T[] = [];
  const seen = new Set<Node>();
  let reach = 0;
  for (const [at, node] of path.entries()) {
    if (at === reach && node !== START && node !== END) found.push(node as T);
    for (const pending: Node[] = [node]; pending.length > 0;) {
      for (const to of next.get(pending.pop() as Node) ?? []) {
        if (!place.has(to) && !seen.has(to)) pending.push(to);
        seen.add(to);
        reach = Math.max(reach, place.get(to) ?? 0);
      }
    }
  }
  return found;
}
