import type { RawFinding } from "../../../../core/outcome.js";
import { blocks } from "../../../../core/state.js";
import type { FlowFinding } from "../../flow/findings.js";

/** semgrep's milder rules, and the rules for the same flaws. */
const KIN = [
  ["sql-built-statement", "sql-injection"],
  ["shell-built-command", "command-injection"],
  ["path-from-route-segment", "path-traversal"],
  ["gob-from-request", "unsafe-deserialization"],
] as const;

const keyOf = ({ rule, path }: RawFinding, line: number | undefined): string =>
  `${path}:${line} ${KIN.reduce((name, [mild, own]) => name.replace(mild, own), rule)}`;

/** One finding for each flaw. semgrep's stands, unless following the data has made the flaw certain. */
export function withFlows(matches: readonly RawFinding[], flows: readonly FlowFinding[]): RawFinding[] {
  const byKey = new Map<string, RawFinding[]>();
  for (const each of matches) byKey.set(keyOf(each, each.line), [...(byKey.get(keyOf(each, each.line)) ?? []), each]);
  const broken = new Set(matches.flatMap(({ rule, path }) => (rule === "invalid-syntax" ? path : [])));
  const replaced = new Set<RawFinding>();
  const added = flows.flatMap(({ last, ...flow }) => {
    const { line = 0 } = flow;
    const lines = Array.from({ length: Math.max(1, (last ?? line) - line + 1) }, (_, at) => line + at);
    const same = lines.flatMap((each) => byKey.get(keyOf(flow, each)) ?? []);
    if (broken.has(flow.path) || same.some((each) => blocks(each) || !blocks(flow))) return [];
    for (const each of same) replaced.add(each);
    return flow;
  });
  return [...matches.filter((each) => !replaced.has(each)), ...added];
}
