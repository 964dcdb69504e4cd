import { existsSync } from "node:fs";
import { LIMITS } from "../../../core/limits.js";
import { halt, tooLarge } from "../../../core/outcome.js";
import type { Run } from "../../../runtime/context.js";
import { packAsset, readText } from "../../../system/files.js";
import { asChecked, type Build, runBuild } from "../project/build.js";
import { LINTERS } from "../project/linters.js";

const FLAGS = [
  ...["--no-daemon", "--console=plain", "--no-build-cache", "--no-scan"],
  // The script's listeners do not run under these. As properties, any release takes them.
  ...[
    "configuration-cache",
    "unsafe.configuration-cache",
    "unsafe.isolated-projects",
    "configureondemand",
    "vfs.watch",
  ].map((name) => `-Dorg.gradle.${name}=false`),
  // Kotlin's daemon would outlive the build, and serve another that is still running when it is ended.
  "-Pkotlin.compiler.execution.strategy=in-process",
];

/** Runs one of the tasks of assets/init.gradle in every project. With a `label` it is an install. */
export async function runGradle(
  build: Build,
  request: { task: string } & Record<string, unknown>,
  more: readonly string[],
  label?: string,
): Promise<Run> {
  const { ctx } = build;
  const file = ctx.scratch("gradle.jsonl");
  const linters = Object.fromEntries(LINTERS.flatMap(({ name, tasks }) => (tasks ? [[name, tasks]] : [])));
  // actions/setup-java names each JDK that it installs in such a variable.
  const jdks = Object.keys(process.env).filter((name) => /^JAVA_HOME_\d+_\w+$/.test(name));
  const args = [
    ...[request.task, "--init-script", packAsset("java", "init.gradle"), ...FLAGS],
    ...(jdks.length > 0 ? [`-Dorg.gradle.java.installations.fromEnv=${jdks.join(",")}`] : []),
    ...(ctx.settings.install === "auto" ? [] : ["-Dorg.gradle.java.installations.auto-download=false"]),
    // Builds that start at once can lose their daemon's entry in a list that they share.
    `-Dorg.gradle.daemon.registry.base=${ctx.scratch("daemons")}`,
    ...more,
  ];
  const env = { ZERO_CHECK_GRADLE_REQUEST: JSON.stringify({ ...request, linters }), ZERO_CHECK_GRADLE_REPORT: file };
  const busyWith = ({ stdout }: { stdout: string }): string | undefined =>
    [...stdout.matchAll(/^> Task (\S+)/gm)].at(-1)?.[1];
  const run = await runBuild(build, { args, env, busyWith }, label);
  const report = existsSync(file) ? (readText(file, LIMITS.report) ?? halt(tooLarge("Gradle"))) : undefined;
  return { ...run, report: report && asChecked(report, build) };
}
