import { leftOut } from "../../../core/census.js";
import { groupBy } from "../../../core/groups.js";
import { inconclusive, type RawFinding, skipped, type TestRecord } from "../../../core/outcome.js";
import { fromTool, isWithin, nameOf } from "../../../core/paths.js";
import { fromTests, testFailure } from "../../../core/test-outcome.js";
import { lastLines } from "../../../core/text.js";
import { BadReport, present, readJsonLines } from "../../../formats/report.js";
import { extraArguments, type ProjectJob, type Tool, toolFailed, type ToolOutput } from "../../tool.js";
import { cargoFor, diagnostics, messageSchema, runCargo } from "../project/cargo.js";
import { compiledBy } from "../project/compiled.js";
import { rustInstrument } from "../project/cover.js";
import { haltOnToolchain } from "../project/failures.js";
import { explainer, TEST_ATTRIBUTE, testsIn } from "../project/modules.js";
import {
  cargoRoots,
  FUZZING,
  isFuzzer,
  type RustProject,
  rustSources,
  unlessOptional,
  workspaceArguments,
} from "../project/project.js";
import { CARGO } from "../project/toolchain.js";
import { RULE_HELP } from "../rule-help.js";

const RESULT = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored.*\n/m;
const STATUSES = { ok: "passed", FAILED: "failed", ignored: "skipped" } as const;

interface CargoOutput extends ToolOutput {
  /** Whether some source file declares a test. */
  hasTests: boolean;
  /** Whether a target has `harness = false`. Such a program need print no suite. */
  hasOwnHarness?: boolean;
}

