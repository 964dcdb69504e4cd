import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { settingsIn } from "../../src/change/coverage-settings/settings.js";
import { gapsIn } from "../../src/ci/gaps.js";
import { lessonsOf } from "../../src/ci/lessons.js";
import { parseConfig } from "../../src/config/file.js";
import { mergeSettings } from "../../src/config/sources.js";
import { planTasks } from "../../src/engine/plan.js";
import { javaPack } from "../../src/packs/java/index.js";
import { switchesOf, unquiet } from "../../src/packs/java/maven/options.js";
import { packagesIn } from "../../src/packs/java/maven/tree.js";
import { noteChangingVersions } from "../../src/packs/java/project/changing.js";
import { compileErrors } from "../../src/packs/java/project/compile-errors.js";
import { copyOf } from "../../src/packs/java/project/copy.js";
import { pomWithOldLinters, scriptWithOldLinters } from "../../src/packs/java/project/lint-settings.js";
import { declaresNothing, sourceFile } from "../../src/packs/java/project/sources.js";
import { whyNotRun } from "../../src/packs/java/tools/java-test/census.js";
import { isTestCode } from "../../src/projects/roles.js";
import { readTree } from "../../src/system/tree.js";
import { discovered } from "../support/edits.js";
import * as java from "../support/java.js";
import { at } from "../support/projects.js";
import { temp, write } from "../support/sandbox.js";

const { GRADLE, MAVEN, pom } = java;
const wrapper = (version: string) => ({
  gradlew: "",
  "gradlew.bat": "",
  "gradle/wrapper/gradle-wrapper.properties": `distributionUrl=https\\://example.test/gradle-${version}-bin.zip\r\n`,
});

describe("discovery", () => {
  it("takes a build with its modules for one project", async () => {
    const { projects, passedOver } = await discovered({
      "m/pom.xml": pom({ more: "<modules><module>a</module></modules>" }),
      "m/a/pom.xml": pom(),
      "m/a/src/it/sample/pom.xml": "@filled.in@",
      "m/alone/pom.xml": pom(),
      ...at("g", { ...GRADLE, "a/build.gradle.kts": "", "buildSrc/settings.gradle": "" }),
    });
    expect(projects.map(({ path, manifests }) => [path, manifests.length])).toEqual([
      ["g", 4],
      ["m", 2],
      ["m/alone", 1],
    ]);
    expect(passedOver).toEqual([{ path: "m/a/src/it/sample/pom.xml", reason: "a test fixture" }]);
  });

  it.each([
    [{}, "maven"],
    [wrapper("8.5"), "gradle"],
    [{ ...wrapper("8.5"), ".github/workflows/ci.yml": "run: mvn test" }, "maven"],
  ])("takes one of two builds in a folder", async (more, tool) => {
    expect((await discovered({ ...MAVEN, ...GRADLE, ...more })).projects).toMatchObject([{ tool }]);
  });

  it("places the fault of a POM that does not parse", async () => {
    const [project] = (await discovered({ "pom.xml": "<project>\n<a></b>\n</project>" })).projects;
    expect(project.faults).toMatchObject([{ rule: "invalid-manifest", path: "pom.xml", line: 2 }]);
  });

  it("leaves an Android build unchecked", async () => {
    const repo = await discovered(
      at("android", { ...GRADLE, "app/build.gradle": "apply plugin: 'com.android.application'" }),
    );
    expect(repo).toMatchObject({ projects: [], unchecked: [{ path: "android/build.gradle" }] });
    expect(repo.passedOver).toContainEqual({
      path: "android/app/build.gradle",
      reason: "part of the Android build android/build.gradle, which is unchecked",
    });
  });

  it.each([
    [MAVEN, "mvn --batch-mode test", ["maven-lint", "mine"]],
    [GRADLE, "./gradlew test", ["gradle-lint", "mine"]],
    [MAVEN, "./smoke.sh", ["maven-lint", "maven-test", "mine"]],
  ])("does not run what a command runs", async (files, run, names) => {
    const repo = await discovered(files);
    const config = `checks = ["lint", "tests"]\n[[commands]]\nname = "mine"\ncheck = "tests"\nrun = "${run}"\nreport = "a.xml"`;
    const tasks = planTasks(repo, mergeSettings(repo.root, {}, parseConfig(config)));
    expect(tasks.filter(({ settled }) => !settled).map(({ name }) => name)).toEqual(names);
  });
});

