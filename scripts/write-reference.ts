// Writes the docs' tables of commands, limits and pinned tools. The commands come from the built CLI's own help.
import { execFileSync } from "node:child_process";
import { SHARED } from "../src/config/settings.js";
import { inMegabytes, LIMITS } from "../src/core/limits.js";
import { grouped } from "../src/core/text.js";
import { type Pin, PINS } from "../src/programs/pins.js";
import { rewrite } from "./rewrite.js";

const fill = (page: string, name: string, rows: readonly string[]): Promise<void> =>
  rewrite(page, new RegExp(`(?<=^<!-- generated: ${name} -->\n)[^]*?(?=^<!-- end -->)`, "m"), ["", ...rows, ""]);

const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => "-"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

const code = (text: string): string => `\`${text}\``;

const helpOf = (...command: string[]): string =>
  execFileSync(process.execPath, ["dist/cli/index.js", ...command, "--help"], { encoding: "utf8" });

/** The terms under a heading of the help, each with its text on one line. */
function entries(help: string, heading: string): [term: string, text: string][] {
  const section = new RegExp(`^${heading}:\n((?: .*\n)+)`, "m").exec(help)?.[1] ?? "";
  return [...section.replace(/\n {3,}/g, "  ").matchAll(/^ {2}(.+?) {2,}(.*)$/gm)]
    .map(([, term = "", text = ""]): [string, string] => [term, text.replace(/ +/g, " ")])
    .filter(([term]) => !/^(-h, --help|help )/.test(term));
}

function settingsTaken(flags: readonly string[]): string {
  const names = SHARED.map(({ name }) => name);
  const taken = names.filter((name) => flags.includes(name));
  const others = names.filter((name) => !flags.includes(name));
  if (taken.length === 0) return "";
  if (taken.length < others.length) return `Of the [settings](settings.md), it takes ${taken.map(code).join(", ")}.`;
  return `It takes every [setting](settings.md) as a flag${others.length > 0 ? ` except ${others.map(code).join(", ")}` : ""}.`;
}

/** A flag that several commands share is described under the first. */
const described = new Set<string>();

function sectionOf([usage, summary]: [string, string]): string[] {
  const [name = ""] = usage.split(" ");
  const help = helpOf(name);
  const options = entries(help, "Options");
  const settingOf = ([term, text]: [string, string]): string | undefined =>
    SHARED.find(
      (each) => term === `--no-${each.name}` || (term.split(" ")[0] === `--${each.name}` && text === each.description),
    )?.name;
  const own = options.filter((option) => !settingOf(option));
  const shared = own.filter((option) => described.has(option.join()));
  const fresh = [...entries(help, "Arguments"), ...own].filter((entry) => !described.has(entry.join()));
  for (const entry of fresh) described.add(entry.join());
  const text = [
    summary,
    settingsTaken(options.flatMap((option) => settingOf(option) ?? [])),
    shared.length > 0 ? `It also takes ${shared.map(([term]) => code(term.split(" ")[0] ?? "")).join(" and ")}.` : "",
  ];
  return [
    `### ${name}\n`,
    `\`\`\`text\nzero-check ${usage}\n\`\`\`\n`,
    `${text.filter(Boolean).join(" ")}\n`,
    ...(fresh.length > 0
      ? [
          `${table(
            ["Argument", "Meaning"],
            fresh.map(([term, meaning]) => [code(term), meaning]),
          )}\n`,
        ]
      : []),
  ];
}

const commands = entries(helpOf(), "Commands");
if (commands.length === 0) throw new Error("The CLI's help lists no command");
await fill("docs/cli.md", "commands", commands.flatMap(sectionOf));

const limits: Record<keyof typeof LIMITS, string[]> = {
  config: ["`.zero-check.toml`", inMegabytes(LIMITS.config), "The run exits 64."],
  projects: ["Projects", grouped(LIMITS.projects), "The run exits 64."],
  manifest: ["A manifest or lock file", inMegabytes(LIMITS.manifest), "It is a blocking finding."],
  report: ["One tool's report", inMegabytes(LIMITS.report), "The task is inconclusive."],
  findings: ["Findings in a run", grouped(LIMITS.findings), "The task that passes the limit is inconclusive."],
  message: ["One finding's message", `${grouped(LIMITS.message)} characters`, "It is cut."],
};
await fill("docs/how-it-works.md", "limits", [table(["What", "Most", "Past it"], Object.values(limits))]);

function sourceOf({ source, release }: Pin): string {
  const registry =
    "pypi" in source ? `PyPI, with ${source.pypi}` : "go" in source ? "`go install`" : "npm" in source && "npm";
  return [release && "its release", registry].filter(Boolean).join(", else ");
}

const pins = Object.entries<Pin>(PINS).map(([name, pin]) => [
  name,
  pin.version,
  code(pin.accepts),
  code(pin.drives ?? pin.accepts),
  sourceOf(pin),
]);
await fill("docs/tools.md", "pins", [
  table(["Tool", "Installs", "Accepts on PATH", "Accepts as your pin", "From"], pins),
]);
