import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { javaLint } from "../../../src/packs/java/tools/java-lint.js";
import { javaTest } from "../../../src/packs/java/tools/java-test/index.js";
import { interpret } from "../../../src/packs/tool.js";
import { SUMS } from "../../support/java.js";
import { ROOT } from "../../support/toolchains.js";

/** The outcome of a clean recording, with other output. */
function read(tool, file: string, run: object, more = {}) {
  const seen = JSON.parse(readFileSync(path.join(ROOT, "test/recordings", tool.name, `${file}-clean.json`), "utf8"));
  return interpret(tool, { ...seen, ...more, run: { ...seen.run, ...run } });
}

const failure = (goal: string, message: string) =>
  `[INFO] BUILD FAILURE\n[ERROR] Failed to execute goal a:${goal} (default) on project sums: ${message} -> [Help 1]\n`;

describe("Surefire", () => {
  const suite = (name: string, cases = "") => `<testsuite name="com.example.${name}" tests="0">${cases}</testsuite>`;
  const test = (inside = "") => `<testcase classname="com.example.SumsTest" name="adds">${inside}</testcase>`;
  const tested = (run: object) => read(javaTest, "maven-test-3.8.7", run);

  it("warns of a test that passed on a retry", () => {
    expect(tested({ report: suite("SumsTest", test("<flakyFailure/>")) })).toMatchObject({
      state: "passed",
      findings: [{ rule: "flaky-test", severity: "warning" }],
    });
  });

  it("takes an empty report for a skip only beside tests that ran", () => {
    const both = tested({ report: `${suite("SumsTest", test())}\0${suite("DockerTest")}` });
    expect(both.tests?.map(({ status }) => status)).toEqual(["passed", "skipped"]);
    expect(tested({ report: suite("SumsTest") })).toMatchObject({
      state: "inconclusive",
      remedy: expect.stringContaining("2.22"),
    });
  });

  it.each([
    [1, failure("maven-surefire-plugin:3.5.4:test", "The forked VM terminated without properly saying goodbye.")],
    [0, "[ERROR] The forked VM terminated without properly saying goodbye.\n[INFO] BUILD SUCCESS\n"],
  ])("does not pass a crash that exits %i", (code, stdout) => {
    expect(tested({ code, stdout })).toMatchObject({
      state: "inconclusive",
      output: expect.stringContaining("forked VM"),
    });
  });
});

describe("Failsafe", () => {
  const summary = (inside: string, timeout = false) =>
    `<failsafe-summary timeout="${timeout}">${inside}</failsafe-summary>`;

  it.each([
    [summary("<errors>0</errors><failureMessage/>"), "passed"],
    [summary("<failureMessage>The forked VM terminated</failureMessage>"), "inconclusive"],
    [summary("<failureMessage/>", true), "inconclusive"],
    [summary("<failures>1</failures>"), "inconclusive"],
    ["<failsafe-summary", "inconclusive"],
  ])("reads %s beside tests that passed", (text, state) => {
    expect(read(javaTest, "maven-test-3.8.7", {}, { summaries: [text] }).state).toBe(state);
  });
});

describe("Gradle's tests", () => {
  const tested = (mayRetry: boolean) => {
    const test = { event: "test", task: ":test", module: "/repo", className: "A", name: "a()", detail: "", mayRetry };
    const events = [
      { ...test, result: "FAILURE" },
      { ...test, result: "SUCCESS" },
      { event: "end", message: null },
    ];
    return read(javaTest, "gradle-test-9.3.1", { report: events.map((each) => JSON.stringify(each)).join("\n") });
  };

  it("excuses a failure only by a retry that the build asks for", () => {
    expect([tested(true).state, tested(false).state]).toEqual(["passed", "failed"]);
  });
});