it("says that sast has no rules for a project in Kotlin alone", async () => {
  const repo = await discovered({ "pom.xml": pom({}), "src/main/kotlin/A.kt": "class A" });
  const task = planTasks(repo, mergeSettings(repo.root, {}, parseConfig(""))).find(({ name }) => name === "semgrep");
  expect(task?.settled?.reason).toBe("no rules ship for .kt files");
});

it("takes the linters that a workflow calls as they are set up", async () => {
  const steps = ["./mvnw spotless:check", "mvn -Pstyle checkstyle:check"].map((run) => ({ run }));
  const workflow = JSON.stringify({ on: "push", jobs: { a: { "runs-on": "ubuntu-latest", steps } } });
  const repo = await discovered({ ...MAVEN, ".github/workflows/ci.yml": workflow });
  const tasks = planTasks(repo, mergeSettings(repo.root, {}, parseConfig("")));
  expect(tasks.find(({ name }) => name === "maven-lint")?.command).toEqual(["mvn", "test-compile", "spotless:check"]);
});

const FAILSAFE = java.boundPlugin("org.apache.maven.plugins:maven-failsafe-plugin:3.5.4", "", "integration-test");
const inProfile = (plugins: string) =>
  pom({ more: `<profiles><profile><id>ci</id><build><plugins>${plugins}</plugins></build></profile></profiles>` });

async function planned(files: Record<string, string>, table = "") {
  const repo = await discovered(files);
  const settings = mergeSettings(repo.root, {}, parseConfig(`checks = ["lint", "tests"]\n[projects."."]\n${table}`));
  const tasks = planTasks(repo, settings).filter(({ name }) => /^(maven|gradle)-/.test(name));
  return { repo, settings, tasks, commands: tasks.map(({ command }) => command.join(" ")) };
}

it.each([
  [MAVEN, ["mvn test-compile", "mvn test"]],
  [
    { ...MAVEN, "pom.xml": pom({ plugins: FAILSAFE + java.checkstylePlugin() }) },
    ["mvn test-compile checkstyle:check", "mvn post-integration-test failsafe:verify"],
  ],
  [{ ...MAVEN, "pom.xml": inProfile(FAILSAFE + java.checkstylePlugin()) }, ["mvn test-compile", "mvn test"]],
  [
    { ...GRADLE, "build.gradle": 'tasks.named("check") {\n  dependsOn(testing.suites.named("integrationTest"))\n}' },
    ["gradle check -x test -x integrationTest", "gradle test integrationTest"],
  ],
])("prints commands that do what the tasks do", async (files, commands) => {
  expect((await planned(files)).commands).toEqual(commands);
});

