import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { check } from "../support/cli.js";
import { covered } from "../support/coverage.js";
import * as java from "../support/java.js";
import { at } from "../support/projects.js";
import { temp } from "../support/sandbox.js";
import { lacks } from "../support/toolchains.js";

const { ADDS, GRADLE, gradleScript, javaTest, SOURCES, SUMS, SUMS_TEST, sums, TESTS } = java;
const PASSES = "@Test void passes() { assertTrue(true); }";

/** The processes that have the text in their environment. */
const carrying = (text: string) =>
  (process.platform === "linux" ? readdirSync("/proc") : []).filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(text);
    } catch {
      return false;
    }
  });

describe.skipIf(lacks("javac", "gradle"))("Gradle", () => {
  it("accounts for every project's tests, scans the resolved tree, and leaves no daemon", async () => {
    const mark = temp();
    const other = (name: string, more: string) =>
      at(name, { "build.gradle": gradleScript(more), [`${TESTS}/OtherTest.java`]: javaTest("OtherTest", PASSES) });
    const { states, results, findings, tasks } = await check(
      {
        "settings.gradle": "include 'core', 'off', 'moved', 'filtered'\n",
        "gradle.properties": "org.gradle.daemon=true\norg.gradle.caching=true\norg.gradle.configuration-cache=true\n",
        // It would download Gradle from outside the registries.
        gradlew: "#!/bin/sh\nexit 1\n",
        "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=http\\://localhost/gradle-9.0.0-bin.zip\n",
        ...at("core", {
          ...SOURCES,
          "build.gradle": gradleScript("dependencies {\n  implementation 'org.apache.commons:commons-text:1.10.0'\n}"),
        }),
        ...other("off", "test.enabled = false\ntest.useJUnitPlatform { excludeTags 'slow' }"),
        ...other("moved", "sourceSets.test.java.srcDirs = ['none']"),
        ...other("filtered", "test.filter { excludeTestsMatching '*OtherTest'; failOnNoMatchingTests = false }"),
      },
      "--checks tests,deps",
      { A_MARK: mark },
    );
    expect(states).toEqual({ deps: "failed", tests: "inconclusive" });
    expect(tasks.find(({ tool }) => tool === "gradle-test")).toMatchObject({ status: "passed", tests: { passed: 1 } });
    const { left_out, not_examined } = results.checks.tests.census;
    const homes = (groups) => groups.flatMap(({ paths }) => paths.map((path) => path.split("/")[0])).sort();
    expect([homes(left_out), homes(not_examined)]).toEqual([["filtered"], ["moved", "off"]]);
    expect(findings).toMatchObject([{ rule: "MADE-UP-5", path: "core/build.gradle", line: 9 }]);
    expect(carrying(mark)).toEqual([]);
  });

  it("fails a test under ignoreFailures", async () => {
    const files = { ...GRADLE, [SUMS]: sums("a - b"), "build.gradle": gradleScript("test.ignoreFailures = true") };
    expect((await check(files, "--checks tests")).places).toEqual([`${SUMS_TEST}:8`]);
  });

  it("does not pass a run that a test ends", async () => {
    const tests = javaTest("SumsTest", `${ADDS}\n  @Test void leaves() { System.exit(0); }`);
    expect((await check({ ...GRADLE, [SUMS_TEST]: tests }, "--checks tests")).states.tests).toBe("inconclusive");
  });

  it("blocks on Checkstyle and PMD where the build does, and warns under ignoreFailures", async () => {
    const pmd = `apply plugin: 'pmd'
pmd { toolVersion = '7.18.0'; ruleSets = ['category/java/codestyle.xml/UnnecessarySemicolon'] }
`;
    const flawed = (name: string, more = "") =>
      at(name, { "build.gradle": java.checkstyleScript() + pmd + more, [SUMS]: sums("a + b", "void f() { ; }") });
    const { findings } = await check(
      {
        "settings.gradle": "include 'held', 'lax'\n",
        [java.CHECKSTYLE_RULES]: java.checkstyleRules(),
        ...flawed("held"),
        ...flawed("lax", "[checkstyle, pmd]*.ignoreFailures = true"),
      },
      "--checks lint",
    );
    expect(findings.map(({ severity, rule, path, line }) => `${severity} ${rule} ${path}:${line}`).sort()).toEqual([
      `error EmptyStatement held/${SUMS}:7`,
      `error UnnecessarySemicolon held/${SUMS}:7`,
      `warning EmptyStatement lax/${SUMS}:7`,
      `warning UnnecessarySemicolon lax/${SUMS}:7`,
    ]);
  });

  it("compiles, tests and measures Kotlin, beside the project's own JaCoCo", async () => {
    const plugin = "org.jetbrains.kotlin:kotlin-gradle-plugin:2.4.21";
    const file = "src/main/kotlin/Sign.kt";
    const base = {
      "settings.gradle": "",
      "build.gradle": `buildscript { repositories { mavenCentral() }; dependencies { classpath '${plugin}' } }
${gradleScript("apply plugin: 'org.jetbrains.kotlin.jvm'\napply plugin: 'jacoco'")}`,
    };
    const { states, gaps, results } = await covered(base, {
      [file]: "package a\n\nfun sign(n: Int): Int {\n    if (n > 0) return 1\n    return 0\n}\n",
      "src/test/kotlin/SignTest.kt":
        "package a\n\nclass SignTest {\n    @org.junit.jupiter.api.Test\n    fun `is one`() = check(sign(4) == 1)\n}\n",
    });
    expect(states.tests).toBe("passed");
    expect(results.checks.tests.census).toMatchObject({ total: 1, examined: 1 });
    expect(gaps).toEqual([expect.stringContaining(`${file}:5`)]);
  });
});
