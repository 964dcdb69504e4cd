// Finds the rules that a name given to `explain` may mean.
import { closest, distance } from "fastest-levenshtein";
import type { Results, RuleEntry } from "../core/results.js";
import { allTools } from "../packs/all-tools.js";
import { OWN_RULES, ownRule } from "./catalogue.js";
import { helpOf, outsideRule, toolNamed } from "./outside.js";
import { ownEntry } from "./results.js";

export interface Explained extends RuleEntry {
  rule: string;
  example?: string;
}

function ours(rule: string): Explained[] {
  const own = ownRule(rule);
  return own ? [{ rule, example: own.example, ...ownEntry(own) }] : [];
}

function ofTool(name: string, rule: string): Explained[] {
  const tool = toolNamed(name);
  const help = helpOf(tool);
  if (name === "zero-check" || (tool && !help?.hasNoneOfOurs && ownRule(rule, tool.check))) return ours(rule);
  return help && tool?.check ? [{ rule: `${name}/${rule}`, ...outsideRule(name, tool.check, rule) }] : [];
}

/** `given` is RULE or TOOL/RULE. The last run's `rules` say which tool is meant, and have its report's addresses. */
export function rulesNamed(given: string, lastRun: Results["rules"] = {}): Explained[] {
  const reported = Object.entries(lastRun).flatMap(([rule, entry]) =>
    rule.includes("/") && [rule, rule.slice(rule.indexOf("/") + 1)].includes(given) ? { rule, ...entry } : [],
  );
  const known = [...reported, ...ours(given)];
  if (known.length > 0) return known;
  const [, tool = "", rule = ""] = /^([^/]+)\/(.+)/.exec(given) ?? [];
  const named = ofTool(tool, rule);
  if (named.length > 0) return named;
  const helps = new Map(
    allTools()
      .map((each) => [helpOf(each), each.name] as const)
      .toReversed(),
  );
  return [...helps].toReversed().flatMap(([help, name]) => (help?.shape?.test(given) ? ofTool(name, given) : []));
}

export function nearestRule(given: string): string | undefined {
  const near = closest(given, [...OWN_RULES.keys()]);
  return distance(given, near) <= 2 ? near : undefined;
}