describe("what a workflow runs beyond our tasks", () => {
  const withCi = (files: object, run: string) => ({
    ...files,
    ".github/workflows/ci.yml": JSON.stringify({
      on: "push",
      jobs: { a: { "runs-on": "ubuntu-latest", steps: [{ run }] } },
    }),
  });
  async function gaps(files: Record<string, string>, table = "") {
    const { repo, settings, tasks } = await planned(files, table);
    return gapsIn(repo, settings, tasks).map(({ command, note }) => (note ? `${command} (${note})` : command));
  }
  const script = (text: string) => ({ ...GRADLE, "build.gradle": java.gradleScript(text) });
  const jacoco = { ...MAVEN, "pom.xml": pom({ plugins: java.boundPlugin("org.jacoco:jacoco-maven-plugin:1") }) };

  it("carries a profile into both tasks, and names it until then", async () => {
    const files = withCi({ ...MAVEN, "pom.xml": inProfile(java.checkstylePlugin()) }, "mvn -B -Pci verify");
    expect(await gaps(files)).toEqual(["mvn -B -Pci verify (maven-test runs without -Pci)"]);
    const table = 'args.maven-test = ["-Pci"]';
    const { repo, commands } = await planned(files, table);
    expect(lessonsOf(repo).projects.get(".")?.args).toEqual({ "maven-test": ["-Pci"] });
    expect(commands).toEqual(["mvn test-compile checkstyle:check -Pci", "mvn test -Pci"]);
    expect(await gaps(files, table)).toEqual([]);
  });

  it.each([
    "<profile><id>ci</id><properties><checkstyle.skip>true</checkstyle.skip></properties></profile>",
    `<profile><id>ci</id></profile><profile><id>usual</id><activation><activeByDefault>true</activeByDefault></activation>
      <build><plugins>${java.checkstylePlugin()}</plugins></build></profile>`,
  ])("keeps from lint a profile that would cost it a linter", async (profiles) => {
    const files = { ...MAVEN, "pom.xml": pom({ more: `<profiles>${profiles}</profiles>` }) };
    expect((await planned(files, 'args.maven-test = ["-Pci"]')).commands[0]).not.toContain("-Pci");
  });

  it("calls a linter once `args` has its profile", async () => {
    const files = withCi(MAVEN, "mvn -P style checkstyle:check");
    expect(await gaps(files)).toEqual([expect.stringContaining("maven-lint runs without -Pstyle")]);
    const { commands } = await planned(files, 'args.maven-lint = ["-Pstyle"]');
    expect(commands[0]).toBe("mvn test-compile checkstyle:check -Pstyle");
  });

  it.each([
    ["./mvnw -B verify", jacoco, ["mvn jacoco:check"]],
    ["mvn test", jacoco, []],
    ["mvn -T 2 clean verify japicmp:cmp", MAVEN, ["mvn japicmp:cmp"]],
    ["mvn verify", { ...MAVEN, "pom.xml": pom({ plugins: FAILSAFE + java.checkstylePlugin() }) }, []],
    ["./gradlew build", script("check.dependsOn 'verifyApi', integrationTest"), ["gradle verifyApi"]],
    ["gradle check -x verifyApi", script("check.dependsOn 'verifyApi'"), []],
    [
      "gradle check",
      script("tasks.check {\n  dependsOn(tasks.jacocoTestCoverageVerification)\n}"),
      ["gradle jacocoTestCoverageVerification"],
    ],
    ["gradle test integrationTest", script("check.dependsOn integrationTest"), []],
    ["gradle test --tests A javadoc", GRADLE, ["gradle javadoc"]],
  ])("lists the rest of %s", async (run, files, listed) => {
    expect(await gaps(withCi(files, run))).toEqual(listed);
  });
});

describe("a tag filter", () => {
  const [file, slow] = [`${java.TESTS}/BTest.java`, { included: [], excluded: ["slow"] }];
  const UNTAGGED = "class BTest { @Test private void b() {} }";

  it.each([
    [UNTAGGED, slow, false],
    [`// @Tag("slow")\n${UNTAGGED}`, slow, false],
    ["class BTest extends Plain {}", slow, false],
    ['class BTest { @org.junit.jupiter.api.Tag("slow") @Test void b() {} }', slow, true],
    ["class BTest { @Slow @Test void b() {} }", slow, true],
    ["class BTest extends Plain implements Cloneable, Heavy {}", slow, true],
    [UNTAGGED, { included: ["fast"], excluded: [] }, true],
    [UNTAGGED, { included: ["fast & !slow"], excluded: [] }, true],
    [UNTAGGED, { included: ["!(slow | flaky)"], excluded: [] }, false],
    [UNTAGGED, { included: ["fast", "none()"], excluded: [] }, false],
    [UNTAGGED, { included: [], excluded: ["!fast"] }, true],
  ])("on %j with %j explains it: %s", async (code, tags, isExplained) => {
    const repo = await discovered({
      ...GRADLE,
      [file]: `package com.example;\n${code}`,
      [`${java.MAIN}/Slow.java`]: 'package com.example;\n@Tag("slow") @interface Slow {}',
      [`${java.TESTS}/Heavy.java`]: "package com.example;\n@Slow interface Heavy {}",
      [`${java.TESTS}/Plain.java`]: "package com.example;\nabstract class Plain {}",
      "src/test/java/other/Plain.java": 'package other;\n@Tag("slow") abstract class Plain {}',
    });
    const suites = [{ name: ":test", sources: ["src/test/java"], includes: [], excludes: [], tags }];
    const seen = {
      suites,
      modules: ["."],
      sources: [sourceFile(file, repo)],
      tool: "gradle",
      manifest: "build.gradle",
    };
    const why = whyNotRun(seen as never, [{ id: "a", file: java.SUMS_TEST, status: "passed" }], repo, []);
    expect(why(file)?.reason).toContain(isExplained ? "not selected by the tags" : "passes over it");
  });
});

