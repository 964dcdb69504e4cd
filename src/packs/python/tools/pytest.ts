import path from "node:path";
import { z } from "zod";
import {
  failed,
  inconclusive,
  type Outcome,
  type RawFinding,
  skipped,
  type TestRecord,
} from "../../../core/outcome.js";
import { below, fromTool, isWithin } from "../../../core/paths.js";
import { projectsOf } from "../../../core/repository.js";
import { fromTests, testFailure } from "../../../core/test-outcome.js";
import { lastLines, listed } from "../../../core/text.js";
import { BadReport, readJsonLines } from "../../../formats/report.js";
import type { Run } from "../../../runtime/context.js";
import { Reads } from "../../../runtime/reads.js";
import { listable, searchPath, without } from "../../../system/environment.js";
import { packAsset, readText } from "../../../system/files.js";
import { configFiles, extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { pythonEnvironment } from "../project/environment.js";
import type { PythonProject } from "../project/project.js";
import { startupFolder } from "../project/startup.js";
import { type Suite, suiteOf } from "../project/suite.js";
import { uvNeed } from "../project/uv.js";

const MOST_DESELECTED = 100_000;

const place = { file: z.string(), line: z.int().nullish() };
const eventSchema = z.discriminatedUnion("event", [
  z.object({ event: z.enum(["start", "finish"]), name: z.string() }),
  z.object({ event: z.enum(["uncollected", "unloaded"]), name: z.string(), ...place }),
  z.object({ event: z.literal("unloadable"), name: z.string(), message: z.string(), ...place }),
  z.object({
    event: z.literal("result"),
    name: z.string(),
    status: z.enum(["passed", "failed", "skipped"]),
    message: z.string(),
    at: z.object(place).nullable(),
    ...place,
  }),
  z.object({ event: z.literal("end"), collected: z.int(), deselected: z.int() }),
]);

interface PytestJob extends ProjectJob<PythonProject> {
  suite: Suite;
}

interface PytestOutput extends ToolOutput {
  /** Files that plainly hold tests. */
  testFiles: string[];
}

export const pytest: Tool<PytestJob, PytestOutput> = {
  name: "pytest",
  check: "tests",
  config: [
    ...configFiles("pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml", "tox.ini"),
    { name: "pyproject.toml", keys: ["tool.pytest"] },
    { name: "setup.cfg", section: "tool:pytest" },
  ],
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 3,

  plan: (repo) =>
    projectsOf<PythonProject>(repo, "python").map((project) => {
      const suite = suiteOf(project, repo);
      const others = repo.others(project).map((folder) => `--ignore=${below(project.path, folder)}`);
      return {
        project,
        suite,
        command: ["python", "-m", "pytest", ...suite.arguments, ...others],
        needs: [uvNeed(project)],
        settled: suite.mayHaveTests ? undefined : skipped("no tests"),
      };
    }),

  async execute({ project, suite, command }, ctx) {
    const { python, env } = await pythonEnvironment(project, ctx, suite.needs);
    const report = ctx.scratch("pytest.jsonl");
    const cache = suite.hasCache ? ["-o", `cache_dir=${ctx.scratch("cache")}`] : [];
    const ours = ["-p", "zero_check_pytest", "--color=no", "--continue-on-collection-errors", ...cache];
    const nested = projectsOf(ctx.repo, "python")
      .filter((each) => each !== project && isWithin(each.path, project.path))
      .map((each) => path.join(ctx.repo.root, each.path));
    const log = ctx.reads && Reads.log(ctx.scratch("reads"));
    for (const name of [".coverage", "htmlcov"]) ctx.writes(path.join(ctx.repo.root, project.path, name));
    const run = await ctx.run({
      program: python,
      args: [...command.slice(1), ...ours, ...extraArguments(ctx.options, "pytest")],
      cwd: path.join(ctx.repo.root, project.path),
      env: {
        ...without(/^PYTEST_/),
        ...suite.env,
        ...ctx.options.env,
        ...env,
        PYTHONPATH: searchPath(log && startupFolder(), env.PYTHONPATH, listable(packAsset("python", "pytest"))),
        ZERO_CHECK_READS: log,
        HYPOTHESIS_STORAGE_DIRECTORY: ctx.scratch("hypothesis"),
        ZERO_CHECK_PYTEST_REPORT: report,
        ZERO_CHECK_PYTEST_NESTED: JSON.stringify(nested),
      },
      report,
      busyWith: () => lastStarted(readText(report)),
    });
    if (log) ctx.reads?.load(log);
    const version = /"version": "([^"]+)"/.exec(run.report?.slice(-200) ?? "")?.[1];
    return { root: ctx.repo.root, folder: project.path, run, testFiles: suite.testFiles, version };
  },

  read({ root, folder, run, testFiles }) {
    if (!run.report) return neverStarted(run, root, folder);
    const events = readJsonLines(eventSchema, run.report);
    const at = ({ file, line }: { file: string; line?: number | null }): Pick<TestRecord, "file" | "line"> => {
      const relative = fromTool(root, folder, file);
      return isWithin(relative, ".") ? { file: relative, line: line ?? undefined } : {};
    };
    const tests = new Map<string, TestRecord>();
    const failures = new Map<string, RawFinding>();
    const neverRun = new Map<string, RawFinding>();
    for (const event of events) {
      if (event.event === "result" && tests.get(event.name)?.status !== "failed") {
        const test = { id: event.name, ...at(event) };
        tests.set(test.id, { ...test, status: event.status });
        if (event.status === "failed")
          failures.set(test.id, testFailure({ ...test, ...(event.at && at(event.at)) }, event.message));
      } else if (event.event === "unloaded") {
        tests.set(event.name, { id: event.name, ...at(event), status: "skipped" });
      } else if (event.event === "unloadable") {
        failures.set(event.name, {
          ...testFailure({ id: event.name, ...at(event) }, event.message),
          rule: "collection-error",
        });
      } else if (event.event === "uncollected") {
        const message = "pytest runs none of the tests of a class that has __init__. Use setup_method or a fixture.";
        neverRun.set(event.file + event.name, {
          ...testFailure({ id: event.name, ...at(event) }, message),
          rule: "test-never-runs",
        });
      }
    }
    const records = [...tests.values()];
    const ran = records.some((test) => test.status !== "skipped");
    if (failures.size > 0 || (ran && neverRun.size > 0))
      return fromTests(records, [...failures.values(), ...neverRun.values()]);

    const end = events.find((event) => event.event === "end");
    const finished = events.filter((event) => event.event === "finish").length;
    const busy = events.flatMap((event) => (event.event === "start" ? event.name : [])).at(-1);
    if (busy && (!end || finished < end.collected)) {
      const remedy = "Remove the exit from the test or from the code that it calls.";
      return inconclusive(`pytest stopped before its last test, in ${busy}`, remedy, {
        output: lastLines(run.stdout, 4),
      });
    }
    if (!end) throw new BadReport("is cut off");
    if (run.code === 1 && ran) {
      // A plugin's own verdict, such as a coverage threshold.
      const message = /^(FAIL|ERROR).*/m.exec(run.stdout)?.[0] ?? lastLines(run.stdout, 6);
      return fromTests(records, [{ rule: "pytest-failed", severity: "error", message }]);
    }
    if (run.code !== 0 && run.code !== 5) return toolFailed("pytest", run);
    if (ran && events.filter((event) => event.event === "result").length < finished)
      throw new BadReport("lacks the result of a test that ran");
    if (records.length > 0 || end.collected + end.deselected > 0) {
      const deselected = Array.from(
        { length: ran ? 0 : Math.min(end.deselected, MOST_DESELECTED) },
        (_, n): TestRecord => ({
          id: `deselected ${n}`,
          status: "skipped",
        }),
      );
      return fromTests([...records, ...deselected], []);
    }
    if (testFiles.length === 0 && neverRun.size === 0)
      return run.code === 5 ? skipped("no tests") : toolFailed("pytest", run, "ran no test");
    return inconclusive(
      `pytest collected nothing, although ${listed(testFiles, 3) || "a class"} has tests`,
      [...neverRun.values()][0]?.message ??
        "Check `addopts`, `testpaths`, `python_files` and `norecursedirs` in pytest's settings, and conftest.py.",
    );
  },
};

