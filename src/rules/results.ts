// Adds to a run's results the way from each finding to its rule's explanation.
import type { CheckName } from "../core/checks.js";
import type { Finding, Results, RuleEntry } from "../core/results.js";
import { checksOf } from "../core/state.js";
import { type OwnRule, ownRule } from "./catalogue.js";
import { helpOf, outsideRule, pageOf, toolNamed } from "./outside.js";

export function ownEntry({ meaning, fix, ifWrong, heading }: OwnRule, rulesPage?: string): RuleEntry {
  return { meaning, fix, if_wrong: ifWrong, url: rulesPage && `${rulesPage}#${heading}` };
}

/** `rulesPage` is the address of this version's docs/rules.md, where it has one. */
export function withRules(results: Results, rulesPage?: string): Results {
  const rules = new Map<string, RuleEntry>();
  const pages = new Map<string, string | undefined>();

  function explain(check: CheckName, tool: string, { rule, url }: Finding): string | undefined {
    const help = helpOf(toolNamed(tool));
    const own = help?.hasNoneOfOurs ? undefined : ownRule(rule, check);
    const entry = own ? ownEntry(own, rulesPage) : outsideRule(tool, check, rule, url);
    rules.set(own ? rule : `${tool}/${rule}`, entry);
    return own ? entry.url : pageOf(help, rule);
  }
  const linked = (check: CheckName, tool: string, finding: Finding): Finding => {
    const key = `${check} ${tool}/${finding.rule}`;
    if (!pages.has(key)) pages.set(key, explain(check, tool, finding));
    const url = finding.url ?? pages.get(key);
    return url === finding.url ? finding : { ...finding, url };
  };

  const checks: Results["checks"] = {};
  for (const [name, check] of checksOf(results)) {
    const tasks = check.tasks.map((task) => ({
      ...task,
      findings: task.findings.map((finding) => linked(name, task.tool, finding)),
    }));
    checks[name] = { ...check, tasks };
  }
  return { ...results, checks, rules: Object.fromEntries(rules) };
}
