// Reads the reports of JavaScript test runners: jest's JSON, which vitest also writes, and our own reporters' lines.
import { z } from "zod";
import type { RawFinding, TestRecord } from "../../../core/outcome.js";
import { testFailure } from "../../../core/test-outcome.js";
import { escapeRegExp, lines, printable } from "../../../core/text.js";
import { readJsonLines } from "../../../formats/report.js";

const jestReport = z.object({
  event: z.undefined().optional(),
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string().nullish()).nullish(),
          invocations: z.int().nullish(),
          location: z.object({ line: z.int() }).nullish(),
        }),
      ),
    }),
  ),
});

const testEvent = z.object({
  event: z.literal("test"),
  file: z.string().optional(),
  line: z.int().optional(),
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  message: z.string().optional(),
  stack: z.string().optional(),
  wasRetried: z.boolean().optional(),
  isUnnamed: z.boolean().optional(),
  skip: z.object({ reason: z.string(), isUnconditional: z.boolean() }).partial().optional(),
});
const otherEvent = z.object({
  event: z.enum(["stderr", "silent", "suite", "unfinished", "end"]),
  file: z.string().optional(),
  text: z.string().optional(),
});

export interface TestReport {
  tests: TestRecord[];
  failures: RawFinding[];
  /** How many runs reached their end. */
  ended: number;
  /** Files that ran and reported no test. */
  silent: string[];
  /** Files in which a suite ran. */
  suite: string[];
  /** Files in which a test began and never ended. */
  unfinished: string[];
}

/** `relative` turns a runner's path into one of ours. */
export function readTestReport(text: string | undefined, relative: (file: string) => string): TestReport {
  const report: TestReport = { tests: [], failures: [], ended: 0, silent: [], suite: [], unfinished: [] };
  const printed = new Map<string | undefined, string>();
  const seen = new Map<string, number>();
  const add = ({
    file: absolute,
    line,
    name,
    status,
    message = "",
    stack = "",
    skip,
    wasRetried,
    isUnnamed,
  }: Omit<z.infer<typeof testEvent>, "event">): void => {
    const file = absolute && relative(absolute);
    const title = [file, name].filter(Boolean).join(" > ");
    seen.set(title, (seen.get(title) ?? 0) + 1);
    const test = { id: seen.get(title) === 1 ? title : `${title} (${seen.get(title)})`, file, line };
    // A file that cannot be loaded has no test to count.
    if (name !== "")
      report.tests.push({
        ...test,
        status,
        ...(wasRetried ? { wasRetried } : {}),
        ...(isUnnamed ? { isUnnamed } : {}),
        ...(skip ? { skip: { ...skip, line } } : {}),
      });
    if (status !== "failed") return;
    const said = printable(name === "" ? (printed.get(absolute) ?? message) : message);
    const at =
      absolute && new RegExp(`${escapeRegExp(absolute.replace(/^.*[\\/]/, ""))}:(\\d+)`).exec(`${stack}\n${said}`)?.[1];
    const brief = lines(said)
      .filter((each) => each.trim() !== "" && !/^\s+at |^Node\.js v/.test(each))
      .slice(0, 16)
      .join("\n")
      // Where every address of a host refuses, Node's error has no message, and only its stack tells.
      .replace(/AggregateError:? ?$/m, (name) => (/ConnectMultiple/.test(said) ? `${name} connection refused` : name));
    report.failures.push(testFailure({ ...test, line: at ? Number(at) : line }, brief));
  };

  for (const entry of readJsonLines(z.union([testEvent, otherEvent, jestReport]), text)) {
    if (entry.event === "test") add(entry);
    else if (entry.event === "stderr")
      printed.set(entry.file, `${printed.get(entry.file) ?? ""}${entry.text}\n`.slice(-4000));
    else if (entry.event === "silent" || entry.event === "suite" || entry.event === "unfinished")
      report[entry.event].push(relative(entry.file ?? "."));
    else report.ended += 1;

    for (const { name: file, status, message, assertionResults } of entry.event === undefined
      ? entry.testResults
      : []) {
      for (const each of assertionResults) {
        const result = each.status === "passed" || each.status === "failed" ? each.status : "skipped";
        const name = [...each.ancestorTitles, each.title].filter(Boolean).join(" > ") || "(unnamed)";
        const skip = each.status === "todo" ? { reason: "to do", isUnconditional: true } : undefined;
        const message = each.failureMessages?.join("\n");
        const wasRetried = result === "passed" && (Boolean(message) || (each.invocations ?? 1) > 1);
        add({ file, line: each.location?.line, name, status: result, skip, wasRetried, message });
      }
      if (status === "failed" && !assertionResults.some((each) => each.status === "failed"))
        add({ file, name: "", status, message: message ?? "" });
    }
  }
  return report;
}
