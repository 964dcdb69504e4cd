import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import picomatch from "picomatch";
import { folderName } from "../../../config/project.js";
import type { CustomCommand } from "../../../config/settings.js";
import { leftOut } from "../../../core/census.js";
import { LIMITS } from "../../../core/limits.js";
import {
  failed,
  fromEvidence,
  halt,
  inconclusive,
  type Outcome,
  type RawFinding,
  skipped,
  type TestRecord,
  tooLarge,
} from "../../../core/outcome.js";
import { fromTool, isWithin, nameOf } from "../../../core/paths.js";
import { blocks } from "../../../core/state.js";
import { fromTests, testFailure } from "../../../core/test-outcome.js";
import { lastLines, lines } from "../../../core/text.js";
import { type JunitCase, readJunit } from "../../../formats/junit.js";
import { BadReport, present } from "../../../formats/report.js";
import { readSarif } from "../../../formats/sarif.js";
import { isTap, readTap } from "../../../formats/tap.js";
import { activateFolder } from "../../../projects/activate.js";
import { readText } from "../../../system/files.js";
import { shellCommand, shellExit } from "../../../system/shell.js";
import { type Job, type Tool, toolFailed, type ToolOutput } from "../../tool.js";

/** Joins the texts of several reports. Neither XML nor JSON may hold it. */
const BETWEEN = "\0";

interface CustomJob extends Job {
  definition: CustomCommand;
}

interface CustomOutput extends ToolOutput {
  definition: CustomCommand;
  /** The folder's files, in which to look for one that a failure names. */
  files: readonly string[];
}

export const custom: Tool<CustomJob, CustomOutput> = {
  name: "custom",
  jobNames: [],
  config: "none",
  ruleHelp: "own",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 6,

  plan: (repo, settings) =>
    settings.commands.map((definition) => {
      const folder = folderName(definition.project ?? ".");
      const isThere = isWithin(folder, ".") && repo.exists(folder);
      return {
        definition,
        name: definition.name,
        custom: { check: definition.check, folder },
        command: ["sh", "-c", definition.run],
        needs: [],
        settled: isThere
          ? undefined
          : inconclusive(
              `there is no folder ${folder}`,
              `Correct \`project\` for the command ${definition.name} in .zero-check.toml.`,
            ),
      };
    }),

  async execute({ definition }, ctx) {
    const folder = folderName(definition.project ?? ".");
    const cwd = path.join(ctx.repo.root, folder);
    const env = await activateFolder(folder, ctx);
    const before = reportsIn(cwd, definition.report);
    const run = await ctx.run({ ...shellCommand(definition.run), cwd, env });
    // A report that an earlier run left is no evidence about this one.
    const fresh = [...reportsIn(cwd, definition.report)].filter(([file, stamp]) => before.get(file) !== stamp);
    if (fresh.reduce((sum, [file]) => sum + statSync(file).size, 0) > LIMITS.report) halt(tooLarge(definition.name));
    const report =
      fresh.length > 0 ? fresh.map(([file]) => readText(file, LIMITS.report) ?? "").join(BETWEEN) : undefined;
    return { root: ctx.repo.root, folder, run: { ...run, report }, definition, files: ctx.repo.under(folder) };
  },

  read(seen) {
    const { run, definition } = seen;
    // The shell's own codes: not found, not executable, or killed.
    if (run.code >= 126) return toolFailed(definition.name, run, shellExit(run.code));
    const exit: RawFinding = {
      rule: "command-failed",
      severity: "error",
      message: `${definition.name} exited with code ${run.code}:\n${lastLines(`${run.stdout}\n${run.stderr}`)}`,
    };
    if (run.code !== 0 && run.report === undefined)
      return failed(`${definition.name} exited with code ${run.code}`, exit);
    if (definition.report === undefined)
      return skipped(`${definition.name} exited 0, but names no report that could show what it examined`);

    const reports = present(run.report).split(BETWEEN).map(present);
    // The command's own verdict stands, even when its report shows only warnings.
    const withExit = (findings: RawFinding[]): RawFinding[] =>
      run.code === 0 || findings.some(blocks) ? findings : [exit, ...findings];
    return reports.every(hasCases) ? fromJunit(reports, seen, withExit) : fromSarif(reports, seen, withExit);
  },

  account({ job: { definition }, seen, outcome }) {
    if (!seen?.run.report || outcome.state === "skipped") return {};
    const { root, folder, run, files } = seen;
    const named = present(run.report)
      .split(BETWEEN)
      .flatMap((text) =>
        hasCases(text)
          ? casesIn(text).flatMap(({ file, name, status }) =>
              status === "skipped" ? [] : [file ?? "", ...filesIn(name)],
            )
          : readSarif(text).files,
      );
    return {
      examined: named.map((file) => fromTool(root, folder, file)),
      scope: files,
      why: () => leftOut(`left to the command ${definition.name} in .zero-check.toml, whose report does not name it`),
    };
  },
};

