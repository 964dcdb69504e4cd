// Turns JUnit XML, TAP and uvu's output into the lines that our own reporters write.
import { type JunitCase, readJunit } from "../../../formats/junit.js";
import { isTap, readTap } from "../../../formats/tap.js";
import { BadReport } from "../../../formats/report.js";
import { printable } from "../../../core/text.js";

const UVU_END = /^ {2}Total: +(\d+)\n {2}Passed: +(\d+)\n {2}Skipped: +(\d+)/gm;

export const showsTests = (printed: string): boolean => isTap(printed) || printable(printed).search(UVU_END) >= 0;

/** `locate` finds where a test is written, for a runner that does not say. A report that is cut off gets no end. */
export function asEvents(text: string, locate: (test: JunitCase) => Pick<JunitCase, "file" | "line">): string {
  let cases: JunitCase[];
  try {
    // tape prints these totals, and names each test in a comment.
    const isTape = /^# pass {2}\d+$/m.test(text);
    cases = text.trimStart().startsWith("<")
      ? readJunit(text)
      : isTap(text)
        ? readTap(text, isTape)
        : uvuCases(printable(text));
  } catch (error) {
    if (error instanceof BadReport) return "";
    throw error;
  }
  const events = cases.map((each) => {
    const place = each.file ? {} : locate(each);
    // What ava puts before a title depends on which other files there are.
    return { event: "test", ...each, ...place, name: place.file ? each.name.replace(/^.* › /, "") : each.name };
  });
  return [...events, { event: "end" }].map((each) => JSON.stringify(each)).join("\n");
}

/** uvu names only the tests that fail. */
function uvuCases(text: string): JunitCase[] {
  const ends = [...text.matchAll(UVU_END)];
  if (ends.length === 0) throw new BadReport("is cut off");
  const sum = (group: number): number =>
    Math.min(
      text.length,
      ends.reduce((all, end) => all + Number(end[group]), 0),
    );
  const unnamed = (status: JunitCase["status"], length: number): JunitCase[] =>
    Array.from({ length }, (_, at) => ({ name: `${status} test ${at + 1}`, status, message: "", isUnnamed: true }));
  const failures = text
    .split(/^ +FAIL +/m)
    .slice(1)
    .map((part): JunitCase => {
      const [title = "", ...rest] = (part.split(/^ {2}Total:/m, 1)[0] ?? "").split("\n");
      return {
        name: title.replace(/ {0,9}"/, " > ").replace(/^ > |"$/g, ""),
        status: "failed",
        message: rest.slice(0, 20).join("\n"),
      };
    });
  return [
    ...unnamed("passed", sum(2)),
    ...unnamed("skipped", sum(3)),
    ...failures,
    ...unnamed("failed", sum(1) - sum(2) - failures.length),
  ];
}