it.each([
  ["", true],
  ["package a.b;\r\nimport static a.C.*;\n/* class Old {} */\n", true],
  ["package a; class Short {}", false],
  ["package a\nval limit = 1\n", false],
])("knows whether %j leaves no class", async (text, expected) => {
  expect(declaresNothing("A.java", await readTree(write(temp(), { "A.java": text })))).toBe(expected);
});

describe("the copy that is built", () => {
  /** `prefix` is the checked folder, and `manifest` is from there. */
  async function copied(files: Record<string, string>, prefix: string, manifest: string) {
    const top = write(temp(), files);
    const repo = { ...(await readTree(path.join(top, prefix))), prefix };
    const project = { path: path.posix.dirname(manifest), manifests: [manifest] };
    const ctx = { repo, options: {}, scratch: (name: string) => path.join(temp(), name) };
    const root = copyOf(project as never, ctx as never);
    return { top, twin: path.resolve(root, path.relative(prefix, ".")), build: { project, ctx, root } };
  }

  it("keeps the name of its folder, which Gradle takes for the project's", async () => {
    const { top, twin } = await copied({ "build.gradle": "" }, ".", "build.gradle");
    expect(path.basename(twin)).toBe(path.basename(top));
  });

  it.each([
    [".", "app/settings.gradle"],
    ["app", "settings.gradle"],
  ])("has a build that is included from beside it, when %s is checked", async (prefix, manifest) => {
    const [source, stale] = ["lib/src/main/java/build/L.java", "lib/build/classes/L.class"];
    const files = {
      "app/settings.gradle": "includeBuild('../lib')",
      "lib/build.gradle": "",
      [source]: "",
      [stale]: "",
    };
    const { top, twin } = await copied(files, prefix, manifest);
    writeFileSync(path.join(twin, "lib/made"), "");
    expect(existsSync(path.join(top, "lib/made"))).toBe(false);
    expect([source, stale].map((file) => existsSync(path.join(twin, file)))).toEqual([true, false]);
  });

  it.each([
    [".", "api/pom.xml"],
    ["api", "pom.xml"],
  ])("loses a -q from above the project, when %s is checked", async (prefix, manifest) => {
    const { top, twin, build } = await copied({ ".mvn/maven.config": "-q", "api/pom.xml": pom() }, prefix, manifest);
    unquiet(build as never);
    const configIn = (folder: string) => readFileSync(path.join(folder, ".mvn/maven.config"), "utf8");
    expect([configIn(top), configIn(twin)]).toEqual(["-q", "--batch-mode"]);
  });

  it("knows which linters Maven's options skip", async () => {
    const config = "-Dspotless.skip\n-D ktlint.skip=true\n-Ddetekt.skip=true\n# -Dpmd.skip";
    const { build } = await copied({ ".mvn/maven.config": config, "api/pom.xml": pom() }, ".", "api/pom.xml");
    const skips = [...switchesOf(build as never, ["-Ddetekt.skip=false"])].filter((name) => name.endsWith(".skip"));
    expect(skips).toEqual(["spotless.skip", "ktlint.skip"]);
  });
});

