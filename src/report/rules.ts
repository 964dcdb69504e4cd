// The way from a finding to its rule's explanation.
import type { Results, RuleEntry } from "../core/results.js";
import { blocks } from "../core/state.js";
import { clip, oneLine, shellLine } from "../core/text.js";
import type { Listed } from "./selection.js";

export interface NamedRule extends RuleEntry {
  /** What `explain` takes, with no run to go by. */
  name: string;
}

export function ruleOf({ rules = {} }: Results, { tool, rule }: Pick<Listed, "tool" | "rule">): NamedRule | undefined {
  const name = [`${tool}/${rule}`, rule].find((each) => Object.hasOwn(rules, each));
  const entry = name === undefined ? undefined : rules[name];
  return name !== undefined && entry ? { ...entry, name } : undefined;
}

export const explainLine = ({ name }: NamedRule, program = "zero-check"): string =>
  `${program} explain ${shellLine([clip(oneLine(name), 200)])}`;

/** One line for a whole list. Its example is one of our own rules if it can be, since another tool's has little more than a link. */
export function explainHint(results: Results, findings: readonly Listed[], program?: string): string[] {
  const urgent = findings.some(blocks) ? findings.filter(blocks) : findings;
  const example = urgent.find((each) => ruleOf(results, each)?.name === each.rule) ?? urgent[0];
  const rule = example && ruleOf(results, example);
  return rule ? [`To see what a rule means: ${explainLine(rule, program)}`] : [];
}

export const paragraphOf = ({ meaning, fix, if_wrong: ifWrong }: RuleEntry): string =>
  `${meaning} What to do: ${fix} Is the finding wrong? ${ifWrong}`;
