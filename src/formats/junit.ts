import type { XmlElement } from "@rgrove/parse-xml";
import { BadReport } from "./report.js";
import { elementsAt, reportRoot } from "./xml.js";

const MOST_DEPTH = 100;

export interface JunitCase {
  name: string;
  status: "passed" | "failed" | "skipped";
  /** The failure's message and its text. */
  message: string;
  file?: string;
  line?: number;
}

export function readJunit(text: string): JunitCase[] {
  const root = reportRoot(text);
  if (root.name === "TestRun") return trxCases(root);
  if (root.name !== "testsuites" && root.name !== "testsuite") throw new BadReport("is not JUnit XML");
  return casesIn(root);
}

/** TRX is the only report that `dotnet test` writes without a further package. */
function trxCases(root: XmlElement): JunitCase[] {
  return elementsAt(root, "Results/*").map(({ attributes: { testName: name = "", outcome }, text }) => ({
    name,
    status: outcome === "Passed" ? "passed" : outcome === "NotExecuted" ? "skipped" : "failed",
    message: text.trim(),
  }));
}

function casesIn(element: XmlElement, depth = 0, outer?: string): JunitCase[] {
  if (depth > MOST_DEPTH) throw new BadReport("nests its suites too deeply");
  const children = elementsAt(element, "*");
  const { name, classname, file = outer, line, status, tests, failures, errors } = element.attributes;
  const problem = children.find((child) => child.name === "failure" || child.name === "error");
  const message = [...new Set([problem?.attributes.message, problem?.text.trim()])].filter(Boolean).join("\n");
  if (element.name === "testcase") {
    const isSkipped =
      children.some((child) => child.name === "skipped") || /^(notrun|disabled|skipped)$/.test(status ?? "");
    const title = [...new Set([classname, name])].filter(Boolean).join(".");
    // pytest leaves a nameless case behind when it is stopped midway.
    if (!title && !problem) throw new BadReport("has a test with no name, so the run was cut short");
    return [
      {
        name: title,
        status: problem ? "failed" : isSkipped ? "skipped" : "passed",
        message,
        file,
        line: Number(line) > 0 ? Math.floor(Number(line)) : undefined,
      },
    ];
  }
  // Cypress names the file once, on an empty suite beside the others.
  const shared = file ?? children.find((child) => child.attributes.name === "Root Suite")?.attributes.file;
  const cases = children
    .filter((child) => child.name.startsWith("test"))
    .flatMap((child) => casesIn(child, depth + 1, shared));
  const claimsFailure = problem !== undefined || Number(failures) > 0 || Number(errors) > 0;
  if (claimsFailure && !cases.some((each) => each.status === "failed")) {
    return [
      ...cases,
      {
        name: name ?? "suite",
        status: "failed",
        message: message || "the suite counts a failure that none of its cases shows",
      },
    ];
  }
  // A dry run lists cases and counts none.
  return tests === "0" ? cases.filter((each) => each.status !== "passed") : cases;
}