export const cargoTest: Tool<ProjectJob<RustProject>, CargoOutput> = {
  name: "cargo-test",
  check: "tests",
  // A target's `runner` starts the tests, and its exit status stands for theirs.
  config: [{ name: ".cargo/config.toml", keys: ["target"] }],
  ruleHelp: RULE_HELP,
  suppression: "none",
  checksCode: true,
  unit: "tests",
  weight: 10,
  isParallel: true,

  plan: (repo, settings) =>
    cargoRoots(repo).map((project) => ({
      project,
      command: ["cargo", "test", ...workspaceArguments(project, "tests", repo, settings), "--no-fail-fast"],
      needs: [CARGO],
      canSelect: true,
      canMeasure: true,
      settled: isFuzzer(project, repo)
        ? skipped(FUZZING)
        : rustSources(project, repo).length === 0
          ? skipped("no tests")
          : undefined,
    })),

  async execute({ project, command, only, measured, isProbe }, ctx) {
    const instrument = measured && (await rustInstrument(project, measured, ctx));
    const args = [
      ...command.slice(1).filter((word) => !isProbe || word !== "--no-fail-fast"),
      "--locked",
      "--message-format=json",
      ...extraArguments(ctx.options, "cargo-test"),
    ];
    // A doctest's name has spaces, at which rustdoc would split it.
    const names = only?.map(({ id }) => id.replace(/^[^:]*: /, "").replace(/ .*/, ""));
    if (names) args.push(...(args.includes("--") ? [] : ["--"]), ...new Set(names));
    const { root, run } = await runCargo(
      project,
      {
        args,
        env: instrument?.env,
        whole: ["stdout"],
        busyWith: ({ stdout }) => /^test (.+) has been running for/m.exec(stdout)?.[1],
      },
      ctx,
    );
    const hasTests = rustSources(project, ctx.repo).some((file) => TEST_ATTRIBUTE.test(ctx.repo.text(file) ?? ""));
    const hasOwnHarness = ctx.repo.files.some(
      (file) => nameOf(file) === "Cargo.toml" && /\bharness\W+false/.test(ctx.repo.text(file) ?? ""),
    );
    return { root, folder: project.path, run, hasTests, hasOwnHarness, coverage: await instrument?.read(run) };
  },

  read({ root, folder, run, hasTests, hasOwnHarness }) {
    // Cargo's JSON ends with the build. What follows is the text of the test programs.
    const end = /^\{"reason":"build-finished".*\n/m.exec(run.stdout);
    if (run.code !== 0 && !end?.[0].includes("true")) haltOnToolchain(run.stderr);
    const built = end ? run.stdout.slice(0, end.index + end[0].length) : present(run.stdout);
    const errors = diagnostics(readJsonLines(messageSchema, built), ["error"], root, folder);
    if (errors.length > 0) return fromTests([], errors);
    if (!end?.[0].includes("true"))
      return toolFailed("cargo test", { ...run, stdout: "" }, "could not build the tests");

    const suites = run.stdout
      .slice(built.length)
      .split(/^(?=running \d+ tests?$)/m)
      .filter((text) => text.startsWith("running"));
    const programs = [...run.stderr.matchAll(/^ +(?:Running .*[\\/](\w+)-\w+(?:\.exe)?\)|Doc-tests (\w+))$/gm)].map(
      (match) => match[1] ?? "doc",
    );
    const tests: TestRecord[] = [];
    const findings: RawFinding[] = [];
    suites.forEach((text, at) => {
      // A program with a harness of its own prints no suite, and the two lists then differ.
      const label = programs.length === suites.length ? programs[at] : `suite ${at + 1}`;
      for (const { name, ...result } of casesIn(text)) {
        const id = `${label}: ${name}`;
        tests.push({ id, ...result });
        if (result.status === "failed") findings.push(failure(id, name, text, (file) => fromTool(root, folder, file)));
      }
    });
    keyDoctests(tests);
    const isWhole = suites.length === programs.length && suites.every((text) => RESULT.test(text));
    if (findings.length > 0) return fromTests(tests, findings, isWhole);
    const due = Math.max(Number(hasTests), hasOwnHarness ? 0 : programs.length);
    if (suites.some((text) => !RESULT.test(text)) || (run.code === 0 && suites.length < due)) {
      const remedy = "Remove the process::exit from the test or from the code that it calls, or find what crashes it.";
      return inconclusive("a test program ended before its last test", remedy, {
        tests,
        output: lastLines(run.stderr, 6),
      });
    }
    if (run.code !== 0)
      return fromTests(tests, [{ rule: "test-failed", severity: "error", message: lastLines(run.stderr) }]);
    // A `no_run` example in the docs is compiled, and shows nothing by itself.
    const ran = tests.filter(({ id, status }) => status === "passed" && !/\) - compile$/.test(id));
    if (ran.length > 0) return fromTests(tests, []);
    return hasTests
      ? fromTests(
          tests.filter(({ status }) => status === "skipped"),
          [],
        )
      : skipped("no tests");
  },

  async account({ job: { project }, seen, outcome }, ctx) {
    if (!seen) return isFuzzer(project, ctx.repo) ? { why: () => leftOut(FUZZING) } : {};
    const programs = compiledBy(seen).filter(({ isTest }) => isTest);
    const [examined, skipping] = [new Set<string>(), new Set<string>()];
    const [ran, ignored] = [namesIn(outcome.tests, false), namesIn(outcome.tests, true)];
    for (const { name, isSuite, top, files } of programs) {
      const [own, ownIgnored] = [ran.get(name) ?? ran.get("suite"), ignored.get(name) ?? ignored.get("suite")];
      // Macros may make all of a suite's tests.
      if (isSuite && ran.has(name)) examined.add(top);
      for (const file of files.filter((each) => each.endsWith(".rs") && !examined.has(each))) {
        const declared = testsIn(ctx.repo.text(file) ?? "");
        if (declared.some((each) => own?.has(each))) examined.add(file);
        else if (declared.some((each) => ownIgnored?.has(each))) skipping.add(file);
      }
    }
    const scope = rustSources(project, ctx.repo);
    const why = explainer(
      await cargoFor(project, ctx),
      scope,
      new Set(programs.flatMap(({ files }) => files)),
      ctx.repo,
    );
    const isNarrowed = extraArguments(ctx.options, "cargo-test").some((word, at, all) =>
      word.startsWith("-") ? SELECTS.test(word) : !/^-./.test(all[at - 1] ?? "") || all[at - 1] === "--",
    );
    const narrowed = isNarrowed ? leftOut("not selected by cargo-test's `args` in .zero-check.toml") : undefined;
    return {
      examined,
      scope,
      why: unlessOptional(project, ctx.repo, (file) =>
        skipping.has(file) ? leftOut("its tests are skipped") : (narrowed ?? why(file)),
      ),
    };
  },
};

