import { groupBy } from "../../../../core/groups.js";
import { inconclusive, type Outcome, skipped, type TestRecord } from "../../../../core/outcome.js";
import { below, isWithin, nameOf } from "../../../../core/paths.js";
import { fromTests, testFailure } from "../../../../core/test-outcome.js";
import { clip, lastLines, lines } from "../../../../core/text.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";
import { BUILDERS } from "../../builders.js";
import type { Case, Tested } from "../../project/builder.js";
import { compileErrors } from "../../project/compile-errors.js";
import { type BuildFacts, isOfMachine, stoppedBy } from "../../project/failures.js";
import { type BuildTool, TITLES } from "../../project/project.js";
import type { SourceFile } from "../../project/sources.js";

export interface TestSource extends SourceFile {
  methods: [name: string, line: number][];
  hasTests: boolean;
}

export interface TestOutput extends ToolOutput, BuildFacts, Omit<Tested, "classes"> {
  sources: TestSource[];
}

export const WHY_NONE: Record<BuildTool, string> = {
  maven:
    "Take `skipTests` and `maven.test.skip` out of the POM, .mvn/maven.config and MAVEN_ARGS. JUnit 5 needs maven-surefire-plugin 2.22 or later in the POM, and JUnit 4 beside it needs junit-vintage-engine.",
  gradle:
    "Take `enabled = false` and `onlyIf` off the test task. JUnit 5 needs `useJUnitPlatform()` there, and JUnit 4 beside it needs junit-vintage-engine.",
};

const RANK = ["skipped", "passed", "failed"];

/** An id is `MODULE CLASS > NESTED > NAME`, with no module for the build's own folder. */
export const classOf = ({ id }: TestRecord): string => id.split(" > ", 1)[0]?.split(" ").at(-1) ?? "";

export function readTests(seen: TestOutput): Outcome {
  const { run, root, folder, tool, sources } = seen;
  const builder = BUILDERS[tool];
  const { cases, stops, isWhole } = builder.readTests(seen);
  const byClass = groupBy(
    sources.flatMap((source) => source.classes.map((name) => ({ name, source }))),
    ({ name }) => name,
  );
  const byId = new Map<string, { test: TestRecord; detail: string }>();
  for (const each of cases) {
    const namesakes = byClass.get(each.className.split("$")[0] ?? "")?.map(({ source }) => source) ?? [];
    const test = recordOf(each, namesakes.find(({ file }) => isWithin(file, each.module)) ?? namesakes[0], folder);
    // Two runners may have the same test, and TestNG gives every case of a table one name.
    if (RANK.indexOf(test.status) > RANK.indexOf(byId.get(test.id)?.test.status ?? ""))
      byId.set(test.id, { test, detail: each.detail });
  }
  const tests = [...byId.values()].map(({ test }) => test);
  const failures = [...byId.values()]
    .filter(({ test }) => test.status === "failed")
    .map(({ test, detail }) => testFailure({ ...test, line: failedAt(detail, test) }, messageIn(detail)));

  const others = stops.filter(({ runsTests }) => !runsTests || failures.length === 0);
  const isOurs = others[0] && !isOfMachine(others[0], seen);
  const errors = isOurs ? compileErrors(builder.compilerOutput(others, run), root, folder) : [];
  if (failures.length + errors.length > 0)
    return fromTests(tests, [...errors, ...failures], isWhole && others.length === 0);
  const stopped = stoppedBy(others, seen) ?? (run.code === 0 ? undefined : toolFailed(TITLES[tool], run));
  if (stopped) return stopped;
  if (tests.length > 0) return fromTests(tests, []);
  if (!sources.some(({ file, hasTests }) => hasTests || /(Test|Spec)\.(groovy|scala)$/.test(file)))
    return skipped("no tests");
  const output = lastLines(run.stdout) || undefined;
  return inconclusive(`tests exist, but ${TITLES[tool]} wrote no report of any`, WHY_NONE[tool], { output });
}

function recordOf(each: Case, source: TestSource | undefined, folder: string): TestRecord {
  const { module, className, status, wasRetried, detail } = each;
  const name = each.name.replace(/\(\)$/, "");
  const method = name.split(/[([{]/, 1)[0];
  const home = module === folder ? "" : `${isWithin(module, folder) ? below(folder, module) : module} `;
  const isUnconditional = /is @Disabled$/.test(detail);
  return {
    id: home + [...className.split("$"), name].filter(Boolean).join(" > "),
    file: source?.file,
    line: source?.methods.find(([declared]) => declared === method)?.[1],
    status,
    ...(wasRetried ? { wasRetried } : {}),
    ...(status === "skipped"
      ? { skip: { reason: isUnconditional ? "@Disabled" : lines(detail)[0], isUnconditional } }
      : {}),
  };
}

/** The innermost frame in the test's own file. */
function failedAt(detail: string, { file = "", line }: TestRecord): number | undefined {
  const mark = `(${nameOf(file)}:`;
  const at = detail.indexOf(mark);
  return (at >= 0 && parseInt(detail.slice(at + mark.length, at + mark.length + 9))) || line;
}

/** Without the stack and the exception's package. A framework's wrappers come first, so the last cause is kept. */
function messageIn(detail: string): string {
  const said = lines(detail.trim())
    .filter((line) => line.trim() !== "" && !/^\s+(at |\.\.\. \d)/.test(line))
    .map((line) => clip(line.replace(/^(Caused by: )?(?:[a-z]\w{0,60}\.){1,20}(?=[A-Z])/, "$1"), 500));
  const cause = said.findLastIndex((line) => line.startsWith("Caused by: "));
  return (cause < 0 ? said : [...said.slice(0, 1), ...said.slice(cause)]).slice(0, 20).join("\n");
}
