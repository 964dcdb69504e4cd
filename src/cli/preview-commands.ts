import { redactor } from "../core/redact.js";
import type { Note } from "../core/repository.js";
import { listed, oneLine, shellLine } from "../core/text.js";
import { baselineOf } from "../engine/baseline.js";
import { gapLine, installAll, type Preview, preview } from "../engine/preview.js";
import { loadSettings, makePlan } from "../engine/run.js";
import { tasksOfShard, tasksToInstall } from "../engine/shards/split.js";
import { indent, plain } from "../report/terminal.js";
import { secretsInEnvironment } from "../system/environment.js";
import { resolveRoot } from "../system/tree.js";
import { progressOn } from "./live-progress.js";
import { asJson, type Flags, settingsOf } from "./options.js";

export async function planCommand(folder: string, flags: Flags): Promise<number> {
  const root = resolveRoot(folder);
  const surveyed = await makePlan(root, loadSettings(root, settingsOf(flags)));
  const { shard } = surveyed.settings;
  const plan = {
    shard,
    ...(await preview({ ...surveyed, tasks: tasksOfShard(surveyed.tasks, shard) }, surveyed.tasks)),
  };
  process.stdout.write(flags.format === "json" ? asJson(plan) : plain(planText(plan)));
  return 0;
}

function planText(plan: Preview & { shard?: string }): string {
  const section = (title: string, entries: readonly string[]): string[] =>
    entries.length > 0 ? [`${title}\n${entries.map((entry) => `  ${oneLine(entry)}`).join("\n")}`] : [];
  const notes = (list: readonly Note[]): string[] => list.map(({ path, reason }) => `${path}: ${reason}`);
  const projects = plan.projects.map(
    ({ path, ecosystem, manifests }) => `${path}: ${ecosystem} (${manifests.join(", ")})`,
  );
  const tasks = plan.tasks.map(
    ({ check, tool, project, command, settled }) =>
      `${check}, ${project}: ${settled ? `${tool} ${settled.state}: ${settled.reason}` : shellLine(command)}`,
  );
  const programs = plan.tasks
    .flatMap((task) => task.programs)
    .map(
      ({ name, version, source, path }) =>
        `${[name, version].filter(Boolean).join(" ")}: ${source}${path ? ` (${path})` : ""}`,
    );
  return `${[
    ...section("Projects", projects.length > 0 ? projects : ["none found"]),
    ...section("Passed over", notes(plan.passed_over)),
    ...section("Unchecked", notes(plan.unchecked)),
    ...(plan.shard
      ? section(`Tasks of shard ${plan.shard}`, tasks.length > 0 ? tasks : ["none"])
      : section("Tasks", tasks)),
    ...section("Your CI also runs", plan.ci_only.map(gapLine)),
    ...section("Tools", [...new Set(programs)]),
  ].join("\n\n")}\n`;
}

export async function installCommand(folder: string, flags: Flags): Promise<number> {
  const root = resolveRoot(folder);
  const settings = loadSettings(root, settingsOf(flags));
  const surveyed = await makePlan(root, settings);
  const tasks = tasksToInstall(surveyed.tasks, settings.shard);
  const approval = flags.approved ? "the flag --approved" : undefined;
  const baseline =
    settings.base === undefined ? undefined : await baselineOf(root, settingsOf(flags), settings, { approval });
  const { ready, problems, ...noted } = await installAll({ ...surveyed, tasks }, progressOn(process.stderr), baseline);
  const redact = redactor(secretsInEnvironment());
  const warnings = noted.warnings.map(redact);
  const failures = problems.map(({ reason, remedy, output, findings }) => ({
    reason: redact(reason),
    remedy: redact(remedy ?? findings[0]?.message ?? ""),
    output: output && redact(output),
  }));
  const text = [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ready.length > 0 ? `Ready: ${listed(ready, 50)}.` : failures.length > 0 ? "" : "Nothing here needs a tool.",
    ...failures.map(
      ({ reason, remedy, output }) => `Not ready: ${reason}\n${indent([output, remedy].filter(Boolean).join("\n"), 2)}`,
    ),
  ];
  process.stdout.write(
    flags.format === "json"
      ? asJson({ ready, failures, ...(baseline && { warnings }) })
      : plain(`${text.join("\n").trim()}\n`),
  );
  return problems.length > 0 ? 1 : 0;
}