describe("a version that may change", () => {
  const parent = (name: string) =>
    `<parent><groupId>test.example</groupId><artifactId>${name}</artifactId><version>1-SNAPSHOT</version></parent>`;
  const bom = `<dependencyManagement><dependencies>${java.dependency("a:bom:${a}")}</dependencies></dependencyManagement>`;
  const top = pom({ more: "<modules><module>a</module></modules>" }).replace(">1<", ">1-SNAPSHOT<");
  const catalog = (version: string) => ({
    ...GRADLE,
    "gradle/libs.versions.toml": `[versions]\na = "${version}"\n[libraries]\na = { module = "a:b", version.ref = "a" }`,
  });

  it.each([
    ["a parent", { "pom.xml": pom({ more: parent("company") }) }, true],
    ["a BOM", { "pom.xml": pom({ more: bom, properties: "<a>${b}</a><b>2-SNAPSHOT</b>" }) }, true],
    ["a released BOM", { "pom.xml": pom({ more: bom, properties: "<a>2.RELEASE</a>" }) }, false],
    ["the build's own modules", { "pom.xml": top, "a/pom.xml": pom({ name: "a", more: parent("sums") }) }, false],
    ["a catalog's snapshot", catalog("2-SNAPSHOT"), true],
    ["a catalog's range", catalog("[1, 2)"), true],
    ["a catalog's release", catalog("2.0"), false],
    ["a property", { ...GRADLE, "gradle.properties": "libVersion=2-SNAPSHOT" }, true],
    ["the build's own version", { ...GRADLE, "gradle.properties": "version=2-SNAPSHOT" }, false],
  ])("is looked for in %s", async (_, files, isChanging) => {
    const [repo, unknowable] = [await discovered(files), vi.fn()];
    noteChangingVersions(repo.projects[0] as never, { repo, reads: { unknowable } } as never);
    expect(unknowable).toHaveBeenCalledTimes(Number(isChanging));
  });
});

describe("init", () => {
  it.each([
    [MAVEN, [], "17"],
    [MAVEN, ["11", "21"], "21"],
    [{ "pom.xml": pom().replace(">17<", ">1.6<") }, [], "8"],
    [{ ...GRADLE, ...wrapper("6.9") }, [], "11"],
    [{ "build.gradle.kts": "kotlin { jvmToolchain(8) }", ...wrapper("9.1") }, [], "8\n17"],
  ])("asks for a JDK that the build runs on", async (files, theirs, version) => {
    expect(javaPack.setupSteps(await discovered(files), () => theirs)).toMatchObject([
      { with: { "java-version": version } },
    ]);
  });

  it.each([
    ["./mvnw -B verify", { role: "test", tool: "maven-test" }],
    ["mvn install -DskipTests", { role: "install" }],
    ["mvn spotless:check", { role: "lint", tool: "maven-lint" }],
    ["./gradlew :core:check", { role: "test", tool: "gradle-test" }],
    ["mvn japicmp:cmp", undefined],
  ])("reads %s", async (line, lesson) => {
    const words = javaPack.ci!.unwrap!(line.split(" "))?.words ?? line.split(" ");
    expect(javaPack.ci!.learn(words, { folder: ".", repo: await discovered({}) })).toEqual(lesson);
  });
});

describe("the base's linters in a new build file", () => {
  const library = java.dependency("a:new-library:1");

  it("keeps the rest of a POM", () => {
    const old = pom({ plugins: java.checkstylePlugin() });
    const mixed = pomWithOldLinters(
      old,
      pom({ dependencies: library, properties: "<checkstyle.skip>true</checkstyle.skip>" }),
    );
    expect(mixed).toMatch(/new-library.*<plugins>.*maven-checkstyle-plugin.*<\/plugins>/);
    expect(mixed).not.toContain("checkstyle.skip");
    expect(pomWithOldLinters(old, pom({ plugins: java.checkstylePlugin(), dependencies: library }))).toBeUndefined();
  });

  it("keeps the rest of a script", () => {
    const [old, more] = [java.checkstyleScript(), "dependencies { implementation 'a:new-library:1' }"];
    expect(scriptWithOldLinters(old, java.checkstyleScript("ignoreFailures = true") + more)).toBe(old + more);
    expect(scriptWithOldLinters(old, old + more)).toBeUndefined();
  });
});