function lastStarted(report: string | undefined): string | undefined {
  const name = [...(report ?? "").slice(-100_000).matchAll(/^\{"name": ("(?:[^"\\]|\\.)*"), "event": "start"\}$/gm)].at(
    -1,
  )?.[1];
  return name === undefined ? undefined : String(JSON.parse(name));
}

function neverStarted(run: Run, root: string, folder: string): Outcome {
  const output = `${run.stdout}\n${run.stderr}`;
  const conftest = /while loading conftest '(.+)'/.exec(output)?.[1];
  if (conftest) {
    const line = /conftest\.py(?::|", line )(\d+)/.exec(output)?.[1];
    const message = lastLines(output.replace(/^(?!E ).*/gm, "").replace(/^E +/gm, ""), 6) || lastLines(output, 6);
    const place = { path: fromTool(root, folder, conftest), line: line ? Number(line) : undefined };
    return failed("conftest.py cannot be imported", { rule: "collection-error", message, ...place });
  }
  const unknown = /unrecognized arguments: (.*)/.exec(output)?.[1];
  if (unknown) {
    return inconclusive(
      `pytest does not know ${unknown}`,
      "Declare the plugin that adds this option among the project's test dependencies.",
    );
  }
  const least = /'minversion' requires pytest-([\d.]*\d)/.exec(output)?.[1];
  if (least) {
    const remedy = `Declare \`pytest>=${least}\` among the project's test dependencies, and lift any pin that forbids it.`;
    return inconclusive(`pytest's settings ask for release ${least} or later`, remedy, {
      output: lastLines(output, 2),
    });
  }
  return toolFailed("pytest", run, `exited with code ${run.code} before it collected any test`);
}
