// Compiles, and then calls each linter's goal as the POM sets it up. `verify` would also package, sign and test.
import path from "node:path";
import { LIMITS } from "../../../core/limits.js";
import { join } from "../../../core/paths.js";
import { words } from "../../../core/patterns.js";
import { BadReport, present } from "../../../formats/report.js";
import { elementsAt, textAt } from "../../../formats/xml.js";
import type { Run } from "../../../runtime/context.js";
import { readText } from "../../../system/files.js";
import { asChecked, type Build } from "../project/build.js";
import type { Builder, LintRuns } from "../project/builder.js";
import { type Linter, LINTERS } from "../project/linters.js";
import { type Execution, executionIn, executionsOf, type Module, modulesOf, pluginIn, valueOf } from "./model.js";
import { switchesOf } from "./options.js";
import { END, orPackaged, runMaven, stepName, stopsIn } from "./run.js";

/** The phases up to test-compile, whose goals Maven runs by itself, and the later ones of a build. */
const EARLY = words(`validate initialize generate-sources process-sources generate-resources process-resources compile
  process-classes generate-test-sources process-test-sources generate-test-resources process-test-resources test-compile`);
export const LATE = words(`process-test-classes test prepare-package package pre-integration-test integration-test
  post-integration-test verify install`);

interface Use {
  linter: Linter;
  module: Module;
  execution: Execution;
  /** As the log names it. */
  step: string;
  /** As the command line names it. Absent for one that compiling runs. */
  goal?: string;
}

/** A linter that is only declared may never have been obeyed. It counts if the build or one of `called` runs it. */
function usesIn(module: Module, called: ReadonlySet<string>): Use[] {
  return LINTERS.flatMap((linter) => {
    const { plugin: name, goal, prefix, skip, phase: usual = "verify" } = linter.maven;
    const own = pluginIn(module, name);
    const plugin = own ?? pluginIn(module, name, "build/pluginManagement");
    const bound = executionsOf(own, goal).filter(({ phase = usual }) => [...EARLY, ...LATE].includes(phase));
    const byHand = elementsAt(plugin, "executions/execution").find((each) => textAt(each, "id") === "default-cli");
    const isCalled = plugin && bound.length === 0 && called.has(`${prefix}:${goal}`);
    const group = textAt(plugin, "groupId") ?? "org.apache.maven.plugins";
    const full = [group, name, textAt(plugin, "version"), goal].filter(Boolean).join(":");
    return (isCalled ? [{ ...executionIn(plugin, byHand), phase: "verify" }] : bound)
      .filter((execution) => valueOf(module, execution, "skip", skip) !== "true")
      .map((execution) => ({
        linter,
        module,
        execution,
        step: stepName(name, goal, execution.id),
        goal: EARLY.includes(execution.phase ?? usual) ? undefined : `${full}@${execution.id}`,
      }));
  });
}

function endOf(log: string): number | undefined {
  const end = [...log.matchAll(END)].at(-1);
  return end && end.index + end[0].length + 1;
}

export async function runLint(build: Build, args: readonly string[], byCi: readonly string[]): Promise<LintRuns> {
  const modules = await modulesOf(build, args);
  const byDefault = words(textAt(modules[0]?.pom, "build/defaultGoal") ?? "");
  const called = new Set([...byCi, ...byDefault]);
  const uses = modules.flatMap((module) => usesIn(module, called));
  const asked = [...new Map(uses.filter(({ goal }) => goal).map((use) => [use.step, use])).values()];
  const own = new Set(uses.map(({ module, step }) => `${module.name} ${step}`));
  const strays = modules
    .flatMap(({ name }) => asked.map(({ step }) => `${name} ${step}`))
    .filter((each) => !own.has(each));

  // A module stops at its first failure. So each round drops the first linter that failed, and the rest get their turn.
  const runs: Run[] = [];
  for (let [left, skips] = [asked, [] as string[]]; ;) {
    const flags = [...left.flatMap(({ goal }) => goal ?? []), ...skips, "--fail-never", ...args];
    const run = await orPackaged(
      build,
      "lint",
      modules.length,
      ({ linter }) => !linter,
      (isPackaged) => {
        const phase = isPackaged ? ["package", "-DskipTests", "-Dmaven.javadoc.skip=true"] : ["test-compile"];
        return runMaven(build, { args: [...phase, ...flags], whole: ["stdout"] });
      },
    );
    runs.push(run);
    const stops = stopsIn(run);
    const isAsked = (step: string | undefined): boolean => left.some((each) => each.step === step);
    const early = LINTERS.find(({ name }) => stops.some(({ linter, step }) => linter === name && !isAsked(step)));
    const first = left.findIndex(({ step }) => stops.some((stop) => stop.step === step));
    const skip = early && `-D${early.maven.skip}=true`;
    if (skip && !skips.includes(skip)) skips = [...skips, skip];
    else if (!skip && first >= 0 && first < left.length - 1) left = left.slice(first + 1);
    else break;
  }

  const switches = switchesOf(build, args);
  const linted = uses.map(({ linter: { name, maven }, module, execution }) => {
    const named =
      name === "Checkstyle" ? valueOf(module, execution, "outputFile", "checkstyle.output.file") : undefined;
    const file = named ? module.place(named) : maven.report && join(module.target, maven.report);
    const text = file && readText(path.resolve(build.root, file), LIMITS.report);
    const least = valueOf(module, execution, "violationSeverity", "checkstyle.violationSeverity") ?? "error";
    const reports = text?.startsWith("<") ? [asChecked(text, build)] : [];
    const isSkipped = [maven.skip, `${maven.prefix}.${maven.goal}.skip`].some(
      (property) => switches.has(property) || textAt(module.pom, `properties/${property}`) === "true",
    );
    const isUnproven = file ? !text : isSkipped;
    return { linter: name, unit: module.name, module: module.folder, reports, isStrict: least !== "error", isUnproven };
  });
  // --fail-never always exits 0, and only times follow the mark of a success.
  const [run, ...further] = runs.map((each) => ({
    ...each,
    code: each.code || Number(stopsIn(each).some(({ unit, step }) => !strays.includes(`${unit} ${step}`))),
    stdout: stopsIn(each).length > 0 ? each.stdout : each.stdout.slice(0, endOf(each.stdout)),
  })) as [Run, ...Run[]];
  return { run, further, strays, linted, classes: modules.flatMap(({ classes }) => classes) };
}

export const readLint: Builder["readLint"] = ({ run, further = [], strays }) => {
  const ignored = new Set(strays);
  return [run, ...further].flatMap((each) => {
    const stops = stopsIn(each);
    if (stops.length === 0 && present(each.stdout).search(END) < 0)
      throw new BadReport(each.stdout.includes("[INFO]") ? "is cut off" : "is not Maven's log");
    return stops.filter(({ unit, step }) => !ignored.has(`${unit} ${step}`));
  });
};
