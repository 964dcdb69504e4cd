import { z } from "zod";
import { settingsFor } from "../../../config/project.js";
import { halt, inconclusive, type RawFinding, skipped, type TestRecord } from "../../../core/outcome.js";
import { fromTool, isWithin, join, nameOf } from "../../../core/paths.js";
import { projectsOf } from "../../../core/repository.js";
import { fromTests, testFailure } from "../../../core/test-outcome.js";
import { lastLines, listed } from "../../../core/text.js";
import { readJsonLines } from "../../../formats/report.js";
import { GO } from "../../../programs/program.js";
import { extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { goCommand, tagArguments } from "../project/environment.js";
import type { GoProject } from "../project/module.js";
import { runObserved } from "../project/observe.js";
import { compileErrors, goPackages, goSources, haltOnToolchain } from "../project/packages.js";
import { declaredTests, type TestedPackage } from "../project/tests.js";

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
});

interface GoTestOutput extends ToolOutput {
  packages: TestedPackage[];
}

/** A test, or with an empty name, the package itself. */
interface Entry {
  result?: string;
  output: string;
}

export const goTest: Tool<ProjectJob<GoProject>, GoTestOutput> = {
  name: "go-test",
  check: "tests",
  config: "none",
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 4,
  isParallel: true,

  plan: (repo, settings) =>
    projectsOf<GoProject>(repo, "go").map((project) => ({
      project,
      command: ["go", "test", ...tagArguments(settingsFor(settings, project.path)), "-count=1", "./..."],
      needs: [GO],
      settled: goSources(project, repo).some((file) => file.endsWith("_test.go")) ? undefined : skipped("no tests"),
    })),

  async execute({ project }, ctx) {
    const all = await goPackages(project, ctx);
    if (all.every((each) => each.testFiles.length === 0))
      halt(skipped("build tags hide every test file: see `build-tags`"));
    const args = ["test", "-json", "-count=1", "-timeout=0", "./...", ...extraArguments(ctx.options, "go-test")];
    const run = await runObserved(
      {
        ...(await goCommand(project, ctx)),
        args,
        whole: ["stdout"],
        busyWith: ({ stdout }) => unfinished(stdout),
      },
      ctx,
    );
    return {
      root: ctx.repo.root,
      folder: project.path,
      run,
      packages: all.map((each) => declaredTests(each, ctx.repo)),
    };
  },

  read({ root, folder, run, packages }) {
    if (run.code !== 0 && run.stdout.trim() === "") haltOnToolchain(run.stderr);
    const events = readJsonLines(eventSchema, run.stdout);
    const built = events.map((event) => (event.Action === "build-output" ? event.Output : "")).join("") + run.stderr;
    if (run.code !== 0) haltOnToolchain(built);
    const findings = run.code === 0 ? [] : compileErrors(built, root, folder);

    const byPackage = entriesOf(events);
    const tests: TestRecord[] = [];
    const cutShort: string[] = [];
    for (const tested of packages) {
      const entries = byPackage.get(tested.importPath) ?? new Map<string, Entry>();
      const whole = entries.get("");
      const failures = readPackage(tested, entries, root, tests);
      findings.push(...failures);
      if (whole?.result === "fail" && failures.length === 0 && !/\[(build|setup) failed\]/.test(whole.output)) {
        findings.push(
          testFailure(
            { id: tested.importPath, ...failedAt(whole.output, tested, root) },
            lastLines(whole.output.slice(0, 2000), 30),
          ),
        );
      }
      // A test binary prints PASS only once it has run every test. TestMain or an exit in a test can skip that.
      const isComplete =
        whole?.result === "pass" && /^PASS$/m.test([...entries.values()].map((each) => each.output).join("\n"));
      if (tested.tests.length > 0 && !isComplete) cutShort.push(tested.importPath);
    }

    if (findings.length > 0) return fromTests(tests, findings);
    if (run.code !== 0) return toolFailed("go test", { ...run, stdout: built });
    if (cutShort.length > 0) {
      const remedy =
        "See that TestMain calls m.Run() and that no test exits the process. To leave tests out, call t.Skip.";
      return inconclusive(`the tests of ${listed(cutShort)} did not run to their end`, remedy, { tests });
    }
    return tests.length === 0 && packages.every((each) => each.tests.length === 0)
      ? skipped("no tests")
      : fromTests(tests, []);
  },
};

