// The way from a finding to its rule's explanation.
import type { Results, RuleEntry } from "../core/results.js";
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

/** One line for a whole list, with its first finding as the example. */
export function explainHint(results: Results, [first]: readonly Listed[], program?: string): string[] {
  const rule = first && ruleOf(results, first);
  return rule ? [`To see what a rule means: ${explainLine(rule, program)}`] : [];
}

export const paragraphOf = ({ meaning, fix, if_wrong: ifWrong }: RuleEntry): string =>
  `${meaning} What to do: ${fix} Is the finding wrong? ${ifWrong}`;
