import { parseXml } from "@rgrove/parse-xml";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { interpret } from "../../src/packs/tool.js";
import { changed, RECORDED, recorded } from "../support/recordings.js";
import { damaged, JSON_TEXT, parsed, runs } from "./damage.js";
import { readsInLinearTime } from "./growth.js";

const junit = (failures: number, inner: string) => `<?xml version="1.0"?>
<testsuites>
<testsuite name="s" tests="3" failures="${failures}">
<testcase classname="c" name="a" file="a.c" line="2">${inner}</testcase>
<testcase name="b"/>
<testcase name="c"><skipped/></testcase>
</testsuite>
</testsuites>
`;
const sarif = (...results: object[]) =>
  JSON.stringify({ runs: [{ tool: { driver: { rules: [{ id: "r" }] } }, artifacts: [{}], results }] }, null, 1);
const RESULT = {
  ruleId: "r",
  level: "error",
  message: { text: "m" },
  locations: [{ physicalLocation: { artifactLocation: { uri: "a.c" }, region: { startLine: 2 } } }],
};
const asCustom = (name: string, clean: string, flawed: string) => {
  const { tool, clean: seen } = recorded("custom");
  return { tool, name, clean: changed(seen, { report: clean }), flawed: changed(seen, { report: flawed }) };
};
const REPORTS = [
  ...RECORDED,
  asCustom("junit", junit(0, ""), junit(1, '\n<failure message="m"><![CDATA[a.c:2: wrong]]></failure>\n')),
  asCustom("sarif", sarif(), sarif(RESULT)),
];

const json = (text: string) => parsed(JSON_TEXT, text);
const isCleanXml = (text: string) =>
  !/"name":"(failure|error)"|"failures":"[1-9]\d*"/.test(
    JSON.stringify(parseXml(text.trimStart(), { ignoreUndefinedEntities: true })),
  );

/**
 * These runs exit alike with a finding and without, so damage can leave a report that a clean run might have written.
 * Each function tells such a report, whole and with no trace of the finding, without the product's reader.
 */
const IS_CLEAN: Record<string, (text: string, seen) => boolean> = {
  "go-vet": (text) => Object.values(json(text)).flatMap((each) => Object.values(each).flat()).length === 0,
  semgrep: (text) => json(text).results.length === 0,
  gitleaks: (text, { canaries }) => json(text).every((leak) => canaries.includes(leak.File)),
  "osv-scanner": (text) =>
    !json(text).results[0].packages.some((each) => each.groups?.length || each.vulnerabilities?.length),
  clippy: (text) => !text.includes("compiler-message") && json(text.trimEnd().split("\n").at(-1)!).success,
  fixtures: (text, { examples }) => json(text)[0].output.trim() === examples[0].output[0],
  gofmt: (text) => !/^.*\.go\n/m.test(text) && text.endsWith("zero-check-canary.go"),
  custom: isCleanXml,
  junit: isCleanXml,
  sarif: (text) => json(text).runs[0].results.length === 0,
};

describe.each(REPORTS)("$name", ({ tool, name, clean, flawed }) => {
  const stream = clean.run.report === undefined ? "stdout" : "report";
  const read = (seen, changes: object) => interpret(tool, changed(seen, changes));
  const isRed = (seen, text: string) => ["failed", "inconclusive"].includes(read(seen, { [stream]: text }).state);

  it("is red on a report that is cut off at any character", () => {
    expect([read(clean, {}).state, read(flawed, {}).state]).toEqual(["passed", "failed"]);
    for (const seen of [clean, flawed]) {
      const whole = seen.run[stream].trimEnd();
      const cuts = Array.from({ length: whole.length }, (_, at) => whole.slice(0, at));
      expect(cuts.filter((text) => !isRed(seen, text))).toEqual([]);
    }
  });

  it("is red on a flawed run, unless damage leaves a whole clean report that agrees with the exit code", () => {
    const isClean = flawed.run.code === clean.run.code ? IS_CLEAN[name.replace(/-[\d.]+$/, "")]! : () => false;
    const property = fc.property(damaged(flawed.run[stream]), (text) => isRed(flawed, text) || isClean(text, flawed));
    fc.assert(property, runs(200));
  });

  it("gives an outcome that can be reported, whatever is damaged", () => {
    const runsOf = (seen) => {
      const fields = ["stdout", "stderr", "report"].map((key) => fc.record({ [key]: damaged(seen.run[key] ?? "") }));
      const code = fc.constantFrom(seen.run.code, seen.run.code, 0, 1, 2, 101);
      return fc.tuple(fc.oneof(...fields), code).map(([field, code]) => changed(seen, { ...field, code }));
    };
    const property = fc.property(fc.oneof(runsOf(clean), runsOf(flawed)), (seen) => {
      const { state, reason, remedy, examined, findings } = read(seen, {});
      return (
        reason !== "" &&
        Boolean(remedy) === (state === "inconclusive") &&
        findings.some(({ severity }) => severity === "error") === (state === "failed") &&
        (examined?.count ?? 0) >= (state === "passed" ? 1 : 0)
      );
    });
    fc.assert(property, runs(200));
  });

  it("reads long lines in linear time", () => {
    readsInLinearTime(flawed.run[stream], (text) => read(flawed, { [stream]: text }), 25);
    readsInLinearTime(flawed.run.stderr, (stderr) => read(flawed, { stderr, code: flawed.run.code || 1 }), 10);
  });
});
