// Rules in Markdown: a link where there is a page, and else the explanation itself.
import type { Results } from "../core/results.js";
import { folded, prose, text } from "./markdown-text.js";
import { paragraphOf, ruleOf } from "./rules.js";
import type { Listed } from "./selection.js";

/** With nothing that could end a link or a table's cell. */
const LINKABLE = /^https:\/\/[\w./#%:@-]{1,300}$/;

const linkTo = (url = ""): string | undefined => (LINKABLE.test(url) ? url : undefined);

export function ruleName(results: Results, finding: Listed): string {
  const [name, link] = [text(finding.rule, 80), linkTo(ruleOf(results, finding)?.url)];
  return link ? `[${name}](${link})` : name;
}

/** Folded. The reader of a pull request may not have the command line at hand. */
export function unlinkedRules(results: Results, findings: readonly Listed[], most: number): string {
  const all = findings.flatMap((finding) => ruleOf(results, finding) ?? []).filter(({ url }) => !linkTo(url));
  const rules = [...new Map(all.map((rule) => [rule.name, rule])).values()];
  const entries = rules.slice(0, most).map((rule) => `- **${text(rule.name, 120)}**: ${prose(paragraphOf(rule), 900)}`);
  if (rules.length > most) entries.push("- For the others, run `zero-check explain RULE`.");
  return rules.length > 0 && most > 0 ? folded("What these rules mean", entries.join("\n")) : "";
}