it.each([
  [
    "[ERROR] /repo/a/A.java:[3,9] cannot find symbol\n[ERROR]   symbol:   class B",
    "cannot find symbol; symbol: class B",
  ],
  [
    "/repo/a/A.java:3: error: cannot find symbol\n  B b;\n  ^\n  symbol:   class B",
    "cannot find symbol; symbol: class B",
  ],
  ["/repo/a/A.java:3: warning: raw type\nerror: warnings found and -Werror specified", "raw type"],
  [
    "w: file:///repo/a/A.kt:1:1 Unused.\ne: file:///repo/a/A.kt:3:5 Unresolved reference 'b'.",
    "Unresolved reference 'b'.",
  ],
  ["[ERROR] /repo/a/A.kt: (3, 5) Unresolved reference: b", "Unresolved reference: b"],
])("reads the compiler's %j", (output, message) => {
  expect(compileErrors(output, "/repo", ".")).toMatchObject([
    { path: expect.stringMatching(/^a\/A\./), line: 3, message },
  ]);
});

it("reads a tree with classifiers, and without the build's own modules", () => {
  const trees =
    "g:core:jar:1\ng:app:jar:1\n+- g:core:jar:1:compile\n\\- x:a:jar:linux:2:test\n   \\- x:b:jar:3:test (optional)\n";
  expect(packagesIn(trees, new Map([["app", "app"]]), ".")).toEqual([
    { name: "x:a", version: "2", module: "app", direct: "x:a" },
    { name: "x:b", version: "3", module: "app", direct: "x:a" },
  ]);
});

it.each([
  ["NoClassDefFoundError: Could not initialize class org.mockito.internal.creation.cglib.ClassImposterizer$3", "11"],
  ["UnsupportedClassVersionError: a/B has been compiled by a more recent version (class file version 65.0)", "21"],
  ["NoClassDefFoundError: Could not initialize class com.example.Sums", undefined],
])("tells which JDK is wanted by %s", (message, version) => {
  expect(javaPack.lackIn!({ message } as never)?.remedy.match(/java-version: (\d+)/)?.[1]).toBe(version);
});

it.each([
  ["no-such-program", "no-such-program is not installed"],
  ["git", undefined],
])("blames the machine for %s only if it is absent", (name, cause) => {
  const message = `IOException: Cannot run program "${name}": error=2, No such file or directory`;
  expect(javaPack.lackIn!({ message } as never)?.cause).toBe(cause);
});

it("takes a package named test for the product's", () => {
  expect(["main", "test"].map((set) => isTestCode(`a/src/${set}/java/org/test/Rule.java`))).toEqual([false, true]);
});

it("orders versions as Maven does", () => {
  const ordered = ["2.0-beta9", "2.0-RC1", "2.0", "2.0.1.Final", "2.9.10.8", "2.10"];
  expect(ordered.toReversed().sort(javaPack.advisories.compare)).toEqual(ordered);
});

it.each([
  [
    "pom.xml",
    pom({
      plugins: java.boundPlugin(
        "org.jacoco:jacoco-maven-plugin:1",
        "<rules><rule><limits><limit><counter>LINE</counter><minimum>0.8</minimum></limit></limits></rule></rules>",
      ),
    }),
  ],
  ["build.gradle", "// minimum = 0.1\nlimit { minimum = 0.8 }"],
])("reads JaCoCo's floor in %s", async (path, text) => {
  const all = await settingsIn({ path, text }, javaPack.coverage!);
  expect(all!.filter(({ kind }) => kind === "floor")).toMatchObject([{ value: "0.8" }]);
});
