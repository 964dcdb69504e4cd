import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { PYPROJECT, PYTHON } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const config = (name: string, run: string, report?: string, project = ".") => ({
  ".zero-check.toml": `[[commands]]\nname = "mine"\ncheck = "${name}"\nproject = "${project}"\nrun = '${run}'\n${report ? `report = "${report}"\n` : ""}`,
});
const junit = (cases: string) => `<testsuite name="s">${cases}</testsuite>`;
const PASSING = junit('<testcase classname="A" name="a"/>');
const sarif = (run: object) =>
  JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "x" } }, results: [], ...run }] });
// The reports go where a run may add files.
const COPY = "mkdir -p target && cp made target/report";

describe("a custom command", () => {
  it.each([
    ["passes on a JUnit report", COPY, PASSING, "passed"],
    ["passes on SARIF that lists files", COPY, sarif({ artifacts: [{}] }), "passed"],
    ["fails when it exits 1 beside a clean report", `${COPY}; exit 1`, PASSING, "failed"],
    [
      "fails on a failure that only the suite counts",
      COPY,
      '<testsuite failures="1"><testcase name="a"/></testsuite>',
      "failed",
    ],
    ["is inconclusive on SARIF that shows no work", COPY, sarif({}), "inconclusive"],
    [
      "is inconclusive on SARIF of a run that broke",
      COPY,
      sarif({ artifacts: [{}], invocations: [{ executionSuccessful: false }] }),
      "inconclusive",
    ],
    ["is inconclusive on a cut-off report", COPY, PASSING.slice(0, -5), "inconclusive"],
    [
      "is inconclusive when every case skipped",
      COPY,
      junit('<testcase name="a"><skipped/></testcase>'),
      "inconclusive",
    ],
    ["is inconclusive when its program is absent", "no-such-program", PASSING, "inconclusive"],
  ])("%s", async (_name, run, made, state) => {
    expect((await check({ ...config("tests", run, "target/report"), made }, "--checks tests")).states.tests).toBe(
      state,
    );
  });

  it("does not take an earlier run's report as evidence", async () => {
    expect(
      (await check({ ...config("tests", "true", "old.xml"), "old.xml": PASSING }, "--checks tests")).states.tests,
    ).toBe("inconclusive");
  });

  it("can fail a run without a report, and cannot pass one", async () => {
    expect((await check(config("lint", "echo too long; exit 2"), "--checks lint")).findings[0].message).toContain(
      "too long",
    );
    const { states, overall } = await check(config("lint", "true"), "--checks lint");
    expect([states.lint, overall]).toEqual(["skipped", "inconclusive"]);
  });

  it("covers a Maven project, and places its failure in the source", async () => {
    const failure =
      '<testcase classname="a.SumTest" name="adds"><failure message="was 4">at a.SumTest.adds(SumTest.java:9)</failure></testcase>';
    const files = {
      "java/pom.xml": "<project/>",
      "ruby/Gemfile": "",
      "java/src/a/SumTest.java": "",
      "java/mvnw": "#!/bin/sh\nmkdir -p target/r && cp made target/r/TEST-a.xml\n",
      "java/made": junit(failure),
    };
    const run = "./mvnw test";
    const { places, results } = await check(
      { ...files, ...config("tests", run, "target/**/TEST-*.xml", "java") },
      "--checks tests",
    );
    expect(places).toEqual(["java/src/a/SumTest.java:9"]);
    expect(results.unchecked.map((each) => each.path)).toEqual(["ruby/Gemfile"]);
  });

  it("reads SARIF's levels and places", async () => {
    const result = (level: string, uri: string) => ({
      ruleId: "R",
      level,
      message: { text: "m" },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: 2 } } }],
    });
    const made = sarif({ results: [result("error", "a%20b.c"), result("note", "d.c")] });
    const { findings } = await check({ ...config("sast", COPY, "target/report"), made }, "--checks sast");
    expect(findings).toMatchObject([
      { severity: "error", path: "a b.c", line: 2 },
      { severity: "warning", path: "d.c" },
    ]);
  });

  it.skipIf(lacks("python3"))("runs mypy from the project's own environment", async () => {
    const run = "mypy --cache-dir=/dev/null --junit-xml target/mypy.xml sums.py";
    const files = {
      ...PYTHON,
      "pyproject.toml": PYPROJECT.replace('"pytest"', '"mypy"'),
      ...config("lint", run, "target/mypy.xml"),
    };
    expect((await check({ ...files, "sums.py": 'one = 1\ntwo: int = "2"\n' }, "--checks lint")).places).toEqual([
      "sums.py:2",
    ]);
  });
});
