import { describe, expect, it } from "vitest";
import { judgedChange } from "../support/change.js";
import { check } from "../support/cli.js";
import { covered } from "../support/coverage.js";
import * as java from "../support/java.js";
import { oracle, provedBy } from "../support/oracle.js";
import { at } from "../support/projects.js";
import { lacks } from "../support/toolchains.js";

const { ADDS, javaClass, javaTest, MAIN, MAVEN, pom, SUMS, SUMS_TEST, sums, TESTS } = java;
const PASSES = "@Test void passes() { assertTrue(true); }";

describe.skipIf(lacks("javac", "mvn"))("Maven", () => {
  it("accounts for every module's tests, and scans what a dependency brings in", async () => {
    const modules = ["core", "app", "off"].map((name) => `<module>${name}</module>`).join("");
    const uses = `${java.dependency("test.example:core:1")}\n${java.dependency("org.apache.commons:commons-text:1.10.0")}`;
    const { states, results, findings, tasks } = await check(
      {
        "pom.xml": pom({ name: "top", more: `<packaging>pom</packaging><modules>${modules}</modules>` }),
        ".mvn/maven.config": "--quiet\r\n",
        ...at("core", {
          ...MAVEN,
          "pom.xml": `\ufeff${pom({ name: "core", surefire: "<excludes><exclude>**/Slow*.java</exclude></excludes>" })}`,
          [`${TESTS}/SlowTest.java`]: javaTest("SlowTest", PASSES),
          [`${TESTS}/SumsCheck.java`]: javaTest("SumsCheck", PASSES),
        }),
        ...at("app", {
          "pom.xml": pom({ name: "app", dependencies: uses }),
          [SUMS_TEST]: javaTest("SumsTest", `${ADDS}\n  @Nested @DisplayName("in a class") class Inner { ${PASSES} }`),
        }),
        ...at("off", {
          "pom.xml": pom({ name: "off", surefire: "<skipTests>true</skipTests>" }),
          [`${TESTS}/OffTest.java`]: javaTest("OffTest", PASSES),
          "target/surefire-reports/TEST-old.xml":
            '<testsuite><testcase classname="com.example.OffTest" name="passes"/></testsuite>',
        }),
      },
      "--checks tests,deps",
    );
    expect(results.projects).toMatchObject([{ path: ".", ecosystem: "java" }]);
    expect(states).toEqual({ deps: "failed", tests: "inconclusive" });
    expect(tasks.find(({ tool }) => tool === "maven-test")).toMatchObject({ status: "passed", tests: { passed: 3 } });
    expect(results.checks.tests.census).toMatchObject({
      examined: 2,
      left_out: [{ paths: [`core/${TESTS}/SlowTest.java`] }],
      not_examined: [
        { reason: expect.stringContaining("its name"), paths: [`core/${TESTS}/SumsCheck.java`] },
        { reason: "no test ran in off", paths: [`off/${TESTS}/OffTest.java`] },
      ],
    });
    expect(findings).toMatchObject([
      { path: "app/pom.xml", line: 7, message: expect.stringMatching(/commons-text brings in.*Fixed in 3\.18\.0/) },
    ]);
  });

  it("fails a test that the build is told to ignore", async () => {
    const files = { ...MAVEN, [SUMS]: sums("a - b"), ".mvn/maven.config": "-Dmaven.test.failure.ignore=true\n" };
    expect((await check(files, "--checks tests")).findings).toMatchObject([
      { path: SUMS_TEST, line: 8, message: expect.stringContaining("adds: AssertionFailedError: expected: <5>") },
    ]);
  });

  it("tells code that does not compile from a JDK that is too old, and from a package that does not exist", async () => {
    const { tasks } = await check(
      {
        ...at("a", { ...MAVEN, [SUMS]: sums("a + c") }),
        ...at("b", { ...MAVEN, "pom.xml": pom().replace(">17<", ">99<") }),
        ...at("c", { ...MAVEN, "pom.xml": pom({ dependencies: java.dependency("junit:junit:4.0.404") }) }),
      },
      "--checks lint",
    );
    expect(tasks).toMatchObject([
      {
        findings: [
          { rule: "compile-error", path: `a/${SUMS}`, line: 5, message: expect.stringContaining("variable c") },
        ],
      },
      { inconclusive: true, remedy: expect.stringContaining("java-version: 99") },
      { findings: [{ rule: "unresolvable-dependencies", path: "c/pom.xml" }] },
    ]);
  });

  it("gives every linter its turn after one fails", async () => {
    const plugins = [
      java.checkstylePlugin(),
      java.boundPlugin("org.apache.maven.plugins:maven-pmd-plugin:3.26.0"),
      java.boundPlugin("com.github.spotbugs:spotbugs-maven-plugin:4.9.8.1"),
      java.boundPlugin("com.diffplug.spotless:spotless-maven-plugin:2.44.5", "<java><trimTrailingWhitespace/></java>"),
    ].join("");
    const flawed = "void f() { ; }\n  public int g() { String none = null; return none.length(); } ";
    const { findings } = await check(
      {
        "pom.xml": pom({ plugins }),
        [java.CHECKSTYLE_RULES]: java.checkstyleRules(),
        [`${MAIN}/A.java`]: javaClass("A", flawed),
      },
      "--checks lint",
    );
    expect(findings.map(({ severity, rule, path }) => `${severity} ${rule} ${path}`)).toEqual(
      expect.arrayContaining(
        ["EmptyStatement", "UnnecessarySemicolon", "NP_ALWAYS_NULL", "spotless"].map(
          (rule) => `error ${rule} ${MAIN}/A.java`,
        ),
      ),
    );
    expect(findings.find(({ rule }) => rule === "spotless").message).toContain("`mvn spotless:apply`");
  });

  it("runs Failsafe's tests where it is bound", async () => {
    const plugins = java.boundPlugin("org.apache.maven.plugins:maven-failsafe-plugin:3.5.4", "", "integration-test");
    const files = {
      ...java.MAVEN,
      "pom.xml": java.pom({ plugins }),
      [`${java.TESTS}/SumsIT.java`]: java.javaTest("SumsIT", java.ADDS),
    };
    expect((await check(files, "--checks tests")).tasks).toMatchObject([{ status: "passed", tests: { passed: 2 } }]);
  });

  it("places the findings of detekt and ktlint", async () => {
    const file = "src/main/kotlin/Size.kt";
    const plugins = [
      java.boundPlugin("com.github.ozsie:detekt-maven-plugin:1.23.8"),
      java.boundPlugin(
        "com.github.gantsign.maven:ktlint-maven-plugin:3.5.0",
        `<sourceRoots><a>\${basedir}/src/main/kotlin</a></sourceRoots>`,
      ),
    ].join("");
    const { findings } = await check(
      { "pom.xml": java.pom({ plugins }), [file]: "fun size(n: Int) = n*37\n" },
      "--checks lint",
    );
    expect(findings.map(({ message, path, line }) => `${message.split(":")[0]} ${path}:${line}`)).toEqual(
      expect.arrayContaining([`detekt ${file}:1`, `ktlint ${file}:1`]),
    );
  });

  it("blocks a test that is disabled with its fault", async () => {
    const zero = "@Test void addsNothing() { assertEquals(2, Sums.add(2, 0)); }";
    const change = { [SUMS]: sums("a - b"), [SUMS_TEST]: javaTest("SumsTest", `@Disabled ${ADDS}\n  ${zero}`) };
    expect((await judgedChange(MAVEN, change)).rules).toEqual(["error test-lost"]);
  });

  const SIGN = "public static int sign(int n) {\n    if (n > 0) {\n      return 1;\n    }\n    return 0;\n  }";
  const SIGNED = {
    [SUMS]: sums("a + b", SIGN),
    [SUMS_TEST]: javaTest("SumsTest", `${ADDS}\n  @Test void signs() { assertEquals(1, Sums.sign(4)); }`),
  };

  it("measures past a literal argLine, and plants faults", async () => {
    const base = { ...MAVEN, "pom.xml": pom({ surefire: "<argLine>-Xmx200m</argLine>" }) };
    const { task, gaps } = await covered(base, SIGNED, "--mutation --mutation-seconds 500");
    expect(task.coverage).toMatchObject({ lines: 3, ran: 2, mutants: { caught: 1, survived: 1 } });
    expect(gaps.map((gap) => gap.split(":").at(-1)).sort()).toEqual(["11", "8"]);
  });

  it("takes a test of a new method for a proof", async () => {
    expect((await oracle(MAVEN, SIGNED)).said).toMatch(provedBy("signs"));
  });
});
