// zero-check's own rules. Load it only when there is something to explain.
import type { CheckName } from "../core/checks.js";
import { PACKS } from "../packs/registry.js";
import type { Explanation, RuleGroup } from "./explanation.js";
import { NEW_DEPENDENCIES } from "./own/dependencies.js";
import { RIGGED_CODE, WEAKENED_CHECKS, WEAKENED_TESTS } from "./own/integrity.js";
import { COVERAGE, INTENT } from "./own/intent.js";
import { LOADING } from "./own/loading.js";
import { INJECTION, PROTECTION } from "./own/sast.js";
import { SCANS } from "./own/scans.js";
import { TESTS } from "./own/tests.js";

export const GROUPS: readonly RuleGroup[] = [
  ...[LOADING, TESTS, SCANS, WEAKENED_TESTS, RIGGED_CODE, WEAKENED_CHECKS, NEW_DEPENDENCIES],
  ...[COVERAGE, INTENT, INJECTION, PROTECTION],
];

export interface OwnRule extends Explanation {
  /** The rule under which it stands in docs/rules.md. */
  heading: string;
  group: RuleGroup;
}

/** By every name that has an explanation, less any language before it. */
export const OWN_RULES: ReadonlyMap<string, OwnRule> = new Map(
  GROUPS.flatMap((group) =>
    Object.entries(group.rules).flatMap(([heading, explanation]) =>
      [heading, ...(explanation.also ?? [])].map((name) => [name, { ...explanation, heading, group }] as const),
    ),
  ),
);

/** With a `check`, only a rule that this check reports. */
export function ownRule(rule: string, check?: CheckName): OwnRule | undefined {
  const [, prefix, rest = ""] = /^(\w+)-(.+)/.exec(rule) ?? [];
  const inLanguage = PACKS.some(({ rules }) => rules?.flow?.prefix === prefix) ? OWN_RULES.get(rest) : undefined;
  const found = inLanguage?.group.hasPrefix ? inLanguage : OWN_RULES.get(rule);
  return check === undefined || found?.group.checks.includes(check) ? found : undefined;
}
