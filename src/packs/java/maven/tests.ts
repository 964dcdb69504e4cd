// Surefire and Failsafe.
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import type { XmlElement } from "@rgrove/parse-xml";
import { LIMITS } from "../../../core/limits.js";
import { halt, tooLarge } from "../../../core/outcome.js";
import { join } from "../../../core/paths.js";
import { BadReport } from "../../../formats/report.js";
import { elementsAt, reportRoot } from "../../../formats/xml.js";
import { readText } from "../../../system/files.js";
import { asChecked, type Build } from "../project/build.js";
import type { Builder, Case, Stop, Suite, Tested, TestRequest } from "../project/builder.js";
import { LINTERS } from "../project/linters.js";
import { stopsInSummary, summaryFilesOf } from "./failsafe.js";
import { type Execution, executionIn, executionsOf, type Module, modulesOf, pluginIn, valueOf } from "./model.js";
import { orPackaged, runMaven, stopsIn } from "./run.js";

const RUNNERS = [
  { name: "Surefire", goal: "test", includes: ["**/Test*", "**/*Test", "**/*Tests", "**/*TestCase"] },
  { name: "Failsafe", goal: "integration-test", includes: ["**/IT*", "**/*IT", "**/*ITCase"] },
];
/** The first parts the reports, and the second parts each from its module's folder. XML holds neither. */
const [BETWEEN, AFTER_MODULE] = ["\0", "\x01"];
const CRASH = /forked (VM|process)|in the fork\b|SurefireBooterFork/;

/** Surefire takes a class's path or name, with or without an ending, in any package. */
function globsIn(execution: Execution, setting: string): string[] {
  const items = execution.setting(`${setting}/*`);
  return (items.length > 0 ? items : execution.setting(setting))
    .flatMap(({ text }) => text.split(","))
    .map((each) =>
      each
        .trim()
        .replace(/#.*/, "")
        .replace(/\.(java|class|kt|\*)$/, ""),
    )
    .filter(Boolean)
    .map((each) => `**/${each.replaceAll(".", "/")}`);
}

function suitesOf(module: Module): (Suite & { reports: string })[] {
  return RUNNERS.flatMap(({ name, goal, includes }) => {
    const plugin = pluginIn(module, `maven-${name.toLowerCase()}-plugin`);
    const bound = executionsOf(plugin, goal);
    return (bound.length === 0 && goal === "test" ? [executionIn(plugin)] : bound).map((execution) => {
      const own = globsIn(execution, "includes");
      const given = (setting: string): string[] => [valueOf(module, execution, setting) ?? []].flat();
      const isSet = (setting: string): boolean => given(setting).length > 0;
      const reports = valueOf(module, execution, "reportsDirectory");
      const excludes = globsIn(execution, "excludes");
      return {
        name,
        module: module.folder,
        sources: [module.testSources, join(module.folder, "src")],
        includes: own.length > 0 ? own : includes,
        excludes,
        isDefault: own.length === 0,
        isNarrowed:
          ["suiteXmlFiles", "includesFile", "excludesFile"].some(isSet) ||
          excludes.some((glob) => glob.includes("%regex[")),
        tags: { included: given("groups"), excluded: given("excludedGroups") },
        reports: reports ? module.place(reports) : join(module.target, `${name.toLowerCase()}-reports`),
      };
    });
  });
}

const reportsIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^TEST-.*\.xml$/.test(name))
    .map((name) => path.join(folder, name));

/** The JVM's properties come first, are most of a report, and may hold secrets. */
function withoutProperties(report: string): string {
  const [start, end] = [report.indexOf("<properties>"), report.indexOf("</properties>")];
  const isOwn = start >= 0 && end > start && !report.slice(0, start).includes("<testcase");
  return isOwn ? report.slice(0, start) + report.slice(end + "</properties>".length) : report;
}