function entriesOf(events: readonly z.infer<typeof eventSchema>[]): Map<string, Map<string, Entry>> {
  const byPackage = new Map<string, Map<string, Entry>>();
  for (const { Action, Package = "", Test = "", Output = "" } of events) {
    const entries = byPackage.get(Package) ?? new Map<string, Entry>();
    const entry = entries.get(Test) ?? { output: "" };
    entry.output += Output;
    if (["pass", "fail", "skip"].includes(Action) && entry.result !== "fail") entry.result = Action;
    byPackage.set(Package, entries.set(Test, entry));
  }
  return byPackage;
}

/** Adds the package's tests to `into`, and returns their failures. */
function readPackage(
  tested: TestedPackage,
  entries: Map<string, Entry>,
  root: string,
  into: TestRecord[],
): RawFinding[] {
  const parents = new Set<string>();
  const failingParents = new Set<string>();
  const crashed = entries.get("")?.result === "fail";
  const hasFailed = ({ result }: Entry): boolean => result === "fail" || (result === undefined && crashed);
  for (const [name, entry] of entries) {
    for (const { index } of name.matchAll(/\//g)) {
      parents.add(name.slice(0, index));
      if (hasFailed(entry)) failingParents.add(name.slice(0, index));
    }
  }
  const declared = new Map(tested.tests.map((test) => [test.name, test]));
  const failures: RawFinding[] = [];
  for (const [name, entry] of entries) {
    // A parent passes even when every subtest skipped, so it counts only for a failure of its own.
    if (name === "" || (parents.has(name) && (!hasFailed(entry) || failingParents.has(name)))) continue;
    const top = name.split("/")[0] ?? name;
    const { file, line } = declared.get(top) ?? {};
    const test = { id: tested.label ? `${tested.label}: ${name}` : name, file, line };
    into.push({ ...test, status: hasFailed(entry) ? "failed" : entry.result === "pass" ? "passed" : "skipped" });
    if (!hasFailed(entry)) continue;
    const said = (text = ""): string => text.replace(/^[ \t]*(=== |--- ).*\n?/gm, "").replace(/^ {4,8}/gm, "");
    // A panic in a subtest is printed under its top-level test.
    const output = said(entry.output) || said(entries.get(top)?.output) || said(entries.get("")?.output);
    const message = /^panic: .*/m.exec(output)?.[0] ?? lastLines(output, 20);
    failures.push(testFailure({ ...test, ...failedAt(output, tested, root) }, message));
  }
  return failures;
}

/** The first frame of a panic that is in the package, else the last line that the test reported from. */
function failedAt(output: string, tested: TestedPackage, root: string): Pick<TestRecord, "file" | "line"> {
  for (const [, printed = "", line] of /^panic: /m.test(output)
    ? output.matchAll(/^[ \t]*(\S.*\.go):(\d+)(?: \+0x\w+)?$/gm)
    : []) {
    const file = fromTool(root, tested.folder, printed);
    if (isWithin(file, tested.folder) && file.endsWith("_test.go")) return { file, line: Number(line) };
  }
  const reported = [...output.matchAll(/^[ \t]*(\S+\.go):(\d+):(?= |$)/gm)]
    .map(([, name = "", line]) => ({ file: join(tested.folder, nameOf(name)), line: Number(line) }))
    .filter(({ file }) => tested.files.includes(file));
  return reported.at(-1) ?? {};
}

function unfinished(stdout: string): string | undefined {
  const running = new Set<string>();
  for (const [, action, name = ""] of stdout.matchAll(
    /"Action":"(run|pass|fail|skip)","Package":"[^"]*","Test":"([^"]*)"/g,
  )) {
    if (action === "run") running.add(name);
    else running.delete(name);
  }
  return running.size > 0 ? listed([...running], 3) : undefined;
}