describe("gradle-lint", () => {
  const FILE = "src/main/java/a/A.java";
  /** The findings of a linter that fails in one of three modules with the same files. */
  function failing(linter: string, module: string, message: string, reports: string[] = []) {
    const events = [
      { event: "failure", task: ":lint", linter, runsTests: false, message },
      { event: "end", message: "It failed" },
    ];
    const run = { code: 1, report: events.map((each) => JSON.stringify(each)).join("\n") };
    const files = ["one/", "two/", ""].flatMap((home) => [home + FILE, `${home}B.java`]);
    const linted = [{ linter, unit: ":lint", module, reports }];
    return read(javaLint, "gradle-lint-9.3.1", run, { files, linted }).findings;
  }

  it.each([
    ["two", `two/${FILE}`],
    [".", FILE],
  ])("places a finding in the module that has it: %s", (module, path) => {
    const bug = '<BugInstance type="NP"><SourceLine sourcepath="a/A.java" start="4"/></BugInstance>';
    expect(failing("SpotBugs", module, "", [`<BugCollection>${bug}</BugCollection>`])).toMatchObject([
      { path, line: 4 },
    ]);
    expect(failing("Spotless", module, `    ${FILE}\n        @@ -2,4 +2,4 @@`)).toMatchObject([{ path, line: 2 }]);
  });

  it("counts the files that Spotless does not name, less those that the script adds", () => {
    const message = `    ${FILE}\nViolations also present in 12 other files.\n${FILE}\nB.java`;
    expect(failing("Spotless", "two", message)).toMatchObject([
      { path: `two/${FILE}` },
      { path: "two/B.java" },
      { severity: "error", message: expect.stringContaining("11 files more") },
    ]);
  });

  it("says what Spotless cannot fix, and does not advise spotlessApply for it", () => {
    const said = "ktlint(standard:no-wildcard-imports) Wildcard import";
    expect(failing("Spotless", "two", `There were 1 lint error(s)\n${FILE}:L3 ${said}`)).toMatchObject([
      { path: `two/${FILE}`, line: 3, message: `Spotless: ${said}` },
    ]);
  });
});

describe("maven-lint", () => {
  const linted = (stdout: string, more = {}) => read(javaLint, "maven-lint-3.8.7", { stdout }, more);
  const CHECKSTYLE = failure("maven-checkstyle-plugin:3.6.0:check", "You have 2 Checkstyle violations.");
  const report = `<checkstyle><file name="/repo/${SUMS}"><error severity="error" source="A"/><error severity="warning" source="B"/></file></checkstyle>`;
  const checkstyle = (isStrict: boolean) => ({
    linted: [{ linter: "Checkstyle", unit: "sums", reports: [report], isStrict }],
  });

  it.each([
    [CHECKSTYLE, false, ["error A"]],
    [CHECKSTYLE, true, ["error A", "error B"]],
    ["[INFO] BUILD SUCCESS\n", true, ["warning A", "warning B"]],
  ])("blocks on what the build fails on", (stdout, isStrict, rules) => {
    expect(linted(stdout, checkstyle(isStrict)).findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(
      rules,
    );
  });

  it.each([
    [false, "(the compiler and Checkstyle)"],
    [true, "(the compiler)"],
  ])("names a linter only if it was seen to run", (isUnproven, names) => {
    const more = { linted: [{ linter: "Checkstyle", unit: "sums", reports: [], isUnproven }] };
    expect(linted("[INFO] BUILD SUCCESS\n", more).reason).toContain(names);
  });

  it("shows a crash of the compiler", () => {
    const stdout = failure("maven-compiler-plugin:3.11.0:testCompile", "Compilation failure");
    const stderr = "An exception has occurred in the compiler (17.0.15).\njava.lang.StackOverflowError\n";
    expect(read(javaLint, "maven-lint-3.8.7", { stdout, stderr }).output).toContain(
      "crashed: java.lang.StackOverflowError",
    );
  });

  it("does not hold a module to a linter that only another has", () => {
    expect(linted(CHECKSTYLE, { strays: ["sums maven-checkstyle-plugin:check (default)"] }).state).toBe("passed");
  });

  it.each([
    [CHECKSTYLE, "Maven failed in maven-checkstyle-plugin:check (default)"],
    [
      failure("x:1:y", "Could not transfer artifact a:b:jar:1"),
      "the dependencies of the project could not be installed",
    ],
    [failure("maven-compiler-plugin:3.1:compile", "Source option 6 is no longer supported."), "the build needs JDK 11"],
    [
      failure("x:1:y", "bad class file: /modules/a.class\nclass file has wrong version 61.0, should be 53.0"),
      "the build needs JDK 8",
    ],
    [failure("x:1:y", "The plugin x requires Maven version 3.9.0"), "the build needs another Maven"],
  ])("is inconclusive on a failure with no finding: %s", (stdout, reason) => {
    expect(linted(stdout)).toMatchObject({ state: "inconclusive", reason });
  });

  it.each([
    ["detekt-maven-plugin", "/repo/A.kt:3:9: This is a magic number. [MagicNumber]", "MagicNumber"],
    ["ktlint-maven-plugin", "[ERROR] A.kt:3:9: Missing spacing around it", "ktlint"],
  ])("reads what %s prints", (plugin, line, rule) => {
    const { findings } = linted(`${line}\n${failure(`${plugin}:1:check`, "It failed")}`, { files: ["A.kt"] });
    expect(findings).toMatchObject([{ rule, severity: "error", path: "A.kt", line: 3 }]);
  });
});
