import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { sarif } from "../../src/report/sarif.js";
import { action } from "../support/action.js";
import { PYTHON } from "../support/projects.js";
import { everywhere, failed, HOSTILE, INCONCLUSIVE, inconclusive, passed, resultsOf } from "../support/results.js";
import { lacks } from "../support/toolchains.js";

const runOf = (results, prefix = ".") => JSON.parse(sarif(results, prefix)).runs[0];
const placeOf = (result) => result.locations[0].physicalLocation;

describe("SARIF", () => {
  test("is clean for a passed run", () => {
    const run = runOf(resultsOf({ lint: [passed()] }));
    expect(run).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] });
  });

  test.for(INCONCLUSIVE)("is not clean when %s", ([, results]) => {
    const run = runOf(results);
    expect(run.invocations[0].executionSuccessful).toBe(false);
    expect(run.results[0]).toMatchObject({ ruleId: "zero-check/inconclusive", level: "error" });
    expect(run.results[0].message.text).toContain(results.remedy);
    expect(placeOf(run.results[0]).artifactLocation.uri).toBe("pyproject.toml");
  });

  test("shows an inconclusive task in a run that failed for another reason", () => {
    const run = runOf(resultsOf({ lint: [failed([{}])], tests: [inconclusive()] }));
    expect(run.results.map(({ ruleId }) => ruleId)).toEqual(["zero-check/inconclusive", "ruff/F401"]);
  });

  test("gives each result a rule with help, and a place from the top of the repository", () => {
    const url = "https://example.invalid/rule";
    const sast = failed([{ rule: "sql", url, path: "a b#.py", line: 4 }], { tool: "semgrep" });
    const run = runOf(resultsOf({ sast: [sast], lint: [failed([{ path: undefined, line: undefined }])] }), "api");
    const rules = run.results.map(({ ruleIndex }) => run.tool.driver.rules[ruleIndex]);
    expect(rules.map(({ id }) => id)).toEqual(run.results.map(({ ruleId }) => ruleId));
    expect(rules.find(({ id }) => id === "semgrep/sql")).toMatchObject({
      help: { text: expect.stringContaining("nosemgrep") },
      helpUri: url,
      properties: { "security-severity": "8.0" },
    });
    const places = run.results.map(placeOf).map((each) => `${each.artifactLocation.uri}:${each.region.startLine}`);
    expect(places.sort()).toEqual(["api/a%20b%23.py:4", "api/pyproject.toml:1"]);
  });

  test("keeps to the 5,000 results that code scanning shows, and says how many are left", () => {
    const { results } = runOf(resultsOf({ lint: [failed(Array(6000).fill({}))] }));
    expect(results).toHaveLength(5000);
    expect(results.at(-1).message.text).toMatch(/^1001 of 6000 findings/);
  });

  test.for(HOSTILE)("makes no link and no bad address of %j", (text) => {
    const { results } = runOf(everywhere(text));
    expect(results).toHaveLength(6);
    for (const result of results) {
      expect(result.message.text).not.toMatch(/(?<!\\)\]\(/);
      expect(placeOf(result).artifactLocation.uri).toMatch(/^[\w%/.!~*'()-]+$/);
    }
  });

  test.skipIf(lacks("python3"))("keeps its fingerprints when lines move, and tells equal lines apart", async () => {
    const of = async (app: string) => {
      const { folder } = await action({ ...PYTHON, "app.py": app }, { inputs: { sarif: "out.sarif" } });
      const { results } = JSON.parse(readFileSync(path.join(folder, "out.sarif"), "utf8")).runs[0];
      for (const each of results) expect(Object.keys(each.partialFingerprints)).toEqual(["zeroCheck/v1"]);
      return results.map((each) => [placeOf(each).region.startLine, each.partialFingerprints["zeroCheck/v1"]]);
    };
    const [[, first], [, second]] = await of("print(x)\nprint(x)\n");
    expect(first).not.toBe(second);
    expect(await of("# New\nprint(x)\nprint(1)\nprint(x)\n")).toEqual([
      [2, first],
      [4, second],
    ]);
  });
});
