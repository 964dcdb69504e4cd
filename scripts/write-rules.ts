// Writes docs/rules.md from the catalogue, and from what each tool declares.
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { listed } from "../src/core/text.js";
import { allTools } from "../src/packs/all-tools.js";
import { GROUPS } from "../src/rules/catalogue.js";
import type { Explanation } from "../src/rules/explanation.js";
import { helpOf } from "../src/rules/outside.js";

const FILE = "docs/rules.md";
const code = (text: string | undefined): string => (text ? `\`${text}\`` : "");

function section([name, { example, meaning, fix, ifWrong, also }]: [string, Explanation]): string[] {
  return [
    `### ${name}`,
    `\`\`\`${/^[-+] /m.test(example) ? "diff" : "text"}\n${example}\n\`\`\``,
    also ? `${meaning} This also explains ${listed(also.map(code), 9)}.` : meaning,
    `- **What to do:** ${fix}\n- **Is the finding wrong?** ${ifWrong}`,
  ];
}

const tools = allTools().flatMap((tool) => {
  const help = helpOf(tool);
  // A runner of tests only passes on its compiler's errors.
  if (!help || tool.check === "tests") return [];
  const docs = help.docs.map((url) => `[${new URL(url).host}](${url})`).join(", ");
  const names = (tool.jobNames ?? [tool.name]).join(", ");
  return `| ${names} | ${docs} | ${code(help.command?.("RULE"))} | ${code(help.comment?.("RULE"))} |`;
});

const page = [
  "<!-- Written by `npm run bundle` from src/rules and the packs' rule-help.ts. Edit those. -->",
  "# Rules",
  "Every finding names a rule. Search this page for it, or ask on the command line, which works offline:",
  "```sh\nzero-check explain test-lost\nzero-check explain mypy/assignment\n```",
  "A finding that is an error blocks, and a warning does not. See also [my pull request is red](red.md) and [this finding is wrong](wrong-finding.md).",
  [...GROUPS.map(({ title }) => title), "Rules of other tools"]
    .map((title) => `- [${title}](#${title.toLowerCase().replace(/[:,]/g, "").replaceAll(" ", "-")})`)
    .join("\n"),
  ...GROUPS.flatMap(({ title, intro, rules }) => [`## ${title}`, intro, ...Object.entries(rules).flatMap(section)]),
  "## Rules of other tools",
  "A linter's rule, a kind of secret and an advisory are explained by their own tool. The reports link to the rule's page where one is known, and otherwise to the docs below. `zero-check explain TOOL/RULE` prints the same address, and what to do if the finding is wrong.",
  ["| Tool | Docs | Its own command | To silence one finding |", "| - | - | - | - |", ...tools].join("\n"),
];

writeFileSync(FILE, await format(page.join("\n\n"), { ...(await resolveConfig(FILE)), filepath: FILE }));
