// Explains another tool's rule from what that tool declares.
import { type CheckName, hasTrait } from "../core/checks.js";
import type { RuleEntry } from "../core/results.js";
import { listed } from "../core/text.js";
import { allTools } from "../packs/all-tools.js";
import type { RuleHelp } from "../packs/rule-help.js";
import type { Tool } from "../packs/tool.js";
import { ADVICE } from "../report/selection.js";

/** A rule's name comes from a report, and goes into addresses and commands. */
const PLAIN_NAME = /^[\w@][\w@:/.-]{0,200}$/;

export const toolNamed = (name: string): Tool | undefined =>
  allTools().find((tool) => (tool.jobNames ?? [tool.name]).includes(name));

export const helpOf = (tool: Tool | undefined): RuleHelp | undefined =>
  tool?.ruleHelp === "own" ? undefined : tool?.ruleHelp;

export const pageOf = (help: RuleHelp | undefined, rule: string): string | undefined =>
  PLAIN_NAME.test(rule) ? help?.page?.(rule) : undefined;

/** A project's own rules can give any address, and a comment must not link to where a change likes. */
function isOnItsSite(url: string, { docs, site = docs[0] }: RuleHelp): boolean {
  return URL.canParse(url) && site !== undefined && new URL(url).origin === new URL(site).origin;
}

/** `reported` is the address that the tool's report gave. */
export function outsideRule(name: string, check: CheckName, rule: string, reported?: string): RuleEntry {
  const help = helpOf(toolNamed(name));
  const page = help && reported && isOnItsSite(reported, help) ? reported : pageOf(help, rule);
  const [command, comment] = PLAIN_NAME.test(rule) ? [help?.command?.(rule), help?.comment?.(rule)] : [];
  const docs = page === undefined ? (help?.docs ?? []) : [];
  const meaning = [
    help?.about ??
      (help ? `It is a rule of ${name}.` : `The command ${name} reported it. See that program's own docs.`),
    command && `\`${command}\` explains it.`,
    docs.length > 1 && `See ${listed(docs, 9, "or")}.`,
  ];
  const effect = hasTrait(check, "allowsSuppression") ? "shows as a warning" : "needs a person's approval";
  const inSettings = `change the rule in ${name}'s own settings. An edit that hides a new finding needs a person's approval.`;
  return {
    meaning: meaning.filter(Boolean).join(" "),
    fix: help?.fix ?? (check === "lint" || check === "sast" ? "Fix what the message describes." : ADVICE[check]),
    if_wrong:
      help?.ifWrong ??
      (comment
        ? `Mark the place with \`${comment}\`, which ${effect} in the change that adds it. Or ${inSettings}`
        : `You can ${inSettings}`),
    url: page ?? (docs.length === 1 ? docs[0] : undefined),
  };
}
