import { z } from "zod";
import { inconclusive, type RawFinding, skipped, type TestRecord, type Outcome } from "../../../../core/outcome.js";
import { fromTool, isWithin, join, nameOf } from "../../../../core/paths.js";
import { fromTests, testFailure } from "../../../../core/test-outcome.js";
import { lastLines, listed } from "../../../../core/text.js";
import { readJsonLines } from "../../../../formats/report.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import { compileErrors, haltOnToolchain } from "../../project/packages.js";
import { type TestedPackage } from "../../project/tests.js";

const eventSchema = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
});

export interface GoTestOutput extends ToolOutput {
  packages: TestedPackage[];
}

/** A test, or with an empty name, the package itself. */
interface Entry {
  result?: string;
  output: string;
}

export function readGoTest({ root, folder, run, packages }: GoTestOutput): Outcome {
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
    if (whole?.result === "pass") dropExperiments(tested, entries);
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
    const printed = [...entries.values()].map((each) => each.output).join("\n");
    const isComplete =
      whole?.result === "pass"
        ? /^PASS$/m.test(printed)
        : failures.length > 0 && /^FAIL$/m.test(printed) && tested.tests.every(({ name }) => entries.get(name)?.result);
    if (tested.tests.length > 0 && !isComplete) cutShort.push(tested.importPath);
  }

  if (findings.length > 0)
    return fromTests(
      tests,
      findings,
      cutShort.length === 0 && ![...byPackage.values()].some((each) => hidesOwnFailure(each, tests)),
    );
  if (run.code !== 0) return toolFailed("go test", { ...run, stdout: built });
  if (cutShort.length > 0) {
    const remedy =
      "See that TestMain calls m.Run() and that no test exits the process. To leave tests out, call t.Skip.";
    return inconclusive(`the tests of ${listed(cutShort)} did not run to their end`, remedy, { tests });
  }
  return tests.length === 0 && packages.every((each) => each.tests.length === 0)
    ? skipped("no tests")
    : fromTests(tests, []);
}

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

/** A parent that fails with its subtests has no finding, though what it logged may be a failure of its own. */
function hidesOwnFailure(entries: Map<string, Entry>, tests: readonly TestRecord[]): boolean {
  const reported = new Set(tests.flatMap(({ id, status }) => (status === "failed" ? id.replace(/^\S+: /, "") : [])));
  return [...entries].some(
    ([name, { result, output }]) =>
      name !== "" && result === "fail" && !reported.has(name) && /\.go:\d+: /.test(output),
  );
}

/** A test of a test framework runs tests of its own that are meant to fail. Their lines look like any others. */
function dropExperiments({ tests }: TestedPackage, entries: Map<string, Entry>): void {
  if (tests.some(({ name }) => entries.get(name)?.result === "fail") || !/^PASS$/m.test(entries.get("")?.output ?? ""))
    return;
  for (const [name, { result }] of entries) if (result === "fail") entries.delete(name);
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
    const status = hasFailed(entry) ? "failed" : entry.result === "pass" ? "passed" : "skipped";
    into.push({ ...test, status, ...(status === "skipped" ? { skip: skipIn(entry.output, file) } : {}) });
    if (!hasFailed(entry)) continue;
    const said = (text = ""): string => text.replace(/^[ \t]*(=== |--- ).*\n?/gm, "").replace(/^ {4,8}/gm, "");
    // A panic in a subtest is printed under its top-level test.
    const output = said(entry.output) || said(entries.get(top)?.output) || said(entries.get("")?.output);
    const message = /^panic: .*/m.exec(output)?.[0] ?? lastLines(output, 20);
    failures.push(testFailure({ ...test, ...failedAt(output, tested, root) }, message));
  }
  return failures;
}

/** What t.Skip logged comes last. */
function skipIn(output: string, file = ""): TestRecord["skip"] {
  const [, name, line, reason] = [...output.matchAll(/^[ \t]*(\S+\.go):(\d+): ?(.*)/gm)].at(-1) ?? [];
  return { reason, line: name === nameOf(file) ? Number(line) : undefined };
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