/** A doctest is named for its line, which any edit above it moves. Its place among those of its item stays. */
function keyDoctests(tests: readonly TestRecord[]): void {
  const lineOf = ({ id }: TestRecord): number => Number(DOCTEST_LINE.exec(id)?.[1]);
  const byItem = groupBy(tests.filter(lineOf), ({ id }) => id.replace(DOCTEST_LINE, ""));
  for (const [item, own] of byItem)
    own.sort((a, b) => lineOf(a) - lineOf(b)).forEach((test, at) => (test.key = `${item} ${at}`));
}

const DOCTEST_LINE = /\(line (\d+)\)/;
const SELECTS = /^(--(lib|bins?|tests?|doc|examples?|exclude|package|skip|ignored)|-p)(=|$)/;

/** By test program, each part of its tests' names. Where the programs could not be told apart, all are under "suite". */
function namesIn(tests: readonly TestRecord[] = [], areSkipped: boolean): Map<string, Set<string>> {
  const names = new Map<string, Set<string>>();
  for (const { id } of tests.filter((test) => (test.status === "skipped") === areSkipped)) {
    const [, program = "", path = ""] = /^(\w+)(?: \d+)?: (.*)/.exec(id) ?? [];
    const own = names.get(program) ?? new Set<string>();
    for (const part of path.split("::")) own.add(part);
    names.set(program, own);
  }
  return names;
}

/** A suite's closing line has the true counts. A test's own output can garble the lines that name each. */
function casesIn(suite: string): ({ name: string } & Pick<TestRecord, "status" | "skip">)[] {
  const named = [
    ...suite
      .replace(/^failures:$[\s\S]*/m, "")
      .matchAll(/^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)(?:, (.*))?/gm),
  ].map(([, name = "", word, reason]) => ({
    name,
    status: STATUSES[word as keyof typeof STATUSES],
    ...(word === "ignored" ? { skip: { reason, isUnconditional: true } } : {}),
  }));
  const counts = RESULT.exec(suite)?.slice(1).map(Number);
  if (!counts) return named;
  // Each test prints at least a dot.
  if (counts.some((count) => count > suite.length)) throw new BadReport("counts more tests than it shows");
  return Object.values(STATUSES).flatMap((status, at) => {
    const known = named.filter((each) => each.status === status);
    return Array.from({ length: counts[at] ?? 0 }, (_, n) => known[n] ?? { name: `${status} test ${n + 1}`, status });
  });
}

function failure(id: string, name: string, suite: string, relative: (file: string) => string): RawFinding {
  const output = suite.split(`---- ${name} stdout ----\n`)[1]?.split(/^(?:---- .* stdout ----|failures:)$/m)[0] ?? "";
  const panic = /panicked at (.{1,500}?):(\d+):\d+:\n([\s\S]*?)(?=^note: run with|$(?![\s\S]))/m.exec(output);
  const [, file, line] =
    /^(.{1,500}\.\w+) - .*\(line (\d+)\)/.exec(name) ??
    panic ??
    /did not panic as expected at (.{1,500}?):(\d+)/.exec(output) ??
    [];
  const place = file && isWithin(relative(file), ".") ? { file: relative(file), line: Number(line) } : {};
  return testFailure({ id, ...place }, lastLines(panic?.[3] ?? output));
}
