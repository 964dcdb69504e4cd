import { z } from "zod";
import {
  failed,
  inconclusive,
  type Outcome,
  type RawFinding,
  skipped,
  type TestRecord,
} from "../../../../core/outcome.js";
import { fromTool, isWithin, join } from "../../../../core/paths.js";
import { fromTests, testFailure } from "../../../../core/test-outcome.js";
import { lastLines, listed } from "../../../../core/text.js";
import { BadReport, readJsonLines } from "../../../../formats/report.js";
import type { Run } from "../../../../runtime/context.js";
import { toolFailed, type ToolOutput } from "../../../tool.js";

const MOST_DESELECTED = 100_000;

const place = { file: z.string(), line: z.int().nullish() };
const skip = z.object({ reason: z.string(), line: z.int(), isUnconditional: z.boolean() }).partial().nullish();
const eventSchema = z.discriminatedUnion("event", [
  z.object({ event: z.enum(["start", "finish"]), name: z.string() }),
  z.object({ event: z.enum(["uncollected", "unloaded"]), name: z.string(), skip, ...place }),
  z.object({ event: z.literal("files") }),
  z.object({ event: z.literal("unloadable"), name: z.string(), message: z.string(), ...place }),
  z.object({
    event: z.literal("result"),
    name: z.string(),
    status: z.enum(["passed", "failed", "skipped"]),
    message: z.string(),
    at: z.object(place).nullable(),
    skip,
    wasRetried: z.boolean().nullish(),
    ...place,
  }),
  z.object({ event: z.literal("end"), collected: z.int(), deselected: z.int() }),
]);

export interface PytestOutput extends ToolOutput {
  /** Files that plainly hold tests. */
  testFiles: string[];
  /** Where it is not pytest. */
  runner?: string;
}

export function readPytest({ root, folder, run, testFiles, runner = "pytest" }: PytestOutput): Outcome {
  if (!run.report && runner !== "pytest" && run.code === 1) {
    const message = lastLines(run.stderr.replace(/^ {2}(File | {2}).*/gm, ""), 6);
    return failed("Django could not start the tests", {
      rule: "collection-error",
      message,
      path: join(folder, "manage.py"),
    });
  }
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
      tests.set(test.id, {
        ...test,
        status: event.status,
        skip: event.skip ?? undefined,
        wasRetried: event.wasRetried ?? undefined,
      });
      if (event.status === "failed")
        failures.set(test.id, testFailure({ ...test, ...(event.at && at(event.at)) }, event.message));
    } else if (event.event === "unloaded") {
      tests.set(event.name, { id: event.name, ...at(event), status: "skipped", skip: event.skip ?? undefined });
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
  const end = events.find((event) => event.event === "end");
  const named = (kind: string): string[] =>
    events.flatMap((event) => (event.event === kind && "name" in event ? event.name : []));
  const finished = named("finish").length;
  if (failures.size > 0 || (ran && neverRun.size > 0)) {
    const isWhole =
      end !== undefined &&
      new Set(named("finish")).size >= end.collected &&
      run.code <= 1 &&
      !/^(FAIL|ERROR:) .*overage/m.test(run.stdout);
    return fromTests(records, [...failures.values(), ...neverRun.values()], isWhole);
  }

  const busy = named("start").at(-1);
  if (busy && (!end || finished < end.collected)) {
    const remedy = "Remove the exit from the test or from the code that it calls.";
    return inconclusive(`${runner} stopped before its last test, in ${busy}`, remedy, {
      output: lastLines(run.stdout, 4),
    });
  }
  if (!end) throw new BadReport("is cut off");
  if (run.code === 1 && ran) {
    // A plugin's own verdict, such as a coverage threshold.
    const message = /^(FAIL|ERROR).*/m.exec(run.stdout)?.[0] ?? lastLines(run.stdout, 6);
    return fromTests(records, [{ rule: "pytest-failed", severity: "error", message }]);
  }
  if (run.code !== 0 && run.code !== 5) return toolFailed(runner, run);
  // A test that is retried finishes more than once.
  if (ran && named("result").length < new Set(named("finish")).size)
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
    `${runner} collected nothing, although ${listed(testFiles, 3) || "a class"} has tests`,
    [...neverRun.values()][0]?.message ??
      "Check `addopts`, `testpaths`, `python_files` and `norecursedirs` in pytest's settings, and conftest.py.",
  );
}

export function lastStarted(report: string | undefined): string | undefined {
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
    const message = lastLines(output.replace(/^(?!E ).*/gm, "").replace(/^E +/gm, ""), 60) || lastLines(output, 6);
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