const isXml = (text: string): boolean => text.trimStart().startsWith("<");
const hasCases = (text: string): boolean => isXml(text) || isTap(text);
const casesIn = (text: string): JunitCase[] => (isXml(text) ? readJunit(text) : readTap(text));

/** Many runners start a case's name with its file. */
const filesIn = (name: string): string[] =>
  [...name.slice(0, 500).matchAll(/[. ]|$/g)].map(({ index }) => name.slice(0, index));

function fromJunit(reports: string[], seen: CustomOutput, withExit: (findings: RawFinding[]) => RawFinding[]): Outcome {
  const cases = reports.flatMap(casesIn);
  const tests = cases.map(({ name, status }): TestRecord => ({ id: name, status }));
  const failures = cases
    .filter((each) => each.status === "failed")
    .map((each, at) =>
      testFailure(
        { id: each.name, ...placeOf(each, seen) },
        // Where a report gives no reason, the command has mostly printed it.
        lines(each.message || (at === 0 ? lastLines(seen.run.stdout, 20) : ""))
          .filter((line) => !/^\s+at /.test(line))
          .slice(0, 20)
          .join("\n"),
      ),
    );
  if (seen.definition.check === "tests")
    return fromTests(tests, withExit(failures), !seen.definition.run.includes("&&"));
  const findings = failures.map((found) => ({ ...found, rule: seen.definition.name }));
  return fromEvidence(
    { count: tests.filter((test) => test.status !== "skipped").length, unit: "cases" },
    withExit(findings),
  );
}

/** The first place in the failure's text that is a file of the project, else the one that the case gives. */
function placeOf(
  { message, file, line }: JunitCase,
  { root, folder, files }: CustomOutput,
): Pick<TestRecord, "file" | "line"> {
  const known = (written: string): string | undefined => {
    const relative = fromTool(root, folder, written);
    return files.find((each) => each === relative) ?? files.find((each) => nameOf(each) === written);
  };
  for (const [, written = "", number] of message
    .slice(0, 5000)
    .matchAll(/([\w./\\-]{1,300}\.\w{1,20}):(?:line )?([1-9]\d*)/g)) {
    if (known(written)) return { file: known(written), line: Number(number) };
  }
  return file && known(file) ? { file: known(file), line } : {};
}

function fromSarif(
  reports: string[],
  { root, folder }: CustomOutput,
  withExit: (findings: RawFinding[]) => RawFinding[],
): Outcome {
  const read = reports.map(readSarif);
  const findings = withExit(
    read
      .flatMap((each) => each.findings)
      .map((found) => ({ ...found, path: found.path && fromTool(root, folder, found.path) })),
  );
  const sum = (key: "artifacts" | "rules"): number => read.reduce((total, each) => total + each[key], 0);
  const files = sum("artifacts") || new Set(findings.flatMap((found) => found.path ?? [])).size;
  if (files + sum("rules") === 0 && !findings.some(blocks))
    throw new BadReport("lists no file and no rule, so it does not show what was examined");
  return fromEvidence(files > 0 ? { count: files, unit: "files" } : { count: sum("rules"), unit: "rules" }, findings);
}

/** The files that match, each with a stamp that changes whenever it is written. */
function reportsIn(cwd: string, glob: string | undefined): Map<string, string> {
  if (glob === undefined) return new Map();
  const { base, isGlob, glob: rest } = picomatch.scan(glob);
  const start = path.resolve(cwd, isGlob ? base : glob);
  const matches = picomatch(rest || "*", { dot: true });
  const names =
    isGlob && existsSync(start)
      ? readdirSync(start, { recursive: rest.includes("/") || rest.includes("**"), encoding: "utf8" })
      : [];
  const files = isGlob
    ? names.filter((name) => matches(name.replaceAll("\\", "/"))).map((name) => path.join(start, name))
    : [start];
  return new Map(
    files.sort().flatMap((file) => {
      const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
      return stats?.isFile() ? [[file, `${stats.ino} ${stats.mtimeNs}`] as const] : [];
    }),
  );
}