export async function runTests(build: Build, { only, isProbe, agent, args }: TestRequest): Promise<Tested> {
  const modules = await modulesOf(build, args);
  const all = modules.flatMap(suitesOf);
  const hasFailsafe = all.some(({ name }) => name === "Failsafe");
  const folders = new Map(all.map(({ reports, module }) => [path.resolve(build.root, reports), module]));
  const summaryFiles = [...new Set(modules.flatMap(summaryFilesOf))].map((file) => path.resolve(build.root, file));
  const reportFiles = (): string[] => [...folders.keys()].flatMap(reportsIn);
  const stampOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;

  const flags = [
    // The build goes on after a failure, so that every module's tests run.
    isProbe ? "--fail-fast" : "--fail-never",
    ...LINTERS.map(({ maven }) => `-D${maven.skip}=true`),
    // With Failsafe, a name would have Surefire run an integration test too.
    ...(only && !hasFailsafe
      ? [`-Dtest=${only.join(",")}`, "-Dsurefire.failIfNoSpecifiedTests=false", "-DfailIfNoTests=false"]
      : []),
    // Two agents in one JVM crash it.
    ...(agent ? ["-Djacoco.skip=true"] : []),
    ...args,
  ];
  // A literal <argLine> would drop an agent that was given as a property.
  const inherited = build.ctx.options.env?.JAVA_TOOL_OPTIONS ?? process.env.JAVA_TOOL_OPTIONS ?? "";
  const env = agent ? { JAVA_TOOL_OPTIONS: `${inherited} "${agent}"` } : {};
  const before = new Map([...reportFiles(), ...summaryFiles].map((file) => [file, stampOf(file)]));
  const run = await orPackaged(
    build,
    "tests",
    hasFailsafe ? 1 : modules.length,
    (stop) => !isOfRunner(stop),
    (isPackaged) => {
      const phase = hasFailsafe ? "post-integration-test" : isPackaged ? "package" : "test";
      const busyWith = ({ stdout }: { stdout: string }): string | undefined =>
        [...stdout.matchAll(/Running ([\w.$]+)$/gm)].at(-1)?.[1];
      return runMaven(build, { args: [phase, ...flags, "-Dmaven.javadoc.skip=true"], env, busyWith });
    },
  );

  const isFresh = (file: string): boolean => before.get(file) !== stampOf(file);
  let size = 0;
  const reports = reportFiles()
    .filter(isFresh)
    .map((file) => {
      const text = withoutProperties(readText(file, LIMITS.report) ?? halt(tooLarge("Surefire")));
      if ((size += text.length) > LIMITS.report) halt(tooLarge("Surefire"));
      return `${folders.get(path.dirname(file))}${AFTER_MODULE}${asChecked(text, build)}`;
    });
  return {
    // --fail-never always exits 0.
    run: { ...run, code: run.code || Number(stopsIn(run).length > 0), report: reports.join(BETWEEN) || undefined },
    summaries: summaryFiles.filter(isFresh).map((file) => asChecked(readText(file, LIMITS.report) ?? "", build)),
    suites: all,
    modules: modules.map(({ folder }) => folder),
    classes: modules.flatMap(({ classes }) => classes),
  };
}

const isOfRunner = ({ step = "" }: Stop): boolean => /^maven-(surefire|failsafe)-plugin:/.test(step);

/** A suite's own count is wrong after a retry and for nested classes, so only its cases are read. */
function suiteIn(report: string): { module: string; className: string; cases: Case[] } {
  const at = report.indexOf(AFTER_MODULE);
  const [module, root] = [at < 0 ? "." : report.slice(0, at), reportRoot(report.slice(at + 1))];
  if (root.name !== "testsuite") throw new BadReport("is not JUnit XML");
  const child = (parent: XmlElement, ...names: string[]): XmlElement | undefined =>
    names.flatMap((name) => elementsAt(parent, name))[0];
  const cases = elementsAt(root, "testcase").map((each): Case => {
    const { name = "", classname = "" } = each.attributes;
    const [problem, skip] = [child(each, "failure", "error"), child(each, "skipped")];
    const { type, message } = (problem ?? skip)?.attributes ?? {};
    return {
      module,
      // Some releases put the display name there.
      className: /^[\p{L}\w$]+([.][\p{L}\w$]+)+$/u.test(classname) ? classname : (root.attributes.name ?? classname),
      name,
      status: problem ? "failed" : skip ? "skipped" : "passed",
      wasRetried: child(each, "flakyFailure", "flakyError") !== undefined,
      detail: problem ? problem.text.trim() || `${type}: ${message}` : (message ?? ""),
    };
  });
  return { module, className: root.attributes.name ?? "", cases };
}

/** An assumption that fails in a class's set-up leaves a report with no case. So does a runner that finds no test at all. */
function casesIn(reports: string | undefined): Case[] {
  const suites = reports?.split(BETWEEN).map(suiteIn) ?? [];
  const cases = suites.flatMap((suite) => suite.cases);
  const outermost = (className: string): string => className.split("$")[0] ?? "";
  const [modules, classes] = [
    new Set(cases.map(({ module }) => module)),
    new Set(cases.map(({ className }) => outermost(className))),
  ];
  const aborted = suites
    .filter((each) => each.cases.length === 0 && modules.has(each.module) && !classes.has(outermost(each.className)))
    .map(({ module, className }): Case => ({
      module,
      className,
      name: "",
      status: "skipped",
      detail: "its class's set-up gave up",
    }));
  return [...cases, ...aborted];
}

export const readTests: Builder["readTests"] = ({ run, suites, summaries = [] }) => {
  const stops = stopsIn(run).map((stop) => ({ ...stop, runsTests: isOfRunner(stop) && !CRASH.test(stop.message) }));
  // A build that ignores failures ignores a crash too.
  const crash = stops.length === 0 ? /^\[ERROR\].{0,200}The forked VM terminated.*/m.exec(run.stdout)?.[0] : undefined;
  return {
    cases: casesIn(run.report),
    stops: [...stops, ...summaries.flatMap(stopsInSummary), ...(crash ? [{ step: "Surefire", message: crash }] : [])],
    isWhole: stops.length === 0 || suites.every(({ name }) => name !== "Failsafe"),
  };
};
